//! Joins a model's WGSL to the lab's, and writes out its loops over neighbours.

use super::fields::{AgentField, Scalar};
use super::file::{ModelFile, RADIUS};
use super::space::INTEGER_REACH;
use throng_compute::internal::{Threads, Token, tokens};
use throng_compute::{Error, Program, WgslFile};

pub(super) const GROUP: u32 = 64;
/// The candidates that a loop reads in each turn, so that their reads overlap. A plane's rows are shorter.
const A_TURN_IN_A_PLANE: u32 = 2;
const A_TURN_IN_SPACE: u32 = 4;
const LOOP: &str = "`for other in neighbours { … }`";

/// The name and the length in tokens of a loop's head, if these tokens start with one.
fn loop_head<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    match Vec::from_iter(tokens.iter().take(7).map(|token| token.1))[..] {
        ["for", name, "in", "neighbours" | "neighbors", "{", ..] => Some((name, 5)),
        ["for", "(", name, "in", "neighbours" | "neighbors", ")", "{"] => Some((name, 7)),
        _ => None,
    }
}

/// Whether every function is sure to end and to change nothing, so that a call for the wrong agent does no harm.
fn is_pure(tokens: &[Token]) -> bool {
    (0..tokens.len()).all(|nth| match tokens[nth].1 {
        "for" => loop_head(&tokens[nth..]).is_some(),
        word => !["loop", "while", "ptr", "private", "workgroup"].contains(&word),
    })
}

/// The end in bytes of the `let` statements that a loop's body starts with. They are run for every candidate, which
/// leaves a branch so small that a compiler drops it.
fn end_of_lets(body: &[Token]) -> Option<usize> {
    let lets = body.split_inclusive(|token| token.1 == ";").take_while(|statement| statement[0].1 == "let");
    lets.last()?.last().filter(|token| token.1 == ";").map(|token| token.0 + 1)
}

/// With one candidate a turn, every line keeps its number.
fn with_loops(file: &WgslFile, a_turn: u32) -> Result<String, Error> {
    let (text, tokens) = (file.text(), tokens(file.text()));
    let can_run_early = is_pure(&tokens);
    let (mut written, mut copied, mut nth) = (String::new(), 0, 0);
    while let Some(&(at, token)) = tokens.get(nth) {
        let Some((name, length)) = loop_head(&tokens[nth..]) else {
            if token == "for" && tokens[nth..].iter().take(4).any(|token| token.1 == "in") {
                return Err(file.error_at(at, &format!("a loop over neighbours is written {LOOP}")));
            }
            nth += 1;
            continue;
        };
        let mut depth = 1;
        let is_inside = |token: &&Token| {
            depth += i32::from(token.1 == "{") - i32::from(token.1 == "}");
            depth > 0
        };
        let inside = &tokens[nth + length..][..tokens[nth + length..].iter().take_while(is_inside).count()];
        if let Some(inner) = (0..inside.len()).find(|&inner| loop_head(&inside[inner..]).is_some()) {
            return Err(file.error_at(inside[inner].0, "a loop over neighbours cannot be inside another"));
        }
        let opens = tokens[nth + length - 1].0;
        nth += length + inside.len();
        let closes = tokens.get(nth).ok_or_else(|| file.error_at(at, "this loop has no closing `}`"))?.0;
        // A `continue` would pass over the rest of a turn's candidates.
        let a_turn = if inside.iter().any(|token| token.1 == "continue") { 1 } else { a_turn };
        let split = if can_run_early { end_of_lets(inside) } else { None }.unwrap_or(opens + 1);
        let (early, rest) = (&text[opens + 1..split], &text[split..closes]);
        let read = |ahead| format!("let lab_candidate_{ahead} = lab_candidate(lab_cursor, {ahead}u);");
        let visit = |ahead| {
            let is_near = format!("lab_is_near(lab_candidate_{ahead}, lab_cursor, {ahead}u)");
            format!("{{ let {name} = lab_candidate_{ahead}; {{ {early} if {is_near} {{ {rest} }} }} }}")
        };
        written += &format!(
            "{}for (var lab_cursor = lab_first(); lab_cursor.at < lab_cursor.end; \
             lab_cursor = lab_next(lab_cursor, {a_turn}u)) {{{}{}}}",
            &text[copied..at],
            "\n".repeat(text[at..opens].matches('\n').count()),
            String::from_iter((0..a_turn).map(read).chain((0..a_turn).map(visit)))
        );
        copied = closes + 1;
    }
    Ok(written + &text[copied..])
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// `Agent` and `Neighbour`, and the row of words that an agent is stored as, so that only what is used is read.
fn types(fields: &[AgentField]) -> String {
    let id = AgentField { name: "id".into(), scalar: Scalar::Unsigned, width: 1 };
    let (position, all) = (&fields[0], || fields.iter().chain([&id]));
    let parts = |field: &AgentField| Vec::from_iter((0..field.width).map(|part| format!("{}_{part}_", field.name)));
    let members = list(all().map(|field| format!("{}: {}", field.name, field.scalar.vector(field.width))));
    let words =
        list(all().flat_map(|field| parts(field).into_iter().map(|part| format!("{part}: {}", field.scalar.name()))));
    let read = list(all().map(|field| {
        format!("{}({})", field.scalar.vector(field.width), list(parts(field).iter().map(|part| format!("row.{part}"))))
    }));
    let stored = list(all().flat_map(|AgentField { name, width, .. }| {
        (0..*width).map(move |part| if *width == 1 { format!("agent.{name}") } else { format!("agent.{name}[{part}]") })
    }));
    let copied = list(all().map(|field| format!("agent.{}", field.name)));
    let square = Vec::from_iter((0..position.width).map(|axis| format!("offset[{axis}] * offset[{axis}]"))).join(" + ");
    let (vector, scalar) = (position.scalar.vector(position.width), position.scalar.name());
    format!(
        "alias LabVector = {vector};
struct Agent {{ {members} }}
struct Neighbour {{ {members}, offset: {vector}, square: {scalar} }}
struct LabRow {{ {words} }}
fn lab_row(agent: Agent) -> LabRow {{ return LabRow({stored}); }}
fn lab_sorted_agent(index: u32) -> Agent {{ let row = &lab_sorted[index]; return Agent({read}); }}
fn lab_unsorted_agent(index: u32) -> Agent {{ let row = &lab_agents[index]; return Agent({read}); }}
fn lab_neighbour(agent: Agent) -> Neighbour {{
    let offset = lab_offset(agent.position);
    return Neighbour({copied}, offset, {square});
}}
"
    )
}

fn space(file: &ModelFile) -> String {
    let (axes, is_integer) = (file.wraps.len(), file.fields[0].scalar != Scalar::Float);
    let wraps = |axes: usize| list((0..axes).map(|axis| (file.wraps.get(axis) == Some(&true)).to_string()));
    let other_rows = if axes == 2 { 2 } else { 8 };
    let runs = if file.wraps[0] { 2 * other_rows + 1 } else { other_rows };
    let widened = if axes == 2 { "vec3f(vec2f(position), 0.0)" } else { "vec3f(position)" };
    let (reach, wrapped) = if is_integer {
        // Drivers agree on the remainder only of what is not negative.
        let wrapped = "let size = lab_plan.size; let rest = abs(position) % size; \
                       return select(rest, (size - rest) % size, position < LabVector());";
        (format!("{INTEGER_REACH}i"), wrapped)
    } else {
        (
            format!("f32({:e})", file.parameters[RADIUS]),
            "return position - floor(position / lab_plan.size) * lab_plan.size;",
        )
    };
    format!(
        "const UNIT = {unit:e};
const LAB_GROUP = {GROUP}u;
const LAB_REACH = {reach};
const LAB_IS_INTEGER = {is_integer};
const LAB_IS_ORDERED = {is_ordered};
const LAB_WRAPS = vec{axes}({own_wraps});
const LAB_WIDE_WRAPS = vec3({wide_wraps});
const LAB_OTHER_ROWS = {other_rows};
const LAB_RUNS = {runs}u;
fn lab_widened(position: LabVector) -> vec3f {{ return {widened}; }}
fn lab_wrapped(position: LabVector) -> LabVector {{ {wrapped} }}
",
        unit = file.unit(),
        is_ordered = file.is_ordered,
        own_wraps = wraps(axes),
        wide_wraps = wraps(3),
    )
}

/// The whole module. A fault in the model's WGSL is an error that quotes its line.
pub(super) fn whole_source(file: &ModelFile, wgsl: &WgslFile, threads: Threads) -> Result<String, Error> {
    wgsl.check_brackets()?;
    if !tokens(wgsl.text()).windows(2).any(|pair| (pair[0].1, pair[1].1) == ("fn", "update")) {
        return Err(Error::Invalid(format!("{} needs `fn update(agent: Agent) -> Agent`", wgsl.name())));
    }
    let parameters =
        file.parameters.iter().map(|(name, value)| format!("const {} = {value:e};\n", name.to_uppercase()));
    let own = [parameters.collect(), types(&file.fields), space(file), include_str!("kernels.wgsl").into()].concat();
    let own = Program::whole_source(threads, &own);
    wgsl.check(&(with_loops(wgsl, 1)? + &own)).map_err(|error| {
        let message = error.to_string();
        let meant = file.parameters.keys().find(|name| message.contains(&format!("identifier: `{name}`")));
        meant.map_or(error, |name| {
            Error::Invalid(format!("{message}\n  = a parameter is in capitals: `{}`", name.to_uppercase()))
        })
    })?;
    let a_turn = if file.wraps.len() == 2 { A_TURN_IN_A_PLANE } else { A_TURN_IN_SPACE };
    Ok(with_loops(wgsl, a_turn)? + &own)
}

/// Whether it needs to be told of each step.
pub(super) fn reads_the_step(wgsl: &WgslFile) -> bool {
    tokens(wgsl.text()).iter().any(|token| ["current_step", "random", "random_bits"].contains(&token.1))
}
