//! A measurement by the lab, on a thread of its own so that the window still answers.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;
use std::time::Duration;
use throng_bench::internal::ResultStore;
use throng_bench::{Measurement, Request, Results, Workload, measure};
use throng_compute::Gpu;
use throng_core::Error;

/// Waiting this long for it between frames keeps them out of its times.
const BETWEEN_FRAMES: Duration = Duration::from_millis(250);

/// A measurement, and whether it could be saved.
type Outcome = Result<(Measurement, Result<(), Error>), Error>;

/// Dropping it stops it.
pub struct BenchJob {
    /// Whether to stop, and how many hundredths of a repeat are done.
    shared: Arc<(AtomicBool, AtomicU32)>,
    outcome: Receiver<Outcome>,
    worker: Option<JoinHandle<()>>,
}

impl BenchJob {
    pub fn start(gpu: &Gpu, fight: impl Workload + Send + 'static, monsters: u32, result_store: &ResultStore) -> Self {
        let (shared, (tell, outcome)) = (Arc::<(AtomicBool, AtomicU32)>::default(), channel());
        let (gpu, path, own) = (gpu.clone(), result_store.new_path(fight.name()), shared.clone());
        let work = move || {
            let request = Request { stop: Some(&own.0), ..Request::new(monsters) };
            let found = measure(&gpu, &fight, &request, |done, all| own.1.store(done * 100 / all, Relaxed))?;
            let mut results = Results::new(gpu.info());
            results.add(found.clone(), env!("THRONG_COMMIT"));
            Ok((found, results.save(&path)))
        };
        Self { shared, outcome, worker: Some(std::thread::spawn(move || _ = tell.send(work()))) }
    }

    pub fn progress(&self) -> f32 {
        self.shared.1.load(Relaxed) as f32 / 100.0
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.recv_timeout(BETWEEN_FRAMES).ok()
    }
}

impl Drop for BenchJob {
    fn drop(&mut self) {
        self.shared.0.store(true, Relaxed);
        _ = self.worker.take().map(JoinHandle::join);
    }
}
