/// Why a world could not be made or stepped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("no usable GPU: {0}")]
    NoAdapter(String),
    #[error("no adapter is called `{wanted}`; there is {}", .found.join(", "))]
    UnknownAdapter { wanted: String, found: Vec<String> },
    #[error("room for {wanted} bodies is more than this adapter has; it holds at most {most}")]
    TooLarge { wanted: u32, most: u32 },
    #[error("{0}")]
    Invalid(String),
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
