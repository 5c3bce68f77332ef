//! `throng doctor`: can this machine compute the same fight as every other?

use crate::cli::Shared;
use crate::fault::Fault;
use crate::table::{grouped, table};
use crate::{log, output};
use throng_compute::{AdapterInfo, Gpu};
use throng_core::Scenario;

const FIGHT: &str = include_str!("known_fight.toml");

pub fn doctor(shared: &Shared) -> Result<(), Fault> {
    shared.refuse_rules("the known fight uses the built-in rules")?;
    let adapters = Gpu::adapters();
    let gpu = shared.open_gpu()?;
    let (summary, failures) = Scenario::parse("the known fight", FIGHT, None)?.run(&gpu)?;
    let told = if shared.json {
        output::json(&serde_json::json!({
            "adapters": adapters,
            "adapter": gpu.info(),
            "most_monsters": gpu.most_bodies(),
            "hash": summary.hash,
            "ok": failures.is_empty(),
        }))
    } else {
        let row = |adapter: &AdapterInfo| {
            let chosen = if adapter == gpu.info() { "*" } else { "" };
            let kind = if adapter.software { "software" } else { "GPU" };
            [chosen, &adapter.name, kind, &adapter.backend, &adapter.driver].map(String::from).to_vec()
        };
        let verdict = if failures.is_empty() { "is correct" } else { "is WRONG" };
        output::text(&format!(
            "{}\nThe chosen adapter (*) has room for {} monsters.\nIts hash of the known fight, {}, {verdict}.{}\n",
            table(&["<", "<Adapter", "<Kind", "<Backend", "<Driver"], adapters.iter().map(row)),
            grouped(gpu.most_bodies().into()),
            summary.hash,
            log::mention(),
        ))
    };
    let judged = match failures.first() {
        Some(failure) => Err(Fault::Failed(format!(
            "this driver computes a different fight; try a newer one, or another --adapter\n  {failure}"
        ))),
        None => Ok(()),
    };
    Fault::gather([told, judged])
}
