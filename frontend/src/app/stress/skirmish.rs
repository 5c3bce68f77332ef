//! The Stress screen's skirmishes: four bots in a crowd that is kept up, live or measured.

use crate::app::{GameView, Painter};
use crate::render::{DrawStats, Offscreen, Picture, Quality};
use crate::text::table::grouped;
use crate::workloads::frame_timer::FrameTimer;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};
use throng_bench::internal::{costs_of, cpu_stages, work_of};
use throng_bench::{Costs, Drawing, Run, Stage, WorkDone, Workload};
use throng_compute::units::{SECOND, Ticks};
use throng_compute::{Gpu, StageTime};
use throng_core::{Bot, Error, Game, Play, Scenario, Step};

const SIZES: RangeInclusive<u32> = 280..=100_000;

pub struct Skirmish {
    pub game: Game,
    pub view: GameView,
    bots: Vec<Bot>,
    bots_time: Duration,
    /// Of a tick whose report was late.
    unplayed: Option<Vec<Play>>,
}

/// As a workload it is drawn off screen after every tick, so that its effects are counted.
#[derive(Clone, Copy)]
pub struct Preset {
    pub is_supreme: bool,
    /// Those that a measurement times.
    pub ticks: Ticks,
}

impl Preset {
    fn scenario(self, monsters: u32, seed: u64) -> Result<Scenario, Error> {
        // With so little to fill it, a meter procs again as soon as it can.
        let (tier, kills) = if self.is_supreme { (7, 1) } else { (1, 100_000) };
        let density = [1, 10].into_iter().find(|density| monsters <= 1000 * density).unwrap_or(100);
        let frail = 5 * density;
        let figures = [
            ("sturdy", monsters - 4 * frail),
            ("frail", frail),
            ("density", density),
            ("standing", monsters / density),
            ("radius", (monsters as f32).sqrt().clamp(18.0, 58.0) as u32),
            ("tier", tier),
            ("kills", kills),
        ];
        let fill = |text: String, (name, figure): (&str, u32)| text.replace(&format!("${name}"), &figure.to_string());
        let text = figures.into_iter().fold(include_str!("skirmish.toml").into(), fill);
        let mut scenario = Scenario::parse("the Stress screen's skirmish", &text, None)?;
        scenario.seed = seed;
        Ok(scenario)
    }
}

impl Skirmish {
    pub fn new(painter: &mut Painter, preset: Preset, monsters: u32, seed: u64) -> Result<Self, Error> {
        let game = preset.scenario(monsters, seed)?.start(&painter.gpu)?.into_game();
        let bots = (0..game.battle().wardens().len() as u8).map(Bot::new).collect();
        Ok(Self { view: GameView::new(painter, &game, 0)?, game, bots, bots_time: Duration::ZERO, unplayed: None })
    }

    /// Gives `None` if the tick's report is late and it may not wait.
    pub fn step(&mut self, painter: &mut Painter, may_wait: bool) -> Result<Option<Step>, Error> {
        let Self { game, view, bots, bots_time, unplayed } = self;
        let began = Instant::now();
        let plays =
            unplayed.take().unwrap_or_else(|| bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect());
        *bots_time += began.elapsed();
        let step = if may_wait { Some(game.step_waiting(&plays)?) } else { game.step(&plays)? };
        match &step {
            Some(step) => view.observe(painter, game, step)?,
            None => *unplayed = Some(plays),
        }
        view.scene.sounds.clear();
        Ok(step)
    }

    pub fn picture(&self, quality: Quality, blend: f32) -> Picture {
        let battle = self.game.battle();
        let camera = self.view.overhead(blend).unwrap_or_else(|| self.view.above(battle));
        self.view.picture(battle, camera, quality, blend).for_onlooker()
    }
}

struct SkirmishRun {
    skirmish: Skirmish,
    painter: Painter,
    timer: FrameTimer,
    draw_stats: DrawStats,
}

impl Workload for Preset {
    fn name(&self) -> &str {
        if self.is_supreme { "supreme" } else { "skirmish" }
    }

    fn warm_up(&self) -> Ticks {
        SECOND
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        self.ticks
    }

    fn admit(&self, _: &Gpu, monsters: u32) -> Result<u32, Error> {
        let (name, [least, most]) = (self.name(), [SIZES.start(), SIZES.end()].map(|&size| grouped(size.into())));
        let refusal = || {
            Error::Invalid(format!("`{name}` has from {least} to {most} monsters, not {}", grouped(monsters.into())))
        };
        SIZES.contains(&monsters).then_some(monsters).ok_or_else(refusal)
    }

    fn start(&self, gpu: &Gpu, monsters: u32, seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        let mut painter = Painter::new(gpu, Offscreen::FORMAT, gpu.info().software)?;
        let skirmish = Skirmish::new(&mut painter, *self, monsters, seed)?;
        Ok(Box::new(SkirmishRun {
            skirmish,
            painter,
            timer: FrameTimer::new(gpu, self.warm_up()),
            draw_stats: DrawStats::default(),
        }))
    }
}

impl SkirmishRun {
    fn draw(&mut self) -> Result<(), Error> {
        let Self { skirmish, painter: Painter { renderer, .. }, timer, draw_stats } = self;
        let (world, quality) = (skirmish.game.world(), timer.quality());
        timer.time_frame(world.tick(), |encoder, screen| {
            let picture = skirmish.picture(quality, 1.0);
            Ok(renderer.draw(encoder, (&skirmish.view.gpu_scene, world), &picture, screen).map(drop)?)
        })?;
        if let Some(latest) = renderer.draw_stats(&mut skirmish.view.gpu_scene)? {
            *draw_stats = latest;
        }
        Ok(())
    }
}

impl Run for SkirmishRun {
    fn step(&mut self) -> Result<(), Error> {
        self.skirmish.step(&mut self.painter, true)?;
        self.draw()
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        work_of(self.skirmish.game.world_mut().peek_report(tick)?)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let tick = self.skirmish.game.battle().tick();
        self.skirmish.game.world_mut().time_stages(true);
        self.skirmish.step(&mut self.painter, true)?;
        let (work, mut stages) = (self.wait(tick)?, self.skirmish.game.world().stage_times()?);
        self.draw()?;
        self.timer.add_stage(&mut stages)?;
        Ok((work, stages))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.skirmish.game.final_hash()
    }

    fn world(&mut self) -> Option<&mut throng_compute::World> {
        Some(self.skirmish.game.world_mut())
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..costs_of(self.skirmish.game.world(), 0) }
    }

    fn cpu_times(&self) -> Vec<Stage> {
        self.timer.with_cpu_times(cpu_stages(self.skirmish.game.world().cpu_times(), self.skirmish.bots_time))
    }

    fn drawing(&self) -> Option<Drawing> {
        let drawing = self.timer.drawing(&self.painter.renderer);
        Some(drawing.with_effects(self.draw_stats.effects_drawn, self.draw_stats.effects_dropped))
    }
}
