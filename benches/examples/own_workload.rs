//! Times a kernel of your own, and writes a report: `cargo run --release --example own_workload -- FOLDER`.

use throng_bench::workloads::{Passes, Submitter, hash_words};
use throng_bench::{Costs, Error, Report, Request, Results, Run, WorkDone, Workload, measure};
use throng_compute::{Gpu, Program, wgpu};

const KERNEL: &str = "@group(0) @binding(0) var<storage, read_write> words: array<u32>;
@compute @workgroup_size(GROUP) fn stir(thread: Thread) {
    let index = thread_index(thread);
    if index < arrayLength(&words) { words[index] = words[index] * 747796405u + index; }
}";

struct Stir;
struct Stirring(Gpu, Program, wgpu::Buffer, u32);

impl Passes for Stirring {
    const STAGES: &[&str] = &["stir"];

    fn encode(&self, _stage: usize, pass: &mut wgpu::ComputePass) -> Result<(), Error> {
        Ok(self.1.dispatch(pass, "stir", self.1.groups_for(self.3))?)
    }

    fn hash(&self) -> Result<u64, Error> {
        Ok(hash_words(&self.0.read(&self.2)?))
    }
}

impl Workload for Stir {
    fn name(&self) -> &str {
        "stir"
    }

    fn warm_up(&self) -> u32 {
        10
    }

    fn start(&self, gpu: &Gpu, size: u32, _seed: u64) -> Result<Box<dyn Run + '_>, Error> {
        let (mut program, words) = (Program::new(gpu, KERNEL, &["stir"])?, gpu.storage("words", 4 * u64::from(size)));
        program.bind(&[("words", &words)])?;
        let passes = Stirring(gpu.clone(), program, words, size);
        Ok(Box::new(Submitter::new(gpu, passes, WorkDone::of_agents(size), Costs::default())))
    }
}

fn main() -> Result<(), Error> {
    let gpu = Gpu::open(&Default::default())?;
    let mut results = Results::new(gpu.info());
    for size in [1000, 10_000, 100_000] {
        results.add(measure(&gpu, &Stir, &Request::new(size), |_, _| ())?, "mine");
    }
    let folder = std::env::args().nth(1).unwrap_or("stir-report".into());
    println!("Wrote {}.", Report::of_results(&results).write(folder.as_ref())?.display());
    Ok(())
}
