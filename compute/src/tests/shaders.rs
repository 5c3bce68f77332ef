//! Checks of the WGSL as text.

use crate::shaders::kernels::Kernel;
use crate::shaders::threads::Threads;
use crate::shaders::{HELPERS, assemble, parse};

fn faults(source: &str) -> Vec<String> {
    let all = crate::shaders::lint::faults(&parse(source).unwrap().0);
    all.into_iter().map(|(span, fault)| format!("{fault}: {}", &source[span])).collect()
}

#[test]
fn the_simulation_has_no_floats_or_unguarded_operations() {
    assert_eq!(faults(&assemble(Threads::default())), Vec::<String>::new());
}

#[test]
fn the_walk_finds_each_forbidden_operation() {
    for forbidden in
        ["a / a", "a % a", "a << u32(a)", "a >> u32(a)", "clamp(a, a, a)", "dot(vec2i(a), vec2i(a))", "i32(f32(a))"]
    {
        assert!(!faults(&format!("fn bad(a: i32) -> i32 {{ return {forbidden}; }}")).is_empty(), "{forbidden}");
    }
}

#[test]
fn every_shader_file_is_assembled() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/shaders");
    let folders = root.read_dir().unwrap().filter_map(|entry| entry.unwrap().path().read_dir().ok());
    // `Threads` chooses between two more.
    assert_eq!(folders.flatten().count(), HELPERS.len() + Kernel::ALL.len() + 2);
}

#[test]
fn each_kernels_file_holds_its_entry_point_and_no_other() {
    for kernel in Kernel::ALL {
        let entries = Vec::from_iter(kernel.source().split("@compute").skip(1).flat_map(|rest| rest.lines().nth(1)));
        assert!(matches!(entries[..], [entry] if entry.starts_with(&format!("fn {}(", kernel.name()))), "{kernel:?}");
    }
    assert!(HELPERS.iter().all(|helper| !helper.contains("@compute")));
}

#[test]
fn each_kernel_can_be_cut_out_as_a_module_of_its_own() {
    for &kernel in Kernel::ALL {
        let (module, _) = parse(&kernel.wgsl()).unwrap();
        assert_eq!(Vec::from_iter(module.entry_points.iter().map(|point| &point.name)), [kernel.name()]);
    }
    assert!(!Kernel::ScanCells.wgsl().contains("fn walk(") && Kernel::MoveBodies.wgsl().contains("fn walk("));
}

#[test]
fn every_kernel_translates_to_hlsl_and_msl() {
    check_translations(&assemble(Threads::default()));
    check_translations(&crate::AgentGrid::whole_source(Threads::default(), ""));
}

fn check_translations(source: &str) {
    let (module, info) = parse(source).unwrap();
    let constants =
        module.overrides.iter().filter_map(|(_, each)| each.name.clone()).filter(|name| name == "HAS_TERRAIN");
    let constants = constants.map(|name| (name, 1.0)).collect();
    let (module, info) = naga::back::pipeline_constants::process_overrides(&module, &info, None, &constants).unwrap();
    let (mut hlsl, hlsl_options, pipeline) = (String::new(), naga::back::hlsl::Options::default(), Default::default());
    let written =
        naga::back::hlsl::Writer::new(&mut hlsl, &hlsl_options, &pipeline).write(&module, &info, None).unwrap();
    assert_eq!(written.entry_point_names.into_iter().map(Result::unwrap).count(), module.entry_points.len());

    let msl_options = naga::back::msl::Options { lang_version: (2, 1), ..Default::default() };
    let (_, written) = naga::back::msl::write_string(&module, &info, &msl_options, &Default::default()).unwrap();
    assert_eq!(written.entry_point_names.into_iter().map(Result::unwrap).count(), module.entry_points.len());
}
