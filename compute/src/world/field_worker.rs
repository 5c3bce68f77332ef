//! Works a survey's flow fields out on other threads, and puts them in a buffer of their own.

use crate::error::Error;
use crate::gpu::Gpu;
use crate::navigation::field::field;
use crate::navigation::graph::Graph;
use crate::navigation::lattice::Lattice;
use crate::navigation::survey::{Request, Survey};
use crate::setup::Setup;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::JoinHandle;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

/// A field, with what the next survey may be able to use again.
#[derive(Clone)]
struct Worked {
    request: Request,
    graph: Arc<Graph>,
    words: Arc<Vec<u32>>,
}

type Outcome = (Vec<Worked>, Result<wgpu::Buffer, Error>);

#[derive(Default)]
pub(super) struct FieldWorker {
    last: Vec<Worked>,
    job: Option<JoinHandle<Outcome>>,
}

fn work(setup: &Setup, request: &Request, last: &[Worked]) -> Worked {
    if let Some(worked) = last.iter().find(|worked| worked.request == *request) {
        return worked.clone();
    }
    let graph = match last.iter().find(|worked| worked.request.class == request.class) {
        Some(worked) => worked.graph.clone(),
        None => Arc::new(Graph::new(setup, request.class)),
    };
    Worked { request: request.clone(), words: Arc::new(field(setup, &graph, request)), graph }
}

fn work_all(gpu: &Gpu, setup: &Setup, survey: &Survey, last: &[Worked]) -> Outcome {
    // Threads of their own, since a game that waits for them may be holding one of a pool's.
    let all: Vec<Worked> = std::thread::scope(|scope| {
        let each = Vec::from_iter(survey.requests.iter().map(|request| scope.spawn(|| work(setup, request, last))));
        each.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    });
    let mut words = survey.header(&Lattice::of(setup));
    all.iter().for_each(|worked| words.extend(worked.words.iter()));
    let (contents, usage) = (bytemuck::cast_slice(&words), wgpu::BufferUsages::STORAGE);
    let descriptor = BufferInitDescriptor { label: Some("fields"), contents, usage };
    (all, gpu.contained(|| gpu.device.create_buffer_init(&descriptor)))
}

impl FieldWorker {
    /// The last job must have been finished.
    pub fn start(&mut self, gpu: &Gpu, setup: &Arc<Setup>, survey: &Arc<Survey>) {
        let (gpu, setup, survey, last) = (gpu.clone(), setup.clone(), survey.clone(), std::mem::take(&mut self.last));
        self.job = Some(std::thread::spawn(move || work_all(&gpu, &setup, &survey, &last)));
    }

    pub fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.is_finished())
    }

    /// Waits for the job, if there is one.
    pub fn finish(&mut self) -> Result<Option<wgpu::Buffer>, Error> {
        let Some(job) = self.job.take() else { return Ok(None) };
        let (all, buffer) = job.join().unwrap_or_else(|panic| resume_unwind(panic));
        self.last = all;
        buffer.map(Some)
    }
}

/// A thread must not be in the driver as the program exits.
impl Drop for FieldWorker {
    fn drop(&mut self) {
        self.job.take().map(JoinHandle::join);
    }
}
