//! Finds the WGSL on which drivers disagree.

use naga::{BinaryOperator, Expression, Function, MathFunction, Module, ScalarKind, Span, TypeInner};

const FLOATS: &str = "the simulation uses only 32-bit integers, since GPUs round floats differently";

fn is_constant(function: &Function, expression: naga::Handle<Expression>) -> bool {
    match function.expressions[expression] {
        Expression::Splat { value, .. } => is_constant(function, value),
        Expression::Compose { ref components, .. } => components.iter().all(|&part| is_constant(function, part)),
        ref other => matches!(other, Expression::Literal(_) | Expression::Constant(_)),
    }
}

/// The functions of `math.wgsl` guard their divisions and shifts, and may use them.
fn fault_in(function: &Function, expression: &Expression) -> Option<&'static str> {
    let is_guarded =
        || function.name.as_ref().is_some_and(|name| include_str!("common/math.wgsl").contains(&format!("fn {name}(")));
    match *expression {
        Expression::Binary { op: BinaryOperator::Divide | BinaryOperator::Modulo, .. } if !is_guarded() => {
            Some("drivers disagree on `/` and `%`: call `divide`, `divide_signed` or `remainder`")
        }
        Expression::Binary { op: BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight, right, .. }
            if !is_constant(function, right) && !is_guarded() =>
        {
            Some("drivers disagree on a shift by a variable: call `shift_left` or `shift_right`")
        }
        Expression::Math { fun: MathFunction::Dot | MathFunction::Clamp, .. } => {
            Some("drivers disagree on `dot` and `clamp` of integers: write them out with `*`, `min` and `max`")
        }
        Expression::Literal(naga::Literal::F32(_) | naga::Literal::F16(_) | naga::Literal::F64(_))
        | Expression::As { kind: ScalarKind::Float, .. }
        | Expression::Math {
            fun:
                MathFunction::Unpack4x8snorm
                | MathFunction::Unpack4x8unorm
                | MathFunction::Unpack2x16snorm
                | MathFunction::Unpack2x16unorm
                | MathFunction::Unpack2x16float,
            ..
        } => Some(FLOATS),
        Expression::SubgroupBallotResult | Expression::SubgroupOperationResult { .. } => {
            Some("subgroups differ in size between GPUs")
        }
        _ => None,
    }
}

/// Each with the place that it is written at, if that is known.
pub(crate) fn faults(module: &Module) -> Vec<(Span, &'static str)> {
    let entries = module.entry_points.iter().map(|point| &point.function);
    let in_functions = module.functions.iter().map(|(_, function)| function).chain(entries).flat_map(|function| {
        let all = function.expressions.iter();
        all.filter_map(|(at, expression)| Some((function.expressions.get_span(at), fault_in(function, expression)?)))
    });
    let is_unfit = |inner: &TypeInner| inner.scalar().is_some_and(|it| it.kind == ScalarKind::Float || it.width > 4);
    let types = module.types.iter().filter(|(_, ty)| is_unfit(&ty.inner));
    in_functions.chain(types.map(|(at, _)| (module.types.get_span(at), FLOATS))).collect()
}
