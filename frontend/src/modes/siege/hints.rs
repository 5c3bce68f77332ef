//! The siege's hints.

use super::state;
use crate::ui::hud::hints::{CHARGE, Hint, SPELLS, for_warden};
use throng_compute::Gait;
use throng_core::{Battle, Phase};

fn by_day(battle: &Battle, seat: usize) -> bool {
    matches!(battle.phase(), Phase::Day { .. }) && for_warden(battle, seat, |_| true)
}

pub const HINTS: &[Hint] = &[
    Hint::new("hint-build", by_day),
    Hint::new("hint-salvage", by_day),
    Hint::new("hint-bank", |battle, seat| state(battle).crew(battle, seat).is_some_and(|crew| crew.carried > 0.0)),
    Hint::new("hint-defend", |battle, _| battle.phase().is_fight()),
    SPELLS,
    CHARGE,
    Hint::new("hint-apple", |battle, _| !battle.apples().is_empty()),
    Hint::new("hint-repair", |battle, _| {
        state(battle).walls().iter().any(|wall| wall.part.health < 0.8 * wall.part.greatest_health)
    }),
    Hint::new("hint-sapper", |battle, seat| {
        let climbs = |kind: u8| battle.kinds()[usize::from(kind)].gait == Gait::Climbs;
        for_warden(battle, seat, |own| own.senses.nearest.iter().any(|body| climbs(body.kind)))
    }),
    Hint::new("hint-campaign", |battle, seat| seat == 0 && by_day(battle, seat) && battle.waves_held() > 0),
];
