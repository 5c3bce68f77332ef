//! What stands in each of a world's places, and the attackers' rows that tell the kernels so.

use crate::content::{Content, EffectId};
use crate::error::{Error, ensure};
use crate::navigation::plots::{Obstacle, plot_of};
use crate::orders::builds::{Build, Structure, Target};
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::rows::{Attacker, Row};
use crate::units::{Length, Ticks};
use std::mem::offset_of;
use std::ops::Range;

// The parts of an attacker's row, in words, that a build can write.
const DESIGN: Range<usize> = 0..offset_of!(Attacker, ready_tick) / 4;
const CLOCK: Range<usize> = DESIGN.end..DESIGN.end + 1;
const SALVO: Range<usize> = offset_of!(Attacker, salvo) / 4..offset_of!(Attacker, rate) / 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct PlacedStructures {
    pub places: Vec<Option<Structure>>,
    /// In the order of their plots.
    pub obstacles: Vec<Obstacle>,
    pub armed: u32,
    pub has_auras: bool,
    pub has_arrows: bool,
    pub widest_pulse: Length,
}

impl PlacedStructures {
    pub fn new(setup: &Setup, places: Vec<Option<Structure>>) -> Result<Self, Error> {
        let structures = || places.iter().flatten();
        structures().try_for_each(|structure| structure.check(setup))?;
        let obstacle = |(structure, place): (&Option<Structure>, u32)| {
            let structure = structure.as_ref()?;
            Some(Obstacle { plot: plot_of(setup, structure.at), place, bulk: structure.bulk? })
        };
        let mut obstacles: Vec<Obstacle> = places.iter().zip(0..).filter_map(obstacle).collect();
        obstacles.sort_by_key(|obstacle| (obstacle.plot.y, obstacle.plot.x));
        for pair in obstacles.windows(2) {
            ensure(pair[0].plot != pair[1].plot, || {
                format!("the structures in places {} and {} fill the same plot", pair[0].place, pair[1].place)
            })?;
        }
        let effects = || structures().filter_map(|structure| Some(setup.content.effect(structure.weapon?.effect)));
        Ok(Self {
            obstacles,
            armed: effects().count() as u32,
            has_auras: structures().any(|structure| structure.aura.is_some()),
            has_arrows: effects().any(|effect| effect.arrow().is_some()),
            widest_pulse: effects().filter(|effect| effect.is_area()).map(|pulse| pulse.reach).max().unwrap_or(0),
            places,
        })
    }

    /// The builds must have been checked.
    pub fn after(&self, setup: &Setup, builds: &[Build]) -> Result<Self, Error> {
        let mut places = self.places.clone();
        builds.iter().for_each(|build| places[build.place as usize] = build.structure);
        Self::new(setup, places)
    }

    /// Whether these rows, one for each place, could be those of its structures.
    pub fn fits(&self, rows: &[Attacker], content: &Content, slots: usize) -> bool {
        rows.len() == self.places.len()
            && rows.iter().zip(&self.places).all(|(row, structure)| {
                row.words()[DESIGN] == design(structure.as_ref()).words()[DESIGN]
                    && row.salvo.max(row.drawn) as usize <= content.effects.len()
                    && row.salvo_fired <= row.salvo_shots
                    && row.salvo_shots <= u8::MAX.into()
                    && (row.target_slot as usize) < slots
            })
    }
}

fn design(structure: Option<&Structure>) -> Attacker {
    let Some(&Structure { at, weapon, aura, bulk, .. }) = structure else { return Attacker::default() };
    let reserve = weapon.and_then(|weapon| weapon.reserve);
    let traits = [
        (true, STANDS),
        (weapon.is_some_and(|weapon| weapon.target == Target::Furthest), SEEKS_FURTHEST),
        (bulk.is_some(), BULKY),
        (bulk.is_some_and(|bulk| bulk.is_goal), GOAL),
        (bulk.is_some_and(|bulk| bulk.is_prey), PREY),
    ];
    Attacker {
        x: at.x,
        y: at.y,
        weapon: weapon.map_or(0, |weapon| weapon.effect.row()),
        reach: weapon.map_or(0, |weapon| weapon.reach),
        period: weapon.map_or(0, |weapon| weapon.period),
        reserve: reserve.map_or(0, |reserve| reserve.effect.row()),
        reserve_shots: reserve.map_or(0, |reserve| reserve.shots),
        aura: aura.map_or(0, EffectId::row),
        traits: traits.into_iter().map(|(is_set, bit)| u32::from(is_set) * bit).sum(),
        detour: bulk.map_or(0, |bulk| bulk.detour),
        ..Attacker::default()
    }
}

impl Build {
    /// The place's new row, and the runs of its words that take effect. The rest are the GPU's to keep.
    pub(crate) fn patch(&self, tick: Ticks) -> (Attacker, impl Iterator<Item = Range<usize>>) {
        let ready_tick = tick.saturating_add(self.wait.unwrap_or(0));
        let row = Attacker { ready_tick, ..design(self.structure.as_ref()) };
        let head = if self.wait.is_some() { DESIGN.start..CLOCK.end } else { DESIGN };
        (row, std::iter::once(head).chain((row.weapon == 0).then_some(SALVO)))
    }
}
