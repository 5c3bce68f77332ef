//! The environments that are seen from above, as they are drawn.

use super::world_rig::{ASPECT, WorldRig, around, colour_at, dummy, effect, in_units};
use crate::render::palette::{Colour, DANGER, FROST, GOLD, HEALTH, LAMPLIGHT, WARDENS};
use crate::render::{Angles, Camera, Environment, Form, Items, Mesh, Model, Part, Picture, Quality, Sprite, random};
use glam::{Vec2, Vec3, vec2, vec3};
use throng_compute::units::METRE;
use throng_compute::{Aim, Orders, Shot, Spawn};

const SLANT: Angles = Angles { yaw: 0.0, pitch: -0.95 };
const WASTELAND: Environment = Environment::Wasteland { half_side: 60.0 };
const MINIMAP: [f32; 4] = [0.83, 0.03, 0.15, 0.15 * ASPECT];

fn tower() -> Environment {
    let corners = [(-14, -6), (-7, -6), (-7, 4), (1, 4), (1, -4), (7, -4), (7, 6), (14, 6)];
    Environment::Tower { half: vec2(14.0, 9.0), corners: corners.map(|(x, y)| vec2(x as f32, y as f32)).into() }
}

fn from_above(target: Vec2, distance: f32) -> Picture {
    Picture::new(Camera::facing(target.extend(0.0), SLANT, distance), Quality::FULL)
}

fn rising(spawns: impl IntoIterator<Item = Spawn>) -> Orders {
    Orders { spawns: spawns.into_iter().collect(), ..Orders::default() }
}

const PARTY: [(&str, Mesh, u32, Vec2, Vec2); 6] = [
    ("longsword", Mesh::Fighter, 0xd84038, vec2(-5.0, 2.0), Vec2::NEG_X),
    ("longsword", Mesh::Fighter, 0xd84038, vec2(5.0, -2.0), Vec2::NEG_Y),
    ("fire_bolt", Mesh::Wizard, 0x4c74f0, vec2(-1.0, -2.0), Vec2::NEG_X),
    ("magic_missile", Mesh::Wizard, 0x4c74f0, vec2(-11.0, 0.0), Vec2::NEG_Y),
    ("sacred_flame", Mesh::Cleric, 0x38b890, vec2(11.0, 0.0), Vec2::NEG_X),
    ("sacred_flame", Mesh::Cleric, 0x38b890, vec2(-3.0, 8.0), Vec2::NEG_Y),
];

fn party(mut picture: Picture, raise: f32) -> Picture {
    for (_, mesh, cloth, at, facing) in PARTY {
        picture.items.model(mesh, Model::new(at.extend(0.0), facing).clothed(Colour::hex(cloth)).raising(raise));
    }
    let plot = vec3(-3.0, -6.0, 0.0);
    picture.items.model(Mesh::Wizard, Model::new(plot, Vec2::NEG_Y).ghostly(HEALTH));
    picture.items.effect(Sprite::new(Form::Square, plot, 1.0, HEALTH.linear() * 1.5).at_progress(0.5));
    picture.items.effect(Sprite::new(Form::Reach, plot, 6.8, HEALTH.linear()));
    picture
}

#[test]
fn the_tower_shows_its_stair_each_beast_in_its_colour_and_every_attack() {
    let beasts = [
        ("ember", -11.0, -6.0),
        ("glimmer", -7.0, -4.0),
        ("ember", -7.0, -1.0),
        ("wisp", -7.0, 2.0),
        ("glimmer", -3.0, 4.0),
        ("wisp", -0.5, 4.0),
        ("mote", 1.0, 3.5),
        ("wisp", 3.0, -4.0),
        ("mote", 7.0, 1.0),
        ("mote", 7.0, 4.0),
        ("mote", 9.0, 6.0),
    ];
    for is_low_detail in [true, false] {
        let mut rig = WorldRig::new(&tower(), &PARTY.map(|each| (each.0, each.3)), is_low_detail);
        let picture = party(from_above(Vec2::ZERO, 27.0), 0.0);
        let doomed = Spawn { health: Some(1), ..dummy("wisp", vec2(5.0, -4.0)) };
        rig.play(&picture, rising(beasts.map(|(name, x, y)| dummy(name, vec2(x, y))).into_iter().chain([doomed])), 25);
        let calm = rig.draw("tower", &picture);
        let seen = |image, x, y, z| colour_at(image, &picture.camera, vec3(x, y, z));
        let (stair, floor) = (seen(&calm, 1.0, 0.8, 0.0), seen(&calm, 3.0, 0.0, 0.0));
        assert!(stair.z > stair.x && floor.x > floor.z && floor.y > stair.y + 30.0, "{stair} on {floor}");
        let (ember, wisp) = (seen(&calm, -11.45, -6.0, 0.6), seen(&calm, 3.0, -4.3, 0.3));
        assert!(ember.max_position() == 0 && wisp.max_position() == 1, "{ember} and {wisp}");
        rig.keep("tower-near", &party(from_above(vec2(-5.0, 0.0), 13.0), 0.0));

        // No setting thins a few attacks away.
        let sparing = Picture { quality: Quality { effects: 0.0, ..Quality::FULL }, ..from_above(Vec2::ZERO, 27.0) };
        rig.play(&sparing, Orders::default(), 9);
        let fight = rig.draw("tower-fight", &party(from_above(Vec2::ZERO, 27.0), 1.0));
        for (x, y) in [(-3.0, 4.0), (7.0, 1.0)] {
            assert!(seen(&fight, x, y, 2.5).x > seen(&calm, x, y, 2.5).x + 30.0, "no flame falls at {x}, {y}");
        }
        rig.play(&picture, Orders::default(), 6);
        rig.keep("tower-fight-later", &party(from_above(Vec2::ZERO, 27.0), 0.5));
    }
}

const TURRETS: [Vec2; 4] = [vec2(-9.0, 9.0), vec2(9.0, 9.0), vec2(9.0, -3.0), vec2(15.0, 3.0)];

/// Returns its lit circles.
fn fortress(items: &mut Items, night: f32) -> Vec<(Vec2, f32)> {
    let mut circles = Vec::new();
    let mut put = |mesh: Mesh, at: Vec2, is_upgraded: bool, light: f32| {
        let model = Model::new(at.extend(0.0), if mesh == Mesh::TurretHead { vec2(0.8, 0.6) } else { Vec2::Y });
        let trim = if mesh == Mesh::Lamp { LAMPLIGHT } else { WARDENS[0] };
        items.model(mesh, if is_upgraded { model.showing(Part::Upgraded).clothed(GOLD) } else { model.clothed(trim) });
        if light > 0.0 {
            items.light(at.extend(0.0), light * 1.5, LAMPLIGHT.linear() * night * (light / 10.0).min(0.8));
            circles.push((at, light));
        }
    };
    put(Mesh::Core, Vec2::ZERO, false, 12.0);
    for (nth, way) in (0..11).flat_map(|nth| [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| (nth, way))) {
        let at = way.rotate(vec2(11.0, nth as f32 * 2.0 - 11.0));
        let is_fallen = way == Vec2::Y && (6..8).contains(&nth);
        put(if is_fallen { Mesh::Rubble } else { Mesh::Wall }, at, false, 0.0);
    }
    for (at, nth) in TURRETS.into_iter().zip(0..) {
        put(Mesh::TurretBase, at, nth % 2 == 1, 4.0);
        put(Mesh::TurretHead, at, nth % 2 == 1, 0.0);
    }
    for nth in 0..5 {
        put(Mesh::Barricade, vec2(17.0, nth as f32 * 2.0 - 1.0), nth > 2, 2.0);
        put(Mesh::Trap, vec2(nth as f32 * 2.0 - 7.0, 15.0), nth > 2, 0.0);
    }
    put(Mesh::Lamp, vec2(15.0, 13.0), true, 9.0);
    put(Mesh::Lamp, vec2(-13.0, 13.0), false, 7.0);
    put(Mesh::Wreck, vec2(-17.0, 3.0), true, 0.0);
    put(Mesh::Warden, vec2(4.0, 3.0), false, 5.0);
    items.shadow(vec2(4.0, 3.0), 0.3, 1.8);
    circles
}

fn wasteland(target: Vec2, distance: f32, dawn: f32) -> Picture {
    let mut picture = Picture { dawn, minimap: Some(MINIMAP), ..from_above(target, distance) };
    let circles = fortress(&mut picture.items, 1.0 - dawn);
    picture.lit_circles = (dawn < 0.3).then_some(circles);
    if dawn == 1.0 {
        let plot = vec3(5.0, -3.0, 0.0);
        picture.items.model(Mesh::TurretBase, Model::new(plot, Vec2::Y).ghostly(FROST));
        picture.items.model(Mesh::TurretHead, Model::new(plot, Vec2::Y).ghostly(FROST));
        picture.items.model(Mesh::Wall, Model::new(vec3(-5.0, -3.0, 0.0), Vec2::Y).glowing(DANGER, 0.2));
        picture.items.effect(Sprite::new(Form::Square, plot, 1.0, FROST.linear()).hiding(0.8).at_progress(0.5));
        picture.items.effect(Sprite::new(Form::Reach, plot, 14.0, FROST.linear()).hiding(0.8));
    }
    picture
}

#[test]
fn the_wasteland_darkens_from_day_through_sunset_to_night() {
    let raiders = (0..260).map(|nth| {
        let monster =
            ["husk", "husk", "husk", "husk", "skitter", "skitter", "sapper", "spitter", "ink_wraith", "husk", "brute"];
        let at = Vec2::from_angle(0.2 + 2.5 * random(nth)) * (20.0 + 16.0 * random(nth + 500).powi(2)) - Vec2::Y * 2.0;
        dummy(monster[nth as usize % monster.len()], at)
    });
    let hero = vec2(4.0, 5.0);
    for is_low_detail in [true, false] {
        let mut rig = WorldRig::new(&WASTELAND, &TURRETS.map(|at| ("turret", at)), is_low_detail);
        rig.play(&wasteland(hero, 30.0, 1.0), Orders::default(), 1);
        let [day, sunset] = [("waste-day", 1.0), ("waste-sunset", 0.45)]
            .map(|(name, dawn)| rig.draw(name, &wasteland(hero, 30.0, dawn)));
        rig.keep("waste-rim", &wasteland(vec2(48.0, 52.0), 30.0, 1.0));
        rig.keep("waste-near", &wasteland(vec2(10.0, 4.0), 16.0, 1.0));

        let picture = wasteland(hero, 30.0, 0.0);
        rig.play(&picture, rising(raiders.clone()), 25);
        let at = in_units(vec2(-3.0, 15.0), METRE);
        let aim = Aim::Point(throng_compute::Vec3 { x: at.x, y: at.y, z: 0 });
        let shots = vec![Shot::new(0, effect("trap"), aim)];
        rig.play(&picture, Orders { shots, ..Orders::default() }, 6);
        let night = rig.draw("waste-night", &picture);
        rig.keep("waste-night-near", &wasteland(vec2(15.0, 13.0), 16.0, 0.0));

        let [day, sunset, night] =
            [day, sunset, night].map(|image| colour_at(&image, &picture.camera, vec3(-16.0, -1.0, 0.0)));
        assert!(day.y > sunset.y && sunset.y > night.y && day.y > 2.0 * night.y, "{day}, {sunset}, {night}");
        assert!(sunset.x / sunset.y > day.x / day.y, "{sunset} is no redder than {day}");
    }
}

#[test]
fn a_body_outside_the_light_is_dim_and_missing_from_the_minimap() {
    let (lit, unlit, far) = (vec2(-9.0, 6.0), vec2(9.0, 6.0), vec2(40.0, -45.0));
    let mut rig = WorldRig::new(&WASTELAND, &[], true);
    let mut picture = Picture { minimap: Some(MINIMAP), ..from_above(Vec2::ZERO, 30.0) };
    rig.play(&picture, rising([lit, unlit, far].map(|at| dummy("brute", at))), 30);
    let mut draw = |name: &str, light_mask: Option<Vec<(Vec2, f32)>>| {
        picture.lit_circles = light_mask;
        let image = rig.draw(name, &picture);
        let has_blip = |at: Vec2| {
            let place =
                vec2(MINIMAP[0], MINIMAP[1]) + (at * vec2(1.0, -1.0) / 120.0 + 0.5) * vec2(MINIMAP[2], MINIMAP[3]);
            around(&image, place, 2).any(|pixel| pixel.distance(Vec3::from(DANGER.0.map(f32::from))) < 4.0)
        };
        let brightness = [lit, unlit].map(|at| colour_at(&image, &picture.camera, at.extend(1.9)).element_sum());
        (brightness, [lit, unlit, far].map(has_blip))
    };
    let (plain, blips) = draw("light-mask-none", None);
    assert_eq!(blips, [true; 3]);
    let (masked, blips) = draw("light-mask", Some(vec![(lit + 2.0, 5.0), (unlit + 5.0, 5.0), (far, 2.0)]));
    assert_eq!(blips, [true, false, true]);
    assert!(masked[0] == plain[0] && masked[1] < plain[1] * 0.65, "{masked:?} against {plain:?}");
    assert_eq!(draw("light-mask-whole", Some(Vec::new())).1, [false; 3]);
}
