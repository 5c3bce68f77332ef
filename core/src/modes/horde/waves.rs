//! The tide of monsters, how strong it is, and a climax's boss and hazards.

use super::Horde;
use super::rules::SpawnRule;
use crate::battle::director::{self, Surge, WaveProgress};
use crate::battle::{Common, Phase, damage};
use crate::content::monsters::{self, Strength};
use crate::exact::{Decimal, Exact, draw_weighted};
use crate::notice::Notice;
use crate::rules::{Breed, Class, Director, Item, Variant};
use std::collections::BTreeMap;
use throng_compute::limits::MAX_HEROES;
use throng_compute::units::{POINT, SECOND, Ticks};
use throng_compute::{AttackStyle, Blows, Content, Placement, Spawn};

/// In co-op, a larger world would not fit wgpu's default limits.
const MOST_WITH_EVENTS: u32 = 280_000;
const FOR_MONSTER: u32 = 1730;
const FOR_ELITE: u32 = 1731;
const FOR_VARIANT: u32 = 1732;
const MOST_HEALTH: u32 = 1_000_000 * POINT;

impl Horde {
    pub(crate) fn is_climax(&self, common: &Common) -> bool {
        common.clock.wave.is_multiple_of(self.rules.climax.every)
    }

    /// The arena's own, if this wave is one of those that it leads.
    fn arena_boss(&self, wave: u32) -> Option<usize> {
        let is_due = wave == self.rules.run.waves || wave.is_multiple_of(self.rules.climax.every);
        self.ground().boss.filter(|_| is_due && wave >= self.rules.run.waves)
    }

    /// The last wave's time is up, and it goes on for as long as a boss lives.
    pub(super) fn is_overtime(&self, Common { clock, crowd, .. }: &Common) -> bool {
        let is_up = clock.wave == self.waves() && clock.wave_time() >= self.rules.run.wave_lasts;
        is_up && self.ground().boss.is_some() && crowd.boss.is_some()
    }

    /// Past this, what is due is not sent.
    pub(super) fn most_standing(&self, common: &Common, heroes: u32) -> u32 {
        let most = u64::from(self.rules.run.most_standing) * u64::from(common.density.standing);
        (most * u64::from(common.rules.crowd_factor(heroes)) / 100).min(1_000_000) as u32
    }

    /// A full party's crowd, and the largest event on top of it. Past this, not even an event sends more.
    pub(super) fn most_bodies(&self, common: &Common) -> u32 {
        let share = common.director().map_or(Decimal::ZERO, Director::greatest_share);
        let event = (share.exact() * self.lone_count(common, self.waves())).ceiling();
        let standing = self.most_standing(common, MAX_HEROES);
        standing.saturating_add(event).min(MOST_WITH_EVENTS).max(standing)
    }

    /// What a wave sends against one hero.
    pub(super) fn lone_count(&self, common: &Common, wave: u32) -> u32 {
        (self.rules.run.a_second.exact() * wave * common.density.monsters * self.rules.run.wave_lasts / SECOND).round()
    }

    /// In a wave's first ticks, but for its boss.
    fn due_by(&self, common: &Common, wave: u32, ticks: Ticks) -> u32 {
        let crowd = common.rules.crowd_factor(common.party.heroes.len() as u32);
        (self.rules.run.a_second.exact() * wave * common.density.monsters * crowd / 100 * ticks / SECOND).ceiling()
    }

    /// By row of `[spawns]`.
    pub(super) fn weights(&self, common: &Common) -> Vec<u32> {
        let weight = |spawn: &SpawnRule| {
            let share = common.density.share_of(&common.rules.monsters[spawn.monster]);
            (share * spawn.weight * 1000).ceiling() * u32::from(spawn.from_wave <= common.clock.wave)
        };
        self.rules.spawns.iter().map(weight).collect()
    }

    /// A kind, drawn by this wave's weights. `nth` must differ between the draws of one tick.
    pub(super) fn draw_kind(&self, common: &Common, weights: &[u32], nth: u32, is_elite: bool) -> u8 {
        let (rules, dice) = (&*common.rules, common.dice());
        let monster = self.rules.spawns[draw_weighted(dice, FOR_MONSTER, nth, weights.iter().copied())].monster;
        let elites = &rules.elites;
        let variant = Variant::Elite(dice.below(FOR_VARIANT, nth, elites.kinds.len() as u32) as usize);
        let is_elite =
            is_elite || elites.chance_in(common.clock.wave, &common.density).admits(dice.draw(FOR_ELITE, nth));
        Breed { monster, variant }.kind(rules).filter(|_| is_elite).unwrap_or(monster as u8)
    }

    pub(crate) fn open_wave(&self, common: &mut Common) {
        let wave = common.clock.waves_held + 1;
        let boss = u32::from(wave.is_multiple_of(self.rules.climax.every) || self.arena_boss(wave).is_some());
        common.open_wave(self.due_by(common, wave, self.rules.run.wave_lasts).saturating_add(boss));
    }

    fn move_phase_on(&mut self, common: &mut Common) {
        let has_picked = |hero: &crate::heroes::Hero| hero.caster.iter().all(|caster| caster.known().next().is_some());
        match common.clock.phase {
            Phase::Gathering { .. } if common.party.all_connected(has_picked) => self.open_wave(common),
            Phase::Wave if common.clock.wave_time() >= self.rules.run.wave_lasts && !self.is_overtime(common) => {
                common.hold_wave();
                if common.clock.waves_held >= self.waves() { common.win(Phase::Won) } else { self.open_wave(common) }
            }
            _ => {}
        }
    }

    pub(super) fn send_monsters(&mut self, common: &mut Common) -> Vec<Spawn> {
        self.move_phase_on(common);
        let Some(ticks) = common.clock.time_wave() else { return Vec::new() };
        let wave = common.clock.wave;
        let done = (Exact::from(ticks) / self.rules.run.wave_lasts).to_decimal();
        let is_last = wave == self.waves();
        // The last tide fills the arena whatever the party's size.
        let count =
            if is_last { self.lone_count(common, wave) } else { self.due_by(common, wave, self.rules.run.wave_lasts) };
        let progress = WaveProgress { done, count, is_last };
        let (due, only, placement) = match (ticks > 0).then(|| director::direct(common, &progress)).flatten() {
            Some(Surge { count, monster, band }) => {
                let room = u64::from(self.most_bodies(common)).saturating_sub(common.crowd.standing);
                (count.min(room as u32), monster, Placement::Band(band))
            }
            None => {
                let due = self.due_by(common, wave, ticks + 1) - self.due_by(common, wave, ticks);
                let most = self.most_standing(common, common.party.heroes.len() as u32);
                (due.min(u64::from(most).saturating_sub(common.crowd.standing) as u32), None, Placement::Rising)
            }
        };
        let (weights, mut counts) = (self.weights(common), BTreeMap::<u8, u32>::new());
        for nth in 0..due {
            let kind = only.map_or_else(|| self.draw_kind(common, &weights, nth, false), |monster| monster as u8);
            *counts.entry(kind).or_default() += 1;
        }
        if let Some(boss) = self.arena_boss(wave).filter(|_| ticks == 0) {
            *counts.entry(boss as u8).or_default() += 1;
        } else if ticks == 0 && self.is_climax(common) {
            let monster = self.rules.climax.boss;
            let last = Breed { monster, variant: Variant::Last }
                .kind(&common.rules)
                .filter(|_| common.clock.wave == self.waves());
            *counts.entry(last.unwrap_or(monster as u8)).or_default() += 1;
        }
        counts.into_iter().map(|(kind, count)| Spawn::new(kind, count, placement)).collect()
    }

    /// The kinds, as strong as this wave makes them. Their health keeps its fractions.
    pub(super) fn monsters(&self, common: &Common) -> Content {
        let (rules, run, one) = (&*common.rules, &self.rules.run, Decimal::ONE);
        let (heroes, has_waves) = (common.party.heroes.len() as u32, common.clock.has_waves);
        let density = crate::rules::Density { health: one, ..common.density };
        let mut content = monsters::content(rules, &Strength { wave: 1, heroes, has_waves, density });
        let rupture = if self.state.venture.rupture { one + run.rupture } else { one };
        let growth = (one + run.health_a_wave * (common.clock.wave - 1)).exact() * self.ground().health * rupture;
        for (kind, breed) in content.kinds.iter_mut().zip(&rules.breeds) {
            let thinning = if rules.monsters[breed.monster].class == Class::Boss { one } else { common.density.health };
            kind.health = (growth * (one + self.curse().health) * thinning * kind.health).floor().clamp(1, MOST_HEALTH);
            let shot = kind.attack.as_mut().filter(|attack| matches!(attack.style, AttackStyle::Projectile { .. }));
            if let Some(shot) = shot.filter(|_| self.is_climax(common)) {
                shot.cooldown = (Exact::from(shot.cooldown) * self.rules.climax.cooldowns).round().max(1);
            }
        }
        // A purse divides by the density, which has made coins rarer already.
        for rule in content.drops.iter_mut().filter(|rule| rule.items.contains(&(Item::Coin as u8))) {
            rule.odds.iter_mut().for_each(|odds| odds.value = odds.value.saturating_mul(common.density.monsters));
        }
        if self.showers_gems(common) {
            self.shower_gems(common, &mut content);
        }
        content
    }

    /// Unlike a special's circles, each of these hurts on its own. Stored replays hold the horde to that.
    pub(super) fn suffer_hazards(&mut self, common: &mut Common) {
        let (rule, tick) = (&self.rules.climax.hazard, common.clock.tick);
        for (at, _) in self.state.hazards.extract_if(.., |hazard| hazard.1 <= tick) {
            common.notices.push(Notice::HazardStruck { at });
            for seat in 0..common.party.heroes.len() {
                if (common.party.heroes[seat].place() - at).is_within(rule.radius) {
                    damage::take_blows(common, seat, tick, Blows { pulse: rule.damage, ..Blows::default() }, 0);
                }
            }
        }
        if common.clock.phase == Phase::Wave
            && (rule.is_constant || self.is_climax(common))
            && common.clock.wave_time().is_multiple_of(rule.every)
        {
            let exposed = common.party.heroes.iter().filter(|hero| hero.is_exposed());
            self.state.hazards.extend(exposed.map(|hero| (hero.place(), tick + rule.warning)));
        }
    }
}
