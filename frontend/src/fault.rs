//! What can go wrong, and the exit status of each.

use crate::output;
use std::process::ExitCode;

const DRIVER_HELP: &str = if cfg!(target_os = "linux") {
    "Install your GPU's Vulkan driver, or Mesa's, which also runs without a GPU:
  Debian, Ubuntu:  sudo apt install libvulkan1 mesa-vulkan-drivers
  Fedora:          sudo dnf install vulkan-loader mesa-vulkan-drivers
  Arch:            sudo pacman -S vulkan-icd-loader vulkan-swrast"
} else {
    "Install the latest driver for your GPU. Throng needs Vulkan, DirectX 12 or Metal."
};

pub enum Fault {
    /// An expectation or a hash did not hold.
    Failed(String),
    BadInput(String),
    Machine(String),
}

impl Fault {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Failed(message) => (1, message),
            Self::BadInput(message) => (2, message),
            Self::Machine(message) => (3, message),
        };
        output::note(format!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<throng_core::Error> for Fault {
    fn from(error: throng_core::Error) -> Self {
        match error {
            throng_core::Error::World(throng_compute::Error::NoAdapter(_)) => {
                Self::Machine(format!("{error}\n{DRIVER_HELP}"))
            }
            _ if error.is_machine_fault() => Self::Machine(error.to_string()),
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<throng_compute::Error> for Fault {
    fn from(error: throng_compute::Error) -> Self {
        throng_core::Error::from(error).into()
    }
}

impl From<throng_core::InputError> for Fault {
    fn from(error: throng_core::InputError) -> Self {
        Self::BadInput(error.to_string())
    }
}
