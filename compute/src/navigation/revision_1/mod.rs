//! How revision 1 led bodies round structures, for the replays that were recorded under it.

pub mod flow_field;
pub mod plots;
