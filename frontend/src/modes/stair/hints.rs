//! The stair's hints.

use super::state;
use crate::modes::prelude::*;

pub const HINTS: &[Hint] = &[
    Hint::new("hint-tile", |battle, _| battle.phase() == Phase::Building),
    Hint::new("hint-defender", |battle, _| state(battle).pops() > 0),
    Hint::new("hint-immune", |battle, _| {
        let is_immune = |name: &str| {
            let mut kinds = battle.rules().breeds().into_iter().zip(battle.kinds());
            kinds.any(|(breed, kind)| breed.monster == name && kind.guard.immune != 0)
        };
        state(battle).wave(battle.waves_held() + 1).iter().any(|sent| is_immune(sent.0.name))
    }),
];
