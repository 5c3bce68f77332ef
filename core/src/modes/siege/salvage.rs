//! What a warden does besides fighting: salvaging, carrying, repairing and getting up again.

use super::fort::gap;
use super::rules::SCRAP;
use super::{Part, Siege};
use crate::battle::{Arena, Common, Phase, damage};
use crate::exact::{Decimal, Exact};
use crate::heroes::Hero;
use crate::notice::Notice;
use serde::{Deserialize, Serialize};
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, SECOND, TURN, Ticks};
use throng_compute::{PLOT, Vec2};

const FOR_BEARING: u32 = 1620;
const FOR_DISTANCE: u32 = 1621;
/// A repair by hand comes in steps of this many ticks.
const REPAIR_STEP: Ticks = SECOND / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wreck {
    pub at: Vec2,
    pub scrap: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crew {
    pub carried: u64,
    pub is_working: bool,
    /// For how long the hero has been at its chore.
    pub worked: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chore {
    /// By its place among the wrecks.
    Salvage(usize),
    /// With the plot that the hero would work at.
    Repair(Part, Vec2),
}

impl Siege {
    /// Each keeps to its own slice of the circle, so that no two lie together.
    pub(super) fn strew_wrecks(&mut self, arena: &Arena, seed: u64, wardens: u32) {
        let (rules, dice) = (&self.rules.wrecks, Dice::new(seed, self.state.night));
        let count = rules.count + rules.more_a_warden * wardens.saturating_sub(1);
        let nearest = rules.nearest.length();
        let wreck = |nth: u32| {
            let slice = TURN / count;
            let bearing =
                dice.draw(FOR_BEARING, u32::MAX) % TURN + nth * slice + dice.below(FOR_BEARING, nth, slice * 2 / 3);
            let distance = nearest + dice.below(FOR_DISTANCE, nth, (rules.furthest - nearest) as u32 + 1) as Length;
            let for_distance = Exact::from(distance as u32) / METRE as u32 * rules.scrap_a_metre * SCRAP as u32;
            let scrap = (rules.scrap.exact() * SCRAP as u32).wide_floor() + for_distance.wide_floor();
            Wreck { at: arena.open_ground(Vec2::direction(bearing).stretched(distance), PLOT), scrap: scrap as u64 }
        };
        self.state.wrecks = (0..count).map(wreck).collect();
    }

    /// How much more the hero can carry.
    pub(crate) fn room(&self, seat: usize) -> u64 {
        (u64::from(self.rules.wrecks.carry) * SCRAP).saturating_sub(self.state.crew[seat].carried)
    }

    /// What the hero would work at from here. Rubble is raised only by day, when no raider stands in it.
    pub(crate) fn chore(&self, common: &Common, from: Vec2) -> Option<Chore> {
        let is_day = matches!(common.clock.phase, Phase::Day { .. });
        let can_mend = |part: Part| self.lacking(part) > 0 && (is_day || !self.is_rubble(part));
        let gaps = self.state.wrecks.iter().map(|wreck| gap(from, wreck.at)).zip(0..);
        let wreck = gaps.filter(|&(gap, _)| gap <= self.rules.day.use_range).min();
        wreck.map(|(_, nth)| Chore::Salvage(nth)).or_else(|| {
            let damaged = self.within_use(from).into_iter().find(|&(part, _)| can_mend(part));
            damaged.map(|(part, plot)| Chore::Repair(part, plot))
        })
    }

    fn salvage(&mut self, common: &mut Common, seat: usize, nth: usize) {
        let taken = self.state.wrecks[nth].scrap.min(self.room(seat));
        self.state.wrecks[nth].scrap -= taken;
        self.state.wrecks.retain(|wreck| wreck.scrap > 0);
        self.state.crew[seat] = Crew { carried: self.state.crew[seat].carried + taken, is_working: true, worked: 0 };
        common.notices.push(Notice::Salvaged { seat: seat as u8, scrap: (taken / SCRAP) as u32 });
    }

    fn work(&mut self, common: &mut Common, seat: usize) {
        let hero = &common.party.heroes[seat];
        let chore = (self.state.crew[seat].is_working && hero.is_standing())
            .then(|| self.chore(common, hero.place()))
            .flatten();
        let is_able = chore.is_some_and(|chore| matches!(chore, Chore::Repair(..)) || self.room(seat) > 0);
        let worked = &mut self.state.crew[seat].worked;
        *worked = if is_able { *worked + 1 } else { 0 };
        match chore {
            Some(Chore::Salvage(nth)) if *worked >= self.rules.wrecks.time => self.salvage(common, seat, nth),
            Some(Chore::Repair(part, _)) if *worked >= REPAIR_STEP => {
                *worked = 0;
                let (repairs, was_rubble) = (&self.rules.repairs, self.is_rubble(part));
                self.repair(part, repairs.field_rate / (SECOND / REPAIR_STEP), repairs.field_yield);
                if was_rubble && !self.is_rubble(part) {
                    common.structures.rebuild();
                }
            }
            _ => {}
        }
    }

    pub(super) fn tend(&mut self, common: &mut Common, seat: usize) {
        self.work(common, seat);
        let hero = &mut common.party.heroes[seat];
        if self.state.crew[seat].carried > 0 && self.rules.is_inside_walls(hero.place()) {
            let banked = std::mem::take(&mut self.state.crew[seat].carried);
            self.gain(banked);
            common.notices.push(Notice::Banked { seat: seat as u8, scrap: (banked / SCRAP) as u32 });
        }
        if !hero.is_down() {
            return damage::mend(common, seat, Decimal::ZERO);
        }
        hero.revive_progress += 1;
        if hero.revive_progress >= self.rules.fort.rise_after {
            hero.position = Hero::start(&common.rules, seat).scaled_down(1).to_position();
            damage::raise(common, seat, Decimal::ONE);
        }
    }
}
