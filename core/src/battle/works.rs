//! Keeps the world's structures as the mode says that they stand.

use super::Battle;
use std::collections::BTreeMap;
use throng_compute::units::Ticks;
use throng_compute::{Build, Structure};

/// A restored game starts with an empty one, and so orders every place again, which changes nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Works {
    ordered: Vec<Option<Structure>>,
    is_current: bool,
    /// By place.
    waits: BTreeMap<u32, Ticks>,
}

/// The lowest of these places that is not taken.
pub(crate) fn vacant_place(places: std::ops::Range<u32>, taken: impl Iterator<Item = u32>) -> Option<u32> {
    let taken: std::collections::BTreeSet<u32> = taken.collect();
    places.into_iter().find(|place| !taken.contains(place))
}

impl Battle {
    /// Has the mode asked for its structures at this tick's end.
    pub(crate) fn rebuild(&mut self) {
        self.works.is_current = false;
    }

    /// As [`rebuild`](Self::rebuild), and the structure in this place waits so long for its next attack.
    pub(crate) fn delay(&mut self, place: u32, ticks: Ticks) {
        self.works.waits.insert(place, ticks);
        self.rebuild();
    }

    pub(super) fn builds(&mut self) -> Vec<Build> {
        if std::mem::replace(&mut self.works.is_current, true) {
            return Vec::new();
        }
        let (wanted, waits) = (self.mode().structures(self), std::mem::take(&mut self.works.waits));
        let mut builds = Vec::new();
        for (&structure, place) in wanted.iter().zip(0..) {
            let wait = waits.get(&place).copied().filter(|_| structure.is_some());
            // Emptied first, so that no attack which is under way goes on in a newcomer's name.
            builds.extend(wait.map(|_| Build { place, ..Build::default() }));
            if wait.is_some() || self.works.ordered.get(place as usize) != Some(&structure) {
                builds.push(Build { place, structure, wait, ..Build::default() });
            }
        }
        self.works.ordered = wanted;
        builds
    }
}
