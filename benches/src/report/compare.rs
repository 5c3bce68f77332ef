//! The report of a comparison.

use super::{Part, Report, Table, grouped, ms};
use crate::results::compare::{Change, Comparison, Pair, Verdict};
use throng_compute::AdapterInfo;

fn rows(pair: &Pair) -> Vec<Vec<String>> {
    let hash = pair.hashes_differ.map_or("not comparable", |differs| if differs { "DIFFERS" } else { "same" });
    let row = |figure: &str, change: Change, hash: &str| {
        let verdict = match change.verdict {
            Verdict::Faster => "faster",
            Verdict::Noise => "within noise",
            Verdict::Slower => "SLOWER",
            Verdict::Inconclusive => "inconclusive",
        };
        let [before, after] = [change.before_ms, change.after_ms].map(ms);
        let (percent, noise) = (format!("{:+.1}%", change.percent), format!("{:.1}%", change.noise_percent));
        vec![
            pair.workload.clone(),
            grouped(pair.monsters.into()),
            figure.into(),
            before,
            after,
            percent,
            noise,
            verdict.into(),
            hash.into(),
        ]
    };
    let stages = pair.stages.iter().map(|stage| row(&format!("stage: {}", stage.name), stage.change, ""));
    [row("median", pair.median, hash), row("p99", pair.p99, "")].into_iter().chain(stages).collect()
}

impl Report {
    /// Of two results side by side, which ran on these adapters.
    pub fn of_comparison(comparison: &Comparison, adapters: [&AdapterInfo; 2]) -> Self {
        let headings = ["<Workload", "Monsters", "<Figure", "A, ms", "B, ms", "Change", "Noise", "<B is", "<Hash"];
        // The pairs of a sweep are told apart by the parameters that vary.
        let varies = |name: &String| {
            comparison.pairs.windows(2).any(|two| two[0].parameters.get(name) != two[1].parameters.get(name))
        };
        let named = |pair: &Pair| {
            let settings = pair
                .parameters
                .iter()
                .filter(|(name, _)| varies(name))
                .map(|(name, value)| format!(", {name} {value}"));
            Pair { workload: pair.workload.clone() + &String::from_iter(settings), ..pair.clone() }
        };
        let data = Table::new(&headings, comparison.pairs.iter().flat_map(|pair| rows(&named(pair))));
        let mut report = Self { title: "Throng: a comparison".into(), parts: vec![Part::Table(data.clone())], data };
        if comparison.adapters_differ {
            let [one, other] = adapters.map(|adapter| format!("{} ({})", adapter.name, adapter.driver));
            report.say(format!("The adapters differ: A ran on {one}, and B on {other}."));
        }
        if comparison.pairs.iter().any(|pair| pair.hashes_differ == Some(true)) {
            report.say("Where the hashes differ, the two did not compute the same thing.");
        }
        for (pair, count) in comparison.pairs.iter().flat_map(|pair| pair.grown.iter().map(move |count| (pair, count)))
        {
            report.say(format!("In {} at {}, {count}.", pair.workload, grouped(pair.monsters.into())));
        }
        if comparison.unmatched > 0 {
            report
                .say(format!("Left out, for having no twin of the same workload and size: {}.", comparison.unmatched));
        }
        report
    }
}
