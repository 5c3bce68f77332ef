//! A world's whole state: hashing it, reading it out and putting it back.

use super::dispatch_bounds::DispatchBounds;
use super::placed_structures::PlacedStructures;
use super::report_ring::ReportRing;
use super::snapshot::army_state::{ArmyState, Standing};
use super::snapshot::cast_state::{CastState, stacks_by_slot, trimmed};
use super::snapshot::{Header, Snapshot, hash_progress};
use super::spawn_queue::SpawnQueue;
use super::{World, input};
use crate::error::Error;
use crate::gpu::Gpu;
use crate::gpu::readback::{self, Transfer};
use crate::hash::StateHash;
use crate::orders::Orders;
use crate::report::Report;
use crate::shaders::constants::*;
use crate::shaders::kernels::Kernel;
use crate::shaders::rows::{HistorySample, Row};
use crate::units::Ticks;
use bytemuck::Pod;

/// A hash that the GPU has been asked for, and the CPU's part of the state as it was then.
pub(super) struct Hashing {
    tick: Ticks,
    transfer: Transfer,
    spawns: SpawnQueue,
    next_missile: u32,
    standing: Standing,
    /// Those that were then untaken, gathered as they are taken.
    reports: Vec<Report>,
    is_passed: bool,
}

impl Hashing {
    pub fn note(&mut self, taken: &Report) {
        if taken.tick < self.tick { self.reports.push(taken.clone()) } else { self.is_passed = true }
    }

    fn finish(self, gpu: &Gpu) -> Result<StateHash, Error> {
        let words: Vec<u32> = self.transfer.finish(gpu, true)?.unwrap_or_default();
        let (parts, head) = words.split_at(PARTS as usize * 2);
        let header: &Header = &bytemuck::cast_slice(&head[..size_of::<Header>() / 4])[0];
        let progress = hash_progress(self.tick, header, &self.spawns, self.next_missile, &self.standing, &self.reports);
        Ok(StateHash::from_parts(bytemuck::cast_slice(parts), progress))
    }
}

impl World {
    pub(crate) fn read<T: Pod>(&self, name: &str, first_word: u32, count: u32) -> Result<Vec<T>, Error> {
        readback::read(&self.gpu, self.gpu.encoder(name), self.buffers.get(name), first_word, count)
    }

    fn standing(&self) -> Standing {
        Standing { armies: self.armies.clone(), drawn: self.drawn.clone() }
    }

    fn ask_for_hash(&self) -> Result<Hashing, Error> {
        let config = self.layout.config;
        let rows = [
            config.slot_count,
            config.attacker_count,
            config.projectile_count,
            config.zone_count,
            config.missile_count,
            config.arrow_count,
        ]
        .into_iter()
        .fold(PICKUP_PLACES, u32::max);
        let mut encoder = self.gpu.encoder("hash");
        self.clear_counters(&mut encoder, PART_HASHES..FIXED_COUNTERS);
        self.encode_pass(&mut encoder, "hash", &[(Kernel::HashState, rows.div_ceil(self.gpu.threads.group))]);
        let staging = Transfer::staging(&self.gpu, u64::from(FIXED_COUNTERS - PART_HASHES) * 4);
        let counters = self.buffers.get("counters");
        let transfer = Transfer::start(&self.gpu, encoder, counters, u64::from(PART_HASHES) * 4, staging)?;
        Ok(Hashing {
            tick: self.tick,
            transfer,
            spawns: self.spawns.clone(),
            next_missile: self.missiles.next,
            standing: self.standing(),
            reports: Vec::new(),
            is_passed: false,
        })
    }

    /// Waits for the GPU, and hashes the state there. No report is taken early.
    pub fn hash(&mut self) -> Result<StateHash, Error> {
        let asked = self.ask_for_hash()?;
        Hashing { reports: self.ring.peek_all(&self.gpu, &self.buffers)?, ..asked }.finish(&self.gpu)
    }

    /// Starts on the present state's hash without waiting, in place of any that has not been taken.
    pub fn begin_hash(&mut self) -> Result<(), Error> {
        self.hashing = Some(self.ask_for_hash()?);
        Ok(())
    }

    /// Gives the [begun](Self::begin_hash) hash once the next tick's report has been taken, so it never waits.
    pub fn take_hash(&mut self) -> Result<Option<StateHash>, Error> {
        self.hashing.take_if(|hashing| hashing.is_passed).map(|hashing| hashing.finish(&self.gpu)).transpose()
    }

    /// Waits for the GPU, and reads the whole state. No report is taken early.
    pub fn snapshot(&mut self) -> Result<Snapshot, Error> {
        let config = self.layout.config;
        let ailing_slots = if self.bounds.ails { config.ailing_slots } else { 0 };
        let stacks = ailing_slots * self.setup.content.ailments.len() as u32;
        Ok(Snapshot {
            setup: self.setup.clone(),
            tick: self.tick,
            header: self.read("counters", 0, 1)?[0],
            spawns: self.spawns.clone(),
            reports: self.ring.peek_all(&self.gpu, &self.buffers)?.iter().map(Report::without_events).collect(),
            navigation: self.navigator.save()?,
            motion: self.read("motion", 0, config.slot_count)?,
            vitals: self.read("vitals", 0, config.slot_count)?,
            history: trimmed(self.read("grid", config.history, config.history_rows())?),
            attackers: self.read("attackers", 0, config.attacker_count)?,
            structures: self.placed.places.clone(),
            projectiles: self.read("projectiles", 0, config.projectile_count)?,
            zones: self.read("zones", 0, config.zone_count)?,
            pickups: self.read("pickups", 0, PICKUP_PLACES)?,
            army_state: ArmyState {
                standing: self.standing(),
                fighters: trimmed(self.read(
                    "grid",
                    config.fighters,
                    if self.armies.are_raised { config.slot_count } else { 0 },
                )?),
                arrows: trimmed(self.read("grid", config.arrows, config.arrow_count)?),
            },
            cast_state: CastState {
                ailment_states: trimmed(self.read("grid", config.ailment_states, ailing_slots)?),
                ailment_stacks: stacks_by_slot(
                    &self.read("grid", config.ailment_stacks, stacks)?,
                    ailing_slots as usize,
                ),
                next_missile: self.missiles.next,
                missiles: trimmed(self.read("grid", config.missiles, config.missile_count)?),
                minions: trimmed(self.read("grid", config.minions, config.minion_count)?),
                minion_ais: trimmed(self.read("grid", config.minion_ais, config.minion_count)?),
            },
        })
    }

    /// Forgets where bodies have stood, which is most of a snapshot. A shot aimed at an earlier tick then hits nothing.
    #[doc(hidden)]
    pub fn clear_history(&mut self) -> Result<(), Error> {
        let (config, mut encoder) = (self.layout.config, self.gpu.encoder("clear history"));
        let bytes = u64::from(config.history_rows() * HistorySample::WORDS) * 4;
        encoder.clear_buffer(self.buffers.get("grid"), u64::from(config.history) * 4, Some(bytes));
        self.gpu.submit(encoder).map(drop)
    }

    /// A world that goes on exactly as the snapshot's would, on any adapter.
    pub fn restore(gpu: &Gpu, snapshot: &Snapshot) -> Result<Self, Error> {
        let mut world = Self::new(gpu, snapshot.setup.clone())?;
        let slot_count = world.layout.config.slot_count;
        world.tick = snapshot.tick;
        world.dispatches = 1;
        world.spawns = snapshot.spawns.clone();
        Standing { armies: world.armies, drawn: world.drawn } = snapshot.army_state.standing.clone();
        world.bounds = DispatchBounds::for_restored(&snapshot.setup, &snapshot.cast_state, slot_count);
        world.missiles.restore(&snapshot.cast_state, snapshot.tick);
        // A restored world has a cell entry for every slot, whatever it had before.
        let reports = snapshot.reports.iter().map(|report| Report { entry_count: slot_count, ..report.clone() });
        world.ring = ReportRing::new(gpu, snapshot.setup.lag, &world.layout, reports.collect());
        world.set_structures(PlacedStructures::new(&snapshot.setup, snapshot.structures.clone())?);
        world.buffers.set_fields(world.navigator.restore(&snapshot.navigation)?);
        let buffers = &world.buffers;
        buffers.write("counters", 0, &[snapshot.header]);
        buffers.write("counters", HEAD_ENTRY_COUNT, &[slot_count]);
        buffers.write("motion", 0, &snapshot.motion);
        buffers.write("vitals", 0, &snapshot.vitals);
        buffers.write("grid", world.layout.config.history, &snapshot.history);
        buffers.write("attackers", 0, &snapshot.attackers);
        buffers.write("projectiles", 0, &snapshot.projectiles);
        buffers.write("zones", 0, &snapshot.zones);
        buffers.write("pickups", 0, &snapshot.pickups);
        let (config, cast_state) = (&world.layout.config, &snapshot.cast_state);
        buffers.write("grid", config.ailment_states, &cast_state.ailment_states);
        buffers.write("grid", config.ailment_stacks, &cast_state.stacks_by_ailment(slot_count as usize));
        buffers.write("grid", config.missiles, &cast_state.missiles);
        buffers.write("grid", config.minions, &cast_state.minions);
        buffers.write("grid", config.minion_ais, &cast_state.minion_ais);
        buffers.write("grid", config.fighters, &snapshot.army_state.fighters);
        buffers.write("grid", config.arrows, &snapshot.army_state.arrows);
        if world.armies.are_raised {
            buffers.write("grid", config.groups, &world.armies.rows());
        }
        // A hash may be asked for before the next tick.
        buffers.write("input", 0, &input::words(world.ailing_frame(), &Orders::default(), config, &[], &[]));
        let mut encoder = gpu.encoder("restore");
        world.encode_pass(&mut encoder, "restore", &[(Kernel::RestoreGrid, slot_count.div_ceil(gpu.threads.group))]);
        gpu.submit(encoder)?;
        Ok(world)
    }
}
