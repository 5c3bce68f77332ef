//! The data folder. A thread does the writing, so that a slow disk never holds up a frame.

use crate::cli::Shared;
use crate::fault::Fault;
use crate::options::{self, Options};
use etcetera::BaseStrategy;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use throng_bench::internal::{Shelf};
use throng_core::{Error};
use throng_core::internal::{Campaign, CampaignFile, Career, CareerFile, Kept, Library, Loaded, Payout, Recovery, Store};
use throng_core::internal::profile::{Date, Profile};

impl Shared {
    pub fn data_dir(&self) -> Result<PathBuf, Fault> {
        let of_platform =
            || etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir().join("throng"));
        self.data_dir
            .clone()
            .map_or_else(of_platform, Ok)
            .map_err(|error| Fault::Machine(format!("{error}; give --data-dir")))
    }
}

/// On this machine's calendar, which missions go by.
pub fn today() -> Date {
    chrono::Local::now().date_naive()
}

pub enum Job {
    /// Her career and her campaign.
    ReadPlayer {
        name: String,
    },
    /// With `None` hers is forgotten.
    KeepCampaign {
        name: String,
        campaign: Option<Box<Campaign>>,
    },
    Pay {
        name: String,
        run: String,
        payout: Payout,
    },
    ChangeProfile {
        name: String,
        change: Box<dyn FnOnce(&mut Profile) + Send>,
    },
    /// It is dropped once all before it is done.
    Mark(Sender<()>),
    /// From the first to the second.
    ChangeOptions(Box<[Options; 2]>),
    ListReplays,
    Pin {
        path: PathBuf,
        is_pinned: bool,
    },
}

pub enum News {
    Career {
        name: String,
        career: Box<Career>,
    },
    Campaign {
        name: String,
        campaign: Option<Box<Campaign>>,
    },
    /// Newest first.
    Replays(Vec<Kept>),
    Recovered(Recovery),
    Failed(Error),
}

pub struct Saves {
    pub folder: PathBuf,
    pub shelf: Shelf,
    pub library: Library,
    jobs: Option<Sender<Job>>,
    news: Receiver<News>,
    worker: Option<JoinHandle<()>>,
}

/// Passes on what the player should hear of it.
fn opened<T>(loaded: Result<Loaded<T>, Error>, news: &Sender<News>) -> Option<T> {
    let loaded = loaded.map_err(|error| news.send(News::Failed(error))).ok()?;
    _ = loaded.recovery.map(|recovery| news.send(News::Recovered(recovery)));
    Some(loaded.value)
}

fn options_store(folder: &Path) -> Store {
    Store::new(folder.join("options.json"), options::FORMAT)
}

fn work(folder: &Path, job: Job, news: &Sender<News>) {
    let (career, name) = match job {
        Job::ReadPlayer { name } => {
            let campaign = opened(CampaignFile::new(folder).load(&name), news).flatten().map(Box::new);
            _ = news.send(News::Campaign { name: name.clone(), campaign });
            (CareerFile::new(folder, &name).and_then(|file| file.load()), name)
        }
        Job::KeepCampaign { name, campaign } => {
            return drop(opened(CampaignFile::new(folder).keep(&name, campaign.map(|campaign| *campaign)), news));
        }
        Job::Pay { name, run, payout } => {
            (CareerFile::new(folder, &name).and_then(|file| file.add(&run, payout)), name)
        }
        Job::ChangeProfile { name, change } => {
            (CareerFile::new(folder, &name).and_then(|file| file.change(|career| change(&mut career.profile))), name)
        }
        Job::Mark(mark) => return drop(mark),
        Job::ListReplays => return drop(news.send(News::Replays(Library::in_data_folder(folder).latest().collect()))),
        Job::Pin { path, is_pinned } => {
            _ = Library::in_data_folder(folder).pin(&path, is_pinned).map_err(|error| news.send(News::Failed(error)));
            return work(folder, Job::ListReplays, news);
        }
        Job::ChangeOptions(change) => {
            return drop(opened(
                options_store(folder).update(|kept: &mut Options| kept.follow(&change[0], &change[1])),
                news,
            ));
        }
    };
    _ = opened(career, news).map(|career| news.send(News::Career { name, career: career.into() }));
}

impl Saves {
    /// Options that cannot be read give the defaults, and news of why.
    pub fn open(folder: PathBuf) -> (Self, Options) {
        let ((jobs, queue), (tell, news)) = (channel(), channel());
        let options: Options = opened(options_store(&folder).load(), &tell).unwrap_or_default();
        let (shelf, library, own) = (Shelf::in_data_folder(&folder), Library::in_data_folder(&folder), folder.clone());
        let worker = std::thread::spawn(move || queue.into_iter().for_each(|job| work(&own, job, &tell)));
        (Self { folder, shelf, library, jobs: Some(jobs), news, worker: Some(worker) }, options.within_limits())
    }

    pub fn order(&self, job: Job) {
        _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }

    /// Waits until all that was ordered is done.
    pub fn catch_up(&self) {
        let (mark, dropped) = channel();
        self.order(Job::Mark(mark));
        _ = dropped.recv();
    }

    pub fn news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    /// Waits until all that was ordered is on the disk. Later orders are ignored.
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
