//! Prints the table of `docs/performance.md`: each figure is the median of five alternating rounds.

use throng_bench::{Measurement, Request, Times, Workload, measure};
use throng_compute::{Gpu, GpuOptions};
use throng_core::{Error, Rules};

const ROUNDS: usize = 5;

fn round(gpu: &Gpu) -> Result<Vec<(&'static str, f64)>, Error> {
    let time = |workload: Workload, monsters: u32| -> Result<Measurement, Error> {
        let request = Request { workload, monsters, ticks: 120, seed: 1, baseline: workload == Workload::Crowd };
        measure(gpu, &Rules::night(), &request, |_, _| ())
    };
    let crowd = time(Workload::Crowd, 100_000)?;
    let (baseline, crowd) = (crowd.baseline_ms.map_or(f64::NAN, |times| times.median), crowd.tick_ms.median);
    let combat = time(Workload::Combat, 100_000)?.tick_ms.median;
    let pile = time(Workload::Pile, 100_000)?.tick_ms.max;
    let million = time(Workload::Combat, 1_000_000)?.tick_ms.median;
    Ok(vec![
        ("CPU baseline at 100,000, ms", baseline),
        ("crowd at 100,000, ms", crowd),
        ("combat at 280, ms", time(Workload::Combat, 280)?.tick_ms.median),
        ("combat at 100,000, ms", combat),
        ("combat at 1,000,000, ms", million),
        ("pile at 100,000, slowest tick, ms", pile),
        ("crowd / baseline", crowd / baseline),
        ("combat / baseline", combat / baseline),
        ("pile's slowest / combat", pile / combat),
        ("combat at 1,000,000 / at 100,000", million / combat),
    ])
}

fn main() -> Result<(), Error> {
    let gpu = Gpu::open(&GpuOptions { default_limits: true, ..GpuOptions::default() })?;
    println!("{:?}", gpu.info());
    let rounds = (0..ROUNDS).map(|_| round(&gpu)).collect::<Result<Vec<_>, _>>()?;
    for (row, (name, _)) in rounds[0].iter().enumerate() {
        let figures = Times::of(rounds.iter().map(|round| round[row].1).collect());
        println!("{name:<36}{:>9.2}   of {:.2?}", figures.median, figures.samples);
    }
    Ok(())
}
