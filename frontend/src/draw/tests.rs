use super::items::Mesh;
use super::{crowd, models, pipelines};
use naga::back::{hlsl, msl};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use throng_compute::Watcher;

#[test]
fn every_shader_translates_to_hlsl_and_msl() {
    for source in [pipelines::scene_source(), pipelines::post_source(), Watcher::whole_source(&crowd::source())] {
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
fn a_monster_is_simpler_from_afar() {
    let size = |mesh: &Mesh| models::build(*mesh).len();
    for pair in Mesh::ALL[..Mesh::Warden as usize].chunks(2) {
        assert!(size(&pair[0]) > size(&pair[1]) && size(&pair[1]) > size(&Mesh::Distant), "{pair:?}");
    }
}
