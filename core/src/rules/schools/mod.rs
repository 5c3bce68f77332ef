//! The Elementalist's rules: its mana, its schools and their spells.

mod ailments;
mod effect_graph;
mod effects;

pub(crate) use ailments::{AilmentRule, DoseRule};
pub(crate) use effect_graph::{EffectGraph, MINION_ROWS, Part, ROWS};
pub(crate) use effects::{Anchor, AuraBuff, EffectRule, Motion, Shape, SummonRule, Zone};

use super::{Read, names};
use crate::config::{Field, Table, table};
use crate::exact::Decimal;
use throng_compute::limits::MAX_AILMENTS;
use throng_compute::units::{Length, SECOND, Ticks};

/// The most picks in a run, and so the most spells but for a combo.
pub(crate) const MOST_PICKS: usize = 4;

#[derive(Debug)]
pub(crate) struct SpellRules {
    pub hero: CasterRules,
    pub ailments: Vec<AilmentRule>,
    pub effects: Vec<EffectRule>,
    pub summons: Vec<SummonRule>,
    pub spells: Vec<Spell>,
    pub schools: Vec<School>,
    pub tactics: BotHabits,
    /// By the effect that it starts from.
    pub graphs: Vec<EffectGraph>,
}

/// The names that rows refer to each other by, which are known before any row is read.
pub(crate) struct Names<'a> {
    pub ailments: Vec<&'a str>,
    pub effects: Vec<&'a str>,
    pub summons: Vec<&'a str>,
}

impl Names<'_> {
    fn ailment(&self, field: Field) -> Read<usize> {
        field.choice(self.ailments.iter().copied())
    }

    fn effect(&self, field: Field) -> Read<usize> {
        field.choice(self.effects.iter().copied())
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct CasterRules(table, known: &Names) {
        pub mana: Decimal => decimal(0.0..=10_000.0),
        pub mana_a_level: Decimal => decimal(0.0..=100.0),
        pub mana_a_second: Decimal => decimal(0.0..=1000.0),
        pub staff: usize = known.effect(table.get("staff")?)?,
        pub staff_rate: Decimal => decimal(0.1..=60.0),
        pub aim_range: Length => metres(1.0..=100.0),
        /// Levels.
        pub picks: Vec<u32> => list(1..=MOST_PICKS, |level| level.count(1..=1000)),
        pub leash: Length => metres(1.0..=60.0),
        pub might: Decimal => decimal(0.0..=10.0),
        pub breadth: Decimal => decimal(0.0..=2.0),
        pub path_price: u32 => count(0..=1_000_000),
    }
}

table! {
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Charge(table) {
        pub a_second: Decimal => decimal(0.0..=10_000.0),
        pub most: Decimal => decimal(0.0..=10_000.0),
        /// Its first and last tick.
        pub flash: [Ticks; 2] => array(Field::seconds),
        pub in_flash: Decimal => decimal(0.0..=10_000.0),
        /// It is let go by itself then.
        pub longest: Ticks => period(),
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct Spell[name](table, rules: &SpellRules, schools: &[&str]) {
        pub effect: usize = match (table.maybe("effect"), rules.effects.iter().position(|own| own.name == name)) {
            (None, Some(own)) => rules.passing(own, table.field)?,
            _ => rules.passing_root(table.get("effect")?)?,
        },
        pub charge: Option<Charge> = table.optional("charge", |charge| match rules.effects[effect].shape {
            Shape::Pulse | Shape::Ray { .. } => charge.table(Charge::read),
            _ => Err(charge.error("only a pulse or a ray can be charged")),
        })?,
        pub mana: u32 => count(0..=10_000),
        pub cooldown: Ticks => period(),
        pub build_up: Ticks => seconds() or 0,
        pub price: u32 => count(0..=1_000_000) or 0,
        pub combo: Option<[usize; 2]> =
            table.optional("combo", |pair| pair.array(|school| school.choice(schools.iter().copied())))?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct School[name](table, rules: &SpellRules, taken: &mut Vec<usize>) {
        pub price: u32 => count(0..=1_000_000) or 0,
        pub spells: Vec<usize> => list(1..=MOST_PICKS, |spell| rules.unranked_spell(spell, taken)),
        pub lays: Vec<DoseRule> = table.or("lays", Vec::new(), |lays| rules.doses(lays))?,
        pub lays_in_spells: bool = table.flag("in_spells")?,
        pub area_damage: Decimal => decimal(0.0..=10.0) or Decimal::ZERO,
        pub aura: Option<usize> = table.optional("aura", |aura| rules.root(aura))?,
    }
}

table! {
    #[derive(Debug)]
    pub(crate) struct BotHabits(table, schools: &[&str]) {
        pub picks: Vec<usize> => list(0..=MOST_PICKS, |school| school.choice(schools.iter().copied())),
        pub plays_him: bool => flag(),
    }
}

fn keys<'a>(field: Field<'a>) -> Read<Vec<&'a str>> {
    Ok(field.entries()?.iter().map(|entry| entry.key.as_str()).collect())
}

impl Charge {
    /// What holding it this long adds to a damage.
    pub fn gain(&self, damage: Decimal, held: Ticks) -> Decimal {
        let grown = (damage + (self.a_second.exact() * held / SECOND).to_decimal()).min(self.most);
        let total = if (self.flash[0]..=self.flash[1]).contains(&held) { self.in_flash } else { grown };
        total.max(damage) - damage
    }
}

impl SpellRules {
    /// An effect that a spell, a weapon or the like can start.
    pub fn root(&self, field: Field) -> Read<usize> {
        self.startable(field.choice(names(&self.effects))?, field)
    }

    fn startable(&self, effect: usize, field: Field) -> Read<usize> {
        match self.effects[effect].shape {
            Shape::Strike => Err(field.error("only a summon can attack with a strike")),
            _ => Ok(effect),
        }
    }

    /// As [`root`](Self::root), for what is started again and again.
    pub fn passing_root(&self, field: Field) -> Read<usize> {
        self.passing(field.choice(names(&self.effects))?, field)
    }

    fn passing(&self, effect: usize, field: Field) -> Read<usize> {
        let rule = &self.effects[self.startable(effect, field)?];
        if rule.is_endless() { Err(field.error(format!("the zone `{}` needs `lasts`", rule.name))) } else { Ok(effect) }
    }

    pub fn doses(&self, field: Field) -> Read<Vec<DoseRule>> {
        DoseRule::read_all(field, &self.ailments)
    }

    /// Adds it to those that are `taken`.
    fn unranked_spell(&self, field: Field, taken: &mut Vec<usize>) -> Read<usize> {
        let spell = field.choice(names(&self.spells))?;
        if taken.contains(&spell) || self.spells[spell].combo.is_some() {
            return Err(field.error(format!("`{}` is a combo, or has a rank already", self.spells[spell].name)));
        }
        taken.push(spell);
        Ok(spell)
    }

    pub fn read(file: &Table) -> Read<Self> {
        let [ailments, effects, summons, schools, hero] =
            ["ailments", "effects", "summons", "schools", "elementalist"].map(|key| file.get(key));
        let (ailments, effects, summons, schools, hero) = (ailments?, effects?, summons?, schools?, hero?);
        let known = Names { ailments: keys(ailments)?, effects: keys(effects)?, summons: keys(summons)? };
        let school_names = keys(schools)?;
        let ailment_rules =
            ailments.rows(0..=MAX_AILMENTS as usize, |name, row| AilmentRule::read(name, row, &known))?;
        let mut spell_rules = Self {
            hero: hero.table(|hero| CasterRules::read(hero, &known))?,
            effects: effects.rows(1..=250, |name, row| EffectRule::read(name, row, &known, &ailment_rules))?,
            summons: summons.rows(0..=33, |name, row| SummonRule::read(name, row, &known))?,
            ailments: ailment_rules,
            spells: Vec::new(),
            schools: Vec::new(),
            tactics: file.get("tactics")?.table(|tactics| BotHabits::read(tactics, &school_names))?,
            graphs: Vec::new(),
        };
        spell_rules.graphs = (0..spell_rules.effects.len()).map(|root| EffectGraph::of(&spell_rules, root)).collect();
        spell_rules.check_links([effects, summons, ailments])?;
        spell_rules.passing(spell_rules.hero.staff, hero)?;
        spell_rules.spells =
            (file.get("spells")?).rows(1..=64, |name, spell| Spell::read(name, spell, &spell_rules, &school_names))?;
        let mut ranked = Vec::new();
        spell_rules.schools = schools.rows(1..=16, |name, row| School::read(name, row, &spell_rules, &mut ranked))?;
        if !spell_rules.hero.picks.contains(&1) {
            return Err(hero.error("`picks` must include level 1"));
        }
        if spell_rules.schools.iter().all(|school| school.price > 0 || spell_rules.spells[school.spells[0]].price > 0) {
            return Err(schools.error("one school and its first spell must have no price"));
        }
        spell_rules.check_room(effects, &[])?;
        Ok(spell_rules)
    }

    /// Whether a spell has anything for Might to strengthen, and anything for Breadth to widen or lengthen.
    pub fn paths_of(&self, spell: usize) -> [bool; 2] {
        let effects = || self.graphs[self.spells[spell].effect].effects.iter().map(|&effect| &self.effects[effect]);
        let ailments = || effects().flat_map(|effect| &effect.lays).map(|dose| &self.ailments[dose.ailment]);
        let amounts = effects().flat_map(|effect| [effect.damage, effect.heal, effect.repair]);
        let mut amounts = amounts.chain(ailments().flat_map(|ailment| [ailment.damage, ailment.share]));
        let has_extent = |effect: &EffectRule| !matches!(effect.shape, Shape::Projectile { .. });
        [
            amounts.any(|amount| amount > Decimal::ZERO) || effects().any(|effect| effect.shield.is_some()),
            effects().any(has_extent) || ailments().any(|ailment| !ailment.builds_up()),
        ]
    }

    /// The summons that an effect which `grows` raises, and that can be bodies: they walk, and can be hurt.
    pub fn troops(&self) -> Vec<usize> {
        let raised = || self.effects.iter().filter(|effect| effect.grows).flat_map(|effect| &effect.raises);
        let walks = |rule: &SummonRule| rule.health.is_some() && rule.speed > 0 && !rule.flies;
        let all = 0..self.summons.len();
        all.filter(|&summon| walks(&self.summons[summon]) && raised().any(|each| each.0 == summon)).collect()
    }

    /// A spell's school, and its rank from 0.
    pub fn rank_of(&self, spell: usize) -> Option<(usize, usize)> {
        let rank = |school: &School| school.spells.iter().position(|&own| own == spell);
        self.schools.iter().enumerate().find_map(|(index, school)| Some((index, rank(school)?)))
    }
}
