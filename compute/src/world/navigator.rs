//! Decides which flow fields are in force on each tick.
//!
//! Once a period it takes a survey, whose fields come into force exactly one period later, however soon they are ready.
//! The first tick's are in force at once.

use super::armies::Armies;
use super::field_worker::FieldWorker;
use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::readback::Transfer;
use crate::navigation::class::Class;
use crate::navigation::errands::{Sighting, Unit, errands};
use crate::navigation::lattice::Lattice;
use crate::navigation::plots::Obstacle;
use crate::navigation::survey::{Scene, Survey, has_walls, smoothed};
use crate::orders::Orders;
use crate::setup::Setup;
use crate::units::Ticks;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// What a snapshot keeps of it. All of it follows from earlier ticks' orders and states, so it is not hashed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Navigation {
    kinds: u64,
    in_force: Survey,
    next: Survey,
    congestion: Vec<u8>,
    units: Vec<Unit>,
    sighted: Vec<Sighting>,
}

impl Navigation {
    pub fn fits(&self, setup: &Setup) -> bool {
        self.in_force.fits(setup)
            && self.next.fits(setup)
            && self.congestion.len() <= Lattice::of(setup).block_count()
            && self.units.iter().all(Unit::fits)
            && self.sighted.iter().all(|seen| seen.fits(setup))
    }
}

pub(super) struct Navigator {
    gpu: Gpu,
    /// As the world was made. Fields need only the parts that never change.
    ground: Arc<Setup>,
    lattice: Lattice,
    /// A bit for each kind that has been ordered to rise and can move.
    kinds: u64,
    in_force: Arc<Survey>,
    next: Arc<Survey>,
    congestion: Vec<u8>,
    /// The last survey's tick counted these, and they are not yet part of the congestion.
    pub jams: Option<Transfer>,
    units: Vec<Unit>,
    sighted: Vec<Sighting>,
    /// The last survey's tick made these, and they have not yet replaced `sighted`.
    pub sightings: Option<Transfer>,
    notches: Vec<(Class, bool)>,
    worker: FieldWorker,
    /// For fields that were late, in all.
    pub waited: Duration,
}

impl Navigator {
    pub fn new(gpu: &Gpu, setup: &Setup) -> Self {
        Self {
            gpu: gpu.clone(),
            ground: Arc::new(setup.clone()),
            lattice: Lattice::of(setup),
            kinds: 0,
            in_force: Arc::default(),
            next: Arc::default(),
            congestion: Vec::new(),
            jams: None,
            units: Vec::new(),
            sighted: Vec::new(),
            sightings: None,
            notches: Vec::new(),
            worker: FieldWorker::default(),
            waited: Duration::ZERO,
        }
    }

    fn surveys_on(&self, tick: Ticks) -> bool {
        self.ground.may_have_fields() && tick.is_multiple_of(self.lattice.period())
    }

    pub fn has_fields(&self) -> bool {
        !self.in_force.requests.is_empty()
    }

    /// Whether this tick would have to wait for its fields.
    pub fn is_late(&self, tick: Ticks) -> bool {
        self.surveys_on(tick) && self.worker.is_busy()
    }

    pub fn counts_jams(&self, tick: Ticks) -> bool {
        self.surveys_on(tick) && self.in_force.minds_jams(&self.ground)
    }

    /// Whether armies need fields, to which this tick should report where they are.
    pub fn sights_teams(&self, tick: Ticks, obstacles: &[Obstacle]) -> bool {
        self.surveys_on(tick) && has_walls(&self.ground, obstacles)
    }

    fn take_counts(&mut self) -> Result<(), Error> {
        if let Some(transfer) = self.sightings.take() {
            self.sighted = Sighting::decode_all(&transfer.finish(&self.gpu, true)?.unwrap_or_default(), &self.ground);
        }
        if let Some(transfer) = self.jams.take() {
            let jams = transfer.finish(&self.gpu, true)?.unwrap_or_default();
            self.congestion = smoothed(&self.congestion, &jams, &self.lattice);
        }
        Ok(())
    }

    pub fn note_spawns(&mut self, setup: &Setup, orders: &Orders) {
        for spawn in &orders.spawns {
            if self.kinds >> spawn.kind & 1 == 0 || setup.teams {
                let family = setup.content.family(spawn.kind.into()).unwrap_or_default();
                let kinds = family.iter().skip(spawn.still.into()).fold(0, |kinds, kind| kinds | 1 << kind);
                self.kinds |= kinds;
                match self.units.iter_mut().find(|unit| (unit.team, unit.group) == (spawn.team, spawn.group)) {
                    Some(unit) => unit.kinds |= kinds,
                    None => self.units.push(Unit { team: spawn.team, group: spawn.group, kinds }),
                }
            }
        }
    }

    fn begin(&mut self, survey: Survey) {
        self.next = Arc::new(survey);
        if self.next != self.in_force && !self.next.requests.is_empty() {
            self.worker.start(&self.gpu, &self.ground, &self.next);
        }
    }

    /// Puts the next fields in force, and gives their buffer if it is a new one.
    fn adopt(&mut self) -> Result<Option<wgpu::Buffer>, Error> {
        let began = Instant::now();
        let buffer = self.worker.finish();
        (self.in_force, self.waited) = (self.next.clone(), self.waited + began.elapsed());
        buffer
    }

    /// Gives the buffer of any new fields that this tick has.
    pub fn advance(
        &mut self,
        tick: Ticks,
        setup: &Setup,
        orders: &Orders,
        obstacles: &[Obstacle],
        armies: &Armies,
    ) -> Result<Option<wgpu::Buffer>, Error> {
        if !self.surveys_on(tick) {
            return Ok(None);
        }
        let buffer = self.adopt()?;
        self.take_counts()?;
        let units = if armies.are_raised && has_walls(setup, obstacles) { &self.units[..] } else { &[] };
        let errands = errands(units, &self.sighted, |group| armies.tactic_of(group));
        let Self { kinds, ref congestion, .. } = *self;
        let scene = Scene { setup, kinds, heroes: &orders.heroes, obstacles, congestion, errands };
        let survey = scene.survey(|class| {
            let known = self.notches.iter().position(|(other, _)| *other == class).unwrap_or_else(|| {
                self.notches.push((class, class.meets_notches(setup)));
                self.notches.len() - 1
            });
            self.notches[known].1
        });
        self.begin(survey);
        if tick == 0 { self.adopt() } else { Ok(buffer) }
    }

    /// Every report must have arrived.
    pub fn save(&mut self) -> Result<Navigation, Error> {
        self.take_counts()?;
        let [in_force, next] = [&self.in_force, &self.next].map(|survey| Survey::clone(survey));
        Ok(Navigation {
            kinds: self.kinds,
            in_force,
            next,
            congestion: self.congestion.clone(),
            units: self.units.clone(),
            sighted: self.sighted.clone(),
        })
    }

    /// Gives the buffer of the fields in force, if there are any.
    pub fn restore(&mut self, saved: &Navigation) -> Result<Option<wgpu::Buffer>, Error> {
        (self.kinds, self.congestion) = (saved.kinds, saved.congestion.clone());
        (self.units, self.sighted) = (saved.units.clone(), saved.sighted.clone());
        self.begin(saved.in_force.clone());
        let buffer = self.adopt();
        self.begin(saved.next.clone());
        buffer
    }
}
