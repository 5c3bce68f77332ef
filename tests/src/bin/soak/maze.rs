//! A large crowd of mixed sizes crosses a maze.

use throng_compute::math::Dice;
use throng_compute::units::{METRE, POINT, SECOND};
use throng_compute::{
    Aim, Capacity, Content, Effect, Hero, Kind, Orders, Placement, Setup, Shot, Spawn, Terrain, Tile, Vec2, World,
};
use throng_tests::GPU;

const ROOMS: i32 = 19;
/// In tiles of 1 m, with a wall of one.
const ROOM: i32 = 9;
/// A skitter, a husk, a brute and a colossus: each one's radius, metres a second and count.
const CROWD: [(f64, f64, u32); 4] = [(0.3, 5.4, 5000), (0.4, 3.0, 13_900), (0.75, 2.1, 1000), (1.3, 2.3, 100)];
const LONGEST: u32 = 20 * 60 * SECOND;

/// One way only leads from each room to the south-west one, through doors of 4 to 8 m. The north-east room is sealed.
fn maze() -> Terrain {
    let side = ROOMS * ROOM;
    let tile = |nth: i32| {
        let (x, y) = (nth % side, side - 1 - nth / side);
        let (room, dice) = (Vec2::new(x / ROOM, y / ROOM), Dice::new(7, (x / ROOM) as u32));
        let opens_west = room.y == 0 || (room.x > 0 && dice.below(0, room.y as u32, 2) == 0);
        let door = if room.x.min(room.y) == 0 { 8 } else { 4 + dice.below(1, room.y as u32, 5) as i32 };
        let is_door = match (x % ROOM, y % ROOM) {
            (0, along) => opens_west && (1..=door).contains(&along),
            (along, 0) => !opens_west && (1..=door).contains(&along),
            _ => return Tile::Open,
        };
        if is_door && room != Vec2::new(ROOMS - 1, ROOMS - 1) { Tile::Open } else { Tile::Wall }
    };
    Terrain::new(side as u32, METRE, (0..side * side).map(tile).collect()).unwrap()
}

/// So many cannot all stand at the hero's end, so a blast takes each that gets within 4 m of her.
pub fn is_crossed() -> bool {
    let terrain = maze();
    let kind = |(radius, speed, _): (f64, f64, u32)| Kind {
        radius: (radius * 1024.0) as i32,
        speed: (speed * 65536.0 / 60.0) as i32,
        ..Kind::default()
    };
    let mut content = Content { kinds: CROWD.map(kind).into(), ..Content::default() };
    let blast = content.add_effect(Effect { reach: 4 * METRE, damage: 1000 * POINT, ..Effect::default() });
    let (capacity, half_side) = (Capacity { bodies: 20_000, ..Capacity::default() }, terrain.half_side());
    let setup = Setup { half_side, capacity, content, terrain: Some(terrain.clone()), ..Setup::default() };
    let mut world = World::new(&GPU, setup).unwrap();
    let anywhere = Placement::Square { centre: Vec2::ZERO, half_side: (half_side as i32) << 16 };
    let spawns = (0..).zip(CROWD).map(|(kind, (_, _, count))| Spawn::new(kind, count, anywhere)).collect();
    world.populate(&Orders { spawns, ..Orders::default() }).unwrap();

    let at = terrain.centre_of(Vec2::new(ROOM / 2, ROOM / 2));
    let (heroes, shots) =
        (vec![Hero { at, exposed: true, ..Hero::default() }], vec![Shot::new(0, blast, Aim::Point(at.at_height(0)))]);
    let orders = Orders { heroes, shots, ..Orders::default() };
    let is_sealed = |at: Vec2| terrain.square_at(at).x.min(terrain.square_at(at).y) >= (ROOMS - 1) * ROOM;
    let (mut had_a_way, mut left, mut in_walls) = (None, usize::MAX, 0);
    while world.tick() <= LONGEST && left > 0 {
        if world.tick().is_multiple_of(SECOND) {
            let places = Vec::from_iter(
                world
                    .snapshot()
                    .unwrap()
                    .bodies()
                    .map(|body| (body.position.to_place(), kind(CROWD[usize::from(body.kind)]).radius)),
            );
            in_walls += places.iter().filter(|&&(at, radius)| !terrain.fits(at, radius - 2)).count();
            left = places.iter().filter(|(at, _)| !is_sealed(*at)).count();
            had_a_way.get_or_insert(left);
        }
        if world.tick().is_multiple_of(60 * SECOND) || left == 0 {
            println!(
                "After {} s, {left} are on their way, and {in_walls} have been seen overlapping a wall.",
                world.tick() / SECOND
            );
        }
        world.wait_for_due().unwrap();
        world.step(&orders).unwrap();
    }
    in_walls == 0 && left * 100 <= had_a_way.unwrap()
}
