//! Single events, for pictures and sounds.

use super::Side;
use crate::content::Verdict;
use crate::math::Vec2;
use crate::units::Health;
use serde::{Deserialize, Serialize};

/// Something to show or to sound. Rules must not read it, since [the list](super::Report::events) is not the same
/// everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// In 1/1024 m.
    pub at: Vec2,
}

/// What an [`Event`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventKind {
    /// By a hero's ray, chain, missile or minion, and by a hero's areas too once there are ailments, payloads or minions.
    Hit {
        /// Who struck.
        by: Side,
        /// The id of the body struck.
        body: u32,
        /// The effect's.
        label: u8,
        /// What the body took.
        amount: Health,
        /// It met the weak spot.
        weak: bool,
    },
    /// A body was killed.
    Death {
        /// Who dealt it the largest amount.
        by: Side,
        /// Its id.
        body: u32,
        /// Its kind.
        kind: u8,
    },
    /// A hero's dose added to a burn.
    Kindle {
        /// Who owns the burn now.
        by: Side,
        /// The body's kind.
        kind: u8,
        /// The steps that it has reached.
        burn: u32,
    },
    /// One beat of a hero's burn or ailment.
    Burn {
        /// Who owns it.
        by: Side,
        /// The body's id.
        body: u32,
        /// The body's kind.
        kind: u8,
        /// What the body took.
        amount: Health,
    },
    /// A hero's chill froze a body.
    Freeze {
        /// Who owns the freeze.
        by: Side,
    },
    /// A ray [rolled](crate::Roll) against a body.
    Roll {
        /// Who rolled.
        by: Side,
        /// The body's id.
        body: u32,
        /// 0 for a [sure](crate::Test::Sure) roll.
        d20: u8,
        /// What came of it.
        verdict: Verdict,
        /// The damage, after resistance.
        amount: Health,
    },
    /// A mark was set off.
    Reaction {
        /// Who set it off.
        hitter: Side,
        /// Who built it.
        builder: Side,
        /// The [tally](crate::Effect::reaction) of its effect.
        reaction: u8,
    },
    /// A body began to warn of an attack.
    Warning {
        /// Its id.
        body: u32,
        /// Its kind.
        kind: u8,
    },
    /// A body's attack reached a hero. Its place is where the blow came from.
    Blow {
        /// Who was struck.
        seat: u8,
        /// The body's id.
        body: u32,
        /// The attack's damage.
        amount: Health,
    },
    /// A hero took a pickup.
    Pickup {
        /// Who took it.
        seat: u8,
        /// What it was.
        item: u8,
    },
}
