//! The Stress screen's horde presets: four bots in a crowd that is kept up, live or measured.

use super::{Painter, Scene};
use crate::draw::{Census, Offscreen, Picture, Quality};
use crate::frame_workload::SIZE;
use crate::options::Options;
use std::time::Instant;
use throng_bench::workloads::{costs_of, work_of};
use throng_bench::{Costs, Drawing, Run, Times, WorkDone, Workload};
use throng_compute::units::{SECOND, Ticks};
use throng_compute::{Gpu, StageTime};
use throng_core::{Bot, Error, Game, Play, Scenario, Step};

pub struct Skirmish {
    pub game: Game,
    pub scene: Scene,
    bots: Vec<Bot>,
    /// Of a tick whose report was late.
    unplayed: Option<Vec<Play>>,
}

/// As a workload it is drawn off screen after every tick, so that its effects are counted.
#[derive(Clone, Copy)]
pub struct Preset {
    pub is_supreme: bool,
}

impl Preset {
    fn scenario(self, monsters: u32) -> Result<Scenario, Error> {
        // With one kill to fill it, a meter procs again as soon as it can.
        let (tier, kills) = if self.is_supreme { (7, 1) } else { (1, 1_000_000) };
        let radius = (monsters as f32).sqrt().clamp(18.0, 58.0).round();
        let figures = [("monsters", monsters), ("radius", radius as u32), ("tier", tier), ("kills", kills)];
        let fill = |text: String, (name, figure): (&str, u32)| text.replace(&format!("${name}"), &figure.to_string());
        let text = figures.into_iter().fold(include_str!("skirmish.toml").into(), fill);
        Ok(Scenario::parse("the Stress screen's horde", &text, None)?)
    }
}

impl Skirmish {
    pub fn new(painter: &mut Painter, preset: Preset, monsters: u32) -> Result<Self, Error> {
        let game = preset.scenario(monsters)?.start(&painter.gpu)?.into_game();
        let bots = (0..game.battle().wardens().len() as u8).map(Bot::new).collect();
        Ok(Self { scene: Scene::new(painter, &game, 0)?, game, bots, unplayed: None })
    }

    /// Gives `None` if the tick's report is late and it may not wait.
    pub fn step(&mut self, painter: &mut Painter, may_wait: bool) -> Result<Option<Step>, Error> {
        let Self { game, scene, bots, unplayed } = self;
        let plays =
            unplayed.take().unwrap_or_else(|| bots.iter_mut().flat_map(|bot| bot.play(game.battle())).collect());
        let step = if may_wait { Some(game.step_waiting(&plays)?) } else { game.step(&plays)? };
        match &step {
            Some(step) => scene.observe(painter, game, step)?,
            None => *unplayed = Some(plays),
        }
        scene.show.noises.clear();
        Ok(step)
    }

    pub fn picture(&self, quality: Quality, blend: f32) -> Picture {
        let battle = self.game.battle();
        let camera = self.scene.overhead(blend).unwrap_or_else(|| self.scene.above(battle));
        Picture { hurt: 0.0, faded: 0.0, ..self.scene.show.picture(battle, camera, quality, blend) }
    }
}

struct Drawn {
    skirmish: Skirmish,
    painter: Painter,
    screen: Offscreen,
    encode_ms: Vec<f64>,
    census: Census,
}

impl Workload for Preset {
    fn name(&self) -> &str {
        if self.is_supreme { "supreme, drawn" } else { "horde, drawn" }
    }

    fn warm_up(&self) -> Ticks {
        SECOND
    }

    fn usual_ticks(&self, _: u32) -> Ticks {
        2 * SECOND
    }

    fn start(&self, gpu: &Gpu, monsters: u32, _: u64) -> Result<Box<dyn Run + '_>, Error> {
        let mut painter = Painter::new(gpu, Offscreen::FORMAT, gpu.info().software)?;
        let (skirmish, screen) = (Skirmish::new(&mut painter, *self, monsters)?, Offscreen::new(gpu, SIZE));
        Ok(Box::new(Drawn { skirmish, painter, screen, encode_ms: Vec::new(), census: Census::default() }))
    }
}

impl Drawn {
    fn draw(&mut self) -> Result<(), Error> {
        let (Painter { gpu, renderer, .. }, skirmish) = (&mut self.painter, &mut self.skirmish);
        // A software driver's threads would take the processor from the work that is timed.
        gpu.poll(Some(&gpu.submit(gpu.encoder("idle"))?))?;
        let (start, mut encoder) = (Instant::now(), gpu.encoder("frame"));
        let picture = skirmish.picture(Options::default().quality(gpu.info().software, 1.0), 1.0);
        renderer.draw(
            &mut encoder,
            (&skirmish.scene.stage, skirmish.game.world()),
            &picture,
            (&self.screen.view, SIZE),
        )?;
        let commands = encoder.finish();
        self.encode_ms.push(start.elapsed().as_secs_f64() * 1000.0);
        gpu.queue().submit([commands]);
        if let Some(census) = renderer.census(&mut skirmish.scene.stage)? {
            self.census = census;
        }
        Ok(())
    }
}

impl Run for Drawn {
    fn step(&mut self) -> Result<(), Error> {
        self.skirmish.step(&mut self.painter, true)?;
        self.draw()
    }

    fn wait(&mut self, tick: Ticks) -> Result<WorkDone, Error> {
        work_of(self.skirmish.game.peek_report(tick)?)
    }

    fn step_timed(&mut self) -> Result<(WorkDone, Vec<StageTime>), Error> {
        let tick = self.skirmish.game.battle().tick();
        self.skirmish.game.time_stages(true);
        self.skirmish.step(&mut self.painter, true)?;
        Ok((self.wait(tick)?, self.skirmish.game.world().stage_times()?))
    }

    fn hash(&mut self) -> Result<u64, Error> {
        self.skirmish.game.hash()
    }

    fn costs(&self) -> Costs {
        Costs { moved_bytes: 0, ..costs_of(self.skirmish.game.world(), 0) }
    }

    fn drawing(&self) -> Option<Drawing> {
        let drawing = Drawing::new(Times::of(self.encode_ms.clone()), self.painter.renderer.draw_calls());
        Some(drawing.with_effects(self.census.effects_drawn, self.census.effects_dropped))
    }
}
