//! Keeps the world's structures as the mode says that they stand.

use std::collections::BTreeMap;
use throng_compute::units::Ticks;
use throng_compute::{Build, Structure};

/// A restored game starts with an empty one, and so orders every place again, which changes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Structures {
    ordered: Vec<Option<Structure>>,
    is_current: bool,
    /// By place.
    waits: BTreeMap<u32, Ticks>,
}

impl Structures {
    /// Has the mode asked for its structures at this tick's end.
    pub(crate) fn rebuild(&mut self) {
        self.is_current = false;
    }

    /// As [`rebuild`](Self::rebuild), and the structure in this place waits so long for its next attack.
    pub(crate) fn delay(&mut self, place: u32, ticks: Ticks) {
        self.waits.insert(place, ticks);
        self.rebuild();
    }

    pub(super) fn builds(&mut self, wanted: impl FnOnce() -> Vec<Option<Structure>>) -> Vec<Build> {
        if std::mem::replace(&mut self.is_current, true) {
            return Vec::new();
        }
        let (wanted, waits) = (wanted(), std::mem::take(&mut self.waits));
        let mut builds = Vec::new();
        for (&structure, place) in wanted.iter().zip(0..) {
            let wait = waits.get(&place).copied().filter(|_| structure.is_some());
            // Emptied first, so that no attack which is under way goes on in a newcomer's name.
            builds.extend(wait.map(|_| Build { place, ..Build::default() }));
            if wait.is_some() || self.ordered.get(place as usize) != Some(&structure) {
                builds.push(Build { place, structure, wait });
            }
        }
        self.ordered = wanted;
        builds
    }
}
