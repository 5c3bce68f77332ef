//! A world's whole state: hashing it, reading it out and putting it back.

use super::{World, input_uniform};
use crate::conjured::{Conjured, trimmed};
use crate::constants::*;
use crate::error::Error;
use crate::forecast::Forecast;
use crate::gpu::Gpu;
use crate::hash::StateHash;
use crate::kernels::Kernel;
use crate::orders::Orders;
use crate::readback::{self, ReportRing, Transfer};
use crate::report::Report;
use crate::rows::{Frame, Past, Row};
use crate::snapshot::{Header, Snapshot, hash_progress};
use crate::spawn_queue::SpawnQueue;
use crate::structure::Standing;
use crate::units::Ticks;
use bytemuck::Pod;

/// A hash that the GPU has been asked for, and the CPU's part of the state as it was then.
pub(super) struct Hashing {
    tick: Ticks,
    transfer: Transfer,
    spawns: SpawnQueue,
    next_missile: u32,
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
        let progress = hash_progress(self.tick, header, &self.spawns, self.next_missile, &self.reports);
        Ok(StateHash::from_parts(bytemuck::cast_slice(parts), progress))
    }
}

impl World {
    pub(crate) fn read<T: Pod>(&self, name: &str, first_word: u32, count: u32) -> Result<Vec<T>, Error> {
        readback::read(&self.gpu, self.gpu.encoder(name), self.buffers.get(name), first_word, count)
    }

    fn ask_for_hash(&self) -> Result<Hashing, Error> {
        let plan = self.layout.plan;
        let rows = [plan.slot_count, plan.attacker_count, plan.projectile_count, plan.zone_count, plan.missile_count]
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
            reports: Vec::new(),
            is_passed: false,
        })
    }

    /// Waits for the GPU, and hashes the state there. No report is taken early.
    pub fn hash(&mut self) -> Result<StateHash, Error> {
        let asked = self.ask_for_hash()?;
        Hashing { reports: self.ring.peek_all(&self.gpu)?, ..asked }.finish(&self.gpu)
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
        let plan = self.layout.plan;
        let ailing_slots = if self.forecast.ails { plan.ailing_slots } else { 0 };
        Ok(Snapshot {
            setup: self.setup.clone(),
            tick: self.tick,
            header: self.read("counters", 0, 1)?[0],
            spawns: self.spawns.clone(),
            reports: self.ring.peek_all(&self.gpu)?.iter().map(Report::without_events).collect(),
            motion: self.read("motion", 0, plan.slot_count)?,
            vitals: self.read("vitals", 0, plan.slot_count)?,
            history: trimmed(self.read("grid", plan.history, plan.history_rows())?),
            attackers: self.read("attackers", 0, plan.attacker_count)?,
            structures: self.standing.places.clone(),
            projectiles: self.read("projectiles", 0, plan.projectile_count)?,
            zones: self.read("zones", 0, plan.zone_count)?,
            pickups: self.read("pickups", 0, PICKUP_PLACES)?,
            conjured: Conjured {
                plights: trimmed(self.read("grid", plan.plights, ailing_slots)?),
                maladies: trimmed(self.read("grid", plan.maladies, ailing_slots * MAX_AILMENTS)?),
                next_missile: self.missiles.next,
                missiles: trimmed(self.read("grid", plan.missiles, plan.missile_count)?),
                minions: trimmed(self.read("grid", plan.minions, plan.minion_count)?),
                hunts: trimmed(self.read("grid", plan.hunts, plan.minion_count)?),
            },
        })
    }

    /// Forgets where bodies have stood, which is most of a snapshot. A shot aimed at an earlier tick then hits nothing.
    #[doc(hidden)]
    pub fn clear_history(&mut self) -> Result<(), Error> {
        let (plan, mut encoder) = (self.layout.plan, self.gpu.encoder("clear history"));
        let bytes = u64::from(plan.history_rows() * Past::WORDS) * 4;
        encoder.clear_buffer(self.buffers.get("grid"), u64::from(plan.history) * 4, Some(bytes));
        self.gpu.submit(encoder).map(drop)
    }

    /// A world that goes on exactly as the snapshot's would, on any adapter.
    pub fn restore(gpu: &Gpu, snapshot: &Snapshot) -> Result<Self, Error> {
        let mut world = Self::new(gpu, snapshot.setup.clone())?;
        let slot_count = world.layout.plan.slot_count;
        world.tick = snapshot.tick;
        world.dispatches = 1;
        world.spawns = snapshot.spawns.clone();
        world.forecast = Forecast::wary(&snapshot.setup, &snapshot.conjured, slot_count);
        world.missiles.restore(&snapshot.conjured, snapshot.tick);
        // The restored roll has a line for every slot, whatever the length was before.
        let reports = snapshot.reports.iter().map(|report| Report { roll_length: slot_count, ..report.clone() });
        world.ring = ReportRing::new(gpu, snapshot.setup.lag, world.layout.plan.news_words(), reports.collect());
        world.stand(Standing::new(&snapshot.setup, snapshot.structures.clone())?);
        let buffers = &world.buffers;
        buffers.write("counters", 0, &[snapshot.header]);
        buffers.write("counters", HEAD_ROLL_LENGTH, &[slot_count]);
        buffers.write("motion", 0, &snapshot.motion);
        buffers.write("vitals", 0, &snapshot.vitals);
        buffers.write("grid", world.layout.plan.history, &snapshot.history);
        buffers.write("attackers", 0, &snapshot.attackers);
        buffers.write("projectiles", 0, &snapshot.projectiles);
        buffers.write("zones", 0, &snapshot.zones);
        buffers.write("pickups", 0, &snapshot.pickups);
        let (plan, conjured) = (&world.layout.plan, &snapshot.conjured);
        buffers.write("grid", plan.plights, &conjured.plights);
        buffers.write("grid", plan.maladies, &conjured.maladies);
        buffers.write("grid", plan.missiles, &conjured.missiles);
        buffers.write("grid", plan.minions, &conjured.minions);
        buffers.write("grid", plan.hunts, &conjured.hunts);
        // A hash may be asked for before the next tick.
        let frame = Frame { ails: world.forecast.ails.into(), ..Frame::default() };
        buffers.write("input", 0, &input_uniform(frame, &Orders::default(), plan));
        let mut encoder = gpu.encoder("restore");
        world.encode_pass(&mut encoder, "restore", &[(Kernel::Recount, slot_count.div_ceil(gpu.threads.group))]);
        gpu.submit(encoder)?;
        Ok(world)
    }
}
