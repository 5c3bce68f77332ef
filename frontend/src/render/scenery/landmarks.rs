//! The arenas' landmarks. Each faces along y, and keeps its foot within the cover that it is.

use super::arena::{BASALT, ICE, LIMESTONE, MOSS, SNOW};
use super::furniture::{arch, flame, frame, halo, light};
use crate::render::items::Items;
use crate::render::palette::{Colour, EMBER, FIRELIGHT, FROST, GOLD};
use crate::render::shape::{Shape, random, up};
use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;
use std::f32::consts::{PI, TAU};

const TIMBER: Colour = Colour::hex(0x70523c);
const BRONZE: Colour = Colour::hex(0xb08840);
const VERDIGRIS: Colour = Colour::hex(0x4ca890);
const BONE: Colour = Colour::hex(0xe4dcc4);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landmark {
    BrokenMill,
    GallowsOak,
    CairnOfNames,
    SunkenBell,
    DryFont,
    BlindSaint,
    FrozenGate,
    StarDial,
    GiantRibs,
}

fn round(nth: u32, of: u32) -> Vec3 {
    Vec2::from_angle(TAU * nth as f32 / of as f32).extend(0.0)
}

fn broken_mill(shape: &mut Shape, _: &mut Items) {
    shape.paint(Colour::hex(0x94887c)).prism(8, (Vec3::ZERO, 1.75), (up(4.4), 1.2));
    shape.paint(Colour::hex(0x7c3c30)).prism(8, (up(4.4), 1.5), (vec3(0.2, 0.0, 6.0), 0.0));
    shape.shining(FIRELIGHT, 0.3).block(vec3(0.0, 1.5, 0.75), vec3(0.35, 0.12, 0.75));
    let hub = vec3(0.0, 1.7, 4.3);
    for (angle, length) in [(0.6, 3.8), (2.2, 3.8), (3.75, 1.4), (5.3, 3.2)] {
        let [along, across] =
            [angle, angle + PI / 2.0].map(|angle: f32| vec3(angle.cos(), -0.3 * angle.sin(), angle.sin()));
        shape.paint(TIMBER).limb((hub, 0.14), (hub + along * length, 0.09));
        let sail = [(0.3, 0.0), (1.0, 0.0), (0.9, 0.9), (0.3, 0.7)]
            .map(|(out, aside)| hub + along * length * out + across * aside);
        shape.paint(Colour::hex(0xc8b898)).sheet(&sail, Vec3::ZERO);
    }
}

fn gallows_oak(shape: &mut Shape, fixtures: &mut Items) {
    let fork = vec3(0.2, 0.0, 3.0);
    shape.paint(TIMBER.shaded(0.8)).prism(6, (Vec3::ZERO, 1.3), (up(1.2), 0.85)).prism(
        6,
        (up(1.2), 0.85),
        (fork, 0.75),
    );
    for nth in 0..5 {
        let (way, rise) = (round(nth, 5), 1.0 + 1.2 * random(nth));
        let (elbow, tip) = (fork + way * 1.9 + up(rise), fork + way * 3.8 + up(rise + 0.5));
        shape.paint(TIMBER.shaded(0.8)).spike(way * 0.7 + up(0.4), 0.5, way * 2.2);
        shape.limb((fork, 0.5), (elbow, 0.28)).spike(elbow, 0.28, tip).spike(elbow, 0.2, elbow + way * 0.4 + up(1.8));
        if nth < 3 {
            let [knot, cage] = [0.0, -1.5].map(|drop| elbow.lerp(tip, 0.6) + up(drop));
            shape.paint(BONE).limb((knot, 0.04), (cage, 0.04));
            shape.shining(FIRELIGHT, 0.4).blob(cage, vec3(0.22, 0.22, 0.35));
            halo(shape, fixtures, cage, 1.2, FIRELIGHT.linear() * 0.5);
        }
    }
}

fn cairn_of_names(shape: &mut Shape, fixtures: &mut Items) {
    for (tier, count) in [(0, 7), (1, 6), (2, 4), (3, 3)] {
        for nth in 0..count {
            let at = round(nth * 2 + tier, count * 2) * (1.15 - 0.28 * tier as f32) + up(0.4 + 0.75 * tier as f32);
            shape.paint(BASALT.shaded(1.2 + 0.5 * random(tier * 8 + nth))).blob(at, vec3(0.7, 0.7, 0.55));
        }
    }
    shape.paint(BASALT.shaded(1.5)).slab((up(2.6), vec2(0.6, 0.25)), (up(5.2), vec2(0.45, 0.18)));
    for line in 0..5 {
        let half = vec3(0.15 + 0.2 * random(line + 40), 0.05, 0.05);
        shape.shining(EMBER, 0.5).block(vec3(0.0, 0.22, 3.5 + 0.32 * line as f32), half);
    }
    (0..6).for_each(|nth| flame(shape, fixtures, round(nth, 6) * 2.1, 0.7));
}

fn sunken_bell(shape: &mut Shape, _: &mut Items) {
    let ring = |height: f32, radius: f32| (vec3(0.25, 0.1, 0.96) * height, radius);
    let profile = [(-0.5, 2.0), (0.5, 1.75), (1.3, 1.3), (2.8, 1.1), (3.4, 0.6)];
    for pair in profile.windows(2) {
        shape.shining(VERDIGRIS, 0.015).prism(10, ring(pair[0].0, pair[0].1), ring(pair[1].0, pair[1].1));
    }
    shape.shining(BRONZE, 0.08).prism(10, ring(0.45, 1.82), ring(0.7, 1.7)).prism(10, ring(2.4, 1.2), ring(2.6, 1.17));
    let crown: Vec<Vec3> = arch(0.4, 0.0, 0.0, 0.4).iter().map(|&at| at + ring(3.3, 0.0).0).collect();
    frame(shape, &crown, 0.16);
}

fn dry_font(shape: &mut Shape, _: &mut Items) {
    shape.paint(LIMESTONE.shaded(0.7)).prism(8, (Vec3::ZERO, 1.8), (up(0.4), 1.7));
    for (foot, lip, radius) in [(0.4, 2.0, 2.0), (2.0, 3.7, 1.15)] {
        shape.paint(LIMESTONE).prism(8, (up(foot), radius * 0.4), (up(lip - 0.6), radius * 0.25));
        shape.prism(8, (up(lip - 0.7), radius * 0.3), (up(lip), radius));
        shape.paint(Colour::hex(0x5c5038)).prism(8, (up(lip), radius * 0.82), (up(lip + 0.02), radius * 0.82));
    }
    shape.shining(GOLD, 0.15).spike(up(3.7), 0.25, up(5.0)).blob(up(4.5), Vec3::splat(0.3));
}

fn blind_saint(shape: &mut Shape, fixtures: &mut Items) {
    shape.paint(LIMESTONE.shaded(0.7)).block(up(0.4), vec3(1.25, 1.25, 0.4));
    shape.paint(LIMESTONE.shaded(1.2)).prism(7, (up(0.8), 1.1), (up(3.0), 0.6)).prism(
        7,
        (up(3.0), 0.6),
        (up(4.0), 0.8),
    );
    shape.blob(vec3(0.0, 0.1, 4.55), Vec3::splat(0.55));
    shape.mirrored(|shape, side| {
        let hand = vec3(side * 1.7, 0.8, 3.3);
        shape.paint(LIMESTONE.shaded(1.2)).limb((vec3(side * 0.6, 0.0, 3.8), 0.32), (hand, 0.25));
        flame(shape, fixtures, hand + up(0.2), 1.1);
    });
    shape.paint(Colour::hex(0xb03838)).prism(7, (vec3(0.0, 0.1, 4.5), 0.58), (vec3(0.0, 0.1, 4.75), 0.55));
    let halo: Vec<Vec3> = (0..=10).map(|nth| round(nth, 10)).map(|way| vec3(way.x, -0.5, 4.9 + way.y)).collect();
    frame(shape.shining(GOLD, 0.3), &halo, 0.08);
    shape.paint(MOSS).blob(vec3(0.9, 0.9, 0.7), vec3(0.7, 0.6, 0.35));
}

fn frozen_gate(shape: &mut Shape, _: &mut Items) {
    let outline = arch(1.3, 0.0, 0.0, 3.5);
    frame(shape.paint(Colour::hex(0x747c98)), &outline, 0.6);
    shape.shining(ICE, 0.12).sheet(&arch(1.1, 0.1, 0.0, 3.5), Vec3::NEG_Y);
    for (&at, nth) in outline[1..8].iter().zip(0..) {
        shape.paint(SNOW).blob(at + up(0.4), vec3(0.55, 0.55, 0.25));
        shape.shining(FROST, 0.08).spike(at + Vec3::Y * 0.5, 0.16, at + vec3(0.0, 0.5, -0.8 - random(nth)));
        shape.spike(round(nth, 7) * 1.1, 0.4, round(nth, 7) * 1.9 + up(0.8 + random(nth + 9)));
    }
}

fn star_dial(shape: &mut Shape, fixtures: &mut Items) {
    shape.paint(Colour::hex(0x747c98)).prism(12, (Vec3::ZERO, 1.8), (up(0.6), 1.7)).prism(
        6,
        (up(0.6), 0.6),
        (up(1.7), 0.3),
    );
    for nth in 0..12 {
        shape.shining(GOLD, 0.25).spike(round(nth, 12) * 1.1 + up(0.6), 0.1, round(nth, 12) * 1.65 + up(0.62));
    }
    for (one, other) in
        [(Vec3::X, Vec3::Z), (vec3(0.9, 0.0, 0.43), Vec3::Y), (vec3(0.6, 0.0, -0.8), vec3(0.5, 0.78, 0.38))]
    {
        let hoop: Vec<Vec3> =
            (0..=14).map(|nth| round(nth, 14)).map(|way| up(3.5) + (one * way.x + other * way.y) * 1.8).collect();
        frame(shape.shining(BRONZE, 0.06), &hoop, 0.1);
    }
    shape.shining(FROST, 0.8).blob(up(3.5), Vec3::splat(0.45));
    halo(shape, fixtures, up(3.5), 2.4, FROST.linear() * 0.8);
}

fn giant_ribs(shape: &mut Shape, _: &mut Items) {
    shape.paint(SNOW.shaded(0.75)).blob(Vec3::ZERO, vec3(1.9, 1.9, 0.6));
    for (y, size) in [(-1.3, 0.75), (-0.45, 1.0), (0.45, 0.95), (1.3, 0.7)] {
        shape.paint(BONE).blob(vec3(0.0, y, 0.6), vec3(0.5, 0.4, 0.4));
        shape.mirrored(|shape, side| {
            let rib = [(0.2, 0.6, 0.26), (1.9, 1.4, 0.3), (2.5, 3.0, 0.24), (2.0, 4.5, 0.16), (0.9, 5.4, 0.0)];
            let rib = rib.map(|(x, z, girth)| (vec3(side * x * size, y * (1.0 + z * 0.15), z * size), girth));
            rib.windows(2).for_each(|pair| _ = shape.prism(5, pair[0], pair[1]));
        });
    }
}

pub fn build(shape: &mut Shape, fixtures: &mut Items, landmark: Landmark) {
    let (build, glow): (fn(&mut Shape, &mut Items), Colour) = match landmark {
        Landmark::BrokenMill => (broken_mill, FIRELIGHT),
        Landmark::GallowsOak => (gallows_oak, FIRELIGHT),
        Landmark::SunkenBell => (sunken_bell, VERDIGRIS),
        Landmark::DryFont => (dry_font, GOLD),
        Landmark::BlindSaint => (blind_saint, FIRELIGHT),
        Landmark::FrozenGate => (frozen_gate, FROST),
        Landmark::StarDial => (star_dial, FROST),
        Landmark::GiantRibs => (giant_ribs, BONE),
        Landmark::CairnOfNames => (cairn_of_names, FIRELIGHT),
    };
    build(shape, fixtures);
    light(shape, fixtures, Vec3::Y, 8.0, glow.linear() * 0.45);
}
