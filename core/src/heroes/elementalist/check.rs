//! Whether casters and workings that came from elsewhere are ones that these rules could have reached.

use super::{Caster, Favour, Rider, Working, apples, minions, workings};
use crate::battle::{MOST_COUNTED, State};
use crate::exact::Decimal;
use crate::rules::{Lore, MINION_ROWS, MOST_PICKS, ROWS};
use throng_compute::Vec2;
use throng_compute::limits::{MAX_HALF_SIDE, MAX_LABELS};
use throng_compute::units::{FINE_METRE, METRE, UNIT};

fn are_modest(amounts: impl IntoIterator<Item = Decimal>) -> bool {
    amounts.into_iter().all(|amount| (Decimal::ZERO..=Decimal::ONE * 1_000_000).contains(&amount))
}

fn is_near(place: Vec2, unit: i32) -> bool {
    place.bounded((MAX_HALF_SIDE as i32 + 200) * unit) == place
}

impl Favour {
    pub fn fits(&self) -> bool {
        are_modest(self.blessing.parts())
    }
}

impl Caster {
    fn fits(&self, lore: &Lore, seat: usize, state: &State) -> bool {
        let size = |of: fn(&crate::rules::Repertoire) -> usize| -> usize {
            self.arts.iter().map(|art| of(&lore.repertoires[art.root])).sum()
        };
        let is_rider = |rider: Rider| !matches!(rider, Rider::School(school) if school >= lore.schools.len());
        (1..=256).contains(&self.arts.len())
            && self.arts.iter().all(|art| {
                art.root < lore.effects.len()
                    && u32::from(art.label) < MAX_LABELS
                    && is_rider(art.rider)
                    && art.growth.more <= 64
                    && are_modest([art.growth.amounts, art.growth.size, art.growth.duration])
            })
            && size(|all| all.rows.len()) <= ROWS
            && size(|all| all.summons.len()) <= MINION_ROWS
            && are_modest(self.boons)
            && self.level.max(self.ultimates_cast) < MOST_COUNTED
            && self.picks.len() <= MOST_PICKS
            && self.picks.iter().all(|&school| school < lore.schools.len())
            && self.known().all(|known| known.spell < lore.spells.len() && known.art < self.arts.len())
            && self.runes.iter().all(|dose| dose.ailment < lore.ailments.len() && are_modest([dose.chance]))
            && self
                .charging
                .is_none_or(|held| held.slot < super::SLOTS && held.since <= state.tick && is_near(held.at, METRE))
            && self.minions.len() <= minions::PLACES_A_HERO as usize
            && self.minions.iter().all(|raised| (raised.place / minions::PLACES_A_HERO) as usize == seat)
    }
}

impl Working {
    fn fits(&self, lore: &Lore, state: &State) -> bool {
        let art = state.wardens.get(self.seat).and_then(|warden| warden.caster.as_ref()?.arts.get(self.art));
        art.is_some_and(|art| lore.repertoires[art.root].effects.contains(&self.effect))
            && self.source.into_iter().chain([self.aim]).all(|place| is_near(place, METRE))
            && is_near(self.position, FINE_METRE)
            && self.toward.bounded(2 * UNIT) == self.toward
            && self.ordered <= self.begins.min(state.tick)
            && self.begins < MOST_COUNTED
            && (self.ends.is_some() || self.begins >= state.tick || !lore.effects[self.effect].flies())
            && self.ends.is_none_or(|ends| ends.saturating_sub(state.tick) < 1 << 20)
            && are_modest([self.gain])
    }
}

impl State {
    pub(crate) fn magic_fits(&self, lore: Option<&Lore>) -> bool {
        let casters =
            || self.wardens.iter().enumerate().filter_map(|(seat, warden)| Some((seat, warden.caster.as_ref()?)));
        let Some(lore) = lore else { return casters().count() + self.workings.len() + self.apples.len() == 0 };
        casters().all(|(seat, caster)| caster.fits(lore, seat, self))
            && self.workings.len() <= workings::MOST_WORKINGS
            && self.workings.iter().all(|working| working.fits(lore, self))
            && self.apples.len() <= apples::MOST_APPLES
            && self.apples.iter().all(|apple| is_near(apple.at, METRE))
    }
}
