//! Ailments, minions and payloads as rows of the `rules` uniform.

use super::{effect_row, flag};
use crate::content::{Affliction, Ailment, Content, Hold, Minion, Payload, Potency};
use crate::shaders::constants::*;
use crate::shaders::rows::{AfflictionRow, AilmentRow, MinionKindRow, PayloadRow, PotencyRow, uniform_array};
use std::iter::once;

impl Ailment {
    fn row(&self, stature: usize) -> AilmentRow {
        AilmentRow {
            most: self.most[stature],
            lasts_permille: self.lasts_permille[stature],
            resets: self.resets.into(),
            becomes: self.becomes.map_or(NONE, |(ailment, _)| ailment.0.into()),
            becomes_ticks: self.becomes.map_or(0, |(_, ticks)| ticks),
            barred_by: self.barred_by.map_or(0, |ailment| 1 << ailment.0),
            rest: self.rest,
            hold: match self.hold {
                Hold::Free => 0,
                Hold::Rooted => ROOTED,
                Hold::Stunned => STUNNED,
            },
            takes_more: self.takes_more,
            deals_less: self.deals_less,
        }
    }
}

impl Potency {
    fn row(self) -> PotencyRow {
        PotencyRow { label: self.label.into(), flat: self.flat, share: self.share, overload: effect_row(self.overload) }
    }
}

impl Minion {
    fn row(&self) -> MinionKindRow {
        MinionKindRow {
            flags: flag(self.health.is_some(), MORTAL) | flag(self.flies, FLYING) | flag(self.keeps_prey, KEEPS_PREY),
            health: self.health.unwrap_or(0),
            speed: self.speed,
            radius: self.radius,
            leash: self.leash,
            range: self.range,
            period: self.period,
            weapon: self.weapon.row(),
            devours: self.devours,
            look: self.look.into(),
        }
    }
}

impl Payload {
    fn row(&self) -> PayloadRow {
        PayloadRow {
            afflictions: self.afflictions.len() as u32,
            slow: self.slow,
            shove: self.shove,
            onset: self.on_onset.map_or(0, |(ailment, pulse)| u32::from(ailment.0) << 10 | pulse.row()),
        }
    }

    fn affliction_rows(&self) -> impl Iterator<Item = AfflictionRow> {
        let row = |Affliction { ailment, amount, ticks, chance }| AfflictionRow {
            ailment: ailment.0.into(),
            amount,
            ticks,
            chance: chance.0,
        };
        let own = (0..MAX_AFFLICTIONS as usize).map(|nth| self.afflictions.get(nth).copied());
        own.chain([self.when_pinned]).map(move |affliction| affliction.map(row).unwrap_or_default())
    }
}

impl Content {
    pub(super) fn encode_ailments_and_minions(&self, words: &mut Vec<u32>) {
        let ailments = self.ailments.iter().flat_map(|ailment| (0..STATURES as usize).map(|nth| ailment.row(nth)));
        uniform_array(ailments, MAX_AILMENTS * STATURES, words);
        uniform_array(once(MinionKindRow::default()).chain(self.minions.iter().map(Minion::row)), MINION_KINDS, words);
        let potencies = self.ailments.iter().flat_map(|ailment| ailment.by_seat).map(Potency::row);
        uniform_array(potencies, MAX_AILMENTS * MAX_HEROES, words);
    }

    pub(crate) fn encode_payloads(&self, words: &mut Vec<u32>) {
        let none = Payload::default();
        let payloads = || once(&none).chain(self.effects.iter().map(|effect| &effect.payload));
        uniform_array(payloads().map(Payload::row), MAX_EFFECTS, words);
        uniform_array(payloads().flat_map(Payload::affliction_rows), MAX_EFFECTS * AFFLICTION_ROWS, words);
    }
}
