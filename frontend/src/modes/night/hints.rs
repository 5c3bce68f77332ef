//! The night's hints.

use crate::modes::prelude::*;
use crate::ui::hud::hints::{REVIVE, SPIT, for_warden};

fn in_breather(battle: &Battle, seat: usize, holds: impl Fn(&WardenView) -> bool) -> bool {
    matches!(battle.phase(), Phase::Breather { .. }) && for_warden(battle, seat, holds)
}

pub const HINTS: &[Hint] = &[
    Hint::new("hint-walk", |battle, seat| {
        for_warden(battle, seat, |_| battle.waves_held() == 0 && !battle.phase().is_fight())
    }),
    REVIVE,
    Hint::new("hint-boss", |battle, _| battle.boss().is_some()),
    SPIT,
    Hint::new("hint-weak_spot", |battle, seat| for_warden(battle, seat, |own| !own.senses.nearest.is_empty())),
    Hint::new("hint-mark", |battle, seat| {
        for_warden(battle, seat, |own| battle.wardens().len() + own.lines.len() > 2 && !own.senses.marked.is_empty())
    }),
    Hint::new("hint-cards", |battle, seat| in_breather(battle, seat, |_| true)),
    Hint::new("hint-rack", |battle, seat| {
        in_breather(battle, seat, |own| {
            battle.stands(seat).iter().any(|stand| stand.price.is_some_and(|price| own.coins >= price.into()))
        })
    }),
    Hint::new("hint-fire", |battle, seat| in_breather(battle, seat, |own| own.health < own.greatest_health)),
];
