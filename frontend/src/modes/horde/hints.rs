//! The horde's hints.

use super::{catalogue, state};
use crate::ui::hud::hints::{CHARGE, Hint, REVIVE, SPELLS, SPIT, for_warden};
use throng_core::Battle;
use throng_core::modes::horde::HeroView;

fn for_hero(battle: &Battle, seat: usize, holds: impl Fn(&HeroView) -> bool) -> bool {
    state(battle).hero(battle, seat).is_some_and(|hero| holds(&hero))
}

pub const HINTS: &[Hint] = &[
    Hint::new("hint-staff", |battle, seat| for_warden(battle, seat, |_| true)),
    REVIVE,
    SPELLS,
    CHARGE,
    SPIT,
    Hint::new("hint-gems", |battle, seat| for_warden(battle, seat, |own| own.kills > 0)),
    Hint::new("hint-queue", |battle, seat| for_warden(battle, seat, |_| battle.choice(seat).is_some())),
    Hint::new("hint-draught", |battle, seat| {
        for_hero(battle, seat, |hero| hero.consumables.iter().any(|held| held.0 > 0))
    }),
    Hint::new("hint-sites", |battle, seat| for_warden(battle, seat, |own| own.kills > 0)),
    Hint {
        subject: |battle, seat| {
            Some((
                "signature",
                catalogue(battle.rules()).signatures[state(battle).hero(battle, seat)?.signature.signature],
            ))
        },
        ..Hint::new("hint-signature", |battle, seat| {
            for_hero(battle, seat, |hero| hero.signature.meter > 0.5 || hero.signature.active.is_some())
        })
    },
];
