//! What each wave sends, and when.

use super::{Night, Phase};
use crate::bestiary::{Breed, Variant};
use crate::exact::{Decimal, Exact};
use crate::rules::{Book, Class, Density};
use serde::{Deserialize, Serialize};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{AttackStyle, Placement, Spawn};

const FOR_MONSTER: u32 = 1400;
const FOR_ELITE: u32 = 1401;
const FOR_ELITE_KIND: u32 = 1402;

/// What the wave being fought has still to send.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Muster {
    boss: bool,
    left: u32,
    next_batch: Ticks,
}

impl Muster {
    pub fn is_spent(&self) -> bool {
        self.unsent() == 0
    }

    pub fn unsent(&self) -> u64 {
        u64::from(self.left) + u64::from(self.boss)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WaveRecord {
    pub wave: u32,
    /// Before any split.
    pub monsters: u32,
    pub ticks: Ticks,
    pub held: bool,
    /// One warden's share, with no bonus.
    pub purse: super::Purse,
    pub falls: u32,
    pub reactions: u64,
}

/// Whether a wave has a boss, and how many others it sends.
pub(super) fn wave_count(book: &Book, wave: u32, wardens: usize, density: u32) -> (bool, u32) {
    let waves = &book.waves;
    let boss = wave.is_multiple_of(waves.boss.every);
    let part = match boss {
        true if wave == waves.count => waves.boss.last_escort,
        true => waves.boss.escort,
        false => Decimal::ONE,
    };
    let base = waves.first.saturating_add(waves.more.saturating_mul(wave));
    (boss, (Exact::from(base) * waves.party[wardens.max(1) - 1] * part * density).round())
}

pub(super) fn draw_breed(book: &Book, density: &Density, wave: u32, dice: Dice, nth: u32) -> Breed {
    let weight = |monster: usize| {
        let monster = &book.monsters[monster];
        let shoots = matches!(monster.attack.style, AttackStyle::Projectile { .. });
        let share = if shoots { density.shooters } else { Decimal::ONE };
        if monster.from_wave <= wave { (monster.weight.exact() * share * 10_000).floor().into() } else { 0i64 }
    };
    let total: i64 = (0..book.monsters.len()).map(weight).sum();
    let mut left = i64::from(dice.below(FOR_MONSTER, nth, total as u32));
    let passes = |&monster: &usize| {
        left -= weight(monster);
        left < 0
    };
    let monster = (0..book.monsters.len()).find(passes).unwrap_or(0);

    let elites = &book.elites;
    let chance = wave
        .checked_sub(elites.from_wave)
        .map(|since| (elites.chance + elites.chance_a_wave * since).min(elites.greatest_chance));
    let is_elite = book.monsters[monster].class != Class::Boss
        && chance.is_some_and(|chance| chance.exact().chance().admits(dice.draw(FOR_ELITE, nth)));
    let elite = Variant::Elite(dice.below(FOR_ELITE_KIND, nth, elites.kinds.len() as u32) as usize);
    Breed { monster, variant: if is_elite { elite } else { Variant::Plain } }
}

impl Night {
    pub(super) fn most_standing(&self) -> u32 {
        self.book.waves.most_standing * self.state.density
    }

    pub(super) fn muster_wave(&mut self) {
        let state = &mut self.state;
        let (boss, left) = wave_count(&self.book, state.wave, state.wardens.len(), state.density);
        state.muster = Muster { boss, left, next_batch: state.tick };
        state.waves.push(WaveRecord {
            wave: state.wave,
            monsters: left.saturating_add(boss.into()),
            ..WaveRecord::default()
        });
    }

    fn batch_size(&self) -> u32 {
        let (waves, state) = (&self.book.waves, &self.state);
        let party = waves.party[state.wardens.len().max(1) - 1].exact().at_least_one();
        let size = (party * (waves.batch + state.wave / waves.batch_grows_every) * state.density).round();
        let room = u64::from(self.most_standing()).saturating_sub(state.standing + u64::from(state.muster.boss));
        size.min(state.muster.left).min(room as u32)
    }

    pub(super) fn send_batch(&mut self) -> Vec<Spawn> {
        if self.state.phase != Phase::Wave {
            return Vec::new();
        }
        if let Some(record) = self.state.waves.last_mut() {
            record.ticks += 1;
        }
        if self.state.tick < self.state.muster.next_batch || self.state.muster.is_spent() {
            return Vec::new();
        }
        let (waves, wave, size) = (&self.book.waves, self.state.wave, self.batch_size());
        let variant = if wave == waves.count { Variant::Last } else { Variant::Plain };
        let boss = self.state.muster.boss.then_some(Breed { monster: waves.boss.monster, variant });
        let mut counts = vec![0; self.breeds.len()];
        let kind_of = |breed: Breed| self.breeds.iter().position(|&known| known == breed).unwrap_or(breed.monster);
        for nth in 0..size {
            counts[kind_of(draw_breed(&self.book, &self.density, wave, self.dice(), nth))] += 1;
        }
        let orders = boss.map(|boss| (kind_of(boss), 1)).into_iter().chain(counts.into_iter().enumerate());
        let spawns: Vec<Spawn> = orders
            .filter(|order| order.1 > 0)
            .map(|(kind, count)| Spawn::new(kind as u8, count, Placement::Rising))
            .collect();
        if !spawns.is_empty() {
            let gap = (waves.gap - waves.gap_shrinks * wave).max(waves.least_gap);
            self.state.standing += u64::from(size) + u64::from(boss.is_some());
            self.state.muster =
                Muster { boss: false, left: self.state.muster.left - size, next_batch: self.state.tick + gap.ticks() };
        }
        spawns
    }
}
