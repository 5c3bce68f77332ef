use crate::input::InputError;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    World(#[from] throng_compute::Error),
    #[error("{0}")]
    Invalid(String),
    /// A save could not be read or written.
    #[error("{0}")]
    Storage(String),
    /// A socket could not be opened or used.
    #[error("{0}")]
    Network(String),
    #[error("{}: the file is from a newer Throng, and has been left as it is", .0.display())]
    Newer(std::path::PathBuf),
}

impl Error {
    /// Whether the machine is at fault, rather than what was asked of it.
    pub fn is_machine_fault(&self) -> bool {
        match self {
            Self::World(error) => error.is_machine_fault(),
            Self::Storage(_) | Self::Network(_) | Self::Newer(_) => true,
            Self::Input(_) | Self::Invalid(_) => false,
        }
    }
}
