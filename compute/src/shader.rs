//! Assembles the one WGSL module that holds every kernel.

use crate::constants;
use crate::hash::field_name;
use crate::rows::{DECLARATIONS, Declaration, Home};
use crate::threads::Threads;

/// Workgroups in a row of a folded dispatch. The limit is 65,535.
pub(crate) const FOLD: u32 = 32768;
pub(crate) const MOST_WORKGROUPS: u32 = FOLD * 65535;

macro_rules! sources {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("shaders/", $path, ".wgsl")))),*] };
}

pub(crate) const SOURCES: &[(&str, &str)] = sources![
    "lib/bindings",
    "lib/workgroups",
    "lib/math",
    "lib/rosters",
    "lib/report",
    "lib/lanes",
    "lib/grid",
    "lib/effects",
    "lib/lines",
    "lib/search",
    "lib/steering",
    "lib/plots",
    "lib/ways",
    "lib/separation",
    "lib/path",
    "lib/dice",
    "lib/news",
    "lib/history",
    "lib/gauges",
    "lib/ailments",
    "lib/payloads",
    "lib/decoys",
    "lib/missiles",
    "lib/minions",
    "kernels/scan",
    "kernels/sort",
    "kernels/piles",
    "kernels/upkeep",
    "kernels/aim",
    "kernels/structures",
    "kernels/rays",
    "kernels/echoes",
    "kernels/chains",
    "kernels/reactions",
    "kernels/conjure",
    "kernels/settle",
    "kernels/advance",
    "kernels/projectiles",
    "kernels/zones",
    "kernels/pickups",
    "kernels/sense",
    "kernels/spawn",
    "kernels/close",
    "kernels/hash",
];

pub(crate) fn declare(row: &Declaration) -> String {
    let Declaration { name, home, fields } = row;
    let align = if *home == Home::Uniform { "@align(16)" } else { "" };
    let members: String = fields.iter().map(|(field, ty)| format!("    {field}: {ty},\n")).collect();
    format!("struct {name} {{ {align}\n{members}}}\n")
}

fn hash_function(Declaration { name, fields, .. }: &Declaration) -> String {
    let term = |(field, _): &(&str, &str)| {
        format!("hash_field({}u, entity, bitcast<u32>(row.{field}))", field_name(name, field))
    };
    let sum = fields.iter().map(term).collect::<Vec<_>>().join(" + ");
    format!("fn hash_{name}(row: {name}, entity: u32) -> vec2u {{ return {sum}; }}\n")
}

pub(crate) fn shelved() -> impl Iterator<Item = &'static Declaration> {
    DECLARATIONS.iter().filter(|row| row.home == Home::Shelved)
}

/// With the row's length in words.
pub(crate) fn load_function(Declaration { name, fields, .. }: &Declaration) -> String {
    let words = fields.iter().zip(0..).map(|((_, ty), nth)| format!("bitcast<{ty}>(grid[at + {nth}u])"));
    let (words, count) = (words.collect::<Vec<_>>().join(", "), fields.len());
    format!("const {name}_WORDS = {count}u;\nfn load_{name}(at: u32) -> {name} {{ return {name}({words}); }}\n")
}

fn store_function(Declaration { name, fields, .. }: &Declaration) -> String {
    let words =
        fields.iter().zip(0..).map(|((field, _), nth)| format!("grid[at + {nth}u] = bitcast<u32>(row.{field}); "));
    format!("fn store_{name}(at: u32, row: {name}) {{ {}}}\n", words.collect::<String>())
}

pub(crate) fn dispatch_folded(pass: &mut wgpu::ComputePass, groups: u32) {
    pass.dispatch_workgroups(groups.min(FOLD), groups.div_ceil(FOLD), 1);
}

#[doc(hidden)]
pub fn assemble(threads: Threads) -> String {
    let mut text = threads.wgsl();
    text += &constants::wgsl();
    text.extend(DECLARATIONS.iter().map(declare));
    text.extend(DECLARATIONS.iter().filter(|row| row.home == Home::State).chain(shelved()).map(hash_function));
    text.extend(shelved().flat_map(|row| [load_function(row), store_function(row)]));
    text.extend(SOURCES.iter().map(|(_, source)| *source));
    text
}

pub(crate) fn parse(source: &str) -> Result<(naga::Module, naga::valid::ModuleInfo), String> {
    let module = naga::front::wgsl::parse_str(source).map_err(|error| error.emit_to_string(source))?;
    let mut validator =
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
    let info = validator.validate(&module).map_err(|error| error.emit_to_string(source))?;
    Ok((module, info))
}
