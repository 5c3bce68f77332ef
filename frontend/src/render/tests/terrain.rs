//! Pictures of a map.

use super::scenario_rig::ScenarioRig;
use crate::render::{Camera, Image, Picture, Quality};
use glam::{UVec2, Vec2, Vec3, vec3};

const SIZE: UVec2 = UVec2::new(480, 270);
const MINIMAP: [f32; 4] = [0.0, 0.0, 0.25, 0.444];

/// The hero stands against the north face of the middle row's tiles, and the camera is to the south.
fn picture(rig: &mut ScenarioRig, row: &str, adjust: impl Fn(&mut Picture)) -> (Image, Camera) {
    let rows = [".......", ".......", row, ".......", "......."];
    let scenario = format!(
        "mode = 'horde'\nhero = [{{ at = [0, 1.4], weapons = {{}} }}]\nterrain = {{ tile = 2, rows = {rows:?} }}"
    );
    rig.pictures(&scenario, &[0.05], Quality::FULL, adjust).remove(0)
}

fn colour(image: &Image, share: Vec2) -> Vec3 {
    let pixel = (share * SIZE.as_vec2()).as_uvec2();
    let first = 3 * (pixel.y * SIZE.x + pixel.x) as usize;
    Vec3::from_array([0, 1, 2].map(|channel| f32::from(image.rgb[first + channel])))
}

fn colour_of((image, camera): &(Image, Camera), at: Vec3) -> Vec3 {
    colour(image, camera.project(at, SIZE.x as f32 / SIZE.y as f32).unwrap())
}

#[test]
fn each_tile_shows_in_the_scene_and_on_the_minimap_and_no_wall_hides_the_hero() {
    let mut rig = ScenarioRig::new(SIZE, true);
    let mapped =
        |picture: &mut Picture| (picture.minimap, picture.minimap_window) = (Some(MINIMAP), Some((Vec2::ZERO, 7.0)));
    let (bare, furnished) = (picture(&mut rig, ".......", mapped), picture(&mut rig, "W.###.S", mapped));
    for at in [vec3(-6.0, 0.0, 0.0), vec3(-2.6, -0.8, 1.0), vec3(6.0, 0.0, 0.0)] {
        let on_minimap = (Vec2::new(at.x, -at.y) / 14.0 + 0.5) * Vec2::new(MINIMAP[2], MINIMAP[3]);
        assert!(colour_of(&bare, at).distance(colour_of(&furnished, at)) > 8.0, "{at}");
        assert!(colour(&bare.0, on_minimap).distance(colour(&furnished.0, on_minimap)) > 20.0, "{at}");
    }
    let hidden = picture(&mut rig, "W.###.S", |picture| picture.hero = None);
    let gap = |picture, at| colour_of(picture, at).distance(colour_of(&bare, at));
    assert!(gap(&furnished, vec3(0.0, 1.4, 0.7)) < 6.0);
    // The Elementalist is drawn in front of everything, so it is the ground at her feet that shows the wall's window.
    let [open, shut] = [&furnished, &hidden].map(|picture| gap(picture, vec3(0.7, 1.5, 0.0)));
    assert!(open < shut - 5.0, "{open} and {shut}");
}
