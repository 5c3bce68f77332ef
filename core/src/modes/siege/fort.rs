//! The core and its four walls: where they stand, the harm that all parts take, and bracing.

use super::Siege;
use super::rules::SiegeRules;
use crate::battle::Common;
use crate::command::Refusal;
use crate::notice::Notice;
use serde::{Deserialize, Serialize};
use throng_compute::units::{Health, Length, Ticks};
use throng_compute::{PLOT, Report, Vec2};

/// North, east, south and west.
pub(crate) const WALLS: usize = 4;
const MOST_BUILDINGS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wall {
    /// 0 once it has fallen.
    pub health: Health,
    /// What its braces still hold, how many there are, and when they end.
    pub buffer: Health,
    pub braces: u32,
    pub braced_until: Ticks,
}

/// Something that has health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Core,
    Wall(usize),
    /// By its place among those that stand.
    Building(usize),
}

/// What is north of the centre, turned clockwise to face a wall's way.
pub(crate) fn turned(north: Vec2, quarters: usize) -> Vec2 {
    (0..quarters).fold(north, |at, _| Vec2::new(at.y, -at.x))
}

/// The centre of the plot that a place is in.
pub(super) fn plot_at(at: Vec2) -> Vec2 {
    Vec2::new(at.x.div_euclid(PLOT) * PLOT + PLOT / 2, at.y.div_euclid(PLOT) * PLOT + PLOT / 2)
}

impl SiegeRules {
    fn wall_length(&self) -> i32 {
        2 * self.fort.walls_out / PLOT - 1
    }

    /// The plots of the core and then of each wall, which are the world's first places. Each wall has one corner.
    pub fn fort_plots(&self) -> impl Iterator<Item = (Part, Vec2)> {
        let (row, length) = (self.fort.walls_out - PLOT / 2, self.wall_length());
        let core = (0..WALLS).map(|quarter| (Part::Core, turned(Vec2::new(PLOT / 2, PLOT / 2), quarter)));
        let wall =
            move |wall| (0..length).map(move |nth| (Part::Wall(wall), turned(Vec2::new(nth * PLOT - row, row), wall)));
        core.chain((0..WALLS).flat_map(wall))
    }

    pub fn wall_middle(&self, wall: usize) -> Vec2 {
        turned(Vec2::new(0, self.fort.walls_out - PLOT / 2), wall)
    }

    pub fn is_inside_walls(&self, at: Vec2) -> bool {
        at.bounded(self.fort.walls_out) == at
    }
}

/// From a place to the nearest point of a plot.
pub(super) fn gap(from: Vec2, plot: Vec2) -> Length {
    let offset = plot - from;
    (offset - offset.bounded(PLOT / 2)).heading().length
}

impl Siege {
    /// The world's places for what players build.
    pub(super) fn places(&self) -> std::ops::Range<u32> {
        let first = WALLS as u32 * (1 + self.rules.wall_length() as u32);
        first..first + MOST_BUILDINGS
    }

    /// What it has, and the most that it can have.
    pub(crate) fn health_of(&self, part: Part) -> (Health, Health) {
        match part {
            Part::Core => (self.state.core, self.rules.fort.core),
            Part::Wall(wall) => (self.state.walls[wall].health, self.rules.fort.wall),
            Part::Building(nth) => {
                (self.state.buildings[nth].health, self.state.buildings[nth].stage(&self.rules).health)
            }
        }
    }

    pub(super) fn is_rubble(&self, part: Part) -> bool {
        matches!(part, Part::Wall(wall) if self.state.walls[wall].health == 0)
    }

    pub(super) fn health_mut(&mut self, part: Part) -> &mut Health {
        match part {
            Part::Core => &mut self.state.core,
            Part::Wall(wall) => &mut self.state.walls[wall].health,
            Part::Building(nth) => &mut self.state.buildings[nth].health,
        }
    }

    /// The fort's, a fallen wall's too, and then the buildings'. A part's plots come together.
    pub(super) fn plots(&self) -> impl Iterator<Item = (Part, Vec2)> {
        let built = self.state.buildings.iter().enumerate().map(|(nth, building)| (Part::Building(nth), building.at));
        self.rules.fort_plots().chain(built)
    }

    /// What has had one of the world's places since this tick or before, and its plot.
    pub(crate) fn in_place(&self, place: u32, tick: Ticks) -> Option<(Part, Vec2)> {
        let built = || self.state.buildings.iter().position(|each| each.place == place && each.since <= tick);
        let with_plot = |nth: usize| (Part::Building(nth), self.state.buildings[nth].at);
        self.rules.fort_plots().nth(place as usize).or_else(|| built().map(with_plot))
    }

    /// The plots within a warden's use, nearest first.
    pub(crate) fn within_use(&self, from: Vec2) -> Vec<(Part, Vec2)> {
        let mut near: Vec<_> = self.plots().filter(|&(_, plot)| gap(from, plot) <= self.rules.day.use_range).collect();
        near.sort_by_key(|&(_, plot)| (plot - from).square());
        near
    }

    fn harm_wall(&mut self, common: &mut Common, nth: usize, harm: Health) {
        let wall = &mut self.state.walls[nth];
        let (held, stood) = (harm.min(wall.buffer), wall.health > 0);
        wall.buffer -= held;
        wall.health = wall.health.saturating_sub(harm - held);
        if stood && wall.health == 0 {
            *wall = Wall::default();
            common.notices.push(Notice::Destroyed { at: self.rules.wall_middle(nth) });
            common.structures.rebuild();
        }
    }

    pub(super) fn take_harm(&mut self, common: &mut Common, report: &Report) {
        for row in &report.structures {
            let Some((part, _)) = self.in_place(row.place, report.tick) else { continue };
            let harm = self.softened(part, report.tick, row.harm);
            match part {
                Part::Wall(wall) => self.harm_wall(common, wall, harm),
                Part::Core => self.state.core = self.state.core.saturating_sub(harm),
                Part::Building(nth) => {
                    let building = &mut self.state.buildings[nth];
                    building.health = building.health.saturating_sub(harm);
                    building.charges = building.charges.saturating_sub(row.strike.is_some().into());
                }
            }
        }
        if !report.structures.is_empty() {
            self.clear_ruins(common);
        }
    }

    /// The wall, and the price.
    pub(crate) fn check_brace(&self, common: &Common, seat: usize) -> Result<(usize, u32), Refusal> {
        let hero = &common.party.heroes[seat];
        let wall_of = |(part, _): (Part, Vec2)| match part {
            Part::Wall(wall) if !self.is_rubble(part) => Some(wall),
            _ => None,
        };
        let wall = self.within_use(hero.place()).into_iter().find_map(wall_of).ok_or(Refusal::TooFar)?;
        match () {
            () if hero.is_down() => Err(Refusal::Down),
            // By day it would be gone before any raider came.
            () if !common.clock.phase.is_fight() => Err(Refusal::NotNow),
            () if self.state.walls[wall].braces as usize >= self.rules.repairs.braces.len() => {
                Err(Refusal::FullyBraced)
            }
            () => Ok((wall, self.afford(self.price(self.rules.repairs.brace_price))?)),
        }
    }

    pub(super) fn brace(&mut self, common: &mut Common, seat: usize) -> Result<(), Refusal> {
        let (nth, price) = self.check_brace(common, seat)?;
        self.pay(price)?;
        let (wall, repairs) = (&mut self.state.walls[nth], &self.rules.repairs);
        wall.buffer = wall.buffer.saturating_add(repairs.braces[wall.braces as usize]);
        (wall.braces, wall.braced_until) = (wall.braces + 1, common.clock.tick + repairs.brace_lasts);
        common.notices.push(Notice::Braced { seat: seat as u8, wall: nth as u8 });
        Ok(())
    }

    pub(super) fn lower_braces(&mut self, tick: Ticks) {
        for wall in self.state.walls.iter_mut().filter(|wall| wall.braced_until <= tick) {
            *wall = Wall { health: wall.health, ..Wall::default() };
        }
    }
}
