//! A bot in a siege: it salvages by day and holds the walls by night. The first seat builds as well, so that no bot
//! spends a player's scrap on plans of its own.

use super::footwork::{detour, distance};
use super::{Bot, Errand, Tactics, Thought, cards};
use crate::battle::{Battle, Phase, Warden};
use crate::command::{Command, Refusal};
use crate::modes::siege::{Part, Siege, turned};
use crate::rules::{Arm, SCRAP, Stage};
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
    Beacon,
}

/// A role, its tier, and its plot for the north wall: along it, and inward from it, in plots. Each is for all four walls.
const PLAN: [(Role, usize, i32, i32); 13] = [
    (Role::Turret, 0, 0, 1),
    (Role::Turret, 1, 0, 1),
    (Role::Turret, 0, 4, 1),
    (Role::Turret, 1, 4, 1),
    (Role::Beacon, 1, 2, 3),
    (Role::Turret, 0, -2, 1),
    (Role::Turret, 1, -2, 1),
    (Role::Trap, 1, 0, -1),
    (Role::Turret, 1, 2, 1),
    (Role::Beacon, 2, 2, 3),
    (Role::Turret, 1, -1, 1),
    (Role::Turret, 1, 1, 1),
    (Role::Turret, 1, -3, 1),
];

fn role(tiers: &[Stage]) -> Option<Role> {
    match tiers[0].arm() {
        Some(Arm::Shot) => Some(Role::Turret),
        Some(Arm::Burst) => Some(Role::Trap),
        None => tiers.iter().any(|stage| stage.range_bonus > Default::default()).then_some(Role::Beacon),
    }
}

/// The first thing that its plan lacks: the plot, the price and the command.
fn next_work(siege: &Siege) -> Option<(Vec2, u32, Command)> {
    let mut wishes = PLAN.into_iter().flat_map(|wish| (0..4).map(move |wall| (wish, wall)));
    wishes.find_map(|((wanted, tier, along, inward), wall)| {
        let design = siege.book.designs.iter().position(|design| role(&design.tiers) == Some(wanted))?;
        let north = Vec2::new(along * PLOT + PLOT / 2, siege.book.fort.walls_out - PLOT / 2 - inward * PLOT);
        let (at, tiers) = (turned(north, wall), &siege.book.designs[design].tiers);
        match siege.state.buildings.iter().find(|building| building.at == at) {
            None => siege
                .free_plot(at)
                .ok()
                .map(|_| (at, siege.price(tiers[0].price), Command::Build { design: design as u8, at })),
            Some(built) if built.design == design && built.tier < tier => {
                Some((at, siege.price(tiers.get(built.tier + 1)?.price), Command::Upgrade { at }))
            }
            Some(_) => None,
        }
    })
}

fn build(battle: &Battle, siege: &Siege, seat: usize) -> Option<Thought> {
    let (at, price, command) = next_work(siege).filter(|_| seat == 0)?;
    let kept = siege.fuel_due() + 2 + KEPT_A_NIGHT * (siege.state.night - 1);
    let refusal = match command {
        _ if siege.state.scrap < u64::from(price + kept) * SCRAP => return None,
        Command::Build { design, .. } => siege.check_build(battle, seat, design.into(), at).err(),
        _ => siege.check_upgrade(battle, seat, at).err(),
    };
    match refusal {
        None => Some((Errand::Stay, Some(command))),
        Some(why) => (why == Refusal::TooFar).then_some((Errand::GoTo(at), None)),
    }
}

/// It takes up its tools where it is told to, and puts them down anywhere else.
fn working(siege: &Siege, seat: usize, is_wanted: bool) -> Option<Command> {
    (siege.state.crew[seat].is_working != is_wanted).then_some(Command::Work(is_wanted))
}

/// The nearest wreck that it can bring home before dusk, and by choice one that no other warden is nearer to.
fn salvage(battle: &Battle, siege: &Siege, seat: usize, until: u32) -> Option<Thought> {
    let (warden, rules) = (&battle.state.wardens[seat], &siege.book);
    let ticks_for = |length: i64| length * 64 / i64::from(battle.top_step(warden).max(1));
    let rival = |at: Vec2| {
        let wardens = battle.state.wardens.iter().zip(0..).filter(|(mate, _)| mate.connected);
        wardens.map(|(mate, seat)| (distance(mate.place(), at), seat)).min().filter(|nearest| nearest.1 != seat)
    };
    let wrecks = siege.state.wrecks.iter().filter(|wreck| {
        let trip = ticks_for(
            distance(warden.place(), wreck.at) + distance(wreck.at, Vec2::ZERO) - i64::from(rules.fort.walls_out),
        );
        let is_in_time = i64::from(battle.tick() + rules.wrecks.time + 2 * SECOND) + trip < until.into();
        is_in_time
            && rival(wreck.at).is_none_or(|(gap, _)| gap > CLAIMS.into())
            && siege.room(seat) >= wreck.scrap.min(u64::from(rules.wrecks.carry) * SCRAP) / 2
    });
    let at = wrecks.min_by_key(|wreck| (rival(wreck.at).is_some(), distance(warden.place(), wreck.at)))?.at;
    let is_there = (at - warden.place()).is_within(rules.day.use_range);
    Some((if is_there { Errand::Stay } else { Errand::GoTo(at) }, working(siege, seat, is_there)))
}

fn by_day(battle: &Battle, siege: &Siege, seat: usize, until: u32) -> Thought {
    let warden = &battle.state.wardens[seat];
    let is_home = siege.book.is_inside_walls(warden.place());
    // It builds what needs no walk as it passes, and the rest once the wrecks are in.
    let at_hand = build(battle, siege, seat).filter(|thought| thought.1.is_some());
    at_hand.or_else(|| salvage(battle, siege, seat, until)).or_else(|| build(battle, siege, seat)).unwrap_or_else(
        || {
            // The builder is the last, since the others may still bring it scrap.
            let mut mates = battle.state.wardens.iter().skip(1).filter(|mate| seat == 0 && mate.connected);
            let ready = (is_home && !warden.ready && mates.all(|mate| mate.ready)).then_some(Command::Ready(true));
            (if is_home { Errand::Stay } else { Errand::GoTo(Vec2::ZERO) }, working(siege, seat, false).or(ready))
        },
    )
}

/// It stands, and has lost a third of its health.
fn is_failing(siege: &Siege, part: Part) -> bool {
    let (health, most) = siege.health_of(part);
    (1..most / 3 * 2).contains(&health)
}

/// The plot nearest to her of the core or of a wall, if that is failing.
fn breach(siege: &Siege, warden: &Warden) -> Option<Vec2> {
    let plots = siege.book.fort_plots().filter(|&(part, _)| is_failing(siege, part) && siege.state.scrap >= SCRAP);
    plots.map(|plot| plot.1).min_by_key(|&plot| distance(plot, warden.place()))
}

/// A wall's first brace is cheaper than the repairs that it saves. The later ones are for a wall that is failing.
fn brace(battle: &Battle, siege: &Siege, seat: usize) -> Option<Command> {
    let (wall, _) = siege.check_brace(battle, seat).ok()?;
    let mut plots = siege.book.fort_plots().filter(|plot| plot.0 == Part::Wall(wall));
    let raiders = &battle.state.wardens[seat].senses.nearest;
    let is_beset = plots.any(|(_, plot)| raiders.iter().any(|raider| (raider.at - plot).is_within(PLOT)));
    let held = siege.state.walls[wall];
    (is_beset && held.buffer == 0 && (held.braces == 0 || is_failing(siege, Part::Wall(wall))))
        .then_some(Command::Brace)
}

fn by_night(battle: &Battle, siege: &Siege, seat: usize) -> Thought {
    let (warden, walls_out) = (&battle.state.wardens[seat], siege.book.fort.walls_out);
    let breach = breach(siege, warden);
    let nearest = warden.senses.nearest.first().map(|body| body.at);
    let post = match nearest {
        Some(at) if battle.monsters_left() < 4 || at.is_within(walls_out + SALLIES) => Errand::Fight(at, 12 * METRE, 1),
        Some(at) => Errand::Fight(at.bounded(walls_out - 2 * PLOT), PLOT, 1),
        None => Errand::Fight(Vec2::ZERO, walls_out / 2, 1),
    };
    let errand = breach.map(|plot| Errand::Fight(plot, PLOT, 3)).or_else(|| detour(warden)).unwrap_or(post);
    (errand, brace(battle, siege, seat).or_else(|| working(siege, seat, breach.is_some())))
}

impl Tactics for Siege {
    fn think(&self, battle: &Battle, bot: &Bot) -> Thought {
        let seat = usize::from(bot.seat);
        let (errand, command) = match battle.phase() {
            Phase::Day { until } => by_day(battle, self, seat, until),
            _ => by_night(battle, self, seat),
        };
        (errand, cards::choose(battle, seat, 0).or(command))
    }
}
