//! The heroes and the monsters in a result.

use super::Amount;
use crate::battle::Battle;
use crate::command::Occasion;
use crate::content::weapons::LABELS;
use crate::heroes::elementalist::MANA;
use crate::heroes::warden::deck::Offer;
use crate::rules::{Item, by_name, name_of, names};
use crate::view::BreedView;
use crate::view::precise::{metres, points};
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::units::{FINE_METRE, SECOND, Ticks, WHOLE};
use throng_compute::{Body, Mark, Snapshot};

/// One player's figure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeroSummary {
    /// 0 while the hero is down.
    pub health: f64,
    /// Those that the hero can spend.
    pub coins: u64,
    /// In the whole run.
    pub kills: u64,
    /// Dealt in the whole run.
    pub damage: f64,
    /// With all that has raised it.
    pub greatest_health: f64,
    /// Where the hero stands.
    pub at: [f64; 2],
    /// The part of a coin that the hero's shares have left over.
    pub coin_carry: f64,
    /// All that ever came into the hero's purse.
    pub coins_earned: u64,
    /// The one that the hero holds.
    pub gun: String,
    /// The hero's gun's, from 0.
    pub tier: usize,
    /// Each element's level, or 0.
    pub elements: BTreeMap<String, usize>,
    /// How many of each the hero holds.
    pub cards: BTreeMap<String, u32>,
    /// The cards on offer that the hero has not taken.
    pub offer: Vec<String>,
    /// The hero's damage, by what dealt it.
    pub damage_by: BTreeMap<String, f64>,
    /// From the warden's gun, or the Elementalist's staff.
    pub shots: u32,
    /// From the hero's lance.
    pub lance_shots: u32,
    /// How often the hero fell.
    pub falls: u32,
    /// How often the hero helped a teammate up.
    pub revives: u32,
    /// The hero came late, and is still choosing.
    pub sheltered: bool,
    /// By item.
    pub collected: BTreeMap<&'static str, Amount>,
    /// Earned for the hero's career.
    pub xp: u64,
    /// What spells will take of the next blows.
    pub shield: f64,
    /// For an Elementalist.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caster: Option<CasterSummary>,
}

/// One of the monsters that a scenario lists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MonsterSummary {
    /// Its name.
    pub kind: String,
    /// From 0 to 3.
    pub team: u8,
    /// It has not died.
    pub alive: bool,
    /// 0 once it has died.
    pub health: f64,
    /// Where it stands, or fell.
    pub at: [f64; 2],
    /// From 0 to 1.
    pub burn: f64,
    /// It is frozen solid.
    pub frozen: bool,
    /// One that has settled.
    pub mark: Option<Mark>,
    /// Its kind of elite, if it is one.
    pub elite: Option<String>,
    /// What it rose with.
    pub greatest_health: f64,
    /// From 0 to 1.
    pub chill: f64,
    /// The most that it can walk now, in metres a second.
    pub speed: f64,
    /// It has just reacted, and cannot be marked again yet.
    pub resting: bool,
    /// It is warning of an attack.
    pub warning: bool,
    /// Counted from 0.
    pub died_on_tick: Option<Ticks>,
    /// Each one's level, where there are schools.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ailments: BTreeMap<String, u32>,
}

pub(super) fn hero_summary(battle: &Battle, seat: usize, world: &Snapshot) -> HeroSummary {
    let hero = &battle.common.party.heroes[seat];
    let (rules, loadout, record) = (&*battle.common.rules, &hero.loadout, &hero.record);
    let level = |element: usize| loadout.levels(rules).find(|line| line.0 == element).map_or(0, |line| line.1);
    let offered = if let Some(Offer::Cards(hand)) = &hero.offer { &hand.cards[..] } else { &[] };
    let labels = LABELS.into_iter().chain(names(&rules.reactions));
    HeroSummary {
        health: points(hero.health),
        coins: hero.purse.coins,
        kills: record.kills,
        damage: points(record.total_damage()),
        greatest_health: points(hero.greatest_health(rules)),
        at: metres(hero.position),
        coin_carry: hero.purse.carried(battle.mode.parts_of_a_coin(&battle.common)),
        coins_earned: hero.purse.earned,
        gun: rules.guns[loadout.gun].name.clone(),
        tier: loadout.tier,
        elements: by_name(&rules.elements, level),
        cards: by_name(&rules.cards, |card| loadout.held(card)),
        offer: offered.iter().filter(|(_, taken)| !taken).map(|(card, _)| card.face.name(rules)).collect(),
        damage_by: match hero.caster {
            Some(_) => battle.damage_by_source(seat).map(|(name, amount)| (name.into(), points(amount))).collect(),
            None => labels.zip(record.damage).map(|(label, damage)| (label.into(), points(damage))).collect(),
        },
        shots: record.shots[0],
        lance_shots: record.shots[1],
        falls: record.falls,
        revives: record.revives,
        sheltered: hero.is_sheltered(),
        collected: Item::NAMED
            .iter()
            .zip(record.collected)
            .map(|(item, (count, value))| (item.0, Amount { count, value }))
            .collect(),
        xp: record.xp(rules, battle.common.density.monsters),
        shield: points(hero.buffs.shield_left(battle.tick())),
        caster: CasterSummary::of(battle, seat, world),
    }
}

pub(super) fn monster_summary(battle: &Battle, breeds: &[BreedView], body: Body) -> MonsterSummary {
    let (breed, kind) = (breeds[usize::from(body.kind)], &battle.common.content.rows.kinds[usize::from(body.kind)]);
    let pace = if body.frozen || body.died.is_some() { 0.0 } else { 1.0 - f64::from(body.slow) / f64::from(WHOLE) };
    MonsterSummary {
        kind: breed.monster.into(),
        team: body.team,
        alive: body.died.is_none(),
        health: points(body.health),
        at: metres(body.position),
        burn: f64::from(body.burn) / f64::from(kind.full_burn),
        frozen: body.frozen,
        mark: body.mark,
        elite: breed.elite.map(Into::into),
        greatest_health: points(body.greatest_health),
        chill: f64::from(body.chill) / f64::from(kind.full_chill),
        speed: kind.path_speed.map_or(f64::from(kind.speed) * f64::from(SECOND), f64::from) / f64::from(FINE_METRE)
            * pace,
        resting: body.resting,
        warning: body.winding,
        died_on_tick: body.died,
        ailments: battle
            .rules
            .ailments()
            .into_iter()
            .zip(body.ailments)
            .map(|(name, (level, _))| (name.into(), level))
            .collect(),
    }
}

/// The Elementalist.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CasterSummary {
    /// From 1.
    pub level: u32,
    /// What the Elementalist has.
    pub mana: f64,
    /// What the Elementalist can hold.
    pub greatest_mana: f64,
    /// In the order picked.
    pub schools: Vec<String>,
    /// In the order of their slots.
    pub spells: Vec<String>,
    /// How many of each kind stand.
    pub summons: BTreeMap<String, usize>,
    /// What the Elementalist has to choose now.
    pub choice: Option<Occasion>,
}

impl CasterSummary {
    fn of(battle: &Battle, seat: usize, world: &Snapshot) -> Option<Self> {
        let common = &battle.common;
        let (caster, spell_rules) = (common.party.heroes[seat].caster.as_deref()?, common.rules.spell_rules());
        let looks: Vec<usize> = (world.minions().filter(|minion| usize::from(minion.seat) == seat))
            .map(|minion| common.content.rows.minions[usize::from(minion.minion)].look.into())
            .collect();
        Some(Self {
            level: caster.level,
            mana: f64::from(caster.mana) / f64::from(MANA),
            greatest_mana: f64::from(caster.greatest_mana(spell_rules)) / f64::from(MANA),
            schools: caster.picks.iter().map(|&school| name_of(&spell_rules.schools, school)).collect(),
            spells: caster.known().map(|known| name_of(&spell_rules.spells, known.spell)).collect(),
            summons: by_name(&spell_rules.summons, |summon| looks.iter().filter(|&&look| look == summon).count()),
            choice: battle.choice(seat).map(|choice| choice.occasion),
        })
    }
}
