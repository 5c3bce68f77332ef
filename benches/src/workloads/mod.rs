//! The lab's own workloads.

mod circles;
mod field;
mod fight;
mod fortress;
mod kernels;
mod party;
mod passes;
mod scripted;

pub use circles::Circles;
pub use field::{Arrangement, Field, Switches, costs_of, work_of};
pub use fight::Fight;
pub use kernels::{GridSort, Idle, PlainCopy, Rays, Scan};
pub(crate) use passes::{Passes, Submitter};
pub use scripted::{Script, Scripted};

use crate::workload::Workload;
use throng_core::Rules;

pub fn all(rules: &Rules) -> Vec<Box<dyn Workload>> {
    vec![
        Box::new(Fight::combat(rules)),
        Box::new(Fight::crowd(rules)),
        Box::new(Fight::pile(rules)),
        Box::new(Scan),
        Box::new(GridSort),
        Box::new(Rays(rules.clone())),
        Box::new(Circles),
        Box::new(Fight::siege(rules)),
        Box::new(Fight::horde(rules)),
        Box::new(PlainCopy),
        Box::new(Idle),
    ]
}
