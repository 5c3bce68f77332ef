//! The world that a battle needs, and its tables, which are made again when what they came from changes.

use super::{Battle, Warden};
use crate::content::weapons;
use crate::heroes::elementalist::{Caster, Kit, MOST_CASTS};
use crate::heroes::warden::loadout::Loadout;
use throng_compute::limits::{MAX_HEROES, MAX_MINIONS};
use throng_compute::{Capacity, Setup};

/// Above what four Elementalists keep in flight.
const MISSILES: u32 = 1024;

/// What the content was made from.
#[derive(Clone, Debug)]
pub(super) struct Sources {
    mark: u32,
    /// By seat.
    arms: Vec<(Loadout, Option<Kit>)>,
}

impl Sources {
    fn of(battle: &Battle) -> Self {
        let arms = |warden: &Warden| (warden.loadout.clone(), warden.caster.as_deref().map(Caster::kit));
        Self { mark: battle.mode().content_mark(battle), arms: battle.state.wardens.iter().map(arms).collect() }
    }

    fn still_hold(&self, battle: &Battle) -> bool {
        let is_unchanged = |((loadout, kit), warden): (&(Loadout, Option<Kit>), &Warden)| {
            *loadout == warden.loadout
                && match (kit, &warden.caster) {
                    (Some(kit), Some(caster)) => caster.has_kit(kit),
                    (kit, caster) => kit.is_none() && caster.is_none(),
                }
        };
        (self.mark, self.arms.len()) == (battle.mode().content_mark(battle), battle.state.wardens.len())
            && self.arms.iter().zip(&battle.state.wardens).all(is_unchanged)
    }
}

impl Battle {
    /// The world that this game needs, with room for its waves.
    pub(crate) fn setup(&self) -> Setup {
        let arena = &self.state.arena;
        let shared = Setup {
            seed: self.state.seed,
            half_side: arena.half_side,
            edge: arena.edge,
            content: self.content.clone(),
            covers: arena.covers.clone(),
            hero: self.book.hero.shape,
            clock: self.book.clock,
            ..Setup::default()
        };
        let with_schools = |shared: Setup| Setup {
            capacity: Capacity { missiles: MISSILES, minions: MAX_MINIONS, ..shared.capacity },
            casts: MOST_CASTS,
            ails: true,
            ..shared
        };
        self.mode().setup(self, if self.book.lore.is_some() { with_schools(shared) } else { shared })
    }

    /// Returns whether the content changed.
    pub(crate) fn refresh_content(&mut self) -> bool {
        if self.content_of.as_ref().is_some_and(|sources| sources.still_hold(self)) {
            return false;
        }
        let (mut content, wardens) = (self.mode().content(self), self.state.wardens.len() as u32);
        let own_rows = content.effects.len();
        self.armaments = (self.state.wardens.iter())
            .map(|warden| weapons::arm(&mut content, &self.book, &warden.loadout, wardens, &self.density))
            .collect();
        // Room is left for a full party, so that a latecomer moves no row of an effect in flight.
        self.first_art = own_rows + (content.effects.len() - own_rows) / wardens.max(1) as usize * MAX_HEROES as usize;
        self.add_arts(&mut content);
        self.content_of = Some(Sources::of(self));
        self.content = content;
        true
    }
}
