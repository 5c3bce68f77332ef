//! What fights in a world, as data.

mod ailment;
mod dice;
mod drops;
mod effect;
mod encoding;
mod kind;
mod minion;
mod status;
mod validation;

pub use ailment::{Affliction, Ailment, AilmentId, Hold, Payload, Potency};
pub use dice::{Guard, Roll, Test, Verdict};
pub use drops::{DropOdds, DropRule, Pool};
pub use effect::{Arrow, Chain, Echo, Effect, EffectId, FollowUp, Missile, Ray, Shape};
pub use kind::{Attack, AttackStyle, Gait, Kind, Split, Stature, WeakSpot};
pub use minion::Minion;
pub use status::{Dose, Mark, Marks, Status, StatusClock, StatusId};
pub(crate) use validation::{MAX_ARROW_SPEED, MAX_RADIUS, MAX_RANGE, MAX_SHOVE, MAX_TICKS};

use serde::{Deserialize, Serialize};

/// The tables that a world's kernels read. They can be [replaced](crate::World::set_content) between ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    /// At most [`MAX_KINDS`](crate::limits::MAX_KINDS).
    pub kinds: Vec<Kind>,
    /// At most 383.
    pub effects: Vec<Effect>,
    /// At most 63.
    pub statuses: Vec<Status>,
    /// At most two for each pool.
    pub drops: Vec<DropRule>,
    /// At most [`MAX_AILMENTS`](crate::limits::MAX_AILMENTS).
    pub ailments: Vec<Ailment>,
    /// At most 63.
    pub minions: Vec<Minion>,
    /// Kills whose killing amount had this label are [also counted apart](crate::Report::watched_kills).
    pub watched_label: Option<u8>,
}

/// Returns the row's index. A table too long for its ids is refused by [`Content::check`].
fn append<T>(table: &mut Vec<T>, row: T) -> usize {
    table.push(row);
    table.len() - 1
}

impl Content {
    /// Appends a row, and returns its id.
    pub fn add_effect(&mut self, effect: Effect) -> EffectId {
        EffectId(append(&mut self.effects, effect) as u16)
    }

    /// Appends a row, and returns its id.
    pub fn add_status(&mut self, status: Status) -> StatusId {
        StatusId(append(&mut self.statuses, status) as u16)
    }

    /// Appends a row, and returns its id.
    pub fn add_ailment(&mut self, ailment: Ailment) -> AilmentId {
        AilmentId(append(&mut self.ailments, ailment) as u8)
    }

    pub(crate) fn effect(&self, id: EffectId) -> &Effect {
        &self.effects[usize::from(id.0)]
    }

    /// Whether it needs a world that [ails](crate::Setup::ails).
    pub(crate) fn ails(&self) -> bool {
        let has_payload = self.effects.iter().any(|effect| effect.payload != Payload::default());
        has_payload || !self.ailments.is_empty() || !self.minions.is_empty()
    }

    /// The pulses in which missiles and arrows end.
    pub(crate) fn blasts(&self) -> impl Iterator<Item = EffectId> {
        self.effects.iter().filter_map(|effect| effect.missile().map_or_else(|| effect.arrow()?.then, |it| it.then))
    }

    /// The pulses that bodies can come to owe through their ailments.
    pub(crate) fn ailment_pulses(&self) -> impl Iterator<Item = EffectId> {
        let overloads = self.ailments.iter().flat_map(|ailment| ailment.by_seat).filter_map(|potency| potency.overload);
        overloads.chain(self.effects.iter().filter_map(|effect| Some(effect.payload.on_onset?.1)))
    }

    /// How many bodies a chain and those that carry on from it can strike.
    pub(crate) fn leaps(&self, first: Option<EffectId>) -> u32 {
        self.chains_from(first).map(|chain| chain.targets).sum()
    }

    /// Cut off after more chains than are allowed, so that a loop ends too.
    fn chains_from(&self, first: Option<EffectId>) -> impl Iterator<Item = &Chain> {
        let chain = |id: Option<EffectId>| match &self.effects.get(usize::from(id?.0))?.shape {
            Shape::Chain(chain) => Some(chain),
            _ => None,
        };
        std::iter::successors(chain(first), move |last| chain(last.then))
            .take(crate::shaders::constants::MAX_LEAPS as usize + 1)
    }
}

/// A probability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(u32);

impl Chance {
    /// 0, which is the default.
    pub const NEVER: Self = Self(0);
    /// 1.
    pub const ALWAYS: Self = Self(1 << 31);

    /// `times` in `out_of`, and certain past that.
    pub fn of(times: u64, out_of: u64) -> Self {
        Self(((u128::from(times.min(out_of)) << 31) / u128::from(out_of.max(1))) as u32)
    }

    /// Whether a random word falls within this chance.
    pub fn admits(self, draw: u32) -> bool {
        draw >> 1 < self.0
    }
}
