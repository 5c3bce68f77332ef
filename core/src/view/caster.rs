//! The Elementalist, what it has at work in the world, and the lists that its rules number.

use super::{in_metres, metres, points, seconds};
use crate::battle::Battle;
use crate::battle::spells::{ActiveEffect, apples, effects};
use crate::command::{ChoiceView, Occasion, OptionView, Prize};
use crate::exact::Decimal;
use crate::heroes::elementalist::{AILMENT_LABEL, Caster, MANA, PARTY_LABEL, SLOTS, STAFF_LABEL};
use crate::rules::{Anchor, EffectRule, Motion, Rules, Shape, names};
use throng_compute::units::{FINE_METRE, SECOND, UNIT};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchoolView<'a> {
    pub name: &'a str,
    /// In Essence, and 0 for one that is open from the start.
    pub price: u32,
    /// By rank.
    pub spells: &'a [usize],
}

#[derive(Clone, Debug, PartialEq)]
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

/// A spell that the Elementalist knows.
#[derive(Clone, Copy, Debug, PartialEq)]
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
pub struct ChargeView {
    pub slot: usize,
    /// It reaches 1 as the flash begins.
    pub fullness: f32,
    pub is_flashing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CasterView {
    pub level: u32,
    pub mana: f32,
    pub greatest_mana: f32,
    /// The schools in the order picked, which the Elementalist's staff grows with.
    pub picks: Vec<usize>,
    /// Four in the order learned, and then the combo's.
    pub slots: [Option<SlotView>; SLOTS],
    pub charge: Option<ChargeView>,
    /// What each of the Elementalist's labels stands for, and the damage under it: a spell, a weapon, its signature, or
    /// `staff`, `ailments`, `relic` or `party`.
    pub damage_by: Vec<(String, f32)>,
}

/// A zone, or any effect that is still to come.
#[derive(Clone, Debug, PartialEq)]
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
    /// Whether a player can be the Elementalist. If not, the lists below are empty.
    pub fn has_schools(&self) -> bool {
        self.common.spell_rules.is_some()
    }

    pub fn schools(&self) -> Vec<SchoolView<'_>> {
        let schools = self.common.spell_rules.iter().flat_map(|spell_rules| &spell_rules.schools);
        schools.map(|school| SchoolView { name: &school.name, price: school.price, spells: &school.spells }).collect()
    }

    pub fn spells(&self) -> Vec<SpellView<'_>> {
        let Some(spell_rules) = &self.common.spell_rules else { return Vec::new() };
        (spell_rules.spells.iter().enumerate())
            .map(|(index, spell)| SpellView {
                name: &spell.name,
                mana: spell.mana,
                cooldown: seconds(spell.cooldown),
                price: spell.price,
                rank: spell_rules.rank_of(index).map(|(school, rank)| (school, rank + 1)),
                combo: spell.combo,
                is_ultimate: spell.build_up > 0,
                is_charged: spell.charge.is_some(),
                paths: spell_rules.paths_of(index),
            })
            .collect()
    }

    /// The Essence that each path of a spell costs.
    pub(crate) fn path_price(&self) -> u32 {
        self.common.spell_rules.as_ref().map_or(0, |spell_rules| spell_rules.hero.path_price)
    }

    /// The effects' names. An effect's [`look`](throng_compute::Effect::look) in the world is its place here plus 1.
    pub fn looks(&self) -> Vec<&str> {
        self.common.spell_rules.as_ref().map_or(Vec::new(), |spell_rules| names(&spell_rules.effects))
    }

    /// By look.
    pub fn outlines(&self) -> Vec<Outline> {
        self.common.spell_rules.iter().flat_map(|spell_rules| &spell_rules.effects).map(Outline::of).collect()
    }

    /// A minion's [`look`](throng_compute::Minion::look) in the world is its place here.
    pub fn summons(&self) -> Vec<&str> {
        self.common.spell_rules.as_ref().map_or(Vec::new(), |spell_rules| names(&spell_rules.summons))
    }

    /// The seconds from one dose of a burn's or an ailment's damage to the next.
    pub fn beat(&self) -> f32 {
        seconds(self.common.clock.beat)
    }

    /// In the world's order.
    pub fn ailments(&self) -> Vec<&str> {
        self.common.spell_rules.as_ref().map_or(Vec::new(), |spell_rules| names(&spell_rules.ailments))
    }
}

#[doc(hidden)]
impl Battle {
    fn slot_view(&self, seat: usize, caster: &Caster, slot: usize) -> Option<SlotView> {
        let known = caster.spells[slot]?;
        Some(SlotView {
            spell: known.spell,
            wait: seconds(known.wait.div_ceil(1000)),
            is_affordable: caster.mana >= self.common.rules.spell_rules().spells[known.spell].mana * MANA,
            can_end: effects::in_flight(&self.common, seat, known.ability).is_some(),
            has_might: known.has_might,
            has_breadth: known.has_breadth,
        })
    }

    /// `None` unless the Elementalist is in this seat.
    pub fn caster(&self, seat: usize) -> Option<CasterView> {
        let hero = self.common.party.heroes.get(seat)?;
        let (caster, spell_rules) = (hero.caster.as_deref()?, self.common.rules.spell_rules());
        let charge = caster.charging.and_then(|charging| {
            let rule = spell_rules.spells[caster.spells[charging.slot]?.spell].charge?;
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
            greatest_mana: caster.greatest_mana(spell_rules) as f32 / MANA as f32,
            picks: caster.picks.clone(),
            slots: std::array::from_fn(|slot| self.slot_view(seat, caster, slot)),
            charge,
            damage_by: self.damage_by_source(seat).map(|(name, amount)| (name.into(), points(amount))).collect(),
        })
    }

    /// How many of a school's ranks the Elementalist could take, with the talents that it has brought.
    #[doc(hidden)]
    pub fn ranks_open(&self, seat: usize, school: usize) -> usize {
        let (gifts, spell_rules) = (&self.common.party.heroes[seat].caster().gifts, self.common.rules.spell_rules());
        spell_rules.schools[school].spells.iter().take_while(|&&spell| gifts.has_spell(spell_rules, spell)).count()
    }

    /// What a label stands for in an Elementalist's seat, as in [`CasterView::damage_by`].
    pub fn source(&self, seat: usize, label: u8) -> Option<&str> {
        self.common.party.heroes.get(seat)?.caster.as_ref()?;
        self.sources(seat).find(|source| source.1 == label).map(|source| source.0)
    }

    fn effect_view(&self, active: &ActiveEffect) -> ActiveEffectView {
        let (tick, effect) = (self.tick(), &self.common.rules.spell_rules().effects[active.effect]);
        let scale = self.common.scale_of(active.seat, active.ability);
        let wait = active.begins.saturating_sub(tick);
        let (follows, speed) = match effect.zone().map(|zone| zone.motion) {
            Some(Motion::Follows | Motion::Orbits { .. }) => (true, 0),
            Some(Motion::Flies { speed }) => (wait > 0 && active.source.is_none(), speed),
            _ => (wait > 0 && effect.at == Anchor::Caster, 0),
        };
        ActiveEffectView {
            follows,
            speed: speed as f32 * SECOND as f32 / FINE_METRE as f32,
            seat: active.seat,
            look: active.effect,
            places: (effects::positions_of(&self.common, active).into_iter())
                .map(|position| [position.x, position.y].map(|length| length as f32 / FINE_METRE as f32))
                .collect(),
            toward: [active.toward.x, active.toward.y].map(|part| part as f32 / UNIT as f32),
            radius: metres(scale.size(effect.radius)),
            strip: match effect.shape {
                Shape::Zone(zone) => zone.strip.map(|sides| sides.map(|side| metres(scale.size(side)))),
                _ => None,
            },
            warning: (wait > 0).then(|| 1.0 - wait as f32 / (active.begins - active.ordered) as f32),
            age: seconds(tick.saturating_sub(active.begins)),
            left: active.ends.map(|ends| seconds(ends.saturating_sub(tick))),
        }
    }

    /// Oldest first.
    pub fn active_effects(&self) -> Vec<ActiveEffectView> {
        self.common.effects.active.iter().map(|active| self.effect_view(active)).collect()
    }

    /// Those on the ground.
    pub fn apples(&self) -> Vec<[f32; 2]> {
        self.common.effects.apples.iter().map(|apple| in_metres(apple.at)).collect()
    }
}

impl Battle {
    /// A school comes before all else. A game with one player should stand still while there is a choice.
    pub fn choice(&self, seat: usize) -> Option<ChoiceView> {
        let caster = self.common.party.heroes.get(seat)?.caster.as_deref().filter(|_| !self.phase().is_final())?;
        let spell_rules = self.common.rules.spell_rules();
        let schools = caster.schools_offered(spell_rules);
        if schools.is_empty() {
            return self.mode.choice(&self.common, seat);
        }
        let option = |school: usize| OptionView {
            prize: Prize::School(school),
            level: caster.rank(school) as u32 + 1,
            steps: 1,
            price: 0,
            is_affordable: true,
        };
        Some(ChoiceView {
            occasion: Occasion::School,
            options: schools.into_iter().map(option).collect(),
            can_pass: false,
            can_reroll: false,
            banishes: 0,
            queued: caster.picks_owed(spell_rules) as u32 - 1 + self.mode.choices_owed(seat),
        })
    }

    /// Whether [`Command::Carry`](crate::Command::Carry) would do anything.
    #[doc(hidden)]
    pub fn can_carry(&self, seat: usize) -> bool {
        apples::check_carry(&self.common, &*self.mode, seat).is_ok()
    }

    /// Each label that stands for something, after its name.
    fn sources(&self, seat: usize) -> impl Iterator<Item = (&str, u8)> {
        let names = &self.common.rules.spell_rules().spells;
        let spells = (self.common.party.heroes[seat].caster().spells.iter().zip(STAFF_LABEL + 1..))
            .filter_map(|(known, label)| Some((names[known.as_ref()?.spell].name.as_str(), label)));
        let shared = [("ailments", AILMENT_LABEL), ("party", PARTY_LABEL)];
        [("staff", STAFF_LABEL)].into_iter().chain(spells).chain(shared).chain(self.mode.sources(seat))
    }

    pub(crate) fn damage_by_source(&self, seat: usize) -> impl Iterator<Item = (&str, u64)> {
        let damage = &self.common.party.heroes[seat].record.damage;
        self.sources(seat).map(|(name, label)| (name, damage[usize::from(label)]))
    }
}
