//! What can go wrong, and the exit status of each.

use super::output;
use crate::platform::{console, log, signal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

const DRIVER_HELP: &str = if cfg!(target_os = "linux") {
    "Install your GPU's Vulkan driver, or Mesa's, which also runs without a GPU:
  Debian, Ubuntu:  sudo apt install libvulkan1 mesa-vulkan-drivers
  Fedora:          sudo dnf install vulkan-loader mesa-vulkan-drivers
  Arch:            sudo pacman -S vulkan-icd-loader vulkan-swrast"
} else {
    "Install the latest driver for your GPU. Throng needs Vulkan, DirectX 12 or Metal."
};

#[derive(Debug, PartialEq, Eq)]
pub enum AppError {
    /// An expectation, a hash or a comparison did not hold.
    Failed(String),
    BadInput(String),
    Machine(String),
    /// By Ctrl-C or a shutdown, before the work was done.
    Stopped(String),
}

impl AppError {
    pub fn message(&mut self) -> &mut String {
        let (Self::Failed(message) | Self::BadInput(message) | Self::Machine(message) | Self::Stopped(message)) = self;
        message
    }

    /// For steps that were each taken whatever came of the others. All their errors are told, with the first one's status.
    pub fn gather(outcomes: impl IntoIterator<Item = Result<(), Self>>) -> Result<(), Self> {
        let joined = outcomes.into_iter().filter_map(Result::err).reduce(|mut first, mut next| {
            *first.message() += &format!("\n{}", next.message());
            first
        });
        joined.map_or(Ok(()), Err)
    }

    /// Refuses the first of these flags that was given, as in "--bots `why`".
    pub fn refuse_flags<'a>(flags: impl IntoIterator<Item = (&'a str, bool)>, why: &str) -> Result<(), Self> {
        let given = flags.into_iter().find(|&(_, is_given)| is_given);
        given.map_or(Ok(()), |(flag, _)| Err(Self::BadInput(format!("{flag} {why}"))))
    }

    /// Makes a panic an error like any other.
    pub fn catch(work: impl FnOnce() -> Result<(), Self>) -> Result<(), Self> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let cause = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
            Err(Self::Machine(format!("Throng met a bug: {}{}", cause.unwrap_or("a panic"), log::mention())))
        })
    }

    pub fn report(mut self) -> ExitCode {
        let line = format!("error: {}", self.message());
        log::write(&line);
        output::note(&line);
        let status = match self {
            Self::Failed(_) => 1,
            Self::BadInput(_) => 2,
            Self::Machine(_) => 3,
            Self::Stopped(_) => signal::die(),
        };
        console::show_if_unseen(self.message());
        ExitCode::from(status)
    }
}

impl From<throng_core::Error> for AppError {
    fn from(error: throng_core::Error) -> Self {
        match error {
            throng_core::Error::World(throng_compute::Error::NoAdapter(_)) => {
                Self::Machine(format!("{error}\n{DRIVER_HELP}"))
            }
            throng_core::Error::Mismatch(message) => Self::Failed(message),
            _ if error.is_machine_fault() => Self::Machine(error.to_string()),
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<throng_compute::Error> for AppError {
    fn from(error: throng_compute::Error) -> Self {
        throng_core::Error::from(error).into()
    }
}

impl From<throng_core::InputError> for AppError {
    fn from(error: throng_core::InputError) -> Self {
        Self::BadInput(error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_that_names_it() {
        let bug = |cause: &str| Err(AppError::Machine(format!("Throng met a bug: {cause}")));
        assert_eq!(AppError::catch(|| panic!("no seat")), bug("no seat"));
        assert_eq!(AppError::catch(|| panic!("no seat {}", std::hint::black_box(5))), bug("no seat 5"));
    }

    #[test]
    fn no_error_hides_another() {
        let outcomes = [Ok(()), Err(AppError::Machine("disk".into())), Err(AppError::Failed("hash".into()))];
        assert_eq!(AppError::gather(outcomes), Err(AppError::Machine("disk\nhash".into())));
    }
}
