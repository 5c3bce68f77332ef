//! What Throng's own crates need and no one else is promised. Any of it may change or go in any release.

pub use crate::armoury::Armoury;
pub use crate::battle::Course;
pub use crate::bot::StandIn;
pub use crate::career::{Career, CareerFile, Payout, PayoutTimer};
pub use crate::caster::Boon;
pub use crate::command::Tinker;
pub use crate::horde::{Find, Horde, Spoils};
pub use crate::input::{normalised, read_text};
pub use crate::live::{Live, Player};
pub use crate::replay::library::{Kept, Library};
pub use crate::replay::tape::Claim;
pub use crate::siege::{Campaign, CampaignFile, Siege};
pub use crate::stair::Stair;
pub use crate::store::{Loaded, Recovery, Store, write_atomically};

pub mod coop {
    pub use crate::coop::*;
}

pub mod profile {
    pub use crate::profile::*;
}

/// All that the interface shows, with the promised views among it.
pub mod view {
    pub use crate::battle::{Award, PairCount};
    pub use crate::night::Counter;
    pub use crate::summary::{Hazard, Omen};
    pub use crate::view::{caster::*, figures::*, horde::*, shown::*, siege::*, stair::*, *};
}
