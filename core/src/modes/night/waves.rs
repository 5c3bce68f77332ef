//! What each wave sends, and when.

use super::rules::Waves;
use crate::battle::Common;
use crate::battle::director::{self, Surge, WaveProgress};
use crate::exact::{Exact, draw_weighted};
use crate::rules::{Breed, CommonRules, Density, Monster, Variant};
use serde::{Deserialize, Serialize};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Chance, Placement, Spawn};

const FOR_MONSTER: u32 = 1400;
const FOR_ELITE: u32 = 1401;
const FOR_ELITE_KIND: u32 = 1402;

/// What the wave being fought has still to send.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WaveQueue {
    boss: bool,
    left: u32,
    next_batch: Ticks,
}

/// Whether a wave has a boss, and how many others it sends.
pub(super) fn wave_count(waves: &Waves, wave: u32, heroes: usize, density: &Density) -> (bool, u32) {
    let boss = wave.is_multiple_of(waves.boss.every);
    let part = match boss {
        true if wave == waves.count => waves.boss.last.escort.exact() * density.escort,
        true => waves.boss.escort.exact() * density.escort,
        false => Exact::ONE,
    };
    let base = waves.first.saturating_add(waves.more.saturating_mul(wave));
    (boss, (Exact::from(base) * waves.party[heroes.max(1) - 1] * part * density.monsters).round())
}

/// By monster.
pub(super) fn weights(rules: &CommonRules, density: &Density, wave: u32) -> Vec<u32> {
    let weight = |monster: &Monster| (density.share_of(monster) * monster.weight * 10_000).floor();
    rules.monsters.iter().map(|monster| if monster.from_wave <= wave { weight(monster) } else { 0 }).collect()
}

pub(super) fn draw_breed(rules: &CommonRules, weights: &[u32], elite_chance: Chance, dice: Dice, nth: u32) -> Breed {
    let monster = draw_weighted(dice, FOR_MONSTER, nth, weights.iter().copied());

    let elites = &rules.elites;
    let is_elite = rules.monsters[monster].has_elites && elite_chance.admits(dice.draw(FOR_ELITE, nth));
    let elite = Variant::Elite(dice.below(FOR_ELITE_KIND, nth, elites.kinds.len() as u32) as usize);
    Breed { monster, variant: if is_elite { elite } else { Variant::Plain } }
}

impl WaveQueue {
    pub fn of_next_wave(waves: &Waves, Common { clock, party, density, .. }: &Common) -> Self {
        let (boss, left) = wave_count(waves, clock.waves_held + 1, party.heroes.len(), density);
        Self { boss, left, next_batch: clock.tick }
    }

    pub fn unsent(&self) -> u64 {
        u64::from(self.left) + u64::from(self.boss)
    }

    fn batch_size(&self, waves: &Waves, Common { clock, party, density, crowd, .. }: &Common) -> u32 {
        let party = waves.party[party.heroes.len().max(1) - 1].exact().at_least_one();
        let size = (party * (waves.batch + clock.wave / waves.batch_grows_every) * density.monsters).round();
        let room =
            u64::from(waves.most_standing * density.standing).saturating_sub(crowd.standing + u64::from(self.boss));
        size.min(self.left).min(room as u32)
    }

    /// An event's monsters are among the wave's.
    fn surge(&self, waves: &Waves, common: &mut Common) -> Option<Surge> {
        let count = common.clock.waves.last().map_or(0, |record| record.monsters).max(1);
        let done = (Exact::from(count.saturating_sub(self.left)) / count).to_decimal();
        if self.left == 0 {
            common.events.current = None;
            return None;
        }
        director::direct(common, &WaveProgress { done, count, is_last: common.clock.wave == waves.count })
    }

    pub fn send(&mut self, waves: &Waves, common: &mut Common) -> Vec<Spawn> {
        if common.clock.time_wave().is_none() {
            return Vec::new();
        }
        if let Some(Surge { count, monster, band }) = (!self.boss).then(|| self.surge(waves, common)).flatten() {
            // What the world has no room for comes in the batches that follow.
            let room = u64::from(waves.most_standing * common.density.standing) * 5 / 2;
            let count = count.min(self.left).min(room.saturating_sub(common.crowd.standing) as u32);
            self.left -= count;
            return mix(common, count, monster, Placement::Band(band));
        }
        if common.clock.tick < self.next_batch || self.unsent() == 0 {
            return Vec::new();
        }
        let (wave, size) = (common.clock.wave, self.batch_size(waves, common));
        let variant = if wave == waves.count { Variant::Last } else { Variant::Plain };
        let boss = self.boss.then(|| kind_of(&common.rules, Breed { monster: waves.boss.monster, variant }));
        let mut spawns = Vec::from_iter(boss.map(|kind| Spawn::new(kind as u8, 1, Placement::Rising)));
        spawns.extend(mix(common, size, None, Placement::Rising));
        if !spawns.is_empty() {
            let gap = (waves.gap - waves.gap_shrinks * wave).max(waves.least_gap);
            *self = Self { boss: false, left: self.left - size, next_batch: common.clock.tick + gap.ticks() };
        }
        spawns
    }
}

fn kind_of(rules: &CommonRules, breed: Breed) -> usize {
    breed.kind(rules).map_or(breed.monster, usize::from)
}

/// So many of the wave's mix, or of one monster.
fn mix(common: &Common, count: u32, monster: Option<usize>, placement: Placement) -> Vec<Spawn> {
    let (rules, wave) = (&*common.rules, common.clock.wave);
    let weights = match monster {
        Some(only) => (0..rules.monsters.len()).map(|monster| u32::from(monster == only)).collect(),
        None => weights(rules, &common.density, wave),
    };
    let (elite_chance, mut counts) = (rules.elites.chance_in(wave, &common.density), vec![0; rules.breeds.len()]);
    for nth in 0..count {
        counts[kind_of(rules, draw_breed(rules, &weights, elite_chance, common.dice(), nth))] += 1;
    }
    let orders = counts.into_iter().zip(0..).filter(|order| order.0 > 0);
    orders.map(|(count, kind)| Spawn::new(kind, count, placement)).collect()
}
