//! Which kernels run in a tick, in what order, and over how many workgroups.

use crate::constants::*;
use crate::content::Pool;
use crate::forecast::Forecast;
use crate::kernels::Kernel;
use crate::layout::Layout;
use crate::orders::Orders;
use crate::queues::ShotLoad;
use crate::rows::Frame;
use crate::setup::Setup;
use crate::structure::Standing;

/// A kernel, and its number of workgroups.
pub(crate) type Dispatch = (Kernel, u32);

pub(crate) struct Tick<'a> {
    pub setup: &'a Setup,
    pub layout: &'a Layout,
    pub forecast: &'a Forecast,
    pub standing: &'a Standing,
    pub orders: &'a Orders,
    pub frame: &'a Frame,
    /// Bodies ordered that may not have risen.
    pub waiting: u64,
    pub group: u32,
}

impl Tick<'_> {
    fn threads(&self, count: u32) -> u32 {
        count.div_ceil(self.group)
    }

    /// For a kernel whose threads stride through a list that is mostly far shorter than its bound.
    fn striding(&self, bound: u32) -> u32 {
        self.threads(bound.div_ceil(16))
    }

    /// The workgroups that share out the ready structures. Few are ready in most ticks, though all may be.
    fn crews(&self) -> u32 {
        self.standing.armed.min(64).max(self.standing.armed.div_ceil(8))
    }

    fn attacks(&self) -> [(bool, Kernel, u32); 10] {
        let Self { forecast, frame, setup, standing, .. } = self;
        let plan = &self.layout.plan;
        let rays = self.orders.shots.iter().filter_map(|shot| setup.content.effect(shot.effect).ray());
        let loads = rays.map(|ray| ShotLoad::of(&setup.content, ray));
        let (hero_rays, hero_chains) =
            loads.fold((0, 0), |sum, load| (sum.0 + load.rays as u32, sum.1 + load.chains as u32));
        let emitters_fire = plan.volley > 0;
        let echoes = forecast.may_echo(frame.tick, emitters_fire);
        let crews = self.crews();
        let hits = hero_rays > 0 || emitters_fire || crews > 0 || echoes;
        let over_hits = self.striding(self.layout.queues.first_hits as u32);
        let zones = forecast.has_zones && forecast.has_fired;
        let needs_upkeep = emitters_fire || zones || crews > 0 || standing.has_auras;
        [
            (needs_upkeep, Kernel::Upkeep, self.threads(plan.zone_count.max(plan.attacker_count))),
            (true, Kernel::AimHeroes, frame.shot_count),
            (true, Kernel::AimEmitters, plan.volley),
            (true, Kernel::AimStructures, crews),
            (true, Kernel::TraceRays, hero_rays + plan.volley + crews),
            (echoes, Kernel::Echo, self.threads(plan.attacker_count)),
            (true, Kernel::LeapChains, hero_chains.min(32) + u32::from(echoes) + plan.volley + crews),
            (hits, Kernel::React, over_hits),
            (hits, Kernel::LeapReactions, 2 + (plan.volley + crews) / 4),
            (hits, Kernel::Judge, over_hits),
        ]
    }

    pub fn dispatches(&self) -> Vec<Dispatch> {
        let Self { forecast, frame, setup, .. } = self;
        let plan = &self.layout.plan;
        let bound = frame.crowd_bound;
        let crowd = self.threads(bound);
        let may_owe = forecast.has_triggers && forecast.has_fired && bound > CELL_LIMIT;
        let sort = [
            (bound > 0 && plan.block_count > 1, Kernel::SumBlocks, plan.block_count),
            (bound > 0, Kernel::ScanCells, plan.block_count),
            (true, Kernel::Scatter, crowd),
            (may_owe, Kernel::MergePiles, 1 + bound / 2048),
        ];
        let attacks = self.attacks();
        let (judges, _, over_hits) = attacks[attacks.len() - 1];
        let drops = &setup.content.drops;
        let slices = self.threads(frame.flying_missiles);
        let is_extended = forecast.ails || frame.cast_count > 0 || setup.content.watched_label.is_some();
        let settle = if is_extended { Kernel::SettleExtended } else { Kernel::Settle };
        let advance = if forecast.ails { Kernel::AdvanceExtended } else { Kernel::Advance };
        let rest = [
            (judges && forecast.has_zones, Kernel::RaiseZones, over_hits),
            (true, Kernel::Conjure, frame.cast_count + frame.minion_bound + slices),
            (forecast.has_fired, settle, crowd),
            (bound > 0, advance, crowd.max(self.threads(setup.structures))),
            (forecast.has_projectiles, Kernel::Fly, self.threads(plan.projectile_count)),
            (forecast.has_projectiles, Kernel::Launch, self.striding(bound.min(plan.projectile_count))),
            (forecast.has_pickups, Kernel::Restock, POOLS),
            (drops.iter().any(|rule| rule.pool == Pool::Merging), Kernel::MergeDrops, self.striding(bound)),
            (bound > 0, Kernel::Sense, frame.hero_count * 3),
        ];
        let wanted = sort.into_iter().chain(attacks).chain(rest).filter(|&(runs, _, groups)| runs && groups > 0);
        wanted.map(|(_, kernel, groups)| (kernel, groups)).chain(self.births()).collect()
    }

    /// The end of a tick, which also fills a new world.
    pub fn births(&self) -> Vec<Dispatch> {
        let bound = self.frame.crowd_bound;
        let born = if self.forecast.family > 1 { bound } else { self.waiting.min(bound.into()) as u32 };
        let spawn = (born > 0).then(|| (Kernel::Spawn, self.threads(born)));
        spawn.into_iter().chain([(Kernel::Close, self.threads(TALLIES.max(POOL_0).max(MAX_MINIONS)))]).collect()
    }
}
