//! Finding an adapter that opens and computes rightly.

mod checks;
#[cfg(test)]
mod tests;

pub use checks::{CheckCache, run_check};

use super::error::AppError;
use super::{log, output};
use throng_compute::{AdapterInfo, Error, Gpu, GpuOptions};

const ADVICE: &str = "Try a newer driver. `throng doctor` checks again, and lists the adapters.";

/// The first adapter that passed its check, or else the first that at least ran it.
pub struct Choice<G> {
    pub gpu: G,
    /// Its fights are the same as everyone's.
    pub is_trusted: bool,
    /// What was wrong with each one that failed.
    pub failures: Vec<String>,
}

/// In the order to try them. The flag rules out all others, but a saved preference only comes first.
pub fn candidates(all: &[AdapterInfo], flag: Option<&str>, saved: Option<&str>) -> Result<Vec<AdapterInfo>, Error> {
    let mut found = AdapterInfo::matching(all, flag.unwrap_or_default())?;
    if let Some(Ok(preferred)) = saved.filter(|_| flag.is_none()).map(|saved| AdapterInfo::matching(all, saved)) {
        found.sort_by_key(|adapter| !preferred.contains(adapter));
    }
    Ok(found.into_iter().cloned().collect())
}

/// `check` opens one and says whether it passes, or else why it cannot be used.
pub fn choose<G, E: Into<AppError>>(
    candidates: &[AdapterInfo],
    mut check: impl FnMut(&AdapterInfo) -> Result<(G, bool), E>,
) -> Result<Choice<G>, AppError> {
    let (mut untrusted, mut failures) = (None, Vec::new());
    for adapter in candidates {
        match check(adapter) {
            Ok((gpu, true)) => return Ok(Choice { gpu, is_trusted: true, failures }),
            Ok((gpu, false)) => {
                failures.push(format!("{} computes the known fight wrongly with {}", adapter.label(), adapter.driver));
                untrusted = untrusted.or(Some(gpu));
            }
            Err(cause) => failures.push(unusable(adapter, cause.into())),
        }
    }
    let Some(gpu) = untrusted else { return Err(none_usable(&failures)) };
    Ok(Choice { gpu, is_trusted: false, failures })
}

pub fn unusable(adapter: &AdapterInfo, mut cause: AppError) -> String {
    // A driver's own words come last, after lines of wgpu's.
    let words = Vec::from_iter(cause.message().split_whitespace());
    format!("{} cannot be used: {:.300}", adapter.label(), words.join(" "))
}

fn none_usable(failures: &[String]) -> AppError {
    AppError::Machine(format!("no usable GPU:\n  {}\n{ADVICE}", failures.join("\n  ")))
}

pub fn open(adapter: &AdapterInfo) -> Result<Gpu, Error> {
    Gpu::open(&GpuOptions { adapter: Some(adapter.label()), ..GpuOptions::default() })
}

/// Tells the log which one is in use, and the terminal if it is no GPU.
pub fn announce(AdapterInfo { name, backend, driver, software, .. }: &AdapterInfo) {
    log::write(format!("adapter: {name} ({backend}, {driver})"));
    if *software {
        output::note(format!(
            "note: {name} is a software driver. The results are the same as a GPU's, but the times are not."
        ));
    }
}

impl<G> Choice<G> {
    /// For work whose result must be right.
    pub fn require_trust(self) -> Result<Self, AppError> {
        if self.is_trusted { Ok(self) } else { Err(none_usable(&self.failures)) }
    }
}
