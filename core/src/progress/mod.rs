//! What a player keeps between runs.

#[doc(hidden)]
pub mod career;
#[doc(hidden)]
pub mod profile;
mod rewards;

pub use career::{Career, CareerFile, Payout, PayoutTimer};
pub use rewards::RunLedger;
