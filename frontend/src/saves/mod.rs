//! The data folder. A thread does the reading and writing, so that a slow disk never holds up a frame.

mod options_file;
#[cfg(test)]
mod tests;
mod worker;

pub use throng_core::modes::siege::{Campaign, CampaignFile};

use crate::options::Options;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use throng_bench::internal::ResultStore;
use throng_core::Error;
use throng_core::progress::Career;
use throng_core::progress::profile::Date;
use throng_core::replay::{Library, SavedReplay};
use throng_core::store::Recovery;
use worker::SaveWorker;

/// On this machine's calendar, which missions go by.
pub fn today() -> Date {
    chrono::Local::now().date_naive()
}

/// It is made to what the file holds by then, so that two copies of the game keep each other's changes.
pub type CareerChange = Box<dyn Fn(&mut Career) + Send>;

pub enum SaveJob {
    /// The career and the campaign.
    ReadPlayer {
        name: String,
    },
    /// With `None` it is forgotten.
    KeepCampaign {
        name: String,
        campaign: Option<Box<Campaign>>,
    },
    ChangeCareer {
        name: String,
        change: CareerChange,
    },
    /// From the first to the second.
    ChangeOptions(Box<[Options; 2]>),
    ListReplays,
    Pin {
        path: PathBuf,
        is_pinned: bool,
    },
    /// It is dropped once all before it is done.
    Mark(Sender<()>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveKind {
    /// Careers, campaigns and options.
    Progress,
    /// Replays, and the secret that holds a guest's seat.
    Records,
}

pub enum SaveEvent {
    Career {
        name: String,
        career: Box<Career>,
    },
    Campaign {
        name: String,
        campaign: Option<Box<Campaign>>,
    },
    /// Newest first.
    Replays(Vec<SavedReplay>),
    Recovered(Recovery),
    /// Their keys.
    IgnoredOptions(Vec<String>),
    Failed(SaveKind, Error),
}

pub struct Saves {
    pub folder: PathBuf,
    pub result_store: ResultStore,
    pub library: Library,
    jobs: Option<Sender<SaveJob>>,
    news: Receiver<SaveEvent>,
    worker: Option<JoinHandle<()>>,
}

impl Saves {
    /// Options that cannot be read give the defaults, and news of why.
    pub fn open(folder: PathBuf) -> (Self, Options) {
        let ((jobs, queue), (tell, news)) = (channel(), channel());
        let worker = SaveWorker { folder: folder.clone(), news: tell };
        let options = worker.read_options();
        let (result_store, library) = (ResultStore::in_data_folder(&folder), Library::in_data_folder(&folder));
        let worker = Some(std::thread::spawn(move || worker.serve(queue)));
        (Self { folder, result_store, library, jobs: Some(jobs), news, worker }, options)
    }

    pub fn order(&self, job: SaveJob) {
        _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }

    /// Waits until all that was ordered is done.
    pub fn catch_up(&self) {
        let (mark, dropped) = channel();
        self.order(SaveJob::Mark(mark));
        _ = dropped.recv();
    }

    pub fn news(&self) -> Vec<SaveEvent> {
        self.news.try_iter().collect()
    }

    /// Waits until all that can be saved is on the disk. Later orders are ignored.
    pub fn close(&mut self) {
        self.jobs = None;
        _ = self.worker.take().map(JoinHandle::join);
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.close();
    }
}
