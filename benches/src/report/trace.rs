//! Every profiled tick in Chrome's trace format, which Perfetto opens.

use super::model::{label, swept};
use crate::results::Results;
use serde_json::{Value, json};

/// What every trace begins with.
pub const TRACE_START: &str = r#"{"displayTimeUnit""#;

/// Each size is a process. Ticks lie end to end, and so do a tick's stages, since the GPU's clock
/// is not the CPU's.
pub fn trace(results: &Results) -> String {
    let (mut events, swept) = (Vec::<Value>::new(), swept(results));
    for (found, pid) in results.measurements().zip(1..) {
        let name = |what: &str, tid: u32, name: &str| json!({ "ph": "M", "name": what, "pid": pid, "tid": tid, "args": { "name": name } });
        events.push(name(
            "process_name",
            0,
            &format!("{} at {}{}", found.workload, found.monsters, label(found, &swept)),
        ));
        events.extend([
            name("thread_name", 1, "Ticks"),
            name("thread_name", 2, "GPU stages"),
            name("thread_name", 3, "CPU stages"),
        ]);
        let span = |name: &str, tid: u32, start: f64, ms: f64, args: Value| json!({ "ph": "X", "name": name, "pid": pid, "tid": tid, "ts": (start * 1e3).ceil(), "dur": (ms * 1e3 - 1.0).floor().max(0.0), "args": args });
        let mut start = 0.0;
        for tick in &found.profile {
            events.push(span("tick", 1, start, tick.ms, json!({ "tick": tick.tick, "noise": tick.noise })));
            events
                .push(json!({ "ph": "C", "name": "work", "pid": pid, "ts": (start * 1e3).ceil(), "args": tick.work }));
            let ends = [(2, &tick.stages), (3, &tick.cpu_stages)].map(|(tid, stages)| {
                stages.iter().fold(start, |at, stage| {
                    events.push(span(&stage.name, tid, at, stage.ms, json!({})));
                    at + stage.ms
                })
            });
            start = ends.into_iter().fold(start + tick.ms, f64::max);
        }
    }
    json!({ "displayTimeUnit": "ms", "traceEvents": events }).to_string()
}
