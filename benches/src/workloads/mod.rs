//! The lab's own workloads.

mod armies;
mod battle;
mod circles;
mod fight;
mod fortress;
pub(crate) mod kernels;
mod maze;
mod party;
mod passes;
#[doc(hidden)]
pub(crate) mod scene;
#[doc(hidden)]
pub(crate) mod scripted;

pub use circles::Circles;
pub use fight::Fight;
pub use passes::{Passes, Submitter, hash_words, submit_pass};

use crate::model::Model;
use crate::workload::Workload;
use kernels::{GridSort, Idle, PlainCopy, Rays, Scan};
use throng_compute::internal::Threads;
use throng_compute::{AgentGrid, Program};
use throng_core::{Error, Rules};

/// Each of them: `combat`, `crowd`, `pile`, `scan`, `grid`, `rays`, `circles`, `siege`, `horde`, `copy`, `idle`,
/// `battle`, `maze`, `boids`, `social_force` and `armies`.
/// The fights take their monsters and guns from a night's `rules`.
pub fn all(rules: &Rules) -> Vec<Box<dyn Workload>> {
    let model = |name: &str| Box::new(Model::built_in(name).expect("the built-in models are valid"));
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
        Box::new(Fight::battle(rules)),
        Box::new(Fight::maze(rules)),
        model("boids"),
        model("social_force"),
        Box::new(Fight::armies(rules)),
    ]
}

/// Each whole module of WGSL that the lab compiles beside the simulation's, by name.
pub fn lab_modules() -> [(&'static str, String); 5] {
    let model = |name: &str| {
        Model::built_in(name).and_then(|model| model.whole_source()).expect("the built-in models are valid")
    };
    let threads = Threads::default();
    [
        ("lab_grid", AgentGrid::whole_source(threads, "")),
        ("lab_circles", model("circles")),
        ("lab_boids", model("boids")),
        ("lab_social_force", model("social_force")),
        ("lab_plain", Program::whole_source(threads, include_str!("plain.wgsl"))),
    ]
}

/// The one of [`all`] with this name.
pub fn named(rules: &Rules, name: &str) -> Result<Box<dyn Workload>, Error> {
    let found = all(rules).into_iter().find(|workload| workload.name() == name);
    found.ok_or_else(|| Error::Invalid(format!("there is no workload `{name}`")))
}
