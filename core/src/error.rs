use crate::config::InputError;

/// Why something could not be done. Its text names the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rules or scenario file is at fault.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The GPU's world refused something, or the GPU failed.
    #[error(transparent)]
    World(#[from] throng_compute::Error),
    /// An option, a replay or a snapshot makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// Two computations that should agree do not, or one has no finite result.
    #[error("{0}")]
    Mismatch(String),
    /// A file could not be read or written.
    #[error("{0}")]
    Storage(String),
    /// A socket could not be opened or used.
    #[error("{0}")]
    Network(String),
    /// This file is in a later format than this version reads.
    #[error("{}: the file is from a newer Throng, and has been left as it is", .0.display())]
    Newer(std::path::PathBuf),
}

impl Error {
    /// Whether the machine is at fault, rather than what was asked of it.
    pub fn is_machine_fault(&self) -> bool {
        match self {
            Self::World(error) => error.is_machine_fault(),
            Self::Storage(_) | Self::Network(_) | Self::Newer(_) => true,
            Self::Input(_) | Self::Invalid(_) | Self::Mismatch(_) => false,
        }
    }
}
