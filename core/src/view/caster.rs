//! The Elementalist, what he has at work in the world, and the lists that his rules number.

use super::{in_metres, metres, points, seconds};
use crate::battle::Battle;
use crate::exact::Decimal;
use crate::heroes::elementalist::{Caster, MANA, SLOTS, Working};
use crate::rules::{Anchor, EffectRule, Motion, Rules, Shape, names};
use throng_compute::units::{FINE_METRE, SECOND, UNIT};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SchoolView<'a> {
    pub name: &'a str,
    /// In Essence, and 0 for one that is open from the start.
    pub price: u32,
    /// By rank.
    pub spells: &'a [usize],
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpellView<'a> {
    pub name: &'a str,
    pub mana: u32,
    pub cooldown: f32,
    /// In Essence, beyond its school's.
    pub price: u32,
    /// Its school and its rank from 1. A combo has none.
    pub rank: Option<(usize, usize)>,
    pub combo: Option<[usize; 2]>,
    /// It builds up before it acts.
    pub is_ultimate: bool,
    /// It grows from [`Cast`](crate::Command::Cast) until [`Release`](crate::Command::Release).
    pub is_charged: bool,
    /// Whether Might and Breadth would change it. A path that would not is not sold.
    pub paths: [bool; 2],
}

/// A spell that he knows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlotView {
    pub spell: usize,
    /// The seconds of its cooldown that are left.
    pub wait: f32,
    pub is_affordable: bool,
    /// It is in flight, and a second cast ends it there.
    pub can_end: bool,
    pub has_might: bool,
    pub has_breadth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChargeView {
    pub slot: usize,
    /// It reaches 1 as the flash begins.
    pub fullness: f32,
    pub is_flashing: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CasterView {
    pub level: u32,
    pub mana: f32,
    pub greatest_mana: f32,
    /// The schools in the order picked, which his staff grows with.
    pub picks: Vec<usize>,
    /// Four in the order learned, and then the combo's.
    pub slots: [Option<SlotView>; SLOTS],
    pub charge: Option<ChargeView>,
    /// What each of his labels stands for, and the damage under it: a spell, a weapon, his signature, or `staff`,
    /// `ailments`, `relic` or `party`.
    pub damage_by: Vec<(String, f32)>,
}

/// A zone, or any effect that is still to come.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActiveEffectView {
    pub seat: usize,
    /// Its place among [`Rules::looks`].
    pub look: usize,
    /// One for each of an orbit's blades, and otherwise one.
    pub places: Vec<[f32; 2]>,
    /// The way that it flies or was aimed. A strip lies across it.
    pub toward: [f32; 2],
    /// It moves with its caster, or else flies at this speed.
    pub follows: bool,
    pub speed: f32,
    pub radius: f32,
    /// A strip's length and width.
    pub strip: Option<[f32; 2]>,
    /// How far its warning or build-up has run, from 0 to 1. `None` once it acts.
    pub warning: Option<f32>,
    /// The seconds since it began to act, and those that it has left if it has an end.
    pub age: f32,
    pub left: Option<f32>,
}

/// As much of an effect's shape as a look for it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    Projectile,
    Strike,
    Chain,
    Ray,
    Pulse,
    Zone,
    Strip,
    /// What deals no damage at once, such as a summoning or a pulse that only heals.
    Harmless,
}

impl Outline {
    fn of(effect: &EffectRule) -> Self {
        match effect.shape {
            Shape::Projectile { .. } => Self::Projectile,
            Shape::Strike => Self::Strike,
            Shape::Chain { .. } => Self::Chain,
            Shape::Zone(zone) if zone.strip.is_some() => Self::Strip,
            Shape::Zone(_) => Self::Zone,
            Shape::Ray { .. } if effect.damage > Decimal::ZERO => Self::Ray,
            Shape::Pulse if effect.damage > Decimal::ZERO => Self::Pulse,
            _ => Self::Harmless,
        }
    }
}

#[doc(hidden)]
impl Rules {
    /// Whether a player can be the Elementalist. Without him the lists below are empty.
    pub fn has_schools(&self) -> bool {
        self.book.lore.is_some()
    }

    pub fn schools(&self) -> Vec<SchoolView<'_>> {
        let schools = self.book.lore.iter().flat_map(|lore| &lore.schools);
        schools.map(|school| SchoolView { name: &school.name, price: school.price, spells: &school.spells }).collect()
    }

    pub fn spells(&self) -> Vec<SpellView<'_>> {
        let Some(lore) = &self.book.lore else { return Vec::new() };
        (lore.spells.iter().enumerate())
            .map(|(index, spell)| SpellView {
                name: &spell.name,
                mana: spell.mana,
                cooldown: seconds(spell.cooldown),
                price: spell.price,
                rank: lore.rank_of(index).map(|(school, rank)| (school, rank + 1)),
                combo: spell.combo,
                is_ultimate: spell.build_up > 0,
                is_charged: spell.charge.is_some(),
                paths: lore.paths_of(index),
            })
            .collect()
    }

    /// The Essence that each path of a spell costs.
    pub(crate) fn path_price(&self) -> u32 {
        self.book.lore.as_ref().map_or(0, |lore| lore.hero.path_price)
    }

    /// The effects' names. An effect's [`look`](throng_compute::Effect::look) in the world is its place here plus 1.
    pub fn looks(&self) -> Vec<&str> {
        self.book.lore.as_ref().map_or(Vec::new(), |lore| names(&lore.effects))
    }

    /// By look.
    pub fn outlines(&self) -> Vec<Outline> {
        self.book.lore.iter().flat_map(|lore| &lore.effects).map(Outline::of).collect()
    }

    /// A minion's [`look`](throng_compute::Minion::look) in the world is its place here.
    pub fn summons(&self) -> Vec<&str> {
        self.book.lore.as_ref().map_or(Vec::new(), |lore| names(&lore.summons))
    }

    /// The seconds from one dose of a burn's or an ailment's damage to the next.
    pub fn beat(&self) -> f32 {
        seconds(self.book.clock.beat)
    }

    /// In the world's order.
    pub fn ailments(&self) -> Vec<&str> {
        self.book.lore.as_ref().map_or(Vec::new(), |lore| names(&lore.ailments))
    }
}

#[doc(hidden)]
impl Battle {
    fn slot_view(&self, seat: usize, caster: &Caster, slot: usize) -> Option<SlotView> {
        let known = caster.spells[slot]?;
        Some(SlotView {
            spell: known.spell,
            wait: seconds(known.wait.div_ceil(1000)),
            is_affordable: caster.mana >= self.lore().spells[known.spell].mana * MANA,
            can_end: self.in_flight(seat, known.art).is_some(),
            has_might: known.has_might,
            has_breadth: known.has_breadth,
        })
    }

    /// `None` unless the Elementalist is in this seat.
    pub fn caster(&self, seat: usize) -> Option<CasterView> {
        let warden = self.state.wardens.get(seat)?;
        let (caster, lore) = (warden.caster.as_deref()?, self.lore());
        let charge = caster.charging.and_then(|charging| {
            let rule = lore.spells[caster.spells[charging.slot]?.spell].charge?;
            let held = self.tick().saturating_sub(charging.since);
            Some(ChargeView {
                slot: charging.slot,
                fullness: (held as f32 / rule.flash[0].max(1) as f32).min(1.0),
                is_flashing: (rule.flash[0]..=rule.flash[1]).contains(&held),
            })
        });
        Some(CasterView {
            level: caster.level,
            mana: caster.mana as f32 / MANA as f32,
            greatest_mana: caster.greatest_mana(lore) as f32 / MANA as f32,
            picks: caster.picks.clone(),
            slots: std::array::from_fn(|slot| self.slot_view(seat, caster, slot)),
            charge,
            damage_by: self.damage_by_source(seat).map(|(name, amount)| (name.into(), points(amount))).collect(),
        })
    }

    /// How many of a school's ranks he could take, with the talents that he has brought.
    #[doc(hidden)]
    pub fn ranks_open(&self, seat: usize, school: usize) -> usize {
        let (gifts, lore) = (&self.caster_in(seat).gifts, self.lore());
        lore.schools[school].spells.iter().take_while(|&&spell| gifts.has_spell(lore, spell)).count()
    }

    /// What a label stands for in an Elementalist's seat, as in [`CasterView::damage_by`].
    pub fn source(&self, seat: usize, label: u8) -> Option<&str> {
        self.state.wardens.get(seat)?.caster.as_ref()?;
        self.sources(seat).find(|source| source.1 == label).map(|source| source.0)
    }

    fn working_view(&self, working: &Working) -> ActiveEffectView {
        let (tick, effect) = (self.tick(), &self.lore().effects[working.effect]);
        let scale = self.scale_of(working.seat, working.art);
        let wait = working.begins.saturating_sub(tick);
        let (follows, speed) = match effect.zone().map(|zone| zone.motion) {
            Some(Motion::Follows | Motion::Orbits { .. }) => (true, 0),
            Some(Motion::Flies { speed }) => (wait > 0 && working.source.is_none(), speed),
            _ => (wait > 0 && effect.at == Anchor::Caster, 0),
        };
        ActiveEffectView {
            follows,
            speed: speed as f32 * SECOND as f32 / FINE_METRE as f32,
            seat: working.seat,
            look: working.effect,
            places: (self.positions_of(working).into_iter())
                .map(|position| [position.x, position.y].map(|length| length as f32 / FINE_METRE as f32))
                .collect(),
            toward: [working.toward.x, working.toward.y].map(|part| part as f32 / UNIT as f32),
            radius: metres(scale.size(effect.radius)),
            strip: match effect.shape {
                Shape::Zone(zone) => zone.strip.map(|sides| sides.map(|side| metres(scale.size(side)))),
                _ => None,
            },
            warning: (wait > 0).then(|| 1.0 - wait as f32 / (working.begins - working.ordered) as f32),
            age: seconds(tick.saturating_sub(working.begins)),
            left: working.ends.map(|ends| seconds(ends.saturating_sub(tick))),
        }
    }

    /// Oldest first.
    pub fn workings(&self) -> Vec<ActiveEffectView> {
        self.state.workings.iter().map(|working| self.working_view(working)).collect()
    }

    /// Those on the ground.
    pub fn apples(&self) -> Vec<[f32; 2]> {
        self.state.apples.iter().map(|apple| in_metres(apple.at)).collect()
    }
}
