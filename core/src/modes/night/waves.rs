//! What each wave sends, and when.

use super::rules::Waves;
use crate::battle::Common;
use crate::exact::{Decimal, Exact, draw_weighted};
use crate::rules::{Breed, Class, CommonRules, Density, Variant};
use serde::{Deserialize, Serialize};
use throng_compute::math::Dice;
use throng_compute::units::Ticks;
use throng_compute::{Placement, Spawn};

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
pub(super) fn wave_count(waves: &Waves, wave: u32, heroes: usize, density: u32) -> (bool, u32) {
    let boss = wave.is_multiple_of(waves.boss.every);
    let part = match boss {
        true if wave == waves.count => waves.boss.last.escort,
        true => waves.boss.escort,
        false => Decimal::ONE,
    };
    let base = waves.first.saturating_add(waves.more.saturating_mul(wave));
    (boss, (Exact::from(base) * waves.party[heroes.max(1) - 1] * part * density).round())
}

pub(super) fn draw_breed(rules: &CommonRules, density: &Density, wave: u32, dice: Dice, nth: u32) -> Breed {
    let weight = |monster: usize| {
        let monster = &rules.monsters[monster];
        if monster.from_wave <= wave { (density.share_of(monster) * monster.weight * 10_000).floor() } else { 0 }
    };
    let monster = draw_weighted(dice, FOR_MONSTER, nth, (0..rules.monsters.len()).map(weight));

    let elites = &rules.elites;
    let is_elite =
        rules.monsters[monster].class != Class::Boss && elites.chance_in(wave).admits(dice.draw(FOR_ELITE, nth));
    let elite = Variant::Elite(dice.below(FOR_ELITE_KIND, nth, elites.kinds.len() as u32) as usize);
    Breed { monster, variant: if is_elite { elite } else { Variant::Plain } }
}

impl WaveQueue {
    pub fn of_next_wave(waves: &Waves, Common { clock, party, density, .. }: &Common) -> Self {
        let (boss, left) = wave_count(waves, clock.waves_held + 1, party.heroes.len(), density.times);
        Self { boss, left, next_batch: clock.tick }
    }

    pub fn unsent(&self) -> u64 {
        u64::from(self.left) + u64::from(self.boss)
    }

    fn batch_size(&self, waves: &Waves, Common { clock, party, density, crowd, .. }: &Common) -> u32 {
        let party = waves.party[party.heroes.len().max(1) - 1].exact().at_least_one();
        let size = (party * (waves.batch + clock.wave / waves.batch_grows_every) * density.times).round();
        let room = u64::from(waves.most_standing * density.times).saturating_sub(crowd.standing + u64::from(self.boss));
        size.min(self.left).min(room as u32)
    }

    pub fn send_batch(&mut self, waves: &Waves, common: &mut Common) -> Vec<Spawn> {
        if common.clock.time_wave().is_none() || common.clock.tick < self.next_batch || self.unsent() == 0 {
            return Vec::new();
        }
        let (rules, wave, size) = (&*common.rules, common.clock.wave, self.batch_size(waves, common));
        let variant = if wave == waves.count { Variant::Last } else { Variant::Plain };
        let boss = self.boss.then_some(Breed { monster: waves.boss.monster, variant });
        let mut counts = vec![0; rules.breeds.len()];
        let kind_of = |breed: Breed| breed.kind(rules).map_or(breed.monster, usize::from);
        for nth in 0..size {
            counts[kind_of(draw_breed(rules, &common.density, wave, common.dice(), nth))] += 1;
        }
        let orders = boss.map(|boss| (kind_of(boss), 1)).into_iter().chain(counts.into_iter().enumerate());
        let spawns: Vec<Spawn> = orders
            .filter(|order| order.1 > 0)
            .map(|(kind, count)| Spawn::new(kind as u8, count, Placement::Rising))
            .collect();
        if !spawns.is_empty() {
            let gap = (waves.gap - waves.gap_shrinks * wave).max(waves.least_gap);
            *self = Self { boss: false, left: self.left - size, next_batch: common.clock.tick + gap.ticks() };
        }
        spawns
    }
}
