//! What a player keeps between runs.

mod career;
mod rewards;

pub use crate::modes::horde::profile;
pub use crate::notice::Payout;
pub(crate) use career::PayoutTimer;
pub use career::{Career, CareerFile};
pub use rewards::RunLedger;
