//! Rules and scenario files: those that are refused, those at a limit, and that the rest can be played.

mod extremes;
mod limits;
mod refusals;
