//! What is known of a workload at one size.

use super::statistics::{Times, milliseconds};
use crate::model::Observation;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use throng_compute::units::Ticks;
use throng_compute::{Report, StageTime};

/// The load above which a machine counts as busy.
const BUSY: f64 = 0.15;

/// What is known of a workload at one size.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Measurement {
    /// Its name.
    pub workload: String,
    /// Its size.
    pub monsters: u32,
    /// Those timed in each repeat.
    pub ticks: Ticks,
    /// The request's.
    pub seed: u64,
    /// Of its last state, in hexadecimal. Empty if the workload is not [exact](crate::Workload::is_exact).
    pub hash: String,
    /// Wall time from one finished tick to the next, in the repeat with the middle median.
    pub tick_ms: Times,
    /// The share of those ticks, from 0 to 1, that took more than a sixtieth of a second.
    pub missed: f64,
    /// The share of the processor, from 0 to 1, that other programs used meanwhile. Older files do not have it.
    pub load: Option<f64>,
    /// In the order run.
    pub repeats: Vec<Repeat>,
    /// The CPU's `crowd` step at the same size, if it was asked for.
    pub baseline_ms: Option<Times>,
    /// The hash that the CPU's `crowd` ended in.
    pub baseline_hash: Option<String>,
    /// Each one's mean. Empty without timestamps, or if they add up to more than `staged_tick_ms`.
    pub stages: Vec<Stage>,
    /// What the CPU did during `tick_ms`, as a mean for each tick. They add up to its mean. Empty if the workload does
    /// not say.
    pub cpu_stages: Vec<Stage>,
    /// The mean wall time of the ticks whose stages were timed, each of which was waited for.
    pub staged_tick_ms: f64,
    /// The slowest ten, slowest first, if [every tick was profiled](crate::Request::profiles_all).
    pub worst_ticks: Vec<TickProfile>,
    /// Every tick whose stages were timed. Files leave it out.
    #[serde(skip)]
    pub profile: Vec<TickProfile>,
    /// If the workload knows how many bytes it moves.
    pub bandwidth: Option<Bandwidth>,
    /// The most in one tick.
    pub dispatches: u32,
    /// Of one tick.
    pub readback_bytes: u64,
    /// The size of all its buffers.
    pub gpu_bytes: u64,
    /// Over the timed ticks.
    pub work: WorkDone,
    /// If the workload draws.
    pub drawing: Option<Drawing>,
    /// If the workload is a [model](crate::model).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<Observation>,
}

/// The ticks of one run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Repeat {
    /// In milliseconds.
    pub median: f64,
    /// In milliseconds.
    pub p99: f64,
}

/// A part of a tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// Such as `grid`.
    pub name: String,
    /// How long it took.
    pub ms: f64,
}

/// One tick whose stages were timed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TickProfile {
    /// Counted from the start of the warm-up.
    pub tick: Ticks,
    /// Wall time from its orders to its report.
    pub ms: f64,
    /// In the order run.
    pub stages: Vec<Stage>,
    /// What the CPU did. They add up to `ms`.
    #[serde(default)]
    pub cpu_stages: Vec<Stage>,
    /// Of this tick alone.
    pub work: WorkDone,
    /// Its work does not explain its time, since the same tick was far quicker in another run.
    #[serde(default)]
    pub noise: bool,
}

/// How near a tick comes to the speed of memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bandwidth {
    /// The least that a tick must read and write.
    pub moved_bytes: u64,
    /// That, over the median tick.
    pub gb_a_second: f64,
    /// Of a plain copy kernel that moves as much.
    pub copy_gb_a_second: f64,
}

/// What a workload's frames cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drawing {
    /// The CPU's time to prepare and encode a frame.
    pub encode_ms: Times,
    /// The most in one frame.
    pub draw_calls: u32,
    /// If they were counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effects: Option<EffectPool>,
}

/// What became of a run's brief effects, its warm-up's included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EffectPool {
    /// Those that found room.
    pub drawn: u32,
    /// Thinned out, or with no room left.
    pub dropped: u32,
}

/// What some ticks did, so that a quick result can be seen not to be an idle one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorkDone {
    /// The bodies or agents. Over several ticks, this and the next two are means, and the rest are totals.
    pub alive: f64,
    /// The bodies or agents that moved.
    pub walking: f64,
    /// The projectiles and missiles in the air.
    pub in_flight: f64,
    /// Traced.
    pub rays: u64,
    /// Launched, missiles included.
    pub projectiles: u64,
    /// Each time something struck a body.
    pub hits: u64,
    /// Leaps of chains.
    pub arcs: u64,
    /// Each time a burn or an ailment dealt damage.
    pub burn_ticks: u64,
    /// Set off.
    pub reactions: u64,
    /// Of bodies.
    pub deaths: u64,
    /// Dropped.
    pub pickups: u64,
}

impl Drawing {
    #[doc(hidden)]
    pub fn new(encode_ms: Times, draw_calls: u32) -> Self {
        Self { encode_ms, draw_calls, effects: None }
    }

    #[doc(hidden)]
    pub fn with_effects(self, drawn: u32, dropped: u32) -> Self {
        Self { effects: Some(EffectPool { drawn, dropped }), ..self }
    }
}

impl From<&StageTime> for Stage {
    fn from(timed: &StageTime) -> Self {
        Self::of(timed.name, timed.time)
    }
}

impl From<&Report> for WorkDone {
    fn from(report: &Report) -> Self {
        Self {
            alive: report.alive.into(),
            walking: report.work.walking as f64,
            in_flight: report.work.in_flight as f64,
            rays: report.work.rays,
            projectiles: report.work.projectiles,
            hits: report.work.hits,
            arcs: report.work.arcs,
            burn_ticks: report.work.burn_ticks,
            reactions: report.reactions.iter().map(|made| u64::from(made.count)).sum(),
            deaths: report.kills.iter().map(|kills| u64::from(kills.count)).sum(),
            pickups: report.work.pickups,
        }
    }
}

impl WorkDone {
    /// This many agents are alive, and nothing else is counted.
    pub fn of_agents(count: u32) -> Self {
        Self { alive: count.into(), ..Self::default() }
    }

    #[doc(hidden)]
    pub fn over(ticks: &[Self]) -> Self {
        let total = |part: fn(&Self) -> u64| ticks.iter().map(part).sum();
        let mean = |part: fn(&Self) -> f64| ticks.iter().map(part).sum::<f64>() / ticks.len().max(1) as f64;
        Self {
            alive: mean(|work| work.alive),
            walking: mean(|work| work.walking),
            in_flight: mean(|work| work.in_flight),
            rays: total(|work| work.rays),
            projectiles: total(|work| work.projectiles),
            hits: total(|work| work.hits),
            arcs: total(|work| work.arcs),
            burn_ticks: total(|work| work.burn_ticks),
            reactions: total(|work| work.reactions),
            deaths: total(|work| work.deaths),
            pickups: total(|work| work.pickups),
        }
    }

    /// All but the means, by their keys.
    pub fn totals(&self) -> Vec<(&'static str, u64)> {
        vec![
            ("rays", self.rays),
            ("projectiles", self.projectiles),
            ("hits", self.hits),
            ("arcs", self.arcs),
            ("burn_ticks", self.burn_ticks),
            ("reactions", self.reactions),
            ("deaths", self.deaths),
            ("pickups", self.pickups),
        ]
    }
}

impl Measurement {
    /// A model's parameters, with `ordered` as 1 or 0. Other workloads have none.
    pub(crate) fn settings(&self) -> Vec<(&str, f64)> {
        if self.workload == "circles" && self.model.is_none() {
            // It is from before they could be set.
            return vec![("density", 1.0), ("radius", 2.0), ("repulse", 0.05), ("ordered", 0.0)];
        }
        let of_model = self.model.iter().flat_map(|model| {
            let parameters = model.parameters.iter().map(|(name, &value)| (name.as_str(), value));
            parameters.chain([("ordered", f64::from(model.ordered))])
        });
        of_model.collect()
    }

    /// Whether no setting that both have differs.
    pub(crate) fn is_set_like(&self, other: &Self) -> bool {
        let theirs = other.settings();
        self.settings().iter().all(|own| theirs.iter().all(|their| own.0 != their.0 || own.1 == their.1))
    }

    /// Whether other programs used enough of the processor to have slowed it.
    pub fn was_busy(&self) -> bool {
        self.load.is_some_and(|load| load > BUSY)
    }
}

impl Stage {
    #[doc(hidden)]
    pub fn of(name: &str, time: Duration) -> Self {
        Self { name: name.into(), ms: milliseconds(time) }
    }

    /// Each stage's mean over these ticks, in the order of the fullest one.
    #[doc(hidden)]
    pub fn means(ticks: &[TickProfile]) -> Vec<Self> {
        let fullest = ticks.iter().max_by_key(|tick| tick.stages.len());
        let all = || ticks.iter().flat_map(|tick| &tick.stages);
        let mut means: Vec<Self> = Vec::new();
        for Self { name, .. } in fullest.into_iter().flat_map(|tick| &tick.stages).chain(all()) {
            if means.iter().all(|known| known.name != *name) {
                let total: f64 = all().filter(|stage| stage.name == *name).map(|stage| stage.ms).sum();
                means.push(Self { name: name.clone(), ms: total / ticks.len() as f64 });
            }
        }
        means
    }
}
