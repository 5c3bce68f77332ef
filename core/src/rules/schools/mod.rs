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

#[derive(Debug)]
pub(crate) struct CasterRules {
    pub mana: Decimal,
    pub mana_a_level: Decimal,
    pub mana_a_second: Decimal,
    pub staff: usize,
    pub staff_rate: Decimal,
    pub aim_range: Length,
    /// Levels.
    pub picks: Vec<u32>,
    pub leash: Length,
    pub might: Decimal,
    pub breadth: Decimal,
    pub path_price: u32,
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

#[derive(Debug)]
pub(crate) struct Spell {
    pub name: String,
    pub effect: usize,
    pub mana: u32,
    pub cooldown: Ticks,
    pub build_up: Ticks,
    pub charge: Option<Charge>,
    pub price: u32,
    pub combo: Option<[usize; 2]>,
}

#[derive(Debug)]
pub(crate) struct School {
    pub name: String,
    pub price: u32,
    pub spells: Vec<usize>,
    pub lays: Vec<DoseRule>,
    pub lays_in_spells: bool,
    pub area_damage: Decimal,
    pub aura: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct BotHabits {
    pub picks: Vec<usize>,
    pub plays_him: bool,
}

fn keys<'a>(field: Field<'a>) -> Read<Vec<&'a str>> {
    Ok(field.entries()?.iter().map(|entry| entry.key.as_str()).collect())
}

fn price(table: &Table) -> Read<u32> {
    table.or("price", 0, |price| price.count(0..=1_000_000))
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

    fn read_spell(&self, name: &str, spell: &Table, schools: &[&str]) -> Read<Spell> {
        let effect = match (spell.maybe("effect"), self.effects.iter().position(|effect| effect.name == name)) {
            (None, Some(own)) => self.passing(own, spell.field)?,
            _ => self.passing_root(spell.get("effect")?)?,
        };
        let charge = spell.optional("charge", |charge| match self.effects[effect].shape {
            Shape::Pulse | Shape::Ray { .. } => charge.table(Charge::read),
            _ => Err(charge.error("only a pulse or a ray can be charged")),
        })?;
        Ok(Spell {
            name: name.into(),
            effect,
            mana: spell.get("mana")?.count(0..=10_000)?,
            cooldown: spell.get("cooldown")?.period()?,
            build_up: spell.or("build_up", 0, Field::seconds)?,
            charge,
            price: price(spell)?,
            combo: spell.optional("combo", |pair| pair.array(|school| school.choice(schools.iter().copied())))?,
        })
    }

    fn read_school(&self, name: &str, school: &Table, taken: &mut Vec<usize>) -> Read<School> {
        let spell = |field: Field| {
            let spell = field.choice(names(&self.spells))?;
            if taken.contains(&spell) || self.spells[spell].combo.is_some() {
                return Err(field.error(format!("`{}` is a combo, or has a rank already", self.spells[spell].name)));
            }
            taken.push(spell);
            Ok(spell)
        };
        Ok(School {
            name: name.into(),
            price: price(school)?,
            spells: school.get("spells")?.list(1..=MOST_PICKS, spell)?,
            lays: school.or("lays", Vec::new(), |lays| self.doses(lays))?,
            lays_in_spells: school.flag("in_spells")?,
            area_damage: school.or("area_damage", Decimal::ZERO, |bonus| bonus.decimal(0.0..=10.0))?,
            aura: school.optional("aura", |aura| self.root(aura))?,
        })
    }

    fn read_hero(hero: &Table, known: &Names) -> Read<CasterRules> {
        Ok(CasterRules {
            mana: hero.get("mana")?.decimal(0.0..=10_000.0)?,
            mana_a_level: hero.get("mana_a_level")?.decimal(0.0..=100.0)?,
            mana_a_second: hero.get("mana_a_second")?.decimal(0.0..=1000.0)?,
            staff: hero.get("staff")?.choice(known.effects.iter().copied())?,
            staff_rate: hero.get("staff_rate")?.decimal(0.1..=60.0)?,
            aim_range: hero.get("aim_range")?.metres(1.0..=100.0)?,
            picks: hero.get("picks")?.list(1..=MOST_PICKS, |level| level.count(1..=1000))?,
            leash: hero.get("leash")?.metres(1.0..=60.0)?,
            might: hero.get("might")?.decimal(0.0..=10.0)?,
            breadth: hero.get("breadth")?.decimal(0.0..=2.0)?,
            path_price: hero.get("path_price")?.count(0..=1_000_000)?,
        })
    }

    pub fn read(file: &Table) -> Read<Self> {
        let [ailments, effects, summons, schools, hero] =
            ["ailments", "effects", "summons", "schools", "elementalist"].map(|key| file.get(key));
        let (ailments, effects, summons, schools, hero) = (ailments?, effects?, summons?, schools?, hero?);
        let known = Names { ailments: keys(ailments)?, effects: keys(effects)?, summons: keys(summons)? };
        let school_names = keys(schools)?;
        let ailment_rules = AilmentRule::read_all(ailments, &known)?;
        let mut spell_rules = Self {
            hero: hero.table(|hero| Self::read_hero(hero, &known))?,
            effects: EffectRule::read_all(effects, &known, &ailment_rules)?,
            summons: SummonRule::read_all(summons, &known)?,
            ailments: ailment_rules,
            spells: Vec::new(),
            schools: Vec::new(),
            tactics: file.get("tactics")?.table(|tactics| {
                let school = |school: Field| school.choice(school_names.iter().copied());
                Ok(BotHabits {
                    picks: tactics.get("picks")?.list(0..=MOST_PICKS, school)?,
                    plays_him: tactics.get("plays_him")?.flag()?,
                })
            })?,
            graphs: Vec::new(),
        };
        spell_rules.graphs = (0..spell_rules.effects.len()).map(|root| EffectGraph::of(&spell_rules, root)).collect();
        spell_rules.check_links([effects, summons, ailments])?;
        spell_rules.passing(spell_rules.hero.staff, hero)?;
        spell_rules.spells =
            (file.get("spells")?).rows(1..=64, |name, spell| spell_rules.read_spell(name, spell, &school_names))?;
        let mut ranked = Vec::new();
        spell_rules.schools = schools.rows(1..=16, |name, row| spell_rules.read_school(name, row, &mut ranked))?;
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

    /// A spell's school, and its rank from 0.
    pub fn rank_of(&self, spell: usize) -> Option<(usize, usize)> {
        let rank = |school: &School| school.spells.iter().position(|&own| own == spell);
        self.schools.iter().enumerate().find_map(|(index, school)| Some((index, rank(school)?)))
    }
}
