//! How much of the processor other programs use.

use std::time::Instant;
use sysinfo::{MINIMUM_CPU_UPDATE_INTERVAL, Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub(super) struct LoadMeter {
    system: System,
    began: Instant,
    own_ms: Option<u64>,
}

/// The processor time that this program has had so far.
fn own_ms(system: &mut System) -> Option<u64> {
    let (own, wanted) = (Pid::from_u32(std::process::id()), ProcessRefreshKind::nothing().with_cpu());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    Some(system.process(own)?.accumulated_cpu_time())
}

impl LoadMeter {
    pub fn start() -> Self {
        let mut system = System::new();
        system.refresh_cpu_usage();
        Self { began: Instant::now(), own_ms: own_ms(&mut System::new()), system }
    }

    /// Since the start, from 0 to 1. It waits if that was too recently for the system to tell.
    pub fn read(mut self) -> Option<f64> {
        std::thread::sleep(MINIMUM_CPU_UPDATE_INTERVAL.saturating_sub(self.began.elapsed()));
        self.system.refresh_cpu_usage();
        let whole_ms = self.began.elapsed().as_secs_f64() * 1000.0 * self.system.cpus().len().max(1) as f64;
        let own = own_ms(&mut System::new())?.saturating_sub(self.own_ms?) as f64 / whole_ms;
        Some((f64::from(self.system.global_cpu_usage()) / 100.0 - own).clamp(0.0, 1.0))
    }
}
