//! The Elementalist's spells and arena, as they are drawn.

use super::scenario_rig::ScenarioRig;
use super::world_rig::{ASPECT, around, colour_at, keep};
use crate::render::palette::DANGER;
use crate::render::{EffectLook, Image, Quality};
use glam::{UVec2, Vec2, Vec3, vec2, vec3};
use throng_core::Rules;

const SIZE: UVec2 = UVec2::new(320, 180);
const DUMMIES: &str =
    "[[monster]]\nkind = 'husk'\nat = [3, 0]\nstep = [3, 0]\ncount = 4\nhealth = 9000\nstill = true\n";

fn casting(spell: &str) -> String {
    format!(
        "[[hero]]\nspells = ['{spell}']\nweapons = {{}}\nmana = 500\n\
         [[action]]\ncast = {{ spell = '{spell}', at = [9, 0] }}\n[[action]]\ntick = 1\nrelease = true\n"
    )
}

fn still(rig: &mut ScenarioRig, scenario: &str, moment: f32, quality: Quality) -> Image {
    rig.pictures(&format!("mode = 'horde'\n{scenario}"), &[moment], quality, |_| ()).remove(0).0
}

/// Which pixels differ plainly, whatever their colours.
fn outline(image: &Image, plain: &Image) -> Vec<bool> {
    let differs = |(one, other): (&[u8], &[u8])| one.iter().zip(other).any(|(one, other)| one.abs_diff(*other) > 45);
    image.rgb.chunks(3).zip(plain.rgb.chunks(3)).map(differs).collect()
}

fn area(outline: &[bool]) -> usize {
    outline.iter().filter(|&&is_drawn| is_drawn).count()
}

#[test]
fn every_built_in_effect_ailment_weapon_and_relic_has_a_look_and_each_ultimate_its_build_up() {
    let rules = Rules::horde();
    let catalogue = rules.catalogue().unwrap();
    let prefixed =
        |prefix: &str, names: &[&str]| names.iter().map(|name| format!("{prefix}{name}")).collect::<Vec<_>>();
    let findable = catalogue.weapons.iter().zip(&catalogue.evolutions).filter(|(_, way)| way.is_none());
    let names = [
        prefixed("", &rules.looks()),
        prefixed("ailing_", &rules.ailments()),
        prefixed("lying_", &Vec::from_iter(findable.map(|(&name, _)| name))),
        prefixed("relic_", &catalogue.relics),
    ];
    let missing: Vec<String> = names.concat().into_iter().filter(|name| EffectLook::find(name).is_none()).collect();
    assert_eq!(missing, [""; 0]);
    for spell in rules.spells().iter().filter(|spell| spell.is_ultimate) {
        assert_ne!(EffectLook::named(spell.name).warns, Default::default(), "{}", spell.name);
    }
}

#[test]
fn each_spell_has_an_outline_unlike_any_other() {
    let (rules, mut rig) = (Rules::horde(), ScenarioRig::new(SIZE, true));
    let plain = still(&mut rig, &format!("{DUMMIES}[[hero]]\nweapons = {{}}"), 0.3, Quality::FULL);
    let mut outlines: Vec<(&str, Vec<bool>)> = Vec::new();
    for spell in rules.spells() {
        let moment = if spell.is_ultimate { 1.9 } else { 0.3 };
        let image = still(&mut rig, &format!("{DUMMIES}{}", casting(spell.name)), moment, Quality::FULL);
        keep(spell.name, &image);
        let own = outline(&image, &plain);
        let least = if spell.is_ultimate { own.len() / 20 } else { 60 };
        assert!(area(&own) > least, "{} changes {} pixels", spell.name, area(&own));
        for (name, other) in &outlines {
            let apart = own.iter().zip(other).filter(|(own, other)| own != other).count();
            assert!(apart > area(&own).max(area(other)) / 4, "{} differs from {name} in {apart} pixels", spell.name);
        }
        outlines.push((spell.name, own));
    }
}

#[test]
fn an_effect_that_a_rules_file_adds_is_drawn_by_its_shape() {
    let mut rig = ScenarioRig::new(SIZE, true);
    let plain = still(&mut rig, &format!("{DUMMIES}[[hero]]\nweapons = {{}}"), 0.15, Quality::FULL);
    let shapes = [
        "shape = 'projectile', speed = 12, damage = 1",
        "shape = 'chain', targets = 4, reach = 6, damage = 1",
        "shape = 'ray', length = 12, width = 1, damage = 1",
        "shape = 'ray', length = 12, width = 1, lays = { weak = 1 }",
        "shape = 'pulse', radius = 4, damage = 1",
        "shape = 'pulse', radius = 4, heal = 1",
        "shape = 'zone', radius = 4, lasts = 5, heal = 1",
        "shape = 'zone', length = 8, width = 1, lasts = 5, slow = 0.1",
    ];
    for (shape, nth) in shapes.into_iter().zip(0..) {
        let rules = format!("[rules]\nspells.novel = {{ mana = 1, cooldown = 1 }}\neffects.novel = {{ {shape} }}\n");
        let image = still(&mut rig, &format!("{DUMMIES}{}{rules}", casting("novel")), 0.15, Quality::FULL);
        keep(&format!("novel-{nth}"), &image);
        assert!(area(&outline(&image, &plain)) > 30, "nothing shows for {shape}");
    }
}

#[test]
fn the_option_hides_a_signature_and_no_spell() {
    let (mut rig, without) = (ScenarioRig::new(SIZE, true), Quality { signatures: 0.0, ..Quality::FULL });
    let plain = still(&mut rig, "[[hero]]\nweapons = {}", 0.5, Quality::FULL);
    let mut shown = |scenario: &str, quality| area(&outline(&still(&mut rig, scenario, 0.5, quality), &plain));
    for signature in ["pyre", "tide"] {
        let scenario = format!("[[hero]]\nweapons = {{}}\nsignature = '{signature}'\n[[action]]\nproc = true");
        assert!(shown(&scenario, Quality::FULL) > 200 && shown(&scenario, without) == 0, "{signature}");
    }
    assert!(shown(&casting("flame_wall"), without) > 200);
}

#[test]
fn a_hazard_shows_through_a_crowd_and_an_ultimate_with_effects_off() {
    let scenario = format!(
        "mode = 'horde'\nwaves = true\nwave = 5\n[[crowd]]\nkind = 'husk'\ncount = 300\nhealth = 9000\nstill = true\n\
         at = [0, 0]\nradius = 7\n{}[rules.climax.hazard]\nevery = 1.5\n",
        casting("heavens_gate").replace("[9, 0]", "[0, 0]").replace("mana", "schools = ['nature']\nmana")
    );
    let mut rig = ScenarioRig::new(SIZE * 3, true);
    for quality in [Quality::FULL, Quality { effects: 0.0, flashes: 0.0, ..Quality::FULL }] {
        let (image, camera) = rig.pictures(&scenario, &[2.0], quality, |_| ()).remove(0);
        keep("hazard", &image);
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let edge = camera.project((way * 1.85).extend(0.0), ASPECT).unwrap();
            let is_magenta = |pixel: Vec3| pixel.x > 200.0 && pixel.z > 150.0 && pixel.y < pixel.z - 30.0;
            assert!(around(&image, edge, 2).any(is_magenta), "{}", colour_at(&image, &camera, vec3(1.9, 0.0, 0.0)));
        }
    }
}

#[test]
fn the_minimap_shows_the_monsters_in_its_window() {
    const MAP: [f32; 4] = [0.0, 0.0, 0.5, 0.5 * ASPECT];
    let monster = |at: &str| format!("[[monster]]\nkind = 'husk'\nstill = true\nat = [{at}]\n");
    let scenario = format!("mode = 'horde'\n{}{}[[hero]]\nweapons = {{}}", monster("20, 10"), monster("-30, 0"));
    let mut rig = ScenarioRig::new(SIZE, true);
    let (image, _) = rig
        .pictures(&scenario, &[0.1], Quality::FULL, |picture| {
            (picture.minimap, picture.minimap_window) = (Some(MAP), Some((vec2(10.0, 0.0), 20.0)))
        })
        .remove(0);
    // A husk is common, so its blip is dimmed.
    let is_blip = |pixel: &Vec3| pixel.distance(0.55 * Vec3::from(DANGER.0.map(f32::from))) < 4.0;
    let near = around(&image, vec2(0.75 * MAP[2], 0.25 * MAP[3]), 3).filter(is_blip).count();
    let all = image.rgb.chunks(3).map(|pixel| vec3(pixel[0].into(), pixel[1].into(), pixel[2].into())).filter(is_blip);
    assert!(near > 0 && near == all.count());
}
