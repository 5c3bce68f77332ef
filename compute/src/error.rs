/// Why something could not be done. The wording of its message may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No adapter was found, or the chosen one would not open.
    #[error("no usable GPU: {0}")]
    NoAdapter(String),
    /// No adapter has the [name](crate::GpuOptions::adapter) that was asked for.
    #[error("no adapter is called `{wanted}`; there is {}", .found.join(", "))]
    UnknownAdapter {
        /// That name.
        wanted: String,
        /// The names that there are.
        found: Vec<String>,
    },
    /// The adapter's buffers cannot hold so many bodies or agents.
    #[error("room for {wanted} bodies is more than this adapter has; it holds at most {most}")]
    TooLarge {
        /// How many were asked for.
        wanted: u32,
        /// How many fit.
        most: u32,
    },
    /// What was asked for was refused, and nothing has changed.
    #[error("{0}")]
    Invalid(String),
    /// The device was lost, or failed. Open a new [`Gpu`](crate::Gpu), and restore a snapshot on it.
    #[error("the GPU failed: {0}")]
    Device(String),
}

impl Error {
    /// Whether the machine is at fault, rather than what was asked of it.
    pub fn is_machine_fault(&self) -> bool {
        matches!(self, Self::NoAdapter(_) | Self::Device(_))
    }
}

/// Refuses a value outside `range`, naming it.
pub(crate) fn require<T: PartialOrd + std::fmt::Display>(
    what: &str,
    value: T,
    range: std::ops::RangeInclusive<T>,
) -> Result<(), Error> {
    let (least, most) = (range.start(), range.end());
    ensure(range.contains(&value), || format!("{what} is {value}, and must be from {least} to {most}"))
}

pub(crate) fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Invalid(otherwise())) }
}
