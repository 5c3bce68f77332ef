//! A game's result in metres, seconds and points: what `throng run --json` prints.

mod building;
mod horde;

pub use building::{DefenderSummary, SiegeSummary, StairSummary, StructureSummary};
pub use horde::{BuildSummary, CasterSummary, HordeSummary};

use crate::arsenal::LABELS;
use crate::battle::{Award, Battle, Offer, Outcome};
use crate::command::Refusal;
use crate::error::Error;
use crate::game::Game;
use crate::rules::{Item, POOLS, names};
use crate::view::BreedView;
use serde::Serialize;
use std::collections::BTreeMap;
use throng_compute::units::{FINE_METRE, POINT, SECOND, Ticks, WHOLE};
use throng_compute::{AdapterInfo, Body, Mark, Snapshot, Vec2};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub mode: &'static str,
    pub seed: u64,
    pub density: u32,
    pub ticks: Ticks,
    pub hash: String,
    pub adapter: AdapterInfo,
    pub outcome: Outcome,
    pub phase: &'static str,
    pub waves_held: u32,
    pub alive: usize,
    pub heroes: Vec<HeroSummary>,
    /// Those that a scenario lists, the dead too.
    pub monsters: Vec<MonsterSummary>,
    pub reactions: BTreeMap<String, u64>,
    pub waves: Vec<WaveSummary>,
    pub awards: Vec<AwardSummary>,
    /// Each of these four is there in its own mode alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fire: Option<FireSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub siege: Option<SiegeSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stair: Option<StairSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horde: Option<HordeSummary>,
    /// By pool.
    pub pickups: BTreeMap<&'static str, Amount>,
    pub projectiles: usize,
    pub zones: usize,
    /// On the ground.
    pub apples: usize,
    /// A scenario's commands that did nothing.
    pub refused: Vec<Refused>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeroSummary {
    pub health: f64,
    pub coins: u64,
    pub kills: u64,
    pub damage: f64,
    pub greatest_health: f64,
    pub at: [f64; 2],
    pub coin_carry: f64,
    pub coins_earned: u64,
    pub gun: String,
    pub tier: usize,
    /// Each element's level, or 0.
    pub elements: BTreeMap<String, usize>,
    pub cards: BTreeMap<String, u32>,
    /// The cards on offer that she has not taken.
    pub offer: Vec<String>,
    pub damage_by: BTreeMap<String, f64>,
    pub shots: u32,
    pub lance_shots: u32,
    pub falls: u32,
    pub revives: u32,
    pub sheltered: bool,
    pub collected: BTreeMap<&'static str, Amount>,
    pub xp: u64,
    pub shield: f64,
    /// For an Elementalist.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caster: Option<CasterSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MonsterSummary {
    pub kind: String,
    pub alive: bool,
    pub health: f64,
    pub at: [f64; 2],
    pub burn: f64,
    pub frozen: bool,
    pub mark: Option<Mark>,
    pub elite: Option<String>,
    pub greatest_health: f64,
    pub chill: f64,
    /// The most that it can walk now, in metres a second.
    pub speed: f64,
    pub resting: bool,
    pub warning: bool,
    pub died_on_tick: Option<Ticks>,
    /// Each one's level, where there are schools.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ailments: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaveSummary {
    pub wave: u32,
    pub monsters: u32,
    pub seconds: f64,
    pub held: bool,
    /// One warden's share with no bonus, or the whole gold or scrap.
    pub coins: f64,
    pub falls: u32,
    pub reactions: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AwardSummary {
    pub award: &'static str,
    pub heroes: Vec<usize>,
    /// Reactions, damage, revives or seconds.
    pub amount: f64,
    pub reaction: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FireSummary {
    pub fed: u64,
    pub level: u32,
    pub ring: f64,
    /// A second, during a wave.
    pub heals: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Amount {
    pub count: u64,
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refused {
    pub tick: Ticks,
    pub hero: u8,
    pub why: Refusal,
}

fn points(health: impl Into<u64>) -> f64 {
    health.into() as f64 / f64::from(POINT)
}

fn seconds(ticks: Ticks) -> f64 {
    f64::from(ticks) / f64::from(SECOND)
}

/// To a tenth of a millimetre, which hides the rounding of a position read from a file.
fn metres(position: Vec2) -> [f64; 2] {
    [position.x, position.y].map(|length| (f64::from(length) / f64::from(FINE_METRE) * 1e4).round() / 1e4 + 0.0)
}

fn hero(battle: &Battle, seat: usize, world: &Snapshot) -> HeroSummary {
    let warden = &battle.state.wardens[seat];
    let (book, loadout, record) = (&*battle.book, &warden.loadout, &warden.record);
    let level = |element: usize| loadout.levels(book).find(|line| line.0 == element).map_or(0, |line| line.1);
    let offered = if let Some(Offer::Cards(hand)) = &warden.offer { &hand.cards[..] } else { &[] };
    let labels = LABELS.into_iter().chain(names(&book.reactions));
    HeroSummary {
        health: points(warden.health),
        coins: warden.purse.coins,
        kills: record.kills,
        damage: points(record.total_damage()),
        greatest_health: points(warden.greatest_health(book)),
        at: metres(warden.position),
        coin_carry: warden.purse.carried(book, battle.state.density),
        coins_earned: warden.purse.earned,
        gun: book.guns[loadout.gun].name.clone(),
        tier: loadout.tier,
        elements: book
            .elements
            .iter()
            .enumerate()
            .map(|(index, element)| (element.name.clone(), level(index)))
            .collect(),
        cards: book.cards.iter().enumerate().map(|(index, card)| (card.name.clone(), loadout.held(index))).collect(),
        offer: offered.iter().filter(|(_, taken)| !taken).map(|(card, _)| card.face.name(book)).collect(),
        damage_by: match warden.caster {
            Some(_) => horde::damage_by(battle, seat),
            None => labels.zip(record.damage).map(|(label, damage)| (label.into(), points(damage))).collect(),
        },
        shots: record.shots[0],
        lance_shots: record.shots[1],
        falls: record.falls,
        revives: record.revives,
        sheltered: warden.is_sheltered(),
        collected: Item::NAMED
            .iter()
            .zip(record.collected)
            .map(|(item, (count, value))| (item.0, Amount { count, value }))
            .collect(),
        xp: record.xp(book, battle.state.density),
        shield: points(warden.favour.shield_left(battle.tick())),
        caster: CasterSummary::of(battle, seat, world),
    }
}

fn monster(battle: &Battle, breeds: &[BreedView], body: Body) -> MonsterSummary {
    let (breed, kind) = (breeds[usize::from(body.kind)], &battle.content.kinds[usize::from(body.kind)]);
    let pace = if body.frozen || body.died.is_some() { 0.0 } else { 1.0 - f64::from(body.slow) / f64::from(WHOLE) };
    MonsterSummary {
        kind: breed.monster.into(),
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

fn award(battle: &Battle, award: Award) -> AwardSummary {
    let (award, mut heroes, amount, reaction) = match award {
        Award::BestDuo { seats, reactions } => ("best_duo", seats.to_vec(), reactions as f64, None),
        Award::TopReaction(pair) => ("top_reaction", pair.seats.to_vec(), pair.count as f64, Some(pair.reaction)),
        Award::TopDamage { seat, damage } => ("top_damage", vec![seat], points(damage), None),
        Award::MostRevives { seat, revives } => ("most_revives", vec![seat], revives as f64, None),
        Award::LastOneStanding { seat, ticks } => ("last_one_standing", vec![seat], seconds(ticks), None),
    };
    heroes.dedup();
    AwardSummary {
        award,
        heroes,
        amount,
        reaction: reaction.map(|reaction| battle.book.reactions[reaction].name.clone()),
    }
}

fn pickups(world: &Snapshot) -> BTreeMap<&'static str, Amount> {
    let lying = |pool| {
        let pickups = world.pickups().filter(move |pickup| pickup.pool == pool);
        pickups.fold(Amount::default(), |sum, pickup| Amount {
            count: sum.count + 1,
            value: sum.value.saturating_add(pickup.value),
        })
    };
    POOLS.into_iter().map(|(name, pool)| (name, lying(pool))).collect()
}

impl Game {
    /// The game as it stands. It waits for the GPU, and applies no report early, so the heroes'
    /// figures are two ticks behind the monsters'.
    pub fn summary(&mut self) -> Result<Summary, Error> {
        let (hash, world) = (self.hash()?, self.world.snapshot()?);
        let battle = &self.battle;
        let (book, state) = (&*battle.book, &battle.state);
        let made = |reaction: usize| {
            state.reactions.iter().filter(|pair| pair.reaction == reaction).map(|pair| pair.count).sum()
        };
        let breeds = battle.rules.breeds();
        let fire = battle.night().map(|night| (night.fire_fed, book.fire.level(night.fire_fed)));
        let waves = state.waves.iter().map(|record| WaveSummary {
            wave: record.wave,
            monsters: record.monsters,
            seconds: seconds(record.ticks),
            held: record.held,
            coins: record.purse.coins as f64
                + if fire.is_some() { record.purse.carried(book, state.density) } else { 0.0 },
            falls: record.falls,
            reactions: record.reactions,
        });
        Ok(Summary {
            mode: battle.rules.mode(),
            seed: state.seed,
            density: state.density,
            ticks: state.tick,
            hash: format!("{hash:016x}"),
            adapter: self.gpu.info().clone(),
            outcome: battle.outcome(),
            phase: state.phase.name(),
            waves_held: state.waves_held,
            alive: world.bodies().filter(|body| body.died.is_none()).count(),
            heroes: (0..state.wardens.len()).map(|seat| hero(battle, seat, &world)).collect(),
            monsters: world.bodies().take(self.listed as usize).map(|body| monster(battle, &breeds, body)).collect(),
            reactions: book
                .reactions
                .iter()
                .enumerate()
                .filter(|_| battle.rules.has_guns())
                .map(|(index, reaction)| (reaction.name.clone(), made(index)))
                .collect(),
            waves: waves.collect(),
            awards: battle.awards().into_iter().map(|earned| award(battle, earned)).collect(),
            fire: fire.map(|(fed, level)| FireSummary {
                fed,
                level,
                ring: book.fire.ring(level).to_f64(),
                heals: book.fire.heals(level).to_f64(),
            }),
            siege: battle.siege().map(|siege| SiegeSummary::of(siege, battle)),
            stair: battle.stair().map(StairSummary::of),
            horde: battle.horde().map(|horde| HordeSummary::of(horde, battle)),
            pickups: pickups(&world),
            projectiles: world.projectiles().count(),
            zones: world.zones().count(),
            apples: state.apples.len(),
            refused: Vec::new(),
        })
    }
}
