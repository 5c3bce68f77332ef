//! Whether a run that came from elsewhere is one that its rules could have reached.

use super::levels::MOST_LEVELS;
use super::{Find, Hero, Horde, Prize, State, field};
use crate::battle::{Battle, MOST_COUNTED};
use crate::rules::{Book, HordeBook};
use throng_compute::Vec2;
use throng_compute::limits::MAX_HALF_SIDE;
use throng_compute::units::{FINE_METRE, METRE};

/// Sums stay this far from wrapping.
const MOST_SUMMED: u64 = 1 << 52;
const MOST_GATHERED: u32 = 100_000;

impl Prize {
    fn fits(self, book: &HordeBook, spells: usize) -> bool {
        match self {
            Self::Weapon(weapon) => weapon < book.weapons.len(),
            Self::Passive(passive) | Self::LesserCharm(passive) | Self::GreaterCharm(passive) => {
                passive < book.passives.len()
            }
            Self::Might(spell) | Self::Breadth(spell) => spell < spells,
            Self::Consumable(consumable) => consumable < book.consumables.len(),
            Self::Relic(relic) => relic < book.relics.len(),
            Self::Rune(rune) => rune < book.runes.len(),
            Self::Transcendence | Self::Revive => true,
            Self::School(_) => false,
        }
    }
}

impl Hero {
    fn fits(&self, book: &HordeBook, spells: usize) -> bool {
        let Self { build, meter, .. } = self;
        let held = (build.weapons.iter().map(|held| Prize::Weapon(held.weapon)))
            .chain(build.passives.iter().map(|held| Prize::Passive(held.0)))
            .chain(build.runes.iter().map(|&rune| Prize::Rune(rune)))
            .chain(build.relic.map(|held| Prize::Relic(held.relic)));
        let gathered = (build.weapons.iter().map(|held| held.level).chain(build.passives.iter().map(|held| held.1)))
            .chain(build.charms.iter().copied())
            .chain([build.dust, build.transcendence]);
        held.chain(self.hand.iter().chain(&self.seen).copied()).all(|prize| prize.fits(book, spells))
            && gathered.into_iter().all(|count| count < MOST_GATHERED)
            && build.weapons.len() <= book.build.weapon_slots
            && (build.charms.len(), build.consumables.len()) == (book.passives.len(), book.consumables.len())
            && build.stood.is_none_or(|stood| stood.bounded(MAX_HALF_SIDE as i32 * FINE_METRE) == stood)
            && meter.signature < book.signatures.len()
            && (1..=book.meter.tiers()).contains(&meter.tier)
            && [meter.procs, meter.charged, meter.active, self.deals].iter().all(|&count| count < MOST_COUNTED)
            && [meter.healing, meter.credited_kills, self.combo].iter().all(|&sum| sum < MOST_SUMMED)
            && (1..=MOST_LEVELS).contains(&self.level)
            && (self.hand.is_empty() || !self.choices.is_empty())
    }
}

impl State {
    pub fn fits(&self, book: &HordeBook, shared: &Book) -> bool {
        let Some(ground) = book.arenas.get(usize::from(self.venture.arena)) else { return false };
        let places = (self.sites.iter().map(|site| site.at).chain(self.finds.iter().map(|find| find.1)))
            .chain(self.hazards.iter().map(|hazard| hazard.0))
            .chain(self.boss_at);
        let is_inside = |place: Vec2| place.bounded(MAX_HALF_SIDE as i32 * METRE) == place;
        let spells = shared.lore.as_ref().map_or(0, |lore| lore.spells.len());
        places.into_iter().all(is_inside)
            && self.time < MOST_COUNTED
            && self.slain.len() == shared.monsters.len()
            && self.slain.iter().chain([&self.xp]).all(|&sum| sum < MOST_SUMMED)
            && self.heroes.iter().all(|hero| hero.fits(book, spells))
            && self.sites.len().max(self.curses as usize) <= book.sites.kinds.len()
            && self.sites.iter().all(|site| site.stayed < MOST_COUNTED)
            && self.finds.len() <= field::MOST_FINDS
            && self.finds.iter().all(|find| !matches!(find.0, Find::Weapon(weapon) if weapon >= book.weapons.len()))
            && self.found.iter().all(|&landmark| landmark < ground.landmarks.len())
    }
}

impl Horde {
    pub(super) fn fits_battle(&self, battle: &Battle) -> bool {
        self.state.heroes.len() == battle.state.wardens.len()
            && self.state.heroes.iter().zip(&battle.state.wardens).all(|(hero, warden)| {
                let arts = warden.caster.as_ref().map_or(0, |caster| caster.arts.len());
                arts > 0 && hero.build.weapons.iter().all(|held| held.art < arts)
            })
    }
}
