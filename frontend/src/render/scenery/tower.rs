//! The room in the wizard's tower: its floor, its walls, and where its furniture stands.

use super::furniture::{self, Furnishing};
use super::{face, staircase};
use crate::render::items::Items;
use crate::render::palette::{Colour, FIRELIGHT};
use crate::render::shape::{Shape, random, up};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

pub const MASONRY: Colour = Colour::hex(0x686680);
const FLAGSTONE: Colour = Colour::hex(0x82807c);
const MORTAR: Colour = Colour::hex(0x38323a);
const TILE: f32 = 2.0;
/// Between the tiles and the walls, for the furniture. The south has none.
pub const AISLE: f32 = 1.0;
const THICKNESS: f32 = 0.9;
const COURSE: f32 = 0.62;
const BRICK: f32 = 1.5;
const NORTH_COURSES: f32 = 8.0;
/// How far the tower is drawn below its floor, where the dark takes it.
const DEPTH: f32 = 6.0;

fn flagstones(shape: &mut Shape, half: Vec2) {
    let tiles = (half * 2.0 / TILE).round().as_uvec2();
    for (column, row) in (0..tiles.x).flat_map(|column| (0..tiles.y).map(move |row| (column, row))) {
        let (middle, seed) = ((vec2(column as f32, row as f32) + 0.5) * TILE - half, (row * 256 + column) * 8);
        let shade = if (column + row) % 2 == 0 { 0.97 } else { 0.88 };
        let stone = FLAGSTONE.shaded(shade + 0.04 * random(seed));
        shape.paint(stone).slab((middle.extend(-0.06), Vec2::splat(0.97)), (middle.extend(0.0), Vec2::splat(0.91)));
        if random(seed + 1) < 0.3 {
            let way = Vec2::from_angle((random(seed + 2) * 4.0).floor() * std::f32::consts::FRAC_PI_2);
            let on_tile = |x: f32, y: f32| (middle + way.rotate(vec2(x, y))).extend(0.004);
            let start = random(seed + 3) - 0.5;
            let knee = [on_tile(start + 0.16, 0.55), on_tile(start + 0.22, 0.57)];
            for end in [on_tile(start, 0.91), on_tile(start + 0.1, 0.15)] {
                shape.paint(stone.shaded(0.7)).sheet(&[end, knee[0], knee[1]], Vec3::NEG_Z);
            }
        }
    }
}

/// Runs along x, behind y = 0. `courses` is its height at each x.
fn brickwork(shape: &mut Shape, half_length: f32, courses: impl Fn(f32) -> f32) {
    let bricks = (half_length * 2.0 / BRICK).ceil() as u32;
    let length = half_length * 2.0 / bricks as f32;
    for (course, nth) in (0..NORTH_COURSES as u32).flat_map(|course| (0..=bricks).map(move |nth| (course, nth))) {
        let start = (nth as f32 - (course % 2) as f32 / 2.0) * length - half_length;
        let [from, to] = [start, start + length].map(|x| x.clamp(-half_length, half_length));
        if from < to && (course as f32) < courses(from.midpoint(to)) {
            let (foot, size) =
                (vec3(from.midpoint(to), -THICKNESS / 2.0, course as f32 * COURSE), vec2(to - from, THICKNESS) / 2.0);
            let stone = MASONRY.shaded(0.78 + 0.22 * random(shape.vertices.len() as u32));
            shape.paint(stone).slab((foot, size - 0.02), (foot + up(COURSE - 0.04), size - 0.035));
        }
    }
}

/// The side walls are cut away toward the south, like a model's.
fn walls(shape: &mut Shape, half: Vec2) {
    let outer = half + AISLE + THICKNESS;
    let south = half.y + 0.2;
    face(shape, vec2(0.0, half.y + AISLE), Vec2::NEG_Y);
    brickwork(shape, outer.x, |_| NORTH_COURSES);
    face(shape, vec2(0.0, -south), Vec2::Y);
    brickwork(shape, outer.x, |_| 1.0);
    let half_length = (south + half.y + AISLE) / 2.0;
    for side in [-1.0, 1.0] {
        face(shape, vec2(side * (half.x + AISLE), half_length - south), Vec2::X * -side);
        brickwork(shape, half_length, |x| 1.2 + (NORTH_COURSES - 1.4) * (0.5 + 0.5 * side * x / half_length).powi(2));
    }
    shape.place = Affine3A::IDENTITY;
    let (middle, size) = (Vec2::Y * (half_length - south), vec2(outer.x, half_length + THICKNESS));
    shape.paint(MORTAR).slab((middle.extend(-0.3), size + 0.15), (middle.extend(-0.05), size + 0.15));
    shape.paint(MASONRY.shaded(0.7)).slab((middle.extend(-DEPTH), size - 1.0), (middle.extend(-0.3), size));
    let boards = Colour::hex(0x503c34);
    for side in [-1.0, 1.0] {
        let (middle, size) = (vec2(side * (half.x + AISLE / 2.0), middle.y), vec2(AISLE / 2.0, half_length));
        shape.paint(boards).slab((middle.extend(-0.05), size), (middle.extend(-0.01), size - 0.02));
    }
    let (middle, size) = (Vec2::Y * (half.y + AISLE / 2.0), vec2(half.x, AISLE / 2.0));
    shape.slab((middle.extend(-0.05), size), (middle.extend(-0.01), size - 0.02));
}

fn furnish(shape: &mut Shape, fixtures: &mut Items, half: Vec2, ends: [Option<&Vec2>; 2]) {
    let mut put = |piece: Furnishing, at: Vec2, facing: Vec2| {
        face(shape, at, facing);
        piece(shape, fixtures);
    };
    // From the middle of the north wall outward, with the width of each.
    let bays: [(Furnishing, f32); 6] = [
        (furniture::window, 2.8),
        (furniture::torch, 1.4),
        (furniture::shelves, 3.4),
        (furniture::banner, 2.0),
        (furniture::window, 2.8),
        (furniture::torch, 1.4),
    ];
    let mut edge = -bays[0].1 / 2.0;
    for (piece, width) in bays.into_iter().cycle() {
        if edge + width > half.x + AISLE {
            break;
        }
        let x = edge + width / 2.0;
        for &side in if edge < 0.0 { &[1.0][..] } else { &[-1.0, 1.0] } {
            put(piece, vec2(side * x, half.y + AISLE), Vec2::NEG_Y);
        }
        edge += width;
    }
    let wares: [Furnishing; 5] =
        [furniture::barrels, furniture::brazier, furniture::cauldron, furniture::desk, furniture::brazier];
    let doorways: [Furnishing; 2] = [furniture::cellar_door, furniture::doorway];
    for side in [-1.0, 1.0] {
        let (x, facing) = (side * (half.x + AISLE), Vec2::X * -side);
        let on_this_wall = |(end, doorway): (Option<&Vec2>, Furnishing)| {
            end.filter(|end| end.x * side > half.x - 0.5).map(|end| (end.y, doorway))
        };
        let doors: Vec<_> = ends.into_iter().zip(doorways).filter_map(on_this_wall).collect();
        let places = (0..(half.y / 1.3) as u32).map(|nth| side * (1.2 + nth as f32 * 2.6 - half.y));
        for (y, piece) in
            places.filter(|y| doors.iter().all(|door| (door.0 - y).abs() > 2.5)).zip(wares.into_iter().cycle())
        {
            put(piece, vec2(x, y), facing);
        }
        doors.into_iter().for_each(|(y, doorway)| put(doorway, vec2(x, y), facing));
    }
    let candles = (half.x / 3.5).ceil() as u32;
    for nth in 0..candles {
        let x = ((nth as f32 + 0.5) / candles as f32 * 2.0 - 1.0) * half.x;
        put(furniture::candles, vec2(x, -half.y - 0.2), Vec2::Y);
    }
}

pub fn build(shape: &mut Shape, fixtures: &mut Items, half: Vec2, corners: &[Vec2]) {
    flagstones(shape, half);
    walls(shape, half);
    staircase::build(shape, corners);
    furnish(shape, fixtures, half, [corners.first(), corners.last()]);
    fixtures.light(Vec3::ZERO, half.max_element() * 1.3, FIRELIGHT.linear() * 0.06);
}
