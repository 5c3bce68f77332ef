//! The benchmark's counts. Its times are not tested.

use throng_bench::{Field, Measurement, Request, Workload, measure};
use throng_compute::{Gpu, GpuOptions};
use throng_core::Rules;
use throng_tests::GPU;

fn measured(workload: Workload, monsters: u32, ticks: u32) -> Measurement {
    let request = Request { workload, monsters, ticks, seed: 1, baseline: workload == Workload::Crowd };
    measure(&GPU, &Rules::night(), &request, |_, _| ()).unwrap()
}

#[test]
fn combat_does_every_kind_of_work_within_its_budgets() {
    for (monsters, ticks) in [(280, 600), (10_000, 120)] {
        let Measurement { work, dispatches, readback_bytes, tick_ms, .. } = measured(Workload::Combat, monsters, ticks);
        let totals = [
            work.rays,
            work.projectiles,
            work.hits,
            work.arcs,
            work.burn_ticks,
            work.reactions,
            work.deaths,
            work.pickups,
        ];
        assert!(totals.iter().all(|&total| total > 0) && work.alive >= 0.95 * f64::from(monsters), "{work:?}");
        assert!(dispatches <= 24 && readback_bytes <= 8192 && tick_ms.samples.len() == ticks as usize);
    }
}

#[test]
fn the_cpu_baseline_ends_in_the_gpus_hash() {
    for monsters in [1, 280, 5000] {
        let crowd = measured(Workload::Crowd, monsters, 60);
        assert_eq!(crowd.baseline_hash, Some(crowd.hash));
    }
}

#[test]
fn a_million_monsters_fit_the_default_limits_at_256_bytes_each() {
    let gpu = Gpu::open(&GpuOptions { default_limits: true, ..GpuOptions::default() }).unwrap();
    let mut field = Field::new(&gpu, &Rules::night(), Workload::Combat, 1_000_000, 1).unwrap();
    (0..2).for_each(|_| drop(field.step().unwrap()));
    let report = field.world().drain().unwrap().remove(1);
    assert!(report.alive > 990_000 && report.work.rays > 0);
    assert!(field.world().gpu_bytes() <= 256_000_000, "{}", field.world().gpu_bytes());
}
