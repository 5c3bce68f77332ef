//! A benchmark's results as a file.

pub mod compare;
pub mod files;
pub mod measurement;
#[doc(hidden)]
pub mod rounds;
pub mod statistics;
#[doc(hidden)]
pub mod store;

use files::{MOST_MIB, parse, write_file};
use measurement::Measurement;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::path::Path;
use std::sync::LazyLock;
use throng_compute::AdapterInfo;
use throng_core::Error;
use throng_core::config::read_text;

const FORMAT: u32 = 1;
const WHAT: &str = "the JSON of `throng bench`";
pub(crate) const SIXTIETH_MS: f64 = 1000.0 / 60.0;

/// A workload at several sizes or settings, as `throng bench --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Results {
    /// The version of the file's format.
    #[serde(default = "first_format")]
    pub format: u32,
    /// Of Throng.
    #[serde(default)]
    pub version: String,
    /// What it ran on.
    pub adapter: AdapterInfo,
    /// In the order measured.
    pub results: Vec<Record>,
    /// How large it can be at 60 ticks a second.
    pub sixty_hertz: Option<SixtyHertz>,
    /// The least size from which on the tick is quicker than the CPU's step.
    pub overtakes_cpu_at: Option<u32>,
}

/// A measurement that still says where it came from when it is taken out of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The figures.
    #[serde(flatten)]
    pub measurement: Measurement,
    /// Where they came from.
    #[serde(flatten)]
    pub origin: Origin,
}

/// The program and machine behind a measurement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Origin {
    /// What it ran on.
    pub adapter: Option<AdapterInfo>,
    /// Of Throng.
    pub version: String,
    /// Of the program that measured.
    pub commit: String,
    /// Its name, and its number of threads.
    pub cpu: String,
    /// Whether the shaders had them.
    pub bounds_checks: bool,
}

/// The size at which 99 ticks in 100 take at most a sixtieth of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SixtyHertz {
    /// Interpolated between two sizes.
    About(u32),
    /// The largest size measured was quick enough.
    AtLeast(u32),
    /// The smallest was not.
    Under(u32),
}

fn first_format() -> u32 {
    1
}

static CPU: LazyLock<String> = LazyLock::new(|| {
    let wanted = sysinfo::RefreshKind::nothing().with_cpu(sysinfo::CpuRefreshKind::nothing());
    let system = sysinfo::System::new_with_specifics(wanted);
    let brand = system.cpus().first().map_or("unknown", |cpu| cpu.brand().trim());
    format!("{brand}, {} threads", std::thread::available_parallelism().map_or(1, usize::from))
});

fn sixty_hertz(by_size: &[&Measurement]) -> Option<SixtyHertz> {
    let late = by_size.iter().take_while(|found| found.tick_ms.p99 <= SIXTIETH_MS).count();
    Some(match (by_size[..late].last(), by_size.get(late)) {
        (Some(quick), Some(slow)) => {
            let share = (SIXTIETH_MS - quick.tick_ms.p99) / (slow.tick_ms.p99 - quick.tick_ms.p99);
            let size = quick.monsters + (f64::from(slow.monsters - quick.monsters) * share) as u32;
            // Two figures are all that the times can bear.
            SixtyHertz::About(size - size % 10u32.pow(size.max(10).ilog10() - 1))
        }
        (Some(quick), None) => SixtyHertz::AtLeast(quick.monsters),
        (None, slow) => SixtyHertz::Under(slow?.monsters),
    })
}

impl Results {
    /// With none yet.
    pub fn new(adapter: &AdapterInfo) -> Self {
        let (version, adapter) = (env!("CARGO_PKG_VERSION").into(), adapter.clone());
        Self { format: FORMAT, version, adapter, results: Vec::new(), sixty_hertz: None, overtakes_cpu_at: None }
    }

    /// In the order measured.
    pub fn measurements(&self) -> impl Iterator<Item = &Measurement> + Clone {
        self.results.iter().map(|record| &record.measurement)
    }

    /// A sentence, if any of them [was busy](Measurement::was_busy).
    #[doc(hidden)]
    pub fn load_warning(&self) -> Option<String> {
        let load =
            self.measurements().filter(|found| found.was_busy()).filter_map(|found| found.load).reduce(f64::max)?;
        Some(format!(
            "Other programs used up to {:.0}% of the processor, so these times may be too long.",
            load * 100.0
        ))
    }

    /// Adds one that was measured on this machine by a program at `commit`.
    pub fn add(&mut self, measurement: Measurement, commit: &str) {
        let (adapter, version) = (Some(self.adapter.clone()), self.version.clone());
        let origin = Origin { adapter, version, commit: commit.into(), cpu: CPU.clone(), bounds_checks: true };
        self.results.push(Record { measurement, origin });
        self.conclude();
    }

    /// Works out what holds across sizes, which is nothing if more than the size varies.
    pub(crate) fn conclude(&mut self) {
        let are_alike = |two: &[Record]| {
            let [one, other] = [0, 1].map(|nth| &two[nth].measurement);
            one.workload == other.workload && one.is_set_like(other) && two[0].origin.adapter == two[1].origin.adapter
        };
        let mut by_size =
            if self.results.windows(2).all(are_alike) { self.measurements().collect() } else { Vec::new() };
        by_size.sort_by_key(|found| found.monsters);
        let leads =
            |found: &&&Measurement| found.baseline_ms.as_ref().is_some_and(|cpu| found.tick_ms.median < cpu.median);
        (self.sixty_hertz, self.overtakes_cpu_at) =
            (sixty_hertz(&by_size), by_size.iter().rev().take_while(leads).last().map(|found| found.monsters));
    }

    /// Reads a file of this version or any earlier one.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&read_text(path, MOST_MIB)?, &path.display().to_string())
    }

    /// Reads the files of several runs as one. A file may hold the results of several, one after another.
    ///
    /// They are sorted by workload, then by a model's parameters, and then by size.
    pub fn load_all(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let mut parts = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            let (text, place) = (read_text(path, MOST_MIB)?, path.display().to_string());
            let mut documents = serde_json::Deserializer::from_str(&text).into_iter::<serde::de::IgnoredAny>();
            loop {
                let start = documents.byte_offset();
                match documents.next() {
                    Some(Ok(_)) => parts.push(Self::parse(&text[start..documents.byte_offset()], &place)?),
                    Some(Err(error)) => return Err(Error::Invalid(format!("{place} is not {WHAT}: {error}"))),
                    None if start == 0 => return Err(Error::Invalid(format!("{place} is empty"))),
                    None => break,
                }
            }
        }
        let mut all = Self::new(&parts.first().ok_or_else(|| Error::Invalid("no file was named".into()))?.adapter);
        for Self { adapter, mut results, .. } in parts {
            results.iter_mut().for_each(|record| _ = record.origin.adapter.get_or_insert_with(|| adapter.clone()));
            all.results.extend(results);
        }
        all.results.sort_by(|Record { measurement: one, .. }, Record { measurement: other, .. }| {
            let settings = || one.settings().partial_cmp(&other.settings()).unwrap_or(Ordering::Equal);
            one.workload.cmp(&other.workload).then_with(settings).then(one.monsters.cmp(&other.monsters))
        });
        all.conclude();
        Ok(all)
    }

    /// Errors call the text `place`.
    #[doc(hidden)]
    pub fn parse(text: &str, place: &str) -> Result<Self, Error> {
        let results: Self = parse(text, FORMAT, place, WHAT)?;
        if !results.measurements().all(|found| found.tick_ms.median > 0.0 && found.tick_ms.p99 > 0.0) {
            let cause = "each result needs a `tick_ms` with a `median` and `p99` above 0";
            return Err(Error::Invalid(format!("{place} is not {WHAT}: {cause}")));
        }
        Ok(results)
    }

    /// Writes the file atomically, and makes its folder.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        write_file(path, &serde_json::to_string_pretty(self).expect("results have only named fields"))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::results::statistics::Times;

    pub fn results(measurements: impl IntoIterator<Item = Measurement>) -> Results {
        let adapter = r#"{ "name": "Abacus", "backend": "vulkan", "driver": "1", "software": true }"#;
        let mut results = Results::new(&serde_json::from_str(adapter).unwrap());
        measurements.into_iter().for_each(|found| results.add(found, "c0ffee"));
        results
    }

    pub fn timed(monsters: u32, samples: &[f64]) -> Measurement {
        Measurement {
            workload: "combat".into(),
            monsters,
            tick_ms: Times::of(samples.into()),
            ..Measurement::default()
        }
    }

    #[test]
    fn the_sixty_hertz_size_lies_between_the_sizes_round_it() {
        let of = |sizes: &[(u32, f64)]| results(sizes.iter().map(|&(size, ms)| timed(size, &[ms]))).sixty_hertz;
        // 16.67 ms is 0.2222 of the way from 10 to 40.
        assert_eq!(of(&[(100_000, 40.0), (280, 1.0), (30_000, 10.0)]), Some(SixtyHertz::About(45_000)));
        assert_eq!(of(&[(280, 1.0), (1000, 16.0)]), Some(SixtyHertz::AtLeast(1000)));
        assert_eq!(of(&[(280, 17.0), (1000, 20.0)]), Some(SixtyHertz::Under(280)));
        assert_eq!(of(&[(1, 10.0), (4, 20.0)]), Some(SixtyHertz::About(3)));
    }

    #[test]
    fn a_size_holds_only_if_99_ticks_in_100_do() {
        let with_missed =
            |missed| results([timed(280, &[vec![10.0; 100 - missed], vec![20.0; missed]].concat())]).sixty_hertz;
        assert_eq!([1, 2].map(with_missed), [Some(SixtyHertz::AtLeast(280)), Some(SixtyHertz::Under(280))]);
    }

    #[test]
    fn the_gpu_overtakes_where_it_stays_ahead() {
        let of = |cpu: [f64; 4]| {
            let against = |(ms, size)| Measurement { baseline_ms: Some(Times::of(vec![ms])), ..timed(size, &[2.0]) };
            results(cpu.into_iter().zip(1..).map(against)).overtakes_cpu_at
        };
        assert_eq!((of([3.0, 1.0, 3.0, 4.0]), of([3.0, 3.0, 3.0, 1.0])), (Some(3), None));
    }
}
