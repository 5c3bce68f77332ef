//! `circles_positions SIZE STEPS` writes where each agent of `circles` is after those steps, by id, as
//! three f64 in this machine's byte order. The peers start from it, and are checked beside it.

use std::io::Write;
use throng_bench::workloads::Circles;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers = std::env::args().skip(1).map(|argument| argument.parse()).collect::<Result<Vec<u32>, _>>()?;
    let [size, steps] = numbers[..] else { return Err("usage: circles_positions SIZE STEPS".into()) };
    let positions = Circles::positions(&throng_compute::Gpu::open(&Default::default())?, size, 1, steps)?;
    Ok(std::io::stdout().write_all(bytemuck::cast_slice(&positions))?)
}
