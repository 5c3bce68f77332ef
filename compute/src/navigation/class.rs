//! The groups of kinds that share a flow field.

use super::lattice::Lattice;
use crate::content::{Gait, Kind};
use crate::setup::{Cover, Setup};
use crate::units::{Length, METRE};
use serde::{Deserialize, Serialize};

/// What a gap between two covers must have to spare for a body to find it by steering alone.
const STEERING_ROOM: Length = METRE / 4;

/// Kinds of one gait that are as many nodes wide. It has the largest of their radii, and the least of their heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Class {
    pub gait: Gait,
    pub radius: Length,
    pub height: Length,
}

impl Class {
    pub const FLYERS: Self = Self { gait: Gait::Flies, radius: 0, height: 0 };

    /// Of a kind that goes by this gait, among those that are in the world.
    pub fn of<'a>(kind: &Kind, gait: Gait, others: impl Iterator<Item = &'a Kind>, lattice: &Lattice) -> Self {
        let own = Self { gait, radius: kind.radius, height: kind.height };
        let is_alike =
            |other: &&Kind| other.gait != Gait::Flies && lattice.span(other.radius) == lattice.span(own.radius);
        others.filter(is_alike).fold(own, |class, other| Self {
            radius: class.radius.max(other.radius),
            height: class.height.min(other.height),
            gait,
        })
    }

    pub fn covers<'a>(&self, setup: &'a Setup) -> impl Iterator<Item = &'a Cover> + Clone + use<'a> {
        let Self { gait, height, .. } = *self;
        setup.covers.iter().filter(move |cover| gait != Gait::Flies && cover.height * 3 > height)
    }

    /// Whether some two covers make a notch, out of which steering round one at a time would never lead.
    pub fn meets_notches(&self, setup: &Setup) -> bool {
        let (covers, room) = (self.covers(setup), 2 * self.radius + STEERING_ROOM);
        let is_tight = |one: &Cover, other: &Cover| (one.at - other.at).is_within(one.radius + other.radius + room);
        covers.clone().zip(1..).any(|(one, next)| covers.clone().skip(next).any(|other| is_tight(one, other)))
    }

    /// The most that a world can have at once.
    pub fn most_in(setup: &Setup) -> usize {
        let lattice = Lattice::of(setup);
        let gaits = |kind: &Kind| [Gait::Walks, kind.gait].map(|gait| (gait as u8, lattice.span(kind.radius)));
        std::collections::BTreeSet::from_iter(setup.content.kinds.iter().flat_map(gaits)).len()
    }
}
