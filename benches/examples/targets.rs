//! Prints the table of `docs/performance.md` for this adapter. Each figure is the median of five alternating rounds.

use throng_bench::workloads::{Circles, Fight, named};
use throng_bench::{Measurement, Request, Times, Workload, measure};
use throng_compute::{Gpu, GpuOptions};
use throng_core::{Error, Rules};

const ROUNDS: usize = 5;
const LARGE: u32 = 100_000;
const MILLION: u32 = 1_000_000;

/// A figure, and its targets on lavapipe 26 and on an H100.
type Row = (&'static str, f64, &'static str, &'static str);

/// The furthest that any count of work, for each monster, is from the smaller size's, in percent.
fn work_gap(large: &Measurement, small: &Measurement) -> f64 {
    let each = |found: &Measurement| {
        let monsters = f64::from(found.monsters);
        found.work.totals().into_iter().map(move |(_, total)| total as f64 / monsters)
    };
    each(large).zip(each(small)).map(|(large, small)| (large / small - 1.0).abs() * 100.0).fold(0.0, f64::max)
}

fn round(gpu: &Gpu, hashes: &mut Vec<String>) -> Result<Vec<Row>, Error> {
    let rules = Rules::night();
    let (crowd, combat, pile) = (Fight::crowd(&rules), Fight::combat(&rules), Fight::pile(&rules));
    hashes.clear();
    let mut time = |workload: &dyn Workload, monsters: u32| -> Result<Measurement, Error> {
        let baseline = (workload.name() == "crowd").then_some(&crowd);
        let found = measure(gpu, workload, &Request { repeats: 1, baseline, ..Request::new(monsters) }, |_, _| ())?;
        hashes.push(format!("{} at {monsters}: {}", found.workload, found.hash));
        Ok(found)
    };
    let walking = time(&crowd, LARGE)?;
    let (cpu, walking) = (walking.baseline_ms.map_or(f64::NAN, |times| times.median), walking.tick_ms.median);
    let (large, piled, million) = (time(&combat, LARGE)?, time(&pile, LARGE)?.tick_ms.max, time(&combat, MILLION)?);
    let siege = time(&Fight::siege(&rules), LARGE)?.tick_ms.median;
    let horde = time(&Fight::horde(&rules), LARGE)?.tick_ms.median;
    let (small, idle) = (time(&combat, 280)?.tick_ms.median, time(&*named(&rules, "idle")?, 280)?.tick_ms.median);
    let scan = time(&*named(&rules, "scan")?, gpu.most_bodies())?
        .bandwidth
        .map_or(f64::NAN, |moved| moved.gb_a_second / moved.copy_gb_a_second);
    let mut rows = vec![
        ("CPU baseline at 100,000, ms", cpu, "", ""),
        ("`crowd` at 100,000, ms", walking, "", ""),
        ("`combat` at 280, ms", small, "", "0.15"),
        ("`combat` at 100,000, ms", large.tick_ms.median, "", ""),
        ("`combat` at 1,000,000, ms", million.tick_ms.median, "", "2"),
        ("`pile` at 100,000, slowest tick, ms", piled, "", ""),
        ("`siege` at 100,000, ms", siege, "", ""),
        ("`horde` at 100,000, ms", horde, "", ""),
        ("`crowd` / baseline", walking / cpu, "1", ""),
        ("`combat` / baseline", large.tick_ms.median / cpu, "3", ""),
        ("`pile`'s slowest / `combat`", piled / large.tick_ms.median, "10", ""),
        ("`siege` / `combat`", siege / large.tick_ms.median, "1.5", ""),
        ("`horde` / `combat`", horde / large.tick_ms.median, "1.5", ""),
        ("`combat` at 1,000,000 / at 100,000", million.tick_ms.median / large.tick_ms.median, "12", ""),
        ("Their widest gap in work a monster, %", work_gap(&million, &large), "20", ""),
        ("`combat` at 280 / `idle`", small / idle, "2", ""),
        ("A copy's bytes a second / `scan`'s", 1.0 / scan, "", "1.05"),
        ("`circles` at 10,648, mean ms", time(&Circles, 10_648)?.tick_ms.mean, "", ""),
    ];
    // A software driver would take most of an hour over it.
    if !gpu.info().software {
        rows.push(("`circles` at 1,000,000, mean ms", time(&Circles, MILLION)?.tick_ms.mean, "", "1.8"));
    }
    Ok(rows)
}

fn main() -> Result<(), Error> {
    let gpu =
        Gpu::open(&GpuOptions { default_limits: true, adapter: std::env::args().nth(1), ..GpuOptions::default() })?;
    let (info, mut hashes) = (gpu.info(), Vec::new());
    println!("On {} ({}), {}.\n", info.name, info.driver, if info.software { "a software driver" } else { "a GPU" });
    let rounds =
        (1..=ROUNDS).map(|nth| round(&gpu, &mut hashes).inspect(|_| eprintln!("Round {nth} of {ROUNDS} is done.")));
    let rounds = rounds.collect::<Result<Vec<_>, _>>()?;
    let target = if info.software { "lavapipe 26" } else { "an H100" };
    println!("| Figure | Median | Range | Target on {target}, at most |\n|---|--:|--:|--:|");
    for (row, &(name, _, on_software, on_gpu)) in rounds[0].iter().enumerate() {
        let Times { median, max, samples, .. } = Times::of(rounds.iter().map(|round| round[row].1).collect());
        let least = samples.into_iter().fold(max, f64::min);
        println!(
            "| {name} | {median:.2} | {least:.2} to {max:.2} | {} |",
            if info.software { on_software } else { on_gpu }
        );
    }
    println!("\nThe hashes, which every adapter must share:\n{}", hashes.join("\n"));
    Ok(())
}
