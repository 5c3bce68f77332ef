//! A bot in a horde run: what it takes at each choice, and where it goes.

use super::{Find, Horde};
use crate::battle::{Common, Decision, Goal, Tactics};
use crate::bot::movement::{EDGE_MARGIN, detour, distance, fallen, rescue, shortfall};
use crate::command::{Command, FULL_TILT, Prize};
use crate::exact::Decimal;
use crate::rules::Stat;
use throng_compute::Vec2;
use throng_compute::units::{Length, METRE};

const FOR_TASTE: u32 = 2400;
/// It goes this far for a site or a find.
const ROAMS: Length = 30 * METRE;
/// It takes a pickup this near on its way.
const AT_HAND: Length = 5 * METRE;
const STRAYS: Length = 14 * METRE;
const HUNTS_FROM: Length = 9 * METRE;

/// Weapons first, then what makes them stronger or keeps it alive.
fn appeal(horde: &Horde, seat: usize, prize: Prize) -> u32 {
    let (rules, build) = (&horde.rules, &horde.state.heroes[seat].build);
    let of_passive = |passive: usize| match rules.passives[passive].step.0 {
        Stat::Damage | Stat::Rate | Stat::Radius => 3,
        Stat::Health | Stat::Armour => 2,
        _ => 1,
    };
    let is_key = |passive: usize| {
        let mut ways = rules.weapons.iter().filter_map(|weapon| weapon.evolves);
        build.level_of(prize) == 0 && ways.any(|way| way.with == passive && build.level_of(Prize::Weapon(way.from)) > 0)
    };
    match prize {
        Prize::Weapon(weapon) if rules.weapons[weapon].evolves.is_some() => 9,
        Prize::Weapon(_) | Prize::Relic(_) | Prize::Revive => 4,
        Prize::Passive(passive) if is_key(passive) => 4,
        Prize::Passive(passive) | Prize::GreaterCharm(passive) => of_passive(passive),
        Prize::LesserCharm(passive) => of_passive(passive) - 1,
        _ => 2,
    }
}

fn choose(common: &Common, horde: &Horde, seat: usize) -> Option<Command> {
    let choice = horde.open_choice(common, seat)?;
    let open = choice.options.iter().zip(0u8..).filter(|(option, _)| option.is_affordable);
    let best = open.max_by_key(|&(option, place)| {
        (appeal(horde, seat, option.prize) + option.steps, common.dice().draw(FOR_TASTE, place.into()))
    });
    Some(best.map_or(Command::Pass, |(_, place)| Command::Choose { place }))
}

fn consume(common: &Common, horde: &Horde, seat: usize, is_hurt: bool) -> Option<Command> {
    let stocks = horde.rules.consumables.iter().zip(&horde.state.heroes[seat].build.consumables);
    let mut held = stocks.zip(0..).filter(|((_, stock), _)| stock.count > 0 && stock.works_until <= common.clock.tick);
    let (_, consumable) = held.find(|((rule, _), _)| {
        is_hurt || rule.xp > 0 || (rule.stat.is_some() && common.crowd.boss.as_ref().is_some())
    })?;
    Some(Command::Use { consumable })
}

/// The nearest thing that is worth a walk, and how near it has to come. What only one can have is left to the first
/// seat, so that no bot uses up a player's.
fn outing(common: &Common, horde: &Horde, seat: usize, is_hurt: bool) -> Option<(Vec2, Length)> {
    let (rules, hero) = (&horde.rules, &common.party.heroes[seat]);
    let sites = horde.state.sites.iter().zip(&rules.sites.kinds).enumerate().filter(|&(kind, (site, rule))| {
        let is_wasted = rule.heal > Decimal::ZERO && rule.xp == 0 && !is_hurt;
        seat == 0
            && !site.is_used
            && !horde.is_sealed(&common.arena, kind)
            && rule.curse.is_none()
            && rule.elites == 0
            && !is_wasted
    });
    let build = &horde.state.heroes[seat].build;
    let finds = horde.state.finds.iter().filter(|(find, _)| match *find {
        Find::Weapon(weapon) => seat == 0 && build.has_room_for(rules, Prize::Weapon(weapon)),
        Find::Inscription => seat == 0,
        _ => true,
    });
    let apples = common.effects.apples.iter().filter(|_| is_hurt).map(|apple| (apple.at, 0));
    let all = sites
        .map(|(_, (site, _))| (site.at, rules.sites.radius / 2))
        .chain(finds.map(|find| (find.1, 0)))
        .chain(apples);
    all.filter(|&(at, _)| (at - hero.place()).is_within(ROAMS)).min_by_key(|&(at, _)| distance(at, hero.place()))
}

/// A teammate goes back to the first seat before it is out of Arcane Link's reach.
fn regroup(common: &Common, seat: usize) -> Option<Goal> {
    let (leader, place) = (&common.party.heroes[0], common.party.heroes[seat].place());
    (leader.connected && !(leader.place() - place).is_within(STRAYS))
        .then(|| Goal::Fight(leader.place(), STRAYS / 2, 2))
}

/// Once only the boss is left to beat, it keeps the boss within its weapons' reach.
fn hunt(common: &Common, horde: &Horde) -> Option<Goal> {
    let boss = common.crowd.boss.filter(|_| horde.is_overtime(common))?;
    Some(Goal::Fight(boss.at, HUNTS_FROM, 2))
}

impl Tactics for Horde {
    fn think(&self, common: &Common, seat: usize, _: bool) -> Decision {
        let hero = &common.party.heroes[seat];
        let is_hurt = hero.health < hero.greatest_health(&common.rules) / 5 * 3;
        let command =
            choose(common, self, seat).or_else(|| consume(common, self, seat, is_hurt).filter(|_| !hero.is_down()));
        let outing = outing(common, self, seat, is_hurt).map(|(at, near)| Goal::Fight(at, near, 2));
        let is_at_hand = hero.senses.pickup.is_some_and(|pickup| (pickup.at - hero.place()).is_within(AT_HAND));
        let goal = (fallen(common).next().map(|mate| rescue(common, mate)))
            .or_else(|| detour(hero).filter(|_| is_at_hand))
            .or_else(|| hunt(common, self))
            .or_else(|| regroup(common, seat))
            .or(outing)
            .or_else(|| detour(hero))
            .unwrap_or(Goal::Fight(hero.senses.pickup.map_or(Vec2::ZERO, |pickup| pickup.at), 0, 1));
        (goal, command)
    }

    /// From the square's sides, and from stopping or turning back, since shots are aimed where it has
    /// been.
    fn peril(&self, common: &Common, end: Vec2, [tilt, last_tilt]: [Vec2; 2]) -> i64 {
        let side = common.arena.half_side as i32 * METRE;
        let sides = [end.x, end.y].map(|along| shortfall((side - along.abs()).into(), EDGE_MARGIN) / 2);
        let headway = if tilt == Vec2::ZERO { 0 } else { distance(Vec2::ZERO, tilt + last_tilt) };
        sides.iter().sum::<i64>() + 3 * shortfall(headway, 2 * FULL_TILT)
    }

    fn signatures(&self) -> u64 {
        self.rules.signatures.len() as u64
    }
}
