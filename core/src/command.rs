//! The only way that anyone acts on a game, and what the game says back.

use crate::career::Payout;
use crate::caster::Gifts;
use crate::horde::Prize;
use serde::{Deserialize, Serialize};
use throng_compute::{Aim, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    Gun,
    Lance,
}

/// Guns and elements are numbered in the rules' order. Replays store these by their place, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Keeps her walking until the next `Walk`. A length of 1,024 or more is full speed.
    Walk {
        east: i16,
        north: i16,
    },
    /// The trigger is held for this tick. She aimed at the world as it stood `back` ticks ago.
    Fire {
        trigger: Trigger,
        aim: Aim,
        back: u8,
    },
    /// At a gun's stand: buys the gun, or its next tier if she holds it.
    Buy {
        gun: u8,
    },
    /// A tap feeds the fire once. Held, it feeds at the rules' pace.
    Feed {
        held: bool,
    },
    PickElement {
        element: u8,
    },
    /// The first is free, and the others are bought.
    TakeCard {
        place: u8,
    },
    Reroll,
    Ready(bool),
    /// Takes the next empty seat, or comes back to her own.
    Join,
    /// She keeps her seat, and her share of the coins.
    Leave,
    /// From seat 0: ends the run for all, as a defeat would.
    GiveUp,
    /// Points a place out to the others.
    Ping {
        at: Vec2,
    },
    /// Buys one of the rules' classes or structures, for the tile that this place is in.
    Build {
        design: u8,
        at: Vec2,
    },
    /// Sells or dismantles what stands on this place's tile.
    Sell {
        at: Vec2,
    },
    Upgrade {
        at: Vec2,
    },
    /// Until it is said again, she salvages or repairs whatever she stands beside.
    Work(bool),
    /// The nearest wall.
    Brace,
    StartWave,
    /// Before a first element or school is picked: this seat is the Elementalist, with these gifts.
    Attune(Gifts),
    /// One of the options of his [choice](crate::Battle::choice).
    Choose {
        place: u8,
    },
    /// Leaves the merchant, or turns a revive down.
    Pass,
    /// The spell in one of his [slots](crate::view::CasterView::slots). His staff is the gun's [`Fire`](Self::Fire).
    Cast {
        slot: u8,
        at: Vec2,
    },
    /// The spell that he is charging.
    Release,
    Use {
        consumable: u8,
    },
    /// Takes up the nearest apple, or spends the one that she holds on the nearest damaged building.
    Carry,
    /// Only alone. The run then leaves no [spoils](crate::Horde::spoils).
    Tinker(Tinker),
}

/// A change to the signature, for trying it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tinker {
    Proc,
    NextTier,
    NextSignature,
}

impl Command {
    /// At the world as it stands.
    pub fn fire(trigger: Trigger, aim: Aim) -> Self {
        Self::Fire { trigger, aim, back: 0 }
    }
}

/// A command, and the seat that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub seat: u8,
    pub command: Command,
}

/// Why a command did nothing. A refused command costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    NoSuchSeat,
    NotNow,
    TooFar,
    /// Or gold, or scrap.
    TooFewCoins,
    Down,
    Sheltered,
    NotHeld,
    NotOffered,
    TopTier,
    /// Something stands there already.
    Taken,
    /// Nothing can be built there.
    OffLimits,
    /// As much has been built as there is room for.
    NoRoom,
    NothingThere,
    FullyBraced,
    TooLittleMana,
    CoolingDown,
}

/// What happened in a tick, for whoever is watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    Refused {
        seat: u8,
        why: Refusal,
    },
    WaveOpened(u32),
    WaveHeld(u32),
    /// Her offer is new: a deal, a reroll, or an element to pick.
    Dealt {
        seat: u8,
        rerolled: bool,
    },
    /// From this place of her hand, by her choice or as the wave opened.
    CardTaken {
        seat: u8,
        place: u8,
        price: u32,
    },
    ElementPicked {
        seat: u8,
        element: u8,
    },
    /// A gun or a tier, at its stand.
    Bought {
        seat: u8,
        gun: u8,
    },
    Fed {
        seat: u8,
    },
    LevelReached {
        seat: u8,
        element: u8,
        level: u8,
    },
    Fell {
        seat: u8,
    },
    Rose {
        seat: u8,
    },
    Joined {
        seat: u8,
    },
    Left {
        seat: u8,
    },
    Pinged {
        seat: u8,
        at: Vec2,
    },
    Built {
        seat: u8,
        at: Vec2,
    },
    Upgraded {
        seat: u8,
        at: Vec2,
    },
    Sold {
        seat: u8,
        at: Vec2,
        refund: u32,
    },
    /// A structure, or a wall at its middle.
    Destroyed {
        at: Vec2,
    },
    Braced {
        seat: u8,
        wall: u8,
    },
    Salvaged {
        seat: u8,
        scrap: u32,
    },
    Banked {
        seat: u8,
        scrap: u32,
    },
    /// Before this night.
    DuskFell(u32),
    /// After this night. The campaign can be saved as it then stands.
    DayBroke(u32),
    /// Its mana is spent, and any build-up or charge starts.
    Cast {
        seat: u8,
        spell: u8,
    },
    /// One of the rules' [looks](crate::Rules::looks) acts or begins to, having come `from` somewhere. A chain, and what
    /// seeks the healthiest, find their places on the GPU.
    Worked {
        seat: u8,
        look: u8,
        from: Vec2,
        at: Vec2,
        radius: throng_compute::units::Length,
    },
    /// By a choice, from the ground or at a site.
    Gained {
        seat: u8,
        prize: Prize,
    },
    /// The party's.
    LevelledUp(u32),
    Used {
        seat: u8,
        consumable: u8,
    },
    Procced {
        seat: u8,
    },
    SiteUsed {
        seat: u8,
        site: u8,
    },
    InscriptionTouched {
        at: Vec2,
    },
    LandmarkFound(u8),
    HazardStruck {
        at: Vec2,
    },
    /// By a hero, or by the building at this place.
    AppleEaten {
        at: Vec2,
    },
    /// At a night's dawn and at the run's end: what to add to this seat's career.
    Paid {
        seat: u8,
        payout: Payout,
    },
}
