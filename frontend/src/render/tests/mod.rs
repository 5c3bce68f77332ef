mod environments;
mod layouts;
mod order;
mod scenario_rig;
mod spells;
mod terrain;
mod world_rig;

use super::enums::Mesh;
use super::{Angles, Camera, light_mask, meshes};
use glam::{Vec2, Vec3, vec2, vec3};
use naga::back::{hlsl, msl};
use naga::valid::{Capabilities, ValidationFlags, Validator};

#[test]
fn every_shader_translates_to_hlsl_and_msl() {
    for (_, source) in super::modules() {
        let module = naga::front::wgsl::parse_str(&source).unwrap();
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).unwrap();
        let mut text = String::new();
        hlsl::Writer::new(&mut text, &Default::default(), &Default::default()).write(&module, &info, None).unwrap();
        let options = msl::Options { lang_version: (2, 1), ..Default::default() };
        let (_, translated) = msl::write_string(&module, &info, &options, &Default::default()).unwrap();
        assert!(!text.is_empty() && translated.entry_point_names.iter().all(Result::is_ok));
    }
}

#[test]
fn each_monsters_coarse_mesh_is_between_its_fine_and_distant_ones_in_size() {
    let size = |mesh: &Mesh| meshes::build(*mesh).len();
    for pair in Mesh::ALL[..Mesh::Warden as usize].chunks(2) {
        assert!(size(&pair[0]) > size(&pair[1]) && size(&pair[1]) > size(&Mesh::Distant), "{pair:?}");
    }
}

#[test]
fn the_ground_under_a_place_on_the_screen_projects_back_to_it() {
    let camera = Camera::facing(vec3(3.0, -2.0, 0.0), Angles { yaw: 0.7, pitch: -0.95 }, 30.0);
    for (place, height) in [(Vec2::ZERO, 0.0), (vec2(0.5, 0.5), 1.0), (vec2(0.9, 0.2), 1.4), (Vec2::ONE, -2.0)] {
        let at = camera.ground_at(place, 1.6, height).unwrap();
        assert!(camera.project(at.extend(height), 1.6).unwrap().abs_diff_eq(place, 1e-4), "{place}");
    }
    let level = Camera { eye: Vec3::Z, angles: Angles::default(), field_of_view: 50.0 };
    assert_eq!([0.2, 0.5].map(|y| level.ground_at(vec2(0.5, y), 1.6, 0.0)), [None; 2]);
}

#[test]
fn the_light_mask_takes_circles_that_leave_the_field_or_make_no_sense() {
    let lit = |circles: &[(Vec2, f32)]| {
        light_mask::rasterise(circles, 60.0).iter().sum::<f32>() / light_mask::CELLS.pow(2) as f32
    };
    assert_eq!(lit(&[(Vec2::splat(500.0), 9.0), (Vec2::NAN, 9.0), (Vec2::ZERO, f32::NAN), (Vec2::ZERO, -3.0)]), 0.0);
    assert_eq!(lit(&[(Vec2::ZERO, 1e9)]), 1.0);
    let quarter = lit(&[(vec2(-60.0, 60.0), 60.0)]);
    assert!((quarter - std::f32::consts::PI / 16.0).abs() < 0.005, "{quarter}");
}
