//! What a game says back.

use crate::command::{Prize, Refusal};
use serde::{Deserialize, Serialize};
use throng_compute::Vec2;

/// What happened in a tick, for whoever is watching.
///
/// `seat` is who did it or had it happen, and `at` is a place in 1/1024 m. Other things are numbered from 0, in the
/// rules' order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Notice {
    /// A command did nothing.
    Refused { seat: u8, why: Refusal },
    /// This wave has begun, counted from 1.
    WaveOpened(u32),
    /// This wave is over.
    WaveHeld(u32),
    /// The hero's offer is new: a deal, a reroll, or an element to pick.
    Dealt { seat: u8, rerolled: bool },
    /// The hero took the card at this place of its hand, by choice or as the wave opened, for so many coins.
    CardTaken { seat: u8, place: u8, price: u32 },
    /// The hero took up an element.
    ElementPicked { seat: u8, element: u8 },
    /// The hero bought a gun or a tier, at its stand.
    Bought { seat: u8, gun: u8 },
    /// The hero fed the fire.
    Fed { seat: u8 },
    /// The hero's line of this element reached a level, counted from 1.
    LevelReached { seat: u8, element: u8, level: u8 },
    /// The hero is down.
    Fell { seat: u8 },
    /// The hero is up again.
    Rose { seat: u8 },
    /// The hero came late, or came back.
    Joined { seat: u8 },
    /// The hero is away, and keeps its seat.
    Left { seat: u8 },
    /// The hero pointed a place out.
    Pinged { seat: u8, at: Vec2 },
    /// Something was bought for the tile with this centre.
    Built { seat: u8, at: Vec2 },
    /// What stands there reached its next tier.
    Upgraded { seat: u8, at: Vec2 },
    /// What stood there was sold, for so much gold or scrap.
    Sold { seat: u8, at: Vec2, refund: u32 },
    /// A structure fell, or a wall with its middle here.
    Destroyed { at: Vec2 },
    /// The hero braced a wall, counted clockwise from the north.
    Braced { seat: u8, wall: u8 },
    /// The hero took this much scrap from a wreck.
    Salvaged { seat: u8, scrap: u32 },
    /// The hero brought this much scrap inside the walls.
    Banked { seat: u8, scrap: u32 },
    /// A siege's day is over, and this night comes.
    DuskFell(u32),
    /// This night of a siege is over.
    DayBroke(u32),
    /// A spell's mana is spent, and any build-up or charge starts.
    Cast { seat: u8, spell: u8 },
    /// One of the rules' [looks](crate::Rules::looks) acts or begins to, having come `from` somewhere. A chain, and
    /// what seeks the healthiest, find their places on the GPU.
    #[doc(hidden)]
    Worked { seat: u8, look: u8, from: Vec2, at: Vec2, radius: throng_compute::units::Length },
    /// The Elementalist has a prize: by a choice, from the ground or at a site.
    Gained { seat: u8, prize: Prize },
    /// The party reached this level.
    LevelledUp(u32),
    /// The Elementalist used a consumable.
    Used { seat: u8, consumable: u8 },
    /// The Elementalist's Signature's meter filled, and it is active.
    Procced { seat: u8 },
    /// The Elementalist used one of the arena's sites.
    SiteUsed { seat: u8, site: u8 },
    /// An inscription was touched.
    InscriptionTouched { at: Vec2 },
    /// One of the arena's landmarks was found.
    LandmarkFound(u8),
    /// A climax's hazard struck the ground.
    HazardStruck { at: Vec2 },
    /// An apple was eaten by a hero, or by the building at this place.
    AppleEaten { at: Vec2 },
    /// One of the director's events has begun, with its warning.
    Announced(u8),
    /// The hero began a dash.
    Dashed { seat: u8 },
    /// A circle of a monster's special attack struck the ground.
    SpecialStruck { at: Vec2, radius: throng_compute::units::Length },
    /// The boss began its second phase.
    BossEnraged,
    /// At a night's dawn and at the run's end: what to add to this seat's career.
    #[doc(hidden)]
    Paid { seat: u8, payout: Payout },
}

/// What a run has added for one seat since it last paid that seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Payout {
    pub xp: u64,
    /// The XP of the run's earlier payouts.
    pub earlier: u64,
    /// The XP that a campaign paid before it was taken up again.
    pub brought: u64,
    /// The hero has held a wave, so the run counts as played.
    pub counts: bool,
    /// The win paid a share.
    pub won: bool,
}

#[doc(hidden)]
impl Payout {
    /// Of the whole run so far.
    pub fn total(&self) -> u64 {
        self.brought.saturating_add(self.earlier).saturating_add(self.xp)
    }

    pub fn bringing(self, brought: u64) -> Self {
        Self { brought, ..self }
    }
}
