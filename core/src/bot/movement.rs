//! Where a bot walks. It tries sixteen ways and standing still, and takes the one that costs least.

use super::way::Way;
use crate::battle::{Common, Goal, Hazard, Mode};
use crate::command::FULL_TILT;
use crate::heroes::Hero;
use throng_compute::math::Dice;
use throng_compute::units::{Length, METRE, TURN};
use throng_compute::{AttackStyle, Sensed, Vec2};

const FOR_DODGE: u32 = 2100;
const FOR_LAPSE: u32 = 2101;
const WAYS: u32 = 16;
/// How many ticks ahead it imagines.
const FORESIGHT: i32 = 30;
pub(crate) const EDGE_MARGIN: Length = 9 * METRE;
/// So many monsters with their edges this near call for a dash.
const PRESSED_BY: usize = 2;
const PRESSED_WITHIN: i64 = 3 * METRE as i64 / 2;
/// In ticks of walking, which keeps a quarter of the way within what can be stretched.
const LONGEST_LOOK: i32 = 90;
const PERSONAL_SPACE: Length = 5 * METRE / 2;
const PICKUP_DETOUR: Length = 14 * METRE;

pub(crate) fn distance(from: Vec2, to: Vec2) -> i64 {
    (to - from).heading().length.into()
}

/// Grows with the square of how far `gap` falls short of `wanted`.
pub(crate) fn shortfall(gap: i64, wanted: Length) -> i64 {
    (i64::from(wanted) - gap).max(0).pow(2) / i64::from(METRE)
}

/// The way whose end costs least. Cover and tiles bend each way as it would the walk itself.
fn cheapest(common: &Common, hero: &Hero, ticks: i32, cost: impl Fn(Vec2, Vec2) -> i64) -> Vec2 {
    let ways = (0..WAYS).map(|way| Vec2::direction(way * TURN / WAYS));
    let scored = std::iter::once(Vec2::ZERO).chain(ways).map(|way| {
        let step = way.stretched(hero.top_step(&common.rules) * ticks / 4);
        let end = (0..4).fold(hero.position, |position, _| {
            common.arena.moved(position, position + step, common.rules.hero.shape.radius)
        });
        let tilt = way.stretched(FULL_TILT);
        (cost(end.to_place(), tilt), tilt)
    });
    scored.min_by_key(|(cost, _)| *cost).map_or(Vec2::ZERO, |(_, tilt)| tilt)
}

pub(crate) fn approach(common: &Common, seat: usize, way: &Way) -> Vec2 {
    let ticks = (common.rules.bots.think_every as i32).min(FORESIGHT);
    // Standing still is never the answer, even where cover makes every step a poor one.
    cheapest(common, &common.party.heroes[seat], ticks, |end, tilt| {
        if tilt == Vec2::ZERO { i64::MAX } else { way.length_from(end) }
    })
}

fn danger(common: &Common, body: &Sensed, start: Vec2, end: Vec2) -> i64 {
    if common.arena.is_hidden(body.at, start) && common.arena.is_hidden(body.at, end) {
        return 0;
    }
    let kind = &common.content.rows.kinds[usize::from(body.kind)];
    let reach = match kind.attack.map(|attack| attack.style) {
        _ if body.frozen => return shortfall(distance(body.at, end), kind.radius + METRE),
        Some(AttackStyle::Pulse { radius }) if body.winding => {
            return 4 * shortfall(distance(body.at, end), radius + 2 * METRE);
        }
        Some(AttackStyle::Charge { .. }) if body.winding => {
            let is_ahead = (end - body.at).is_within(32 * METRE) && (end - body.at).along(body.facing) > 0;
            let aside = if is_ahead { (end - body.at).along(body.facing.left()).abs().into() } else { i64::MAX };
            return 4 * shortfall(aside, kind.radius + 2 * METRE);
        }
        Some(AttackStyle::Pulse { radius }) => radius - 2 * METRE,
        Some(AttackStyle::Projectile { .. }) => return shortfall(distance(body.at, end), kind.radius + METRE),
        _ => kind.radius,
    };
    // Halfway counts too, or the far side of a monster would look safe.
    let closing = i64::from(kind.speed * FORESIGHT / 64);
    let halfway = (start + end).scaled_down(1);
    let gap = (distance(body.at, end) - closing).min(2 * distance(body.at, halfway) - closing / 2);
    shortfall(gap, reach + common.rules.bots.wary_gap)
}

fn hazard_danger(hazards: &[Hazard], end: Vec2) -> i64 {
    let harmful = hazards.iter().filter(|hazard| hazard.damage > 0);
    harmful.map(|hazard| 4 * shortfall(distance(hazard.at, end), hazard.radius + METRE)).sum()
}

fn spit_danger(common: &Common, seat: usize, end: Vec2) -> i64 {
    let notices = common.rules.bots.dodge_chance.admits(common.dice().draw(FOR_DODGE, seat as u32));
    let threat = common.party.heroes[seat].senses.threat.filter(|shot| notices && (end - shot.at).is_within(8 * METRE));
    threat.map_or(0, |shot| {
        8 * shortfall((end - shot.at).along(shot.velocity.heading().unit.left()).abs().into(), 3 * METRE / 2)
    })
}

/// A later seat gives way, so that a bot does not stand in a player's line of sight.
fn crowding(common: &Common, seat: usize, end: Vec2) -> i64 {
    let mates = common.party.heroes[..seat].iter().filter(|mate| mate.connected && !mate.is_down());
    mates.map(|mate| shortfall(distance(mate.place(), end), PERSONAL_SPACE)).sum()
}

pub(crate) fn fallen(common: &Common) -> impl Iterator<Item = &Hero> {
    common.party.heroes.iter().filter(|mate| mate.connected && mate.is_down())
}

pub(crate) fn rescue(common: &Common, mate: &Hero) -> Goal {
    Goal::Fight(mate.place(), common.rules.downs.revive_range * 2 / 3, 8)
}

/// A pickup that is worth the detour.
pub(crate) fn detour(hero: &Hero) -> Option<Goal> {
    let pickup = hero.senses.pickup.filter(|pickup| (pickup.at - hero.place()).is_within(PICKUP_DETOUR));
    pickup.map(|pickup| Goal::Fight(pickup.at, 0, 2))
}

/// A bot that always minded its feet would never be touched, which no player manages.
fn is_lapsing(common: &Common, seat: usize) -> bool {
    let bots = &common.rules.bots;
    let spell = Dice::new(common.seed, common.clock.tick / bots.lapse_time);
    (bots.lapses_a_wave * common.clock.wave)
        .min(bots.most_lapses)
        .exact()
        .chance()
        .admits(spell.draw(FOR_LAPSE, seat as u32))
}

/// The way out, for a bot that has its dash and is about to be clawed from several sides.
pub(crate) fn escape(common: &Common, mode: &dyn Mode, seat: usize) -> Option<Vec2> {
    let hero = &common.party.heroes[seat];
    let dash = common.rules.hero.dash.as_ref().filter(|dash| dash.lasts > 0 && hero.dash.cooldown == 0)?;
    let gap = |body: &Sensed, from: Vec2| {
        distance(body.at, from) - i64::from(common.content.rows.kinds[usize::from(body.kind)].radius)
    };
    let bodies = || hero.senses.nearest.iter().filter(|body| !body.frozen);
    if hero.is_down() || bodies().filter(|body| gap(body, hero.place()) < PRESSED_WITHIN).count() < PRESSED_BY {
        return None;
    }
    let ticks = dash.speed.exact().speed() * dash.lasts as i32 / hero.top_step(&common.rules).max(1);
    let hazards = mode.warned_hazards(common);
    let way = cheapest(common, hero, ticks.min(LONGEST_LOOK), |end, tilt| {
        let ground = mode.peril(common, end, [tilt; 2]) + hazard_danger(&hazards, end);
        bodies().map(|body| shortfall(gap(body, end), 8 * METRE)).sum::<i64>() + ground
    });
    (way != Vec2::ZERO).then_some(way)
}

pub(crate) fn fight(
    common: &Common,
    mode: &dyn Mode,
    seat: usize,
    (way, near, urge): (&Way, Length, i64),
    last_tilt: Vec2,
) -> Vec2 {
    if is_lapsing(common, seat) && fallen(common).next().is_none() {
        return Vec2::ZERO;
    }
    let hero = &common.party.heroes[seat];
    let (nearest, hazards) = (&hero.senses.nearest, mode.warned_hazards(common));
    // A boss is seen over any crowd.
    let boss = common.crowd.boss.as_ref().filter(|boss| nearest.iter().all(|body| body.id != boss.id));
    cheapest(common, hero, FORESIGHT, |end, tilt| {
        let bodies: i64 = nearest.iter().chain(boss).map(|body| danger(common, body, hero.place(), end)).sum();
        let dithering = distance(tilt, last_tilt) / 8;
        bodies
            + spit_danger(common, seat, end)
            + hazard_danger(&hazards, end)
            + mode.peril(common, end, [tilt, last_tilt])
            + crowding(common, seat, end)
            + dithering
            + urge * (way.length_from(end) - i64::from(near)).max(0)
    })
}
