//! Does the saves' jobs. What cannot be written is held, and tried again now and then and at the end.

use super::options_file::OptionsFile;
use super::{Campaign, CampaignFile, CareerChange, SaveEvent, SaveJob, SaveKind};
use crate::options::{self, Options};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use throng_core::Error;
use throng_core::progress::{Career, CareerFile};
use throng_core::replay::Library;
use throng_core::store::{Loaded, Store};

const TRIES_AGAIN_AFTER: Duration = Duration::from_secs(4);

/// Careers and campaigns are by their players' names.
#[derive(Default)]
struct Unsaved {
    options: Option<Box<[Options; 2]>>,
    careers: BTreeMap<String, Vec<CareerChange>>,
    campaigns: BTreeMap<String, Option<Box<Campaign>>>,
}

pub struct SaveWorker {
    pub folder: PathBuf,
    pub news: Sender<SaveEvent>,
}

impl SaveWorker {
    fn tell(&self, news: SaveEvent) {
        _ = self.news.send(news);
    }

    /// Passes on what the player should hear of it.
    fn opened<T>(&self, loaded: Result<Loaded<T>, Error>) -> Option<T> {
        let loaded = loaded.map_err(|error| self.tell(SaveEvent::Failed(SaveKind::Progress, error))).ok()?;
        loaded.recovery.into_iter().for_each(|recovery| self.tell(SaveEvent::Recovered(recovery)));
        Some(loaded.value)
    }

    fn options(&self) -> Store {
        Store::new(self.folder.join("options.json"), options::FORMAT)
    }

    pub fn read_options(&self) -> Options {
        let OptionsFile { options, ignored } = self.opened(self.options().load()).unwrap_or_default();
        if !ignored.is_empty() {
            self.tell(SaveEvent::IgnoredOptions(ignored));
        }
        options.within_limits()
    }

    fn load_career(&self, name: &str) -> Result<Loaded<Career>, Error> {
        CareerFile::new(&self.folder, name)?.load()
    }

    fn read_player(&self, name: String, unsaved: &Unsaved) {
        let saved = || self.opened(CampaignFile::new(&self.folder).load(&name)).flatten().map(Box::new);
        let campaign = unsaved.campaigns.get(&name).cloned().unwrap_or_else(saved);
        let mut career = self.opened(self.load_career(&name)).unwrap_or_default();
        unsaved.careers.get(&name).into_iter().flatten().for_each(|change| change(&mut career));
        self.tell(SaveEvent::Campaign { name: name.clone(), campaign });
        self.tell(SaveEvent::Career { name, career: career.into() });
    }

    /// Returns whether the file now has the changes.
    fn save_career(&self, name: &str, changes: &[CareerChange]) -> bool {
        let mut wanted = None;
        let change = |career: &mut Career| {
            changes.iter().for_each(|change| change(career));
            wanted = Some(career.clone());
        };
        let saved = self.opened(CareerFile::new(&self.folder, name).and_then(|file| file.change(change)));
        // The file may have been written though its spare was not, and a purchase must not be made twice.
        let saved =
            saved.or_else(|| wanted.filter(|wanted| self.load_career(name).is_ok_and(|kept| kept.value == *wanted)));
        saved.map(|career| self.tell(SaveEvent::Career { name: name.into(), career: career.into() })).is_some()
    }

    fn save(&self, unsaved: &mut Unsaved) {
        unsaved.careers.retain(|name, changes| !self.save_career(name, changes));
        unsaved.campaigns.retain(|name, campaign| {
            self.opened(CampaignFile::new(&self.folder).keep(name, campaign.as_deref().cloned())).is_none()
        });
        unsaved.options.take_if(|change| {
            self.opened(self.options().update(|kept: &mut OptionsFile| kept.options.follow(&change[0], &change[1])))
                .is_some()
        });
    }

    fn list_replays(&self) {
        self.tell(SaveEvent::Replays(Library::in_data_folder(&self.folder).latest().collect()));
    }

    fn work(&self, job: SaveJob, unsaved: &mut Unsaved) {
        match job {
            SaveJob::KeepCampaign { name, campaign } => _ = unsaved.campaigns.insert(name, campaign),
            SaveJob::ChangeCareer { name, change } => unsaved.careers.entry(name).or_default().push(change),
            SaveJob::ChangeOptions(change) => match &mut unsaved.options {
                Some(earlier) => earlier[1].clone_from(&change[1]),
                None => unsaved.options = Some(change),
            },
            SaveJob::ReadPlayer { name } => return self.read_player(name, unsaved),
            SaveJob::ListReplays => return self.list_replays(),
            SaveJob::Pin { path, is_pinned } => {
                if let Err(error) = Library::in_data_folder(&self.folder).pin(&path, is_pinned) {
                    self.tell(SaveEvent::Failed(SaveKind::Records, error));
                }
                return self.list_replays();
            }
            SaveJob::Mark(mark) => return drop(mark),
        }
        self.save(unsaved);
    }

    /// Until no more jobs can come.
    pub fn serve(self, jobs: Receiver<SaveJob>) {
        let mut unsaved = Unsaved::default();
        loop {
            match jobs.recv_timeout(TRIES_AGAIN_AFTER) {
                Ok(job) => self.work(job, &mut unsaved),
                Err(RecvTimeoutError::Timeout) => self.save(&mut unsaved),
                Err(RecvTimeoutError::Disconnected) => return self.save(&mut unsaved),
            }
        }
    }
}
