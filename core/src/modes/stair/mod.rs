//! `stair`: beasts climb a tower, and a party that rolls dice pops them a layer at a time.

mod party;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod view;
mod waves;

pub use view::*;

pub(crate) use party::Defender;

use crate::battle::arena::Arena;
use crate::battle::{Battle, MOST_COUNTED, Mode, Phase};
use crate::command::{Command, Refusal};
use crate::rules::{Book, Density, StairBook};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use throng_compute::units::{METRE, POINT};
use throng_compute::{Capacity, Content, Effect, Kind, Ray, Report, Setup, Shape, Spawn, Split, Structure};

/// Past this, beasts wait at the cellar door.
const MOST_BEASTS: u32 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Stair {
    pub(crate) book: Arc<StairBook>,
    pub(crate) state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub gold: u64,
    pub lives: u32,
    /// The earliest placed first.
    pub defenders: Vec<Defender>,
    pub pops: u64,
    /// From pops and waves.
    pub earned: u64,
    pub leaks: u64,
    /// By attack.
    pub damage: Vec<u64>,
}

impl State {
    pub fn fits(&self, book: &StairBook) -> bool {
        let places = book.tower.floor().count() as u32;
        [self.gold, self.pops, self.earned, self.leaks].iter().all(|&count| count < 1 << 40)
            && self.damage.len() == book.attacks.len()
            && self.defenders.iter().all(|defender| {
                defender.class < book.classes.len()
                    && defender.place < places
                    && book.tower.tile_at(defender.at) == Some(defender.at)
                    && defender.hits.max(defender.misses).max(defender.pops) < MOST_COUNTED
                    && defender.last.is_none_or(|last| usize::from(last.kind) < book.beasts.len())
            })
    }
}

impl Stair {
    pub(crate) fn new(book: Arc<StairBook>) -> Self {
        let (gold, lives, damage) = (book.tower.gold.into(), book.tower.lives, vec![0; book.attacks.len()]);
        Self { state: State { gold, lives, damage, ..State::default() }, book }
    }
}

impl Mode for Stair {
    fn arena(&self, _: &Book, _: &Density, _: u64) -> Arena {
        let half = self.book.tower.half;
        Arena::open((half.x.max(half.y) / METRE + 1) as u32)
    }

    fn begin(&mut self, battle: &mut Battle) {
        battle.enter(Phase::Building);
    }

    fn setup(&self, _: &Battle, shared: Setup) -> Setup {
        let book = &self.book;
        let layers =
            book.waves.iter().map(|wave| wave.iter().map(|group| group.count * book.beasts[group.beast].layers).sum());
        Setup {
            capacity: Capacity {
                bodies: layers.fold(0, u32::max).min(MOST_BEASTS),
                projectiles: 0,
                zones: 0,
                ..Capacity::default()
            },
            path: book.tower.path.clone(),
            structures: book.tower.floor().count() as u32,
            ..shared
        }
    }

    /// An attack's place in the rules is its effect and its label.
    fn content(&self, _: &Battle) -> Content {
        let kinds = self.book.beasts.iter().map(|beast| Kind {
            radius: beast.height / 2,
            height: beast.height,
            health: beast.health,
            path_speed: Some(beast.speed),
            guard: beast.guard,
            split: beast.children.map(|children| Split { children, offset: self.book.tower.child_gap }),
            ..Kind::default()
        });
        let effects = self.book.attacks.iter().zip(0..).map(|(attack, label)| Effect {
            shape: Shape::Ray(Ray { roll: Some(attack.roll), ..Ray::default() }),
            damage: attack.plus * POINT,
            label,
            ..Effect::default()
        });
        Content { kinds: kinds.collect(), effects: effects.collect(), ..Content::default() }
    }

    fn content_mark(&self, _: &Battle) -> u32 {
        0
    }

    fn structures(&self, _: &Battle) -> Vec<Option<Structure>> {
        let mut places = vec![None; self.book.tower.floor().count()];
        for defender in &self.state.defenders {
            places[defender.place as usize] = Some(defender.structure(&self.book));
        }
        places
    }

    fn obey(&mut self, battle: &mut Battle, _: usize, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Build { design, at } => self.buy(battle, design.into(), at),
            Command::Sell { at } => self.sell(battle, at),
            Command::StartWave if battle.phase() == Phase::Building => {
                self.open_wave(battle);
                Ok(())
            }
            Command::StartWave => Err(Refusal::NotNow),
            _ => Err(Refusal::NotOffered),
        }
    }

    fn apply(&mut self, battle: &mut Battle, report: &Report) {
        if battle.phase().is_final() {
            return;
        }
        self.credit_party(battle, report);
        self.count_beasts(battle, report);
    }

    fn advance(&mut self, battle: &mut Battle) -> Vec<Spawn> {
        self.send_beasts(battle)
    }

    fn unsent(&self, battle: &Battle) -> u64 {
        let groups = self.groups(battle.wave()).iter().filter(|_| battle.phase() == Phase::Wave);
        groups.map(|group| u64::from(group.count - group.sent_in(battle.wave_time()))).sum()
    }
}
