//! The crowd on the GPU: orders in, reports out.

pub mod armies;
mod arrow_queue;
pub mod buffers;
mod dispatch_bounds;
mod field_worker;
mod input;
pub mod layout;
mod missile_ring;
mod navigator;
pub mod placed_structures;
mod queues;
pub mod report_ring;
pub mod retrace;
mod schedule;
pub mod snapshot;
mod spawn_queue;
mod state;
mod upload;

use crate::content::Content;
use crate::error::{Error, ensure};
use crate::gpu::Gpu;
use crate::gpu::kernel_cache::Variant;
use crate::gpu::readback::Transfer;
use crate::gpu::timing::{CpuTimes, GpuTimer, StageTime};
use crate::math::Dice;
use crate::orders::Orders;
use crate::report::Report;
use crate::setup::Setup;
use crate::shaders::constants::*;
use crate::shaders::kernels::Kernel;
use crate::shaders::rows::{CastRow, Frame, uniform_array};
use crate::units::Ticks;
use armies::Armies;
use arrow_queue::ArrowQueue;
use buffers::Buffers;
use dispatch_bounds::DispatchBounds;
use layout::Layout;
use missile_ring::MissileRing;
use navigator::Navigator;
use placed_structures::PlacedStructures;
use report_ring::ReportRing;
use schedule::{Dispatch, Tick};
use spawn_queue::SpawnQueue;
use std::time::Instant;

/// The report that must be taken before the next tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Due {
    /// The world is not yet as old as its lag, or the report has been taken.
    Nothing,
    /// The GPU has not finished that tick, or a flow field that the next one needs is still being worked out.
    NotReady,
    /// The report, which is now taken.
    Report(Box<Report>),
}

/// A crowd on the GPU.
///
/// Each tick, take the report that is [due](Self::due), and then [`step`](Self::step). The same set-up and orders give
/// the same reports and [hash](Self::hash) on every driver.
pub struct World {
    gpu: Gpu,
    setup: Setup,
    pub(crate) layout: Layout,
    pub(crate) buffers: Buffers,
    ring: ReportRing,
    spawns: SpawnQueue,
    armies: Armies,
    drawn: ArrowQueue,
    placed: PlacedStructures,
    navigator: Navigator,
    missiles: MissileRing,
    bounds: DispatchBounds,
    timer: Option<GpuTimer>,
    times_separation: bool,
    cpu_times: CpuTimes,
    hashing: Option<state::Hashing>,
    tick: Ticks,
    dispatches: u32,
}

impl World {
    /// An empty world. A set-up that is invalid, or that the adapter cannot hold, is refused before anything is
    /// allocated. The first world on a [`Gpu`] builds its pipelines, which can take seconds.
    pub fn new(gpu: &Gpu, setup: Setup) -> Result<Self, Error> {
        let layout = Layout::fitted(&setup, gpu)?;
        let variant = Variant::of(&setup);
        gpu.build_variant(Kernel::ALL.iter().copied().filter(|kernel| kernel.may_run_in(&setup)), variant);
        let mut config = Vec::new();
        uniform_array([layout.config], 1, &mut config);
        let uniforms =
            [("config", config), ("rules", setup.rules_uniform()), ("effects", setup.content.effects_uniform())];
        let buffers = Buffers::new(gpu, variant, &layout, input::buffer_bytes(setup.casts), &uniforms)?;
        upload::write_ground(&buffers, &layout.config, &setup);
        buffers.write("attackers", 0, &setup.attacker_rows());
        buffers.write("pickups", 0, &setup.pickup_rows());
        Ok(Self {
            gpu: gpu.clone(),
            ring: ReportRing::new(gpu, setup.lag, &layout, Vec::new()),
            armies: Armies::default(),
            drawn: ArrowQueue::default(),
            placed: PlacedStructures::new(&setup, vec![None; setup.structures as usize])?,
            navigator: Navigator::new(gpu, &setup),
            spawns: SpawnQueue::default(),
            bounds: DispatchBounds::new(&setup),
            missiles: MissileRing::new(layout.config.ring_length, &setup.content),
            timer: None,
            times_separation: false,
            cpu_times: CpuTimes::default(),
            hashing: None,
            tick: 0,
            dispatches: 0,
            setup,
            layout,
            buffers,
        })
    }

    /// Raises the orders' spawns before the first tick, so that its shots can hit them. Returns how
    /// many bodies there are. A world can be populated once.
    pub fn populate(&mut self, orders: &Orders) -> Result<u32, Error> {
        ensure(self.dispatches == 0, || "a world can only be populated once, before its first tick".into())?;
        ensure(orders.casts.is_empty(), || "nothing can be cast before the first tick".into())?;
        self.run(orders, false)?;
        Ok(self.drain()?.last().map_or(0, |report| report.alive))
    }

    /// Submits one tick, without waiting for it. The [due report](Self::due) must have been taken. Orders that are
    /// refused change nothing. It waits for a flow field only on the first tick, or if `due` would have said so.
    pub fn step(&mut self, orders: &Orders) -> Result<(), Error> {
        ensure(!self.is_report_due(), || "the report that is due must be taken before the next tick".into())?;
        ensure(self.tick < LAST_TICK, || format!("a world runs for {LAST_TICK} ticks at most"))?;
        self.run(orders, true)?;
        self.armies.end_tick();
        self.tick += 1;
        Ok(())
    }

    /// A whole tick, or only its spawns.
    fn run(&mut self, orders: &Orders, is_whole: bool) -> Result<(), Error> {
        let (began, waited) = (Instant::now(), self.navigator.waited);
        orders.check(&self.setup)?;
        self.build(&orders.builds)?;
        self.summon(&orders.summons);
        self.order_groups(orders);
        let orders = &*self.drawn.take_from(orders, &self.setup.content, &self.layout.config);
        let drawn = self.drawn.window();
        self.buffers.write("grid", self.layout.config.drawn_arrows, &drawn);
        self.navigator.note_spawns(&self.setup, orders);
        if is_whole {
            let fields =
                self.navigator.advance(self.tick, &self.setup, orders, &self.placed.obstacles, &self.armies)?;
            self.buffers.set_fields(fields);
        }
        let counts_jams = is_whole && self.navigator.counts_jams(self.tick);
        let sights_teams =
            is_whole && self.armies.are_raised && self.navigator.sights_teams(self.tick, &self.placed.obstacles);
        let mut casts: Vec<CastRow> = orders.casts.iter().map(|cast| cast.row(&self.setup)).collect();
        let flying = self.missiles.launch(&mut casts, self.tick);
        self.spawns.extend(&orders.spawns);
        self.bounds.include_orders(&self.setup.content, self.tick, orders);
        self.bounds.include_armies(self.armies.are_raised, !drawn.is_empty(), &self.placed);
        let (spawn_rows, spawn_end) = self.spawns.window();
        let waiting = self.spawns.waiting();
        let crowd_bound = self.bounds.crowd_bound(waiting, self.layout.config.slot_count);
        let frame = Frame {
            tick: self.tick,
            salt: Dice::new(self.setup.seed, self.tick).salt,
            seed_salt: Dice::new(self.setup.seed, 0).salt,
            is_parting: orders.heroes.iter().any(|hero| hero.parts > 0).into(),
            is_beat: self.tick.is_multiple_of(self.setup.clock.beat).into(),
            hero_count: orders.heroes.len() as u32,
            shot_count: orders.shots.len() as u32,
            spawn_orders: spawn_rows.len() as u32,
            spawn_end,
            has_bulk: (!self.placed.obstacles.is_empty()).into(),
            has_fields: self.navigator.has_fields().into(),
            counts_jams: counts_jams.into(),
            watched_label: self.setup.content.watched_label.map_or(NONE, u32::from),
            cast_count: orders.casts.len() as u32,
            first_flying: flying.first,
            flying_missiles: flying.count,
            has_armies: self.armies.are_raised.into(),
            sights_teams: sights_teams.into(),
            first_drawn: self.drawn.first,
            drawn_arrows: drawn.len() as u32,
            first_death: self.ring.first_death(),
            tallest: self.bounds.tallest,
            minion_bound: self.bounds.minion_bound,
            has_retreating_kinds: self.bounds.has_retreating_kinds.into(),
            has_special_kinds: self.bounds.has_special_kinds.into(),
            crowd_bound,
            stripes: (crowd_bound / 2048).next_power_of_two().min(MAX_STRIPES),
            sector_shift: self.bounds.sector_shift(&self.setup.content, orders, &self.placed),
            largest_radius: self.bounds.largest_radius,
            overhang: self.bounds.overhang,
            protrusion: self.bounds.protrusion,
            ..self.ailing_frame()
        };
        let Self { setup, layout, bounds, placed, .. } = &*self;
        let (group, times_separation) = (self.gpu.threads.group, self.times_separation && self.timer.is_some());
        let mut tick = Tick { setup, layout, bounds, placed, orders, frame, waiting, group, times_separation };
        tick.share_out();
        let dispatches = if is_whole { tick.dispatches() } else { tick.births() };
        self.buffers.write("input", 0, &input::words(tick.frame, orders, &layout.config, &casts, &spawn_rows));
        let frame = tick.frame;
        self.dispatches = dispatches.len() as u32;

        let mut encoder = self.gpu.encoder("tick");
        self.clear_counters(&mut encoder, HEAD_WORDS..self.layout.config.cell_counts);
        match &mut self.timer {
            Some(timer) => {
                let stages: Vec<_> = dispatches.chunk_by(|a, b| a.0.stage() == b.0.stage()).collect();
                timer.encode(&mut encoder, stages.iter().map(|stage| stage[0].0.stage()), |index, pass| {
                    stages[index].iter().for_each(|&(kernel, groups)| self.buffers.dispatch(pass, kernel, groups));
                    Ok::<(), Error>(())
                })?;
            }
            None => self.encode_pass(&mut encoder, "tick", &dispatches),
        }
        if counts_jams {
            self.navigator.jams = Some(self.read_along(&mut encoder, self.layout.jams.clone()));
            self.clear_counters(&mut encoder, self.layout.jams.clone());
        }
        if sights_teams {
            self.navigator.sightings = Some(self.read_along(&mut encoder, self.layout.sightings.clone()));
        }
        let encoded = Instant::now();
        self.ring.submit(&self.gpu, encoder, &self.buffers, frame)?;
        self.cpu_times.encoding += encoded - began - (self.navigator.waited - waited);
        self.cpu_times.submitting += encoded.elapsed();
        Ok(())
    }

    /// Brings counters back with this tick. A second submit would wait for the first on some drivers.
    fn read_along(&self, encoder: &mut wgpu::CommandEncoder, words: std::ops::Range<u32>) -> Transfer {
        let staging = Transfer::staging(&self.gpu, words.len() as u64 * 4);
        encoder.copy_buffer_to_buffer(
            self.buffers.get("counters"),
            u64::from(words.start) * 4,
            &staging,
            0,
            staging.size(),
        );
        Transfer::along_with(encoder, staging)
    }

    /// The part of a frame that a hash reads.
    fn ailing_frame(&self) -> Frame {
        Frame {
            ails: self.bounds.ails.into(),
            ailment_count: self.setup.content.ailments.len() as u32,
            ..Frame::default()
        }
    }

    pub(crate) fn clear_counters(&self, encoder: &mut wgpu::CommandEncoder, words: std::ops::Range<u32>) {
        encoder.clear_buffer(self.buffers.get("counters"), u64::from(words.start) * 4, Some(words.len() as u64 * 4));
    }

    fn encode_pass(&self, encoder: &mut wgpu::CommandEncoder, label: &str, dispatches: &[Dispatch]) {
        let mut pass =
            encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: Some(label), timestamp_writes: None });
        for &(kernel, groups) in dispatches {
            self.buffers.dispatch(&mut pass, kernel, groups);
        }
    }

    fn is_report_due(&self) -> bool {
        self.ring.untaken() >= self.setup.lag as usize
    }

    fn take_report(&mut self, wait: bool) -> Result<Option<Report>, Error> {
        let report = self.ring.take(&self.gpu, &self.buffers, wait)?;
        if let Some(report) = &report {
            self.spawns.confirm(report.spawned);
            self.drawn.confirm(report.loosed);
            self.bounds.entry_count = report.entry_count;
            self.hashing.iter_mut().for_each(|hashing| hashing.note(report));
        }
        Ok(report)
    }

    /// Takes the report of exactly `lag` ticks ago if it has arrived, and never a newer one.
    pub fn due(&mut self) -> Result<Due, Error> {
        if self.navigator.is_late(self.tick) {
            return Ok(Due::NotReady);
        }
        if !self.is_report_due() {
            return Ok(Due::Nothing);
        }
        Ok(self.take_report(false)?.map_or(Due::NotReady, |report| Due::Report(Box::new(report))))
    }

    /// As [`due`](Self::due), but waits for the GPU.
    pub fn wait_for_due(&mut self) -> Result<Option<Report>, Error> {
        if self.is_report_due() { self.take_report(true) } else { Ok(None) }
    }

    /// Waits for the oldest report not yet taken, and takes it whether it is due or not.
    pub fn next_report(&mut self) -> Result<Option<Report>, Error> {
        self.take_report(true)
    }

    /// Waits for a report not yet taken, and gives a copy. It is still taken when it is due.
    pub fn peek_report(&mut self, tick: Ticks) -> Result<Option<Report>, Error> {
        self.ring.peek(&self.gpu, &self.buffers, tick)
    }

    /// Waits for every report not yet taken, and takes them, oldest first.
    pub fn drain(&mut self) -> Result<Vec<Report>, Error> {
        std::iter::from_fn(|| self.take_report(true).transpose()).collect()
    }

    /// Replaces the tables from the next tick on.
    ///
    /// Rows keep their meaning: a body that burns under status 3 goes on burning under the new status 3. So no row may
    /// be dropped, and no kind may change its radius, its split or whether it follows the path. The structures that
    /// stand must still be valid.
    pub fn set_content(&mut self, content: Content) -> Result<(), Error> {
        content.check_follows(&self.setup.content)?;
        let setup = Setup { content, ..self.setup.clone() };
        let layout = Layout::fitted(&setup, &self.gpu)?;
        self.placed = PlacedStructures::new(&setup, self.placed.places.clone())?;
        self.layout = layout;
        self.buffers.fit(&self.layout)?;
        self.buffers.write("rules", 0, &setup.rules_uniform());
        self.buffers.write("effects", 0, &setup.content.effects_uniform());
        self.bounds.include_content(&setup.content);
        self.missiles.include_content(&setup.content);
        self.setup = setup;
        Ok(())
    }

    /// With the content now in force.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The number of ticks submitted, which is also the next one's number.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// The bodies ordered that no report taken so far shows to have risen.
    pub fn waiting_spawns(&self) -> u64 {
        self.spawns.waiting()
    }

    /// How many the last tick took.
    pub fn dispatches(&self) -> u32 {
        self.dispatches
    }

    /// What each tick reads back.
    pub fn readback_bytes(&self) -> u64 {
        self.ring.report_bytes()
    }

    /// The size of all its buffers.
    pub fn gpu_bytes(&self) -> u64 {
        self.buffers.bytes() + u64::from(self.setup.lag) * self.readback_bytes()
    }

    /// The least memory traffic of a tick with this many bodies. Hits and searches come on top.
    #[doc(hidden)]
    pub fn streamed_bytes(&self, bodies: u32) -> u64 {
        self.layout.streamed_bytes(bodies, self.bounds.has_fired)
    }

    /// Since it was made.
    #[doc(hidden)]
    pub fn cpu_times(&self) -> CpuTimes {
        CpuTimes { waiting: self.ring.waited + self.navigator.waited, ..self.cpu_times }
            .with_reads_of(self.timer.as_ref())
    }

    /// How many times a buffer has been written from the CPU since it was made.
    #[doc(hidden)]
    pub fn uploads(&self) -> u32 {
        self.buffers.uploads()
    }

    /// Whether each stage gets a timed pass of its own from now on, if the adapter has timestamps.
    pub fn time_stages(&mut self, timed: bool) {
        if timed != self.timer.is_some() {
            self.timer = timed.then(|| GpuTimer::new(&self.gpu)).flatten();
        }
    }

    /// From now on a tick whose stages are timed also runs separation alone, which is otherwise part of moving.
    #[doc(hidden)]
    pub fn time_separation(&mut self) {
        self.times_separation = true;
    }

    /// Gives a recent tick's times now and then, and never waits.
    pub fn poll_stage_times(&mut self) -> Result<Option<Vec<StageTime>>, Error> {
        self.timer.as_mut().map_or(Ok(None), |timer| timer.poll(&self.gpu))
    }

    /// Waits for the last tick, and gives its times. Empty unless stages are [timed](Self::time_stages).
    pub fn stage_times(&self) -> Result<Vec<StageTime>, Error> {
        self.timer.as_ref().map_or(Ok(Vec::new()), |timer| timer.read(&self.gpu))
    }
}
