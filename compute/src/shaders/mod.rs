//! Assembles the one WGSL module that holds every kernel.

pub mod constants;
pub mod edits;
pub mod excerpt;
pub mod kernels;
pub mod lint;
pub mod rows;
pub mod steering;
pub mod threads;
pub mod tokens;
pub mod user_file;

use kernels::Kernel;
use rows::{DECLARATIONS, Declaration, Storage};
use threads::Threads;

/// Workgroups in a row of a folded dispatch. The limit is 65,535.
pub(crate) const FOLD: u32 = 32768;
pub(crate) const MOST_WORKGROUPS: u32 = FOLD * 65535;

macro_rules! sources {
    ($($path:literal),* $(,)?) => { &[$(include_str!(concat!($path, ".wgsl"))),*] };
}

/// The files that hold no kernel.
pub(crate) const HELPERS: &[&str] = sources![
    "common/bindings",
    "common/workgroups",
    "common/math",
    "common/bitsets",
    "common/report",
    "common/lanes",
    "common/grid",
    "common/effects",
    "common/lines",
    "common/search",
    "common/rising",
    "common/steering",
    "common/cover",
    "common/squares",
    "common/terrain",
    "common/sweeping",
    "common/fields",
    "common/path",
    "common/dice",
    "common/structure_reports",
    "common/history",
    "common/ailments",
    "common/minion_targets",
    "common/teams",
    "aim/firing",
    "arrows/ballistics",
    "aim/piles",
    "casts/missiles",
    "casts/minions",
    "hits/gauges",
    "move/routes",
    "move/separation",
    "move/steering_hook",
    "pools/pickups",
    "pools/projectiles",
    "pools/zones",
    "revision_1/plots",
    "revision_1/rising",
    "revision_1/walking",
    "teams/regions",
];

pub(crate) fn declare(row: &Declaration) -> String {
    let Declaration { name, storage, fields, .. } = row;
    let align = if *storage == Storage::Uniform { "@align(16)" } else { "" };
    let members: String = fields.iter().map(|(field, ty)| format!("    {field}: {ty},\n")).collect();
    format!("struct {name} {{ {align}\n{members}}}\n")
}

fn hash_function(row @ Declaration { name, fields, .. }: &Declaration) -> String {
    let term =
        |(key, (field, _)): (u32, &(&str, &str))| format!("hash_field({key}u, entity, bitcast<u32>(row.{field}))");
    let sum = row.hash_keys().zip(*fields).map(term).collect::<Vec<_>>().join(" + ");
    format!("fn hash_{name}(row: {name}, entity: u32) -> vec2u {{ return {sum}; }}\n")
}

pub(crate) fn packed_rows() -> impl Iterator<Item = &'static Declaration> {
    DECLARATIONS.iter().filter(|row| row.storage == Storage::Packed)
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
    text.extend(
        DECLARATIONS.iter().filter(|row| row.storage == Storage::State).chain(packed_rows()).map(hash_function),
    );
    text.extend(packed_rows().flat_map(|row| [load_function(row), store_function(row)]));
    text.extend(HELPERS.iter().copied().chain(Kernel::ALL.iter().map(|kernel| kernel.source())));
    text
}

fn validator() -> naga::valid::Validator {
    naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty())
}

pub(crate) fn parse(source: &str) -> Result<(naga::Module, naga::valid::ModuleInfo), String> {
    let module = naga::front::wgsl::parse_str(source).map_err(|error| error.emit_to_string(source))?;
    let info = validator().validate(&module).map_err(|error| error.emit_to_string(source))?;
    Ok((module, info))
}
