//! Monsters' special attacks as they are played: whose turn it is, and the circles that are about to strike.

use super::{Common, MOST_COUNTED, damage};
use crate::content::monsters::TOP_SPEED;
use crate::exact::{Decimal, Exact};
use crate::notice::Notice;
use crate::rules::{Class, CommonRules, Monster, Special};
use serde::{Deserialize, Serialize};
use throng_compute::limits::MAX_HALF_SIDE;
use throng_compute::units::{Health, Length, METRE, SECOND, Ticks, UNIT};
use throng_compute::{Blows, Content, Placement, Report, Sensed, Spawn, Vec2};

const FOR_SCATTER: u32 = 1750;
const FOR_BEARING: u32 = 1752;
/// Past these, the newest are left out.
const MOST_HAZARDS: usize = 512;
/// However many of a monster stand, no more than these use their special at once.
const MOST_AT_ONCE: u32 = 3;
/// From a boss's coming, or its second phase, to its next special.
const PAUSE: Ticks = 2 * SECOND;

/// A circle that is warned of, and then strikes every hero in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hazard {
    pub at: Vec2,
    pub radius: Length,
    pub warned: Ticks,
    pub strikes: Ticks,
    pub damage: Health,
    pub raises: Option<usize>,
}

/// The boss that the reports tell of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct BossTurn {
    id: u32,
    kind: u8,
    ready: Ticks,
    /// Among its specials.
    next: usize,
    is_in_second_phase: bool,
}

/// All that stand of one other monster with a special.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Pack {
    monster: usize,
    standing: u32,
    uses_left: u32,
    ready: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Specials {
    pub hazards: Vec<Hazard>,
    boss: Option<BossTurn>,
    packs: Vec<Pack>,
}

/// `None` for a soldier, or a mode's own kind.
fn monster_of(rules: &CommonRules, kind: u8) -> Option<(usize, &Monster)> {
    rules.breeds.get(usize::from(kind)).map(|breed| (breed.monster, &rules.monsters[breed.monster]))
}

fn pack_special(monster: &Monster) -> Option<&Special> {
    monster.specials.first().filter(|_| monster.class != Class::Boss)
}

/// How many rise in one circle.
fn brood(common: &Common) -> u32 {
    common.density.times.isqrt()
}

/// Room for what this kind's specials raise in a round or two.
pub(crate) fn room_for_broods(common: &Common, kind: u8) -> u32 {
    let specials = monster_of(&common.rules, kind).into_iter().flat_map(|(_, monster)| &monster.specials);
    let circles = specials.filter(|special| special.raises.is_some()).map(|special| special.arms * special.steps);
    circles.sum::<u32>() * brood(common) * 16
}

impl Specials {
    pub fn is_in_second_phase(&self) -> bool {
        self.boss.is_some_and(|turn| turn.is_in_second_phase)
    }

    pub fn hasten_boss(&self, rules: &CommonRules, content: &mut Content) {
        let Some(turn) = self.boss.filter(|turn| turn.is_in_second_phase) else { return };
        let Some(phase) = monster_of(rules, turn.kind).and_then(|(_, monster)| monster.second_phase) else { return };
        let speed = &mut content.kinds[usize::from(turn.kind)].speed;
        *speed = ((phase.speed.exact() * *speed as u32).round() as i32).min(TOP_SPEED);
    }

    pub fn count_spawns(&mut self, rules: &CommonRules, tick: Ticks, spawns: &[Spawn]) {
        for spawn in spawns.iter().filter(|spawn| spawn.team != 0 && !spawn.still) {
            let Some((monster, rule)) = monster_of(rules, spawn.kind) else { continue };
            let Some(special) = pack_special(rule) else { continue };
            let place = self.packs.iter().position(|pack| pack.monster == monster).unwrap_or_else(|| {
                self.packs.push(Pack { monster, ready: tick + special.rest, ..Pack::default() });
                self.packs.len() - 1
            });
            let pack = &mut self.packs[place];
            pack.standing = pack.standing.saturating_add(spawn.count);
            pack.uses_left = pack.uses_left.saturating_add(spawn.count.saturating_mul(special.times));
        }
    }

    pub fn count_kills(&mut self, rules: &CommonRules, report: &Report) {
        for kills in &report.kills {
            let Some((monster, rule)) = monster_of(rules, kills.kind) else { continue };
            for pack in self.packs.iter_mut().filter(|pack| pack.monster == monster) {
                pack.standing = pack.standing.saturating_sub(kills.count);
                pack.uses_left = pack.uses_left.min(pack.standing.saturating_mul(rule.specials[0].times));
            }
        }
        self.packs.retain(|pack| pack.standing > 0);
    }

    pub fn fits(&self, rules: &CommonRules) -> bool {
        let fits = |hazard: &Hazard| {
            hazard.at.bounded(MAX_HALF_SIDE as i32 * METRE) == hazard.at
                && (0..=64 * METRE).contains(&hazard.radius)
                && hazard.warned < hazard.strikes
                && hazard.raises.is_none_or(|monster| monster < rules.monsters.len())
        };
        self.hazards.len() <= MOST_HAZARDS
            && self.hazards.iter().all(fits)
            && self.boss.is_none_or(|turn| turn.next <= 8 && turn.ready < MOST_COUNTED)
            && self.packs.iter().all(|pack| rules.monsters.get(pack.monster).and_then(pack_special).is_some())
    }
}

/// Lays a special's circles round a centre, with the middle of its arms along `way`.
fn lay(common: &mut Common, special: &Special, centre: Vec2, way: Vec2) {
    let (dice, tick, limit) = (common.dice(), common.clock.tick, common.arena.half_side as i32 * METRE);
    for (arm, step) in (0..special.arms).flat_map(|arm| (0..special.steps).map(move |step| (arm, step))) {
        let hazards = &mut common.specials.hazards;
        let turn = Vec2::direction(special.angle_of(arm).wrapping_add_signed(special.twist * step as i32));
        let out = (special.first + special.gap * step as i32).clamp(-100 * METRE, 100 * METRE);
        let along = way.stretched(turn.x) + way.left().stretched(turn.y);
        let [bearing, far] = [0, 1].map(|part| dice.draw(FOR_SCATTER + part, hazards.len() as u32));
        // The root spreads them evenly over the disc.
        let far = (u64::from(far % (special.scatter as u32 + 1)) * special.scatter as u64).isqrt() as Length;
        let at = (centre + along.stretched(out) + Vec2::direction(bearing).stretched(far)).bounded(limit);
        let warned = tick + special.stagger * step;
        let &Special { radius, warning, damage, raises, .. } = special;
        if hazards.len() < MOST_HAZARDS {
            hazards.push(Hazard { at, radius, warned, strikes: warned + warning, damage, raises });
        }
    }
}

fn way_between(from: Vec2, to: Vec2) -> Vec2 {
    if from == to { Vec2::new(0, UNIT) } else { (to - from).heading().unit }
}

fn exposed(common: &Common) -> Vec<Vec2> {
    common.party.heroes.iter().filter(|hero| hero.is_exposed()).map(|hero| hero.place()).collect()
}

/// Its next that this wave, its phase and the nearest hero allow.
fn next_special(monster: &Monster, turn: &BossTurn, wave: u32, to_hero: Vec2) -> Option<usize> {
    let count = monster.specials.len();
    (0..count).map(|nth| (turn.next + nth) % count).find(|&nth| {
        let special = &monster.specials[nth];
        special.from_wave <= wave
            && (turn.is_in_second_phase || !special.is_for_second_phase)
            && to_hero.is_within(special.within)
    })
}

fn lead_boss(common: &mut Common, boss: Sensed, monster: &Monster) -> BossTurn {
    let tick = common.clock.tick;
    let fresh = BossTurn { id: boss.id, kind: boss.kind, ready: tick + PAUSE, ..BossTurn::default() };
    let mut turn = common.specials.boss.filter(|turn| turn.id == boss.id).unwrap_or(fresh);
    let phase =
        monster.second_phase.filter(|phase| boss.health <= (phase.below.exact() * boss.greatest_health).floor());
    if phase.is_some() && !turn.is_in_second_phase {
        let next = monster.specials.iter().position(|special| special.is_for_second_phase).unwrap_or(turn.next);
        turn = BossTurn { next, is_in_second_phase: true, ..fresh };
        common.notices.push(Notice::BossEnraged);
    }
    let heroes = exposed(common);
    let nearest = heroes.iter().copied().min_by_key(|&hero| (hero - boss.at).square());
    let Some(nearest) = nearest.filter(|_| tick >= turn.ready && !boss.frozen) else { return turn };
    let Some(nth) = next_special(monster, &turn, common.clock.wave, nearest - boss.at) else { return turn };
    let special = &monster.specials[nth];
    match special.is_on_boss {
        true => lay(common, special, boss.at, way_between(boss.at, nearest)),
        false => heroes.iter().for_each(|&hero| lay(common, special, hero, way_between(boss.at, hero))),
    }
    let rest = Exact::from(special.rest) * phase.map_or(Decimal::ONE, |phase| phase.rest);
    BossTurn { ready: tick + rest.round(), next: nth + 1, ..turn }
}

/// The heroes are its marks in turn.
fn lead_pack(common: &mut Common, mut pack: Pack, special: &Special) -> Pack {
    let (tick, heroes) = (common.clock.tick, exposed(common));
    if tick < pack.ready || heroes.is_empty() || common.clock.wave < special.from_wave {
        return pack;
    }
    for _ in 0..pack.standing.min(pack.uses_left).min(MOST_AT_ONCE) {
        pack.uses_left -= 1;
        let way = Vec2::direction(common.dice().draw(FOR_BEARING, pack.uses_left));
        lay(common, special, heroes[pack.uses_left as usize % heroes.len()], way);
    }
    Pack { ready: tick + special.rest, ..pack }
}

/// Circles that strike together hurt a hero once.
fn strike(common: &mut Common) -> Vec<Spawn> {
    let tick = common.clock.tick;
    let due = Vec::from_iter(common.specials.hazards.extract_if(.., |hazard| hazard.strikes <= tick));
    for seat in 0..common.party.heroes.len() {
        let place = common.party.heroes[seat].place();
        let over = due.iter().filter(|hazard| (place - hazard.at).is_within(hazard.radius));
        let pulse = over.map(|hazard| hazard.damage).max().unwrap_or(0);
        damage::take_blows(common, seat, tick, Blows { pulse, ..Blows::default() }, 0);
    }
    common.notices.extend(due.iter().map(|&Hazard { at, radius, .. }| Notice::SpecialStruck { at, radius }));
    let raised = |hazard: &Hazard| {
        let side = common.arena.half_side as i32 * METRE;
        let radius = (hazard.radius / 2).min(side);
        let disc = Placement::Disc { centre: hazard.at.bounded(side - radius).to_position(), radius: radius * 64 };
        Some(Spawn::new(hazard.raises? as u8, brood(common), disc))
    };
    due.iter().filter_map(raised).collect()
}

/// One tick. Returns the monsters that rise. Nothing outlasts a fight.
pub(super) fn advance(common: &mut Common) -> Vec<Spawn> {
    if !common.clock.phase.is_fight() {
        common.specials = Specials::default();
        return Vec::new();
    }
    let rules = common.rules.clone();
    let has_turns = |monster: &Monster| !monster.specials.is_empty() || monster.second_phase.is_some();
    let boss = common.crowd.boss.and_then(|boss| Some((boss, monster_of(&rules, boss.kind)?.1)));
    common.specials.boss =
        boss.filter(|boss| has_turns(boss.1)).map(|(boss, monster)| lead_boss(common, boss, monster));
    for nth in 0..common.specials.packs.len() {
        let pack = common.specials.packs[nth];
        common.specials.packs[nth] = lead_pack(common, pack, &rules.monsters[pack.monster].specials[0]);
    }
    strike(common)
}
