//! What a warden builds on a 2 m plot. The cloth is each one's trim and lights.

use super::{CORNERS, IRON, RUST, SOOT, WHITE, square};
use crate::render::enums::Part;
use crate::render::palette::Colour;
use crate::render::shape::{Shape, up};
use glam::{Vec2, Vec3, vec2, vec3};

const TIMBER: Colour = Colour::hex(0x8c6038);
const ALLOY: Colour = Colour::hex(0x9ca8bc);
const PLATE: Colour = Colour::hex(0x66748c);
const SIDES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
const MUZZLE_HEIGHT: f32 = 0.9;

fn lights(shape: &mut Shape, shine: f32, build: impl FnOnce(&mut Shape)) {
    shape.as_part(Part::Cloth, |shape| build(shape.shining(WHITE, shine)));
}

/// A crib of timber full of sandbags and stakes, alike on every side so that a row may run either way.
pub fn barricade(shape: &mut Shape) {
    shape.paint(TIMBER.shaded(0.7)).slab(square(0.0, 0.86), square(0.34, 0.84));
    shape.paint(TIMBER).slab(square(0.38, 0.85), square(0.72, 0.8));
    for (corner, shade) in CORNERS.into_iter().zip([1.0, 0.86, 0.95, 0.8]) {
        let bag = |height: f32, half: f32| ((corner * 0.33).extend(height), Vec2::splat(half));
        shape.paint(Colour::hex(0x9c9478).shaded(shade)).slab(bag(0.72, 0.34), bag(0.8 + 0.12 * shade, 0.22));
        let post = |height: f32, half: f32| ((corner * 0.78).extend(height), Vec2::splat(half));
        shape.paint(TIMBER.shaded(0.6)).slab(post(0.0, 0.16), post(1.0, 0.14));
        lights(shape, 0.15, |shape| _ = shape.slab(post(1.0, 0.14), post(1.16, 0.05)));
    }
    for side in SIDES {
        let (root, neck) =
            ((side * -0.1 + side.perp() * 0.16).extend(0.6), (side * 0.55 + side.perp() * 0.16).extend(1.0));
        shape.paint(TIMBER.shaded(1.15)).limb((root, 0.16), (neck, 0.16));
        shape.paint(Colour::hex(0xe0c898)).limb((neck, 0.16), (root.lerp(neck, 1.65), 0.0));
    }
    shape.as_part(Part::Upgraded, |shape| {
        shape.paint(PLATE).slab(square(0.0, 0.97), square(0.76, 0.82));
        shape.paint(PLATE.shaded(0.85)).slab(square(0.76, 0.68), square(1.02, 0.56));
        shape.paint(ALLOY).limb((up(1.02), 0.42), (up(1.5), 0.0));
    });
}

pub fn turret_base(shape: &mut Shape) {
    shape.paint(SOOT).prism(8, (Vec3::ZERO, 0.88), (up(0.22), 0.8));
    shape.paint(IRON).prism(8, (up(0.22), 0.6), (up(0.62), 0.4));
    lights(shape, 0.2, |shape| _ = shape.prism(8, (up(0.22), 0.72), (up(0.28), 0.68)));
    for corner in CORNERS {
        shape.paint(RUST).limb(((corner * 0.3).extend(0.45), 0.14), ((corner * 0.8).extend(0.05), 0.19));
        shape.as_part(Part::Upgraded, |shape| {
            let buttress = |height: f32, half: f32| ((corner * 0.72).extend(height), Vec2::splat(half));
            shape.paint(PLATE).slab(buttress(0.0, 0.26), buttress(0.45, 0.17));
        });
    }
}

pub fn mortar_head(shape: &mut Shape) {
    let bore = |along: f32, radius: f32| (vec3(0.0, -0.2, 0.6) + vec3(0.0, 0.45, 0.9) * along, radius);
    shape.paint(SOOT).blob(bore(0.1, 0.0).0, Vec3::splat(0.5)).prism(8, bore(0.0, 0.46), bore(0.95, 0.4));
    shape.paint(ALLOY).prism(8, bore(0.85, 0.5), bore(1.05, 0.5));
    shape.paint(SOOT.shaded(0.3)).prism(8, bore(1.0, 0.38), bore(1.07, 0.38));
    lights(shape, 0.3, |shape| _ = shape.prism(8, bore(0.45, 0.47), bore(0.55, 0.47)));
    shape.mirrored(|shape, side| {
        shape.paint(RUST).block(vec3(side * 0.55, -0.1, 0.75), vec3(0.08, 0.35, 0.3));
        shape.as_part(Part::Upgraded, |shape| {
            _ = shape.paint(PLATE).block(vec3(side * 0.68, -0.1, 0.8), vec3(0.1, 0.5, 0.4))
        });
    });
}

pub fn turret_head(shape: &mut Shape) {
    let bore = |x: f32, y: f32, radius: f32| (vec3(x, y, MUZZLE_HEIGHT), radius);
    shape.paint(PLATE).slab((vec3(0.0, -0.08, 0.62), vec2(0.42, 0.52)), (vec3(0.0, -0.15, 1.18), vec2(0.3, 0.34)));
    shape.paint(SOOT).prism(6, bore(0.0, 0.3, 0.14), bore(0.0, 0.95, 0.1));
    shape.paint(ALLOY).prism(6, bore(0.0, 0.9, 0.15), bore(0.0, 1.12, 0.15));
    shape.paint(RUST).block(vec3(0.0, -0.62, 0.88), vec3(0.26, 0.13, 0.17));
    lights(shape, 0.3, |shape| {
        shape.slab((vec3(0.0, -0.13, 1.18), vec2(0.11, 0.3)), (vec3(0.0, -0.13, 1.24), vec2(0.08, 0.26)));
    });
    shape.as_part(Part::Upgraded, |shape| {
        shape.mirrored(|shape, side| {
            shape.paint(ALLOY).block(vec3(side * 0.52, -0.05, 0.92), vec3(0.15, 0.4, 0.2));
            shape.paint(SOOT).prism(5, bore(side * 0.5, 0.3, 0.11), bore(side * 0.5, 1.0, 0.1));
        });
    });
}

/// A pressure plate in a ring of teeth, low enough to walk over.
pub fn trap(shape: &mut Shape) {
    shape.paint(SOOT).prism(8, (Vec3::ZERO, 0.86), (up(0.05), 0.8));
    lights(shape, 0.2, |shape| _ = shape.prism(8, (up(0.05), 0.42), (up(0.07), 0.4)));
    shape.paint(RUST).prism(8, (up(0.07), 0.3), (up(0.12), 0.24));
    for tooth in 0..8 {
        let way = Vec2::from_angle(tooth as f32 * std::f32::consts::TAU / 8.0);
        shape.paint(ALLOY).spike((way * 0.72).extend(0.04), 0.13, (way * 0.5).extend(0.22));
    }
    shape.as_part(Part::Upgraded, |shape| {
        for corner in CORNERS {
            let canister = |height: f32, radius: f32| ((corner * 0.74).extend(height), radius);
            shape.shining(Colour::hex(0xe0482c), 0.08).prism(6, canister(0.0, 0.23), canister(0.22, 0.19));
        }
    });
}

pub fn lamp(shape: &mut Shape) {
    shape.paint(SOOT).slab(square(0.0, 0.55), square(0.25, 0.45));
    shape.paint(IRON).limb((up(0.25), 0.17), (up(2.7), 0.1));
    for corner in CORNERS {
        shape.paint(RUST).spike((corner * 0.6).extend(0.0), 0.13, up(1.7));
    }
    shape.paint(SOOT).prism(6, (up(2.5), 0.1), (up(2.7), 0.34));
    // Its cap is narrower than its glass, so that the light shows from above.
    lights(shape, 0.6, |shape| {
        shape.prism(6, (up(2.7), 0.28), (up(3.1), 0.42)).prism(6, (up(3.1), 0.42), (up(3.35), 0.22));
    });
    shape.paint(SOOT).prism(6, (up(3.33), 0.25), (up(3.65), 0.0));
    lights(shape, 0.25, |shape| {
        shape.slab(square(0.25, 0.36), square(0.32, 0.32)).limb((up(1.8), 0.2), (up(2.05), 0.2));
    });
    shape.as_part(Part::Upgraded, |shape| {
        for corner in CORNERS {
            let elbow = (corner * 0.58).extend(2.6);
            shape.paint(ALLOY).limb((up(2.15), 0.06), (elbow, 0.07));
            shape.shining(ALLOY, 0.2).spike(elbow, 0.13, (corner * 0.52).extend(3.4));
        }
    });
}
