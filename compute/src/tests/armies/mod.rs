//! Teams, their orders, and arrows.

mod arrows;
mod battles;
mod orders;
mod state;

use super::*;
use crate::units::{FINE_METRE, SECOND, Ticks};

const SWORDSMAN: u8 = 0;
const ARCHER: u8 = 1;
const ARROW: EffectId = EffectId(0);

fn content_with(arrow: Arrow) -> Content {
    let sword = Attack { damage: 10 * POINT, range: METRE / 2, cooldown: SECOND / 2, ..Attack::default() };
    let bow = Attack {
        style: AttackStyle::Arrow { height: METRE },
        range: 80 * METRE,
        effect: Some(ARROW),
        cooldown: SECOND,
        stagger: SECOND,
        ..sword
    };
    let body = Kind { health: 30 * POINT, speed: 5000, ..Kind::default() };
    Content {
        kinds: vec![Kind { attack: Some(sword), ..body.clone() }, Kind { attack: Some(bow), hold: bow.range, ..body }],
        effects: vec![Effect { shape: Shape::Arrow(arrow), damage: 7 * POINT, label: 1, ..Effect::default() }],
        ..Content::default()
    }
}

fn battlefield(content: Content) -> Setup {
    let capacity = Capacity { bodies: 4096, arrows: 4096, projectiles: 64, ..Capacity::default() };
    Setup { teams: true, lists_deaths: true, capacity, ..setup_of(content) }
}

fn usual_field() -> Setup {
    battlefield(content_with(Arrow { speed: FINE_METRE, ..Arrow::default() }))
}

/// At one body to a square metre.
fn army(kind: u8, team: u8, count: u32, centre: Vec2) -> Spawn {
    let radius = (f64::from(count) / std::f64::consts::PI).sqrt() * f64::from(FINE_METRE);
    Spawn { team, ..Spawn::new(kind, count, Placement::Disc { centre: centre.to_position(), radius: radius as i32 }) }
}

fn soldier(kind: u8, team: u8, at: Vec2) -> Spawn {
    Spawn { team, ..one_at(kind, at) }
}

fn run(world: &mut World, ticks: Ticks) -> Vec<Report> {
    (0..ticks).map(|_| obey(world, Orders::default())).collect()
}

/// Until at most one team stands. Every report must account for all who rose.
fn fight_out(world: &mut World, spawned: u32, most_ticks: Ticks) -> Report {
    let mut dead = 0;
    for _ in 0..most_ticks {
        let report = obey(world, Orders::default());
        dead += report.deaths.len() as u32;
        assert_eq!([report.alive + dead, (0..4).map(|team| report.alive_in(team)).sum()], [spawned, report.alive]);
        assert_eq!(report.kills.iter().map(|kills| kills.count as usize).sum::<usize>(), report.deaths.len());
        if (0..4).filter(|&team| report.alive_in(team) > 0).count() <= 1 {
            return report;
        }
    }
    panic!("two teams still stand after {most_ticks} ticks")
}

/// Rows run from north to south, and `#` is a wall.
fn map(rows: &[&str], tile_size: i32) -> Terrain {
    let tiles = rows.iter().flat_map(|row| row.chars()).map(|tile| if tile == '#' { Tile::Wall } else { Tile::Open });
    Terrain::new(rows[0].len() as u32, tile_size * METRE, tiles.collect()).unwrap()
}

/// A wall across the middle of a field of 48 m, with a gap at its east end.
fn walled() -> Terrain {
    let open = "............";
    map(&[open, open, open, open, open, "##########..", open, open, open, open, open], 4)
}
