//! The world's tables, which are made again when what they came from changes.

use super::{Common, Mode};
use crate::content::monsters::add_soldiers_and_arrows;
use crate::content::spells::{Kit, SpellCompiler};
use crate::content::weapons::{self, Armament};
use crate::heroes::Hero;
use crate::heroes::elementalist::Caster;
use crate::heroes::warden::loadout::Loadout;
use throng_compute::Content;
use throng_compute::limits::MAX_HEROES;

#[derive(Clone, Debug, Default)]
pub(crate) struct CompiledContent {
    pub rows: Content,
    /// By seat.
    pub armaments: Vec<Armament>,
    /// Among the effects, where the Elementalists' start.
    pub first_spell_row: usize,
    /// What it was made from: the mode's mark, the boss's phase, and each seat's arms.
    mark: Option<(u32, bool)>,
    arms: Vec<(Loadout, Option<Kit>)>,
}

fn mark(common: &Common, mode: &dyn Mode) -> (u32, bool) {
    (mode.content_mark(common), common.specials.is_in_second_phase())
}

impl CompiledContent {
    pub(super) fn of(common: &Common, mode: &dyn Mode) -> Self {
        let (mut rows, heroes) = (mode.content(common), &common.party.heroes);
        common.specials.hasten_boss(&common.rules, &mut rows);
        add_soldiers_and_arrows(&mut rows, &common.rules);
        let own_rows = rows.effects.len();
        let arm =
            |hero: &Hero| weapons::arm(&mut rows, &common.rules, &hero.loadout, heroes.len() as u32, &common.density);
        let armaments = heroes.iter().map(arm).collect();
        // Room is left for a full party, so that a latecomer moves no row of an effect in flight.
        let first_spell_row = own_rows + (rows.effects.len() - own_rows) / heroes.len().max(1) * MAX_HEROES as usize;
        SpellCompiler { first_row: first_spell_row, ..common.spell_compiler() }.add_rows(&mut rows);
        let arms = heroes.iter().map(|hero| (hero.loadout.clone(), hero.caster.as_deref().map(Caster::kit))).collect();
        Self { rows, armaments, first_spell_row, mark: Some(mark(common, mode)), arms }
    }

    pub(super) fn is_current(&self, common: &Common, mode: &dyn Mode) -> bool {
        let is_unchanged = |((loadout, kit), hero): (&(Loadout, Option<Kit>), &Hero)| {
            *loadout == hero.loadout
                && match (kit, &hero.caster) {
                    (Some(kit), Some(caster)) => caster.has_kit(kit),
                    (kit, caster) => kit.is_none() && caster.is_none(),
                }
        };
        (self.mark, self.arms.len()) == (Some(mark(common, mode)), common.party.heroes.len())
            && self.arms.iter().zip(&common.party.heroes).all(is_unchanged)
    }
}
