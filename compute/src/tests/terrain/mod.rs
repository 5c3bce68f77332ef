//! Bodies and shots on a map.

mod crowds;
mod routes;
mod shots;
mod state;

use super::*;
use crate::math::Dice;

/// In a tick: 7.5 m/s.
const SPEED: i32 = 8192;

fn map(rows: &[&str], tile_size: i32) -> Terrain {
    let tile = |letter| match letter {
        '#' => Tile::Wall,
        'W' => Tile::Water,
        'S' => Tile::Swamp,
        _ => Tile::Open,
    };
    Terrain::new(rows[0].len() as u32, tile_size, rows.concat().chars().map(tile).collect()).unwrap()
}

/// From a rule over squares, which count from the south-west.
fn drawn(size: Vec2, tile_size: i32, tile: impl Fn(i32, i32) -> Tile) -> Terrain {
    let tiles = size.squares().map(|square| tile(square.x, size.y - 1 - square.y));
    Terrain::new(size.x as u32, tile_size, tiles.collect()).unwrap()
}

fn wall_if(is_wall: bool) -> Tile {
    if is_wall { Tile::Wall } else { Tile::Open }
}

/// One tile in so many is wall or water.
fn rubble(seed: u64, side: i32, tile_size: i32, one_in: u32) -> Terrain {
    drawn(Vec2::new(side, side), tile_size, |x, y| match Dice::new(seed, x as u32).below(0, y as u32, 3 * one_in) {
        0 => Tile::Water,
        1 | 2 => Tile::Wall,
        _ => Tile::Open,
    })
}

fn on_map(terrain: &Terrain, kinds: Vec<Kind>) -> Setup {
    let content = Content { kinds, ..Content::default() };
    Setup { half_side: terrain.half_side(), terrain: Some(terrain.clone()), ..setup_of(content) }
}

fn walker(radius: i32) -> Kind {
    Kind { radius, speed: SPEED, ..Kind::default() }
}

fn run(world: &mut World, heroes: &[Vec2], ticks: u32) {
    for _ in 0..ticks {
        world.wait_for_due().unwrap();
        world.step(&Orders { heroes: heroes_at(heroes), ..Orders::default() }).unwrap();
    }
    world.drain().unwrap();
}

fn places_of(world: &mut World) -> Vec<Vec2> {
    bodies(world).iter().map(|body| body.position.to_place()).collect()
}

/// A place in tiles from the south-west corner.
fn in_tiles(terrain: &Terrain, at: Vec2) -> [f64; 2] {
    let offset = at - terrain.corner();
    [offset.x, offset.y].map(|part| f64::from(part) / f64::from(terrain.tile_size()))
}

/// From a place to the nearest wall or water, in 1/1024 m, if that is within nine tiles.
fn clearance(terrain: &Terrain, at: Vec2) -> f64 {
    let ([x, y], home) = (in_tiles(terrain, at), terrain.square_at(at));
    let gap = |along: f64, square: i32| (f64::from(square) - along).max(along - f64::from(square + 1)).max(0.0);
    let solid =
        (home - Vec2::new(9, 9)).squares_to(home + Vec2::new(9, 9)).filter(|&square| terrain.tile(square).is_solid());
    solid.map(|square| gap(x, square.x).hypot(gap(y, square.y))).fold(9.0, f64::min) * f64::from(terrain.tile_size())
}

/// The share of a line at which it first meets a wall that has been grown by `margin` tiles.
fn first_wall(terrain: &Terrain, start: Vec2, end: Vec2, margin: f64) -> Option<f64> {
    let (start, end) = (in_tiles(terrain, start), in_tiles(terrain, end));
    let entry = |square: Vec2| {
        let [east, north] = [(0, square.x), (1, square.y)].map(|(axis, low)| {
            let [one, other] =
                [-margin, 1.0 + margin].map(|side| (f64::from(low) + side - start[axis]) / (end[axis] - start[axis]));
            (one.min(other), one.max(other))
        });
        Some(east.0.max(north.0).max(0.0)).filter(|&entry| entry <= east.1.min(north.1).min(1.0))
    };
    let walls = Vec2::new(-1, -1).squares_to(terrain.size()).filter(|&square| terrain.tile(square) == Tile::Wall);
    walls.filter_map(entry).min_by(f64::total_cmp)
}

/// `None` where the line only grazes one.
fn is_walled_off(terrain: &Terrain, start: Vec2, end: Vec2) -> Option<bool> {
    let [surely, maybe] = [-0.02, 0.02].map(|margin| first_wall(terrain, start, end, margin).is_some());
    (surely == maybe).then_some(surely)
}

#[test]
fn a_map_that_no_world_can_hold_is_refused_with_the_cause() {
    let refusal = |width, size, tiles: Vec<Tile>| Terrain::new(width, size, tiles).unwrap_err().to_string();
    assert!(refusal(2049, METRE, vec![Tile::Open; 2049]).contains("width in tiles is 2049"));
    assert!(refusal(1, METRE, vec![Tile::Open; 2049]).contains("height in tiles is 2049"));
    assert!(refusal(1025, 2 * METRE, vec![Tile::Open; 1025]).contains("2050 m across"));
    assert!(refusal(2, METRE, vec![Tile::Open; 3]).contains("cut short"));
    assert!(refusal(2, METRE / 4, vec![Tile::Open; 2]).contains("a tile's size"));
    assert!(refusal(2, METRE, vec![Tile::Wall, Tile::Water]).contains("no ground"));
    let setup = on_map(&map(&["...."], 2 * METRE), Vec::new());
    let refusal = |setup| World::new(&GPU, setup).err().unwrap().to_string();
    assert!(refusal(Setup { half_side: 3, ..setup.clone() }).contains("outside the world"));
    assert!(refusal(Setup { revision: 1, ..setup }).contains("has no terrain"));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_disc_on_the_cpu_stands_slides_and_sees_as_the_tiles_say(
        seed: u64, size in METRE / 2..3 * METRE, radius in 100..700, wanted in place(6), run in place(3),
    ) {
        let terrain = rubble(seed, 24, size, 5);
        let start = terrain.nearest_fit(wanted, radius, i32::MAX).unwrap();
        prop_assert!(clearance(&terrain, start) > f64::from(radius - 6));
        prop_assert!(start == wanted || clearance(&terrain, wanted) < f64::from(radius));
        prop_assert!(clearance(&terrain, wanted) < f64::from(radius - 40) || terrain.nearest_fit(wanted, radius, 0).is_none() || (start - wanted).is_within(80));
        let end = terrain.swept(start.to_position(), (start + run).to_position(), radius).to_place();
        prop_assert!(clearance(&terrain, end) > f64::from(radius - 6));
        let is_free = (0..=100).all(|part| clearance(&terrain, start + Vec2::new(run.x * part / 100, run.y * part / 100)) > f64::from(radius + 30));
        prop_assert!(!is_free || end == start + run);
        if let Some(expected) = is_walled_off(&terrain, start, start + run) {
            prop_assert_eq!(terrain.is_crossed(start, start + run, |tile| tile == Tile::Wall), expected);
        }
    }
}
