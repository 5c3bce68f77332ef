//! A bot in a siege: it salvages by day and holds the walls by night. The first seat builds as well, so that no bot
//! spends a player's scrap on plans of its own.

use super::rules::{Arm, SCRAP, Stage};
use super::{Part, Siege, turned};
use crate::battle::{Common, Decision, Goal, Mode, Phase, Tactics};
use crate::bot::cards;
use crate::bot::movement::{detour, distance};
use crate::command::{Command, Refusal};
use crate::heroes::Hero;
use throng_compute::units::{Length, METRE, SECOND};
use throng_compute::{PLOT, Vec2};

/// What it leaves in the stock for a night's repairs, beside the fuel.
const KEPT_A_NIGHT: u32 = 6;
/// Raiders this far outside the walls are left to come nearer.
const SALLIES: Length = 16 * METRE;
/// A wreck is left to another warden who is this near it.
const CLAIMS: Length = 8 * METRE;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Turret,
    Trap,
    Mortar,
    Beacon,
}

/// A role, its tier, and its plot for the north wall: along it, and inward from it, in plots. Each is for all four
/// walls.
const PLAN: [(Role, usize, i32, i32); 15] = [
    (Role::Turret, 0, 0, 1),
    (Role::Turret, 1, 0, 1),
    (Role::Turret, 0, 4, 1),
    (Role::Turret, 1, 4, 1),
    (Role::Beacon, 1, 2, 3),
    (Role::Mortar, 0, -1, 3),
    (Role::Turret, 0, -2, 1),
    (Role::Turret, 1, -2, 1),
    (Role::Trap, 1, 0, -1),
    (Role::Turret, 1, 2, 1),
    (Role::Beacon, 2, 2, 3),
    (Role::Mortar, 1, -1, 3),
    (Role::Turret, 1, -1, 1),
    (Role::Turret, 1, 1, 1),
    (Role::Turret, 1, -3, 1),
];

fn role(tiers: &[Stage]) -> Option<Role> {
    match tiers[0].arm() {
        Some(Arm::Shot) => Some(Role::Turret),
        Some(Arm::Shell) => Some(Role::Mortar),
        Some(Arm::Burst) => Some(Role::Trap),
        None => tiers.iter().any(|stage| stage.range_bonus > Default::default()).then_some(Role::Beacon),
    }
}

/// The first thing that its plan lacks: the plot, the price and the command.
fn next_work(common: &Common, siege: &Siege) -> Option<(Vec2, u32, Command)> {
    let mut wishes = PLAN.into_iter().flat_map(|wish| (0..4).map(move |wall| (wish, wall)));
    wishes.find_map(|((wanted, tier, along, inward), wall)| {
        let design = siege.rules.designs.iter().position(|design| role(&design.tiers) == Some(wanted))?;
        let north = Vec2::new(along * PLOT + PLOT / 2, siege.rules.fort.walls_out - PLOT / 2 - inward * PLOT);
        let (at, tiers) = (turned(north, wall), &siege.rules.designs[design].tiers);
        match siege.state.buildings.iter().find(|building| building.at == at) {
            None => siege
                .free_plot(&common.arena, at)
                .ok()
                .map(|_| (at, siege.price(tiers[0].price), Command::Build { design: design as u8, at })),
            Some(built) if built.design == design && built.tier < tier => {
                Some((at, siege.price(tiers.get(built.tier + 1)?.price), Command::Upgrade { at }))
            }
            Some(_) => None,
        }
    })
}

fn build(common: &Common, siege: &Siege, seat: usize) -> Option<Decision> {
    let (at, price, command) = next_work(common, siege).filter(|_| seat == 0)?;
    let kept = siege.fuel_due() + 2 + KEPT_A_NIGHT * (siege.state.night - 1);
    let refusal = match command {
        _ if siege.state.scrap < u64::from(price + kept) * SCRAP => return None,
        Command::Build { design, .. } => siege.check_build(common, seat, design.into(), at).err(),
        _ => siege.check_upgrade(common, seat, at).err(),
    };
    match refusal {
        None => Some((Goal::Stay, Some(command))),
        Some(why) => (why == Refusal::TooFar).then_some((Goal::GoTo(at), None)),
    }
}

/// It takes up its tools where it is told to, and puts them down anywhere else.
fn active(siege: &Siege, seat: usize, is_wanted: bool) -> Option<Command> {
    (siege.state.crew[seat].is_working != is_wanted).then_some(Command::Work(is_wanted))
}

/// The nearest wreck that it can bring home before dusk, and by choice one that no other warden is nearer to.
fn salvage(common: &Common, siege: &Siege, seat: usize, until: u32) -> Option<Decision> {
    let (hero, rules) = (&common.party.heroes[seat], &siege.rules);
    let ticks_for = |length: i64| length * 64 / i64::from(hero.top_step(&common.rules).max(1));
    let rival = |at: Vec2| {
        let wardens = common.party.heroes.iter().zip(0..).filter(|(mate, _)| mate.connected);
        wardens.map(|(mate, seat)| (distance(mate.place(), at), seat)).min().filter(|nearest| nearest.1 != seat)
    };
    let wrecks = siege.state.wrecks.iter().filter(|wreck| {
        let trip = ticks_for(
            distance(hero.place(), wreck.at) + distance(wreck.at, Vec2::ZERO) - i64::from(rules.fort.walls_out),
        );
        let is_in_time = i64::from(common.clock.tick + rules.wrecks.time + 2 * SECOND) + trip < until.into();
        is_in_time
            && rival(wreck.at).is_none_or(|(gap, _)| gap > CLAIMS.into())
            && siege.room(seat) >= wreck.scrap.min(u64::from(rules.wrecks.carry) * SCRAP) / 2
    });
    let at = wrecks.min_by_key(|wreck| (rival(wreck.at).is_some(), distance(hero.place(), wreck.at)))?.at;
    let is_there = (at - hero.place()).is_within(rules.day.use_range);
    Some((if is_there { Goal::Stay } else { Goal::GoTo(at) }, active(siege, seat, is_there)))
}

fn by_day(common: &Common, siege: &Siege, seat: usize, until: u32) -> Decision {
    let hero = &common.party.heroes[seat];
    let is_home = siege.rules.is_inside_walls(hero.place());
    // It builds what needs no walk as it passes, and the rest once the wrecks are in.
    let at_hand = build(common, siege, seat).filter(|thought| thought.1.is_some());
    // A player who has asked for dusk is not kept waiting.
    let wreck = || salvage(common, siege, seat, until).filter(|_| seat == 0 || !common.party.heroes[0].ready);
    at_hand.or_else(wreck).or_else(|| build(common, siege, seat)).unwrap_or_else(|| {
        // The builder is the last, since the others may still bring it scrap.
        let mut mates = common.party.heroes.iter().skip(1).filter(|mate| seat == 0 && mate.connected);
        let ready = (is_home && !hero.ready && mates.all(|mate| mate.ready)).then_some(Command::Ready(true));
        (if is_home { Goal::Stay } else { Goal::GoTo(Vec2::ZERO) }, active(siege, seat, false).or(ready))
    })
}

/// It stands, and has lost a third of its health.
fn is_failing(siege: &Siege, part: Part) -> bool {
    let (health, most) = siege.health_of(part);
    (1..most / 3 * 2).contains(&health)
}

/// The plot nearest to the hero's of the core or of a wall, if that is failing.
fn breach(siege: &Siege, hero: &Hero) -> Option<Vec2> {
    let plots = siege.rules.fort_plots().filter(|&(part, _)| is_failing(siege, part) && siege.state.scrap >= SCRAP);
    plots.map(|plot| plot.1).min_by_key(|&plot| distance(plot, hero.place()))
}

/// A wall's first brace is cheaper than the repairs that it saves. The later ones are for a wall that is failing.
fn brace(common: &Common, siege: &Siege, seat: usize) -> Option<Command> {
    let (wall, _) = siege.check_brace(common, seat).ok()?;
    let mut plots = siege.rules.fort_plots().filter(|plot| plot.0 == Part::Wall(wall));
    let raiders = &common.party.heroes[seat].senses.nearest;
    let is_beset = plots.any(|(_, plot)| raiders.iter().any(|raider| (raider.at - plot).is_within(PLOT)));
    let held = siege.state.walls[wall];
    (is_beset && held.buffer == 0 && (held.braces == 0 || is_failing(siege, Part::Wall(wall))))
        .then_some(Command::Brace)
}

fn by_night(common: &Common, siege: &Siege, seat: usize) -> Decision {
    let (hero, walls_out) = (&common.party.heroes[seat], siege.rules.fort.walls_out);
    let breach = breach(siege, hero);
    let nearest = hero.senses.nearest.first().map(|body| body.at);
    let post = match nearest {
        Some(at) if common.crowd.standing + siege.unsent(common) < 4 || at.is_within(walls_out + SALLIES) => {
            Goal::Fight(at, 12 * METRE, 1)
        }
        Some(at) => Goal::Fight(at.bounded(walls_out - 2 * PLOT), PLOT, 1),
        None => Goal::Fight(Vec2::ZERO, walls_out / 2, 1),
    };
    let goal = breach.map(|plot| Goal::Fight(plot, PLOT, 3)).or_else(|| detour(hero)).unwrap_or(post);
    (goal, brace(common, siege, seat).or_else(|| active(siege, seat, breach.is_some())))
}

impl Tactics for Siege {
    fn think(&self, common: &Common, seat: usize, _: bool) -> Decision {
        let (goal, command) = match common.clock.phase {
            Phase::Day { until } => by_day(common, self, seat, until),
            _ => by_night(common, self, seat),
        };
        (goal, cards::choose(common, seat, 0).or(command))
    }
}
