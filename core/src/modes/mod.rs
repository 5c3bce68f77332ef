//! The four modes.

pub mod horde;
#[doc(hidden)]
pub mod night;
#[doc(hidden)]
pub mod siege;
#[doc(hidden)]
pub mod stair;

pub use crate::battle::Course;

/// Every mode. Match it in full, so that the compiler shows where a new one needs a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Night,
    Siege,
    Stair,
    Horde,
}

impl ModeKind {
    pub const ALL: [Self; 4] = [Self::Night, Self::Siege, Self::Stair, Self::Horde];

    pub fn name(self) -> &'static str {
        crate::Rules::MODES[self as usize]
    }
}

impl crate::Rules {
    #[doc(hidden)]
    pub fn kind(&self) -> ModeKind {
        ModeKind::ALL.into_iter().find(|kind| kind.name() == self.mode()).expect("every mode is listed")
    }
}
