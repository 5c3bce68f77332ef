//! Whether a run that came from elsewhere is one that its rules could have reached.

use super::levels::MOST_LEVELS;
use super::rules::HordeRules;
use super::{Find, HeroProgress, Horde, State, field};
use crate::battle::{Common, MOST_COUNTED};
use crate::command::Prize;
use crate::rules::CommonRules;
use throng_compute::Vec2;
use throng_compute::limits::MAX_HALF_SIDE;
use throng_compute::units::{FINE_METRE, METRE};

/// Sums stay this far from wrapping.
const MOST_SUMMED: u64 = 1 << 52;
const MOST_GATHERED: u32 = 100_000;

impl Prize {
    fn fits(self, rules: &HordeRules, spells: usize) -> bool {
        match self {
            Self::Weapon(weapon) => weapon < rules.weapons.len(),
            Self::Passive(passive) | Self::LesserCharm(passive) | Self::GreaterCharm(passive) => {
                passive < rules.passives.len()
            }
            Self::Might(spell) | Self::Breadth(spell) => spell < spells,
            Self::Consumable(consumable) => consumable < rules.consumables.len(),
            Self::Relic(relic) => relic < rules.relics.len(),
            Self::Rune(rune) => rune < rules.runes.len(),
            Self::Transcendence | Self::Revive => true,
            Self::School(_) => false,
        }
    }
}

impl HeroProgress {
    fn fits(&self, rules: &HordeRules, spells: usize) -> bool {
        let Self { build, meter, .. } = self;
        let held = (build.weapons.iter().map(|held| Prize::Weapon(held.weapon)))
            .chain(build.passives.iter().map(|held| Prize::Passive(held.0)))
            .chain(build.runes.iter().map(|&rune| Prize::Rune(rune)))
            .chain(build.relic.map(|held| Prize::Relic(held.relic)));
        let gathered = (build.weapons.iter().map(|held| held.level).chain(build.passives.iter().map(|held| held.1)))
            .chain(build.charms.iter().copied())
            .chain([build.dust, build.transcendence]);
        held.chain(self.hand.iter().chain(&self.seen).chain(&build.banished).copied())
            .all(|prize| prize.fits(rules, spells))
            && gathered.into_iter().all(|count| count < MOST_GATHERED)
            && build.weapons.len() <= rules.build.weapon_slots
            && (build.charms.len(), build.consumables.len()) == (rules.passives.len(), rules.consumables.len())
            && build.stood.is_none_or(|stood| stood.bounded(MAX_HALF_SIDE as i32 * FINE_METRE) == stood)
            && meter.signature < rules.signatures.len()
            && (1..=rules.meter.tiers()).contains(&meter.tier)
            && [meter.procs, meter.charged, meter.active, self.deals].iter().all(|&count| count < MOST_COUNTED)
            && [meter.healing, meter.credited_kills, self.combo].iter().all(|&sum| sum < MOST_SUMMED)
            && (1..=MOST_LEVELS).contains(&self.level)
            && (self.hand.is_empty() || !self.choices.is_empty())
    }
}

impl State {
    pub fn fits(&self, rules: &HordeRules, shared: &CommonRules) -> bool {
        let Some(ground) = rules.arenas.get(usize::from(self.venture.arena)) else { return false };
        let places = (self.sites.iter().map(|site| site.at).chain(self.finds.iter().map(|find| find.1)))
            .chain(self.hazards.iter().map(|hazard| hazard.0))
            .chain(self.boss_at);
        let is_inside = |place: Vec2| place.bounded(MAX_HALF_SIDE as i32 * METRE) == place;
        let spells = shared.spell_rules.as_ref().map_or(0, |spell_rules| spell_rules.spells.len());
        places.into_iter().all(is_inside)
            && self.time < MOST_COUNTED
            && self.slain.len() == shared.monsters.len()
            && self.slain.iter().chain([&self.xp]).all(|&sum| sum < MOST_SUMMED)
            && self.heroes.iter().all(|progress| progress.fits(rules, spells))
            && self.sites.len().max(self.curses as usize) <= rules.sites.kinds.len()
            && self.sites.iter().all(|site| site.stayed < MOST_COUNTED)
            && self.finds.len() <= field::MOST_FINDS
            && self.finds.iter().all(|find| !matches!(find.0, Find::Weapon(weapon) if weapon >= rules.weapons.len()))
            && self.found.iter().all(|&landmark| landmark < ground.landmarks.len())
    }
}

impl Horde {
    pub(super) fn agrees_with(&self, common: &Common) -> bool {
        self.state.heroes.len() == common.party.heroes.len()
            && self.state.heroes.iter().zip(&common.party.heroes).all(|(progress, hero)| {
                let abilities = hero.caster.as_ref().map_or(0, |caster| caster.abilities.len());
                abilities > 0 && progress.build.weapons.iter().all(|held| held.ability < abilities)
            })
    }
}
