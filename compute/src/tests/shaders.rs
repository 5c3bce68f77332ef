//! Checks of the WGSL as text.

use crate::shaders::kernels::Kernel;
use crate::shaders::threads::Threads;
use crate::shaders::{HELPERS, assemble, parse};
use naga::{BinaryOperator, Expression, MathFunction, ScalarKind, TypeInner};

/// What drivers disagree on. Functions of `math.wgsl` guard their divisions and shifts, and may use them.
fn faults(source: &str) -> Vec<String> {
    let (module, _) = parse(source).unwrap();
    let math = include_str!("../shaders/common/math.wgsl");
    let mut faults = Vec::new();
    for (_, ty) in module.types.iter() {
        if let TypeInner::Scalar(scalar)
        | TypeInner::Vector { scalar, .. }
        | TypeInner::Matrix { scalar, .. }
        | TypeInner::Atomic(scalar) = ty.inner
            && (scalar.kind == ScalarKind::Float || scalar.width > 4)
        {
            faults.push(format!("the type {:?}", ty.inner));
        }
    }
    for function in module
        .functions
        .iter()
        .map(|(_, function)| function)
        .chain(module.entry_points.iter().map(|point| &point.function))
    {
        let name = function.name.as_deref().unwrap();
        let is_guarded = math.contains(&format!("fn {name}("));
        let is_constant = |mut amount| loop {
            match function.expressions[amount] {
                Expression::Splat { value, .. } => amount = value,
                ref other => {
                    break matches!(
                        other,
                        Expression::Literal(_) | Expression::Constant(_) | Expression::Compose { .. }
                    );
                }
            }
        };
        for (_, expression) in function.expressions.iter() {
            let is_fault = match *expression {
                Expression::Binary { op: BinaryOperator::Divide | BinaryOperator::Modulo, .. } => !is_guarded,
                Expression::Binary { op: BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight, right, .. } => {
                    !is_guarded && !is_constant(right)
                }
                Expression::Math { fun: MathFunction::Dot | MathFunction::Clamp, .. } => true,
                Expression::Literal(naga::Literal::F32(_) | naga::Literal::F16(_) | naga::Literal::F64(_)) => true,
                Expression::As { kind: ScalarKind::Float, .. } => true,
                Expression::SubgroupBallotResult | Expression::SubgroupOperationResult { .. } => true,
                _ => false,
            };
            if is_fault {
                faults.push(format!("{name}: {expression:?}"));
            }
        }
    }
    faults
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
