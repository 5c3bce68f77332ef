//! The only way that anyone acts on a game.

mod choice;
mod gifts;

pub use choice::{ChoiceView, Occasion, OptionView, Prize};
pub use gifts::Gifts;

use serde::{Deserialize, Serialize};
use throng_compute::{Aim, Vec2};

/// The length of a [walk](Command::Walk) at full speed.
pub(crate) const FULL_TILT: i32 = 1024;

/// Which weapon a shot is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trigger {
    /// A warden's gun, or the Elementalist's staff.
    Gun,
    /// A second weapon, which a card gives.
    Lance,
}

/// What one player does in one tick. One that the rules do not allow is [refused](crate::Notice::Refused).
///
/// `at` is a place in 1/1024 m, east and north of the centre. Guns, elements and designs are numbered from 0, as
/// [`Rules`](crate::Rules) lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
// Replays store the variants by their place, so new ones go last, and none changes its fields.
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Command {
    /// Keeps the hero's walking until the next `Walk`. A length of 1,024 or more is full speed.
    Walk { east: i16, north: i16 },
    /// The trigger is held for this tick. The player aimed at the world as it stood `back` ticks ago. A staff needs an
    /// [`Aim::Point`].
    Fire { trigger: Trigger, aim: Aim, back: u8 },
    /// In a night, at a gun's [stand](crate::Battle::stands): buys the gun, or its next tier if the hero holds it.
    Buy { gun: u8 },
    /// In a night, by the fire. A tap feeds it once, and a key that is `held` at the rules' pace.
    Feed { held: bool },
    /// Answers an [offer](crate::Battle::offer) of elements.
    PickElement { element: u8 },
    /// Takes the card at this place in the hero's [offer](crate::Battle::offer). The first is free, and the others are
    /// bought.
    TakeCard { place: u8 },
    /// Buys a new hand of cards, or of a level's prizes.
    Reroll,
    /// The wait for the next wave is cut short once all are ready.
    Ready(bool),
    /// Takes the next empty seat, or comes back to the player's own.
    Join,
    /// The player keeps the seat and a share of the coins.
    Leave,
    /// From seat 0: ends the run for all, as a defeat would.
    GiveUp,
    /// Points a place out to the others.
    Ping { at: Vec2 },
    /// In a siege or on the stair: buys one of the rules' [designs](crate::Rules::designs), for the tile that this
    /// place is in.
    Build { design: u8, at: Vec2 },
    /// Sells or dismantles what stands on this place's tile.
    Sell { at: Vec2 },
    /// In a siege: buys the next tier of what stands on this place's tile.
    Upgrade { at: Vec2 },
    /// In a siege: until it is said again, the hero salvages or repairs whatever it stands beside.
    Work(bool),
    /// In a siege: braces the nearest wall.
    Brace,
    /// On the stair: calls the next wave.
    StartWave,
    /// Before a first element or school is picked: this seat is the Elementalist, with these gifts.
    Attune(Gifts),
    /// Takes the option at this place in the Elementalist's [choice](crate::Battle::choice).
    Choose { place: u8 },
    /// Leaves the merchant, or turns a revive down.
    Pass,
    /// Casts one of the Elementalist's spells, whose slots count from 0 in the order learnt. Its staff is the gun's
    /// [`Fire`](Self::Fire).
    Cast { slot: u8, at: Vec2 },
    /// Lets go of the spell that the Elementalist is charging.
    Release,
    /// In a horde run: uses one of the rules' consumables.
    Use { consumable: u8 },
    /// Takes up the nearest apple, or spends the one that the hero holds on the nearest damaged building.
    Carry,
    /// Only alone. The run then pays nothing.
    #[doc(hidden)]
    Debug(DebugCommand),
    /// From the host: after this tick the world forgets where monsters have stood, so that a snapshot is small.
    #[doc(hidden)]
    ClearHistory,
    /// A short rush this way, through any crowd. Nothing hurts the hero while it lasts.
    Dash { east: i16, north: i16 },
    /// Puts the card at this place of a level's [choice](crate::Battle::choice) out of the run. Another takes its place.
    Banish { place: u8 },
    /// Before a first school is picked: a bit for each of a horde's weapons that the player has not unlocked.
    #[doc(hidden)]
    Withhold { weapons: u64 },
}

/// A change to the signature, for trying it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(hidden)]
pub enum DebugCommand {
    Proc,
    NextTier,
    NextSignature,
}

impl Command {
    /// A shot at the world as it stands.
    pub fn fire(trigger: Trigger, aim: Aim) -> Self {
        Self::Fire { trigger, aim, back: 0 }
    }

    pub(crate) fn while_choosing(&self) -> WhileChoosing {
        use Command::*;
        use WhileChoosing::*;
        match self {
            Attune(_) | Withhold { .. } | Choose { .. } | Pass | Reroll | Banish { .. } | TakeCard { .. } => Answers,
            Walk { .. } | Work(_) | Release => IsKept,
            Fire { .. } | Cast { .. } | Dash { .. } | Use { .. } | Carry | Ping { .. } | Debug(_) => IsDropped,
            Buy { .. } | Feed { .. } | PickElement { .. } | Ready(_) | StartWave => IsDropped,
            Build { .. } | Sell { .. } | Upgrade { .. } | Brace => IsDropped,
            Join | Leave | GiveUp | ClearHistory => IsDropped,
        }
    }
}

/// What becomes of a command while the game stands still for a [choice](crate::Battle::choice).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhileChoosing {
    /// The game goes on with it.
    Answers,
    /// It tells of a key that is held or let go, so the last of its kind is kept.
    IsKept,
    IsDropped,
}

/// A command, and the seat that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// From 0. On the stair the one player has seat 0.
    pub seat: u8,
    /// What it does.
    pub command: Command,
}

impl Play {
    pub(crate) const CLEAR_HISTORY: Self = Self { seat: 0, command: Command::ClearHistory };
}

/// Why a command did nothing. A refused command costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// Nobody is in that seat, or it is not the next to be taken.
    NoSuchSeat,
    /// It cannot be done in this phase, or nothing waits for this answer.
    NotNow,
    /// The hero does not stand near enough.
    TooFar,
    /// The hero cannot pay the coins, gold or scrap.
    TooFewCoins,
    /// The hero has fallen.
    Down,
    /// The hero came late, and is still choosing.
    Sheltered,
    /// The hero does not have that weapon, spell or item.
    NotHeld,
    /// This mode or this offer has no such thing.
    NotOffered,
    /// There is no higher tier.
    TopTier,
    /// Something stands there already.
    Taken,
    /// Nothing can be built there.
    OffLimits,
    /// As much has been built as there is room for.
    NoRoom,
    /// There is nothing at that place to act on.
    NothingThere,
    /// The wall has all the braces that it can take.
    FullyBraced,
    /// The spell costs more mana than the Elementalist has.
    TooLittleMana,
    /// The spell or the dash is not ready again yet.
    CoolingDown,
}

#[cfg(test)]
mod tests;
