//! The Stress screen's world: the benchmark's field or a skirmish, live.

pub mod bench_job;
pub mod skirmish;

use super::Painter;
use super::session::turned;
use crate::content;
use crate::input::Controls;
use crate::options::Options;
use crate::platform::profiler;
use crate::render::{Angles, Camera, DrawStats, GpuScene, Picture, Quality};
use crate::ui::hud::frame_stats::remember;
use crate::ui::screens::stress::{Load, StressKind, StressState};
use bench_job::BenchJob;
use glam::Vec3;
use skirmish::{Preset, Skirmish};
use std::collections::VecDeque;
use throng_bench::internal::{ResultStore, Scene, Switches};
use throng_bench::workloads::Fight;
use throng_bench::{Stage, TickProfile, WorkDone};
use throng_compute::units::SECOND;
use throng_compute::{Gpu, StageTime, World};
use throng_core::{Error, Rules};

/// A change waits this many seconds for the next, so that a drag builds one field and not ten.
const SETTLES_IN: f32 = 0.3;
const MOST_BEHIND: f32 = 2.0;
const MOST_SAVED: usize = 5;
/// Result files, of which some may be from other adapters.
const MOST_SEARCHED: usize = 100;

enum Simulation {
    Scene(Box<Scene>, Box<GpuScene>),
    Skirmish(Box<Skirmish>),
}

pub struct Stress {
    pub readings: StressState,
    simulation: Simulation,
    built: Load,
    /// The load as it was last seen, and for how many seconds it has been so.
    settling: (Load, f32),
    /// In ticks.
    behind: f32,
    /// Over armies, which the player flies.
    free_camera: Option<Camera>,
    job: Option<BenchJob>,
    rules: Rules,
    result_store: ResultStore,
}

fn preset(load: Load, gpu: &Gpu) -> Option<Preset> {
    let ticks = if gpu.info().software { SECOND / 2 } else { 10 * SECOND };
    load.kind.is_skirmish().then_some(Preset { is_supreme: load.kind == StressKind::Supreme, ticks })
}

fn fight(load: Load, rules: &Rules) -> Fight {
    if load.kind == StressKind::Armies { Fight::armies(rules) } else { Fight::combat_with(rules, load.switches) }
}

/// It looks along the front that runs through the centre.
pub fn over_armies(world: &World) -> Camera {
    let distance = (world.setup().half_side as f32).mul_add(0.6, 12.0).min(75.0);
    Camera::facing(Vec3::Z * 4.0, Angles { yaw: 1.25, pitch: -0.3 }, distance)
}

impl Simulation {
    fn new(painter: &mut Painter, rules: &Rules, load: Load) -> Result<Self, Error> {
        if let Some(preset) = preset(load, &painter.gpu) {
            let mut skirmish = Skirmish::new(painter, preset, load.monsters, 1)?;
            skirmish.game.world_mut().time_stages(true);
            return Ok(Self::Skirmish(Box::new(skirmish)));
        }
        let mut scene = fight(load, rules).scene(&painter.gpu, load.monsters, 1)?;
        scene.world.time_stages(true);
        let gpu_scene = painter.renderer.load_field(&scene.world, content::visuals(rules))?;
        Ok(Self::Scene(Box::new(scene), Box::new(gpu_scene)))
    }

    /// `None` while the tick's report is late.
    fn try_step(&mut self, painter: &mut Painter) -> Result<Option<WorkDone>, Error> {
        match self {
            Self::Scene(scene, gpu_scene) => {
                let Some(work) = scene.try_step()? else { return Ok(None) };
                painter.track(gpu_scene, &scene.world)?;
                Ok(Some(work))
            }
            Self::Skirmish(skirmish) => {
                let step = skirmish.step(painter, false)?;
                Ok(step.map(|step| step.report.as_ref().map(WorkDone::from).unwrap_or_default()))
            }
        }
    }

    fn poll_stage_times(&mut self) -> Result<Option<Vec<StageTime>>, Error> {
        match self {
            Self::Scene(scene, _) => Ok(scene.world.poll_stage_times()?),
            Self::Skirmish(skirmish) => Ok(skirmish.game.world_mut().poll_stage_times()?),
        }
    }
}

impl Stress {
    pub fn new(painter: &mut Painter, rules: &Rules, result_store: &ResultStore) -> Result<Self, Error> {
        let monsters = if painter.gpu.info().software { 280 } else { 10_000 };
        let load = Load { kind: StressKind::Combat, monsters, switches: Switches::ALL };
        let (simulation, adapter) = (Simulation::new(painter, rules, load)?, painter.gpu.info());
        let saved = result_store.latest().take(MOST_SEARCHED).filter(|results| results.adapter == *adapter);
        let saved = saved.flat_map(|results| results.results.into_iter().rev()).map(|record| record.measurement);
        let (timed, work, saved) = (VecDeque::new(), VecDeque::new(), saved.take(MOST_SAVED).collect());
        Ok(Self {
            readings: StressState {
                load,
                is_drawn: true,
                timed,
                work,
                draw_stats: DrawStats::default(),
                saved,
                measured: None,
            },
            simulation,
            built: load,
            settling: (load, 0.0),
            behind: 0.0,
            free_camera: None,
            job: None,
            rules: rules.clone(),
            result_store: result_store.clone(),
        })
    }

    /// Starts the lab on the same load, or stops it.
    pub fn toggle_job(&mut self, painter: &Painter) {
        let (load, gpu) = (self.readings.load, &painter.gpu);
        let start = || match preset(load, gpu) {
            Some(preset) => BenchJob::start(gpu, preset, load.monsters, &self.result_store),
            None => BenchJob::start(gpu, fight(load, &self.rules), load.monsters, &self.result_store),
        };
        self.job = self.job.is_none().then(start);
        self.readings.measured = self.job.as_ref().map(BenchJob::progress);
    }

    fn follow_job(&mut self) -> Result<(), Error> {
        let outcome = self.job.as_ref().and_then(BenchJob::outcome);
        self.job.take_if(|_| outcome.is_some());
        self.readings.measured = self.job.as_ref().map(BenchJob::progress);
        let Some((found, saved)) = outcome.transpose()? else { return Ok(()) };
        self.readings.saved.insert(0, found);
        self.readings.saved.truncate(MOST_SAVED);
        saved
    }

    pub fn is_measuring(&self) -> bool {
        self.job.is_some()
    }

    /// Follows a measurement, or else the load that the screen asks for. Returns whether the fight should play on.
    pub fn follow(&mut self, painter: &mut Painter, seconds: f32) -> Result<bool, Error> {
        if self.is_measuring() {
            return self.follow_job().map(|()| false);
        }
        let load = self.readings.load;
        self.settling = (load, if load == self.settling.0 { self.settling.1 + seconds } else { 0.0 });
        let is_over = matches!(&self.simulation, Simulation::Skirmish(fight) if fight.game.battle().phase().is_end());
        if (load != self.built || is_over) && self.settling.1 >= SETTLES_IN {
            self.readings.draw_stats = DrawStats::default();
            self.simulation =
                Simulation::new(painter, &self.rules, load).inspect_err(|_| self.readings.load = self.built)?;
            (self.built, self.readings.timed, self.readings.work) = (load, VecDeque::new(), VecDeque::new());
            self.free_camera = (load.kind == StressKind::Armies).then(|| over_armies(self.shown().1));
        }
        Ok(true)
    }

    pub fn has_free_camera(&self) -> bool {
        self.free_camera.is_some()
    }

    pub fn fly(&mut self, controls: &mut Controls, options: &Options, seconds: f32) {
        if let Some(camera) = &mut self.free_camera {
            let angles = turned(camera.angles, controls, options, seconds, |rate| rate);
            *camera = camera.flown(angles, controls.walk(), seconds);
            controls.forget_taps();
        }
    }

    pub fn play(&mut self, painter: &mut Painter, seconds: f32) -> Result<(), Error> {
        self.behind = (self.behind + seconds * SECOND as f32).min(MOST_BEHIND);
        while self.behind >= 1.0 {
            let _zone = profiler::zone!("tick");
            let Some(work) = self.simulation.try_step(painter)? else { break };
            self.behind -= 1.0;
            remember(&mut self.readings.work, work, SECOND as usize);
            profiler::plot_work(&work);
            if let Some(times) = self.simulation.poll_stage_times()? {
                let mut tick = TickProfile::default();
                tick.stages = times.iter().map(Stage::from).collect();
                remember(&mut self.readings.timed, tick, StressState::SAMPLES);
                profiler::add_gpu_zones(&times);
            }
        }
        if let Simulation::Skirmish(skirmish) = &mut self.simulation
            && let Some(draw_stats) = painter.renderer.draw_stats(&mut skirmish.view.gpu_scene)?
        {
            self.readings.draw_stats = draw_stats;
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn battle(&self) -> Option<&throng_core::Battle> {
        if let Simulation::Skirmish(skirmish) = &self.simulation { Some(skirmish.game.battle()) } else { None }
    }

    pub fn shown(&self) -> (&GpuScene, &World) {
        match &self.simulation {
            Simulation::Scene(scene, gpu_scene) => (gpu_scene, &scene.world),
            Simulation::Skirmish(skirmish) => (&skirmish.view.gpu_scene, skirmish.game.world()),
        }
    }

    /// `None` while the crowd is not drawn.
    pub fn picture(&self, quality: Quality, motion: f32) -> Option<Picture> {
        let (world, blend) = (self.shown().1, self.behind.min(1.0));
        if !self.readings.is_drawn || self.job.is_some() {
            return None;
        } else if let Simulation::Skirmish(skirmish) = &self.simulation {
            return Some(skirmish.picture(quality, blend));
        } else if let Some(camera) = self.free_camera {
            return Some(Picture { blend, dawn: 1.0, ..Picture::new(camera, quality) });
        }
        let angles = Angles { yaw: 0.6 + (world.tick() as f32 + blend) * 0.0005 * motion, pitch: -0.5 };
        let distance = (world.setup().half_side as f32).mul_add(0.5, 16.0).min(60.0);
        let camera = Camera::facing(Vec3::from((angles.right() * distance * -0.17, 0.0)), angles, distance);
        Some(Picture { blend, ..Picture::new(camera, quality) })
    }
}
