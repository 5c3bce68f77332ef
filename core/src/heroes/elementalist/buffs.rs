//! What spells do for the caster's own side: healing, shields and auras, on heroes and buildings alike.

use crate::exact::{Decimal, Exact};
use crate::rules::AuraBuff;
use serde::{Deserialize, Serialize};
use throng_compute::Vec2;
use throng_compute::units::{Health, Length, SECOND, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shield {
    pub amount: Health,
    pub until: Ticks,
    /// Until then, blows cost it half.
    pub parries_until: Ticks,
    /// Of what raised it.
    pub label: u8,
}

/// One tick's help for all that is within a circle.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SupportPulse {
    pub at: Vec2,
    pub radius: Length,
    pub heal: Health,
    pub repair: Health,
    pub shield: Shield,
    pub aura: AuraBuff,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Buffs {
    pub shield: Shield,
    #[serde(rename = "blessing")]
    pub aura: AuraBuff,
}

impl AuraBuff {
    pub fn times(self, factor: Decimal) -> Self {
        let [armour, haste, pace, staff_rate] = self.parts().map(|part| (part.exact() * factor).to_decimal());
        Self { armour, haste, pace, staff_rate }
    }

    pub fn parts(self) -> [Decimal; 4] {
        [self.armour, self.haste, self.pace, self.staff_rate]
    }

    /// Armour adds up. Of the others, the strongest counts.
    fn and(self, other: Self) -> Self {
        Self {
            armour: self.armour + other.armour,
            haste: self.haste.max(other.haste),
            pace: self.pace.max(other.pace),
            staff_rate: self.staff_rate.max(other.staff_rate),
        }
    }
}

impl Buffs {
    pub fn shield_left(&self, tick: Ticks) -> Health {
        if tick < self.shield.until { self.shield.amount } else { 0 }
    }

    /// Only the largest counts.
    pub fn raise_shield(&mut self, tick: Ticks, shield: Shield) {
        if shield.amount > 0 && shield.amount >= self.shield_left(tick) {
            self.shield = shield;
        }
    }

    /// Takes this tick's pulses. Returns the healing and the repair in them.
    pub fn receive<'a>(&mut self, tick: Ticks, pulses: impl Iterator<Item = &'a SupportPulse>) -> (Health, Health) {
        self.aura = AuraBuff::default();
        // Blows are reported late, so it is kept a little past its end.
        if tick > self.shield.until + SECOND / 4 {
            self.shield = Shield::default();
        }
        pulses.fold((0, 0), |(heal, repair): (Health, Health), aid| {
            self.aura = self.aura.and(aid.aura);
            self.raise_shield(tick, aid.shield);
            (heal.saturating_add(aid.heal), repair.saturating_add(aid.repair))
        })
    }

    /// Of a blow struck on this tick: what gets through, and what the shield took.
    pub fn soften(&mut self, tick: Ticks, blow: Health, own_armour: Decimal) -> (Health, Health) {
        let hundred = Decimal::ONE * 100;
        let blow = (Exact::from(blow) * hundred / (hundred + own_armour + self.aura.armour)).floor();
        let stretch = 1 + u32::from(tick < self.shield.parries_until);
        let taken = blow.min(self.shield_left(tick).saturating_mul(stretch));
        self.shield.amount -= taken.div_ceil(stretch);
        (blow - taken, taken)
    }
}
