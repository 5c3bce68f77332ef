//! What each wave sends and from where, what its raiders drop, and what its hazard does.

use super::fort::turned;
use super::rules::{Hazard, Omen, SCRAP};
use super::{MOST_SCRAP, Siege, WALLS};
use crate::battle::{Common, Phase};
use crate::content::monsters::{self, Strength};
use crate::exact::{Decimal, Exact, draw_weighted};
use crate::rules::Class;
use throng_compute::math::Dice;
use throng_compute::units::{POINT, SECOND, Ticks};
use throng_compute::{Content, PLOT, Placement, Report, Side, Spawn, Vec2};

const FOR_HAZARD: u32 = 1600;
const FOR_EDGE: u32 = 1601;
const FOR_RAIDER: u32 = 1602;
const FOR_SPOT: u32 = 1603;
const MOST_HEALTH: u32 = 1_000_000 * POINT;

/// One wave. It follows from the seed, so it can be announced before it comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Raid {
    pub night: u32,
    /// Within its night, counted from 1.
    pub wave: u32,
    pub raiders: u32,
    pub has_boss: bool,
    pub hazard: Option<Hazard>,
    /// Numbered as the walls that face them.
    pub edges: Vec<usize>,
}

impl Siege {
    /// Before any early clear.
    pub(super) fn raider_count(&self, common: &Common, night: u32, wave: u32, heroes: u32) -> u32 {
        let raids = &self.rules.raids;
        let base = Exact::from(raids.first + raids.a_night * night + raids.a_wave * wave);
        let hardness = self.rules.hardness[self.state.difficulty as usize].raiders;
        (base * common.rules.crowd_factor(heroes) / 100 * hardness).floor().saturating_mul(common.density.monsters)
    }

    /// `number` counts the waves of the whole campaign.
    pub(crate) fn raid(&self, common: &Common, number: u32) -> Raid {
        let (raids, hazards, dice) = (&self.rules.raids, &self.rules.hazards, Dice::new(common.seed, number));
        let waves = raids.templates.len() as u32;
        let (night, wave) = ((number - 1) / waves + 1, (number - 1) % waves + 1);
        let whole = self.raider_count(common, night, wave, common.party.heroes.len() as u32);
        let least = whole.min(raids.early_clear.least_raiders * common.density.monsters);
        let chances = hazards.chances.map(|chance| chance.ten_thousandths() as u32);
        let odds = chances.into_iter().chain([Decimal::SCALE as u32 - chances.iter().sum::<u32>()]);
        let hazard = Hazard::NAMED.get(draw_weighted(dice, FOR_HAZARD, 0, odds)).map(|named| named.1);
        let mut edges: Vec<usize> = (0..WALLS).collect();
        edges.sort_by_key(|&edge| dice.draw(FOR_EDGE, edge as u32));
        edges.truncate(if night >= raids.four_edges_from {
            WALLS
        } else {
            1 + usize::from(night >= raids.two_edges_from)
        });
        edges.sort_unstable();
        Raid {
            night,
            wave,
            raiders: (Exact::from(whole) * (Decimal::ONE - self.state.cut)).floor().max(least),
            has_boss: wave == waves && night.is_multiple_of(raids.boss_every),
            hazard: hazard.filter(|_| night >= hazards.from_night && wave > 1),
            edges,
        }
    }

    /// Of a wave of so many, in its first ticks.
    pub(super) fn sent_in(&self, monsters: u32, ticks: Ticks) -> u32 {
        let over = self.rules.raids.comes_over.ticks();
        (u64::from(monsters) * u64::from(ticks.min(over))).div_ceil(over.into()) as u32
    }

    pub(super) fn draw_raider(&self, common: &Common, raid: &Raid, dice: Dice, nth: u32) -> usize {
        let raids = &self.rules.raids;
        let weights = raids.templates[raid.wave as usize - 1].weights_on(raid.night, &raids.raiders);
        let thinned = weights
            .zip(&common.rules.monsters)
            .map(|(weight, monster)| (common.density.share_of(monster) * weight * 1000).floor());
        draw_weighted(dice, FOR_RAIDER, nth, thinned)
    }

    pub(super) fn send_raiders(&self, common: &mut Common) -> Vec<Spawn> {
        let (Some(ticks), Some(record)) = (common.clock.time_wave(), common.clock.waves.last()) else {
            return Vec::new();
        };
        let due = self.sent_in(record.monsters, ticks)..self.sent_in(record.monsters, ticks + 1);
        if due.is_empty() {
            return Vec::new();
        }
        let (raid, dice, out) = (
            self.raid(common, common.clock.wave),
            Dice::new(common.seed, common.clock.wave),
            self.rules.fort.half_side - PLOT,
        );
        let spawn = |nth: u32| {
            let monster = if raid.has_boss && nth == 0 {
                self.rules.raids.boss
            } else {
                self.draw_raider(common, &raid, dice, nth)
            };
            let along = dice.below(FOR_SPOT, nth, out as u32) as i32 - out / 2;
            let first = turned(Vec2::new(along, out), raid.edges[nth as usize % raid.edges.len()]).to_position();
            Spawn::new(monster as u8, 1, Placement::Line { first, step: Vec2::ZERO })
        };
        due.map(spawn).collect()
    }

    /// The kinds, as strong as this night makes them. Their health keeps its fractions.
    pub(super) fn raiders(&self, common: &Common) -> Content {
        let (rules, density) = (&*common.rules, common.density);
        let heroes = common.party.heroes.len() as u32;
        let mut content = monsters::content(rules, &Strength { wave: 1, heroes, has_waves: false, density });
        let growth = Decimal::ONE + self.rules.raids.health_a_night * (self.state.night - 1);
        for (kind, monster) in content.kinds.iter_mut().zip(&rules.monsters) {
            let thinning = if monster.class == Class::Boss { density.boss_health } else { density.health };
            let health = monster.health.exact()
                * growth
                * self.rules.hardness[self.state.difficulty as usize].raiders
                * thinning;
            kind.health = health.health().clamp(1, MOST_HEALTH);
            let haste = self.under(Omen::BloodMoon, self.rules.events.blood_moon.speed);
            kind.speed = ((Exact::from(kind.speed as u32) * haste).round() as i32).min(monsters::TOP_SPEED);
        }
        content
    }

    pub(super) fn gather_drops(&mut self, common: &mut Common, report: &Report) {
        let yield_of = (Decimal::ONE - self.suffering(Hazard::ScrapDrought)).exact()
            * self.under(Omen::BloodMoon, self.rules.events.blood_moon.scrap);
        for kills in &report.kills {
            let monster = usize::from(kills.kind);
            // A denser siege has no more bosses.
            let among = if common.rules.monsters[monster].class == Class::Boss { 1 } else { common.density.monsters };
            let each = (yield_of * self.rules.raids.raiders[monster].scrap * SCRAP as u32 / among).wide_floor() as u64;
            let dropped = each.saturating_mul(kills.count.into()).min(MOST_SCRAP);
            self.gain(dropped);
            self.state.tonight.dropped = (self.state.tonight.dropped + dropped).min(MOST_SCRAP);
            self.state.tonight.kills += u64::from(kills.count);
            self.state.kills += u64::from(kills.count);
            common.clock.waves.last_mut().into_iter().for_each(|record| record.purse.add_parts(dropped, SCRAP));
        }
        for dealt in report.damage.iter().filter(|dealt| dealt.by == Side::Emitters) {
            let label = usize::from(dealt.label).wrapping_sub(Self::first_label(common));
            if let Some(total) = self.state.damage.iter_mut().chain([&mut self.state.shell_damage]).nth(label) {
                *total = total.saturating_add(dealt.amount);
            }
        }
    }

    pub(crate) fn set_hazard(&mut self, common: &mut Common, hazard: Option<Hazard>) {
        (self.state.hazard, self.state.opening_scrap) = (hazard, self.state.scrap);
        common.structures.rebuild();
        let stunned = self.suffering(Hazard::Tremor).ticks();
        let turrets = self.state.buildings.iter_mut().filter(|each| each.stage(&self.rules).aims());
        for turret in turrets.filter(|_| stunned > 0) {
            turret.ready = turret.ready.max(common.clock.tick + stunned);
            common.structures.delay(turret.place, turret.ready - common.clock.tick);
        }
    }

    /// Corrosion and the drain take their toll as each second of the wave ends.
    pub(super) fn suffer_hazard(&mut self, common: &mut Common) {
        let ticks = if common.clock.phase == Phase::Wave { common.clock.wave_time() } else { common.clock.tick + 1 };
        if self.state.hazard.is_none() || !ticks.is_multiple_of(SECOND) {
            return;
        }
        let drained = Exact::new(self.state.opening_scrap.into(), 1) * self.suffering(Hazard::SupplyDrain);
        self.state.scrap = self.state.scrap.saturating_sub(drained.wide_floor() as u64);
        let corroded = self.suffering(Hazard::Corrosion).exact().health();
        for building in self.state.buildings.iter_mut().filter(|each| self.rules.designs[each.design].corrodes) {
            building.health = building.health.saturating_sub(corroded);
        }
        self.clear_ruins(common);
    }
}
