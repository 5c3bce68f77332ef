//! Reads a model's TOML.

use super::fields::{AgentField, POSITION, Scalar};
use super::start::Start;
use crate::workloads::hash_words;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use throng_compute::WgslFile;
use throng_compute::units::Ticks;
use throng_core::InputError;
use throng_core::config::{Field, Node, Read, Table, Value, normalised};

const FORMAT: u32 = 1;
const MOST_NUMBERS: usize = 32;
const MOST_PARAMETERS: usize = 100;
const USUAL_STEPS: Ticks = 200;
const USUAL_TOLERANCE: f64 = 1e-4;
pub(super) const RADIUS: &str = "radius";
pub(super) const DENSITY: &str = "density";
pub(super) const ORDERED: &str = "ordered";
pub(super) const LENGTHS: RangeInclusive<f64> = 1e-6..=1e9;

/// All that the TOML says.
#[derive(Clone, Debug)]
pub(super) struct ModelFile {
    pub name: Option<String>,
    /// The path of its WGSL, from the TOML's folder.
    pub wgsl: Option<String>,
    pub steps: Ticks,
    pub has_cubic_sizes: bool,
    pub is_ordered: bool,
    pub tolerance: f64,
    /// The position is the first.
    pub fields: Vec<AgentField>,
    /// By field.
    pub starts: Vec<Start>,
    pub parameters: BTreeMap<String, f64>,
    /// By axis. A side that is not given follows from the density.
    pub sides: Vec<Option<f64>>,
    pub wraps: Vec<bool>,
    /// Of its text.
    pub hash: u64,
}

/// Spaces and line endings make no difference.
pub(super) fn hash_text(text: &str) -> u64 {
    hash_words(&Vec::from_iter(text.chars().filter(|letter| !letter.is_whitespace()).map(u32::from)))
}

pub(super) fn range_of(parameter: &str) -> RangeInclusive<f64> {
    if [RADIUS, DENSITY].contains(&parameter) { LENGTHS } else { -1e30..=1e30 }
}

/// `used` is how the WGSL will spell it.
fn check_name(name: &str, used: &str, taken: &[&str], field: Field) -> Read<()> {
    let file = WgslFile::new(name, &format!("struct Names {{ {used}: f32 }}"));
    if taken.contains(&name) || name.starts_with("lab_") {
        Err(field.error(format!("the name `{name}` is taken by Throng; choose another")))
    } else if !name.is_ascii() || file.check(file.text()).is_err() {
        Err(field.error(format!("WGSL does not allow the name `{used}`; choose another")))
    } else {
        Ok(())
    }
}

fn read_field(name: &str, field: Field) -> Read<AgentField> {
    check_name(name, name, &["id", "tick", "offset", "square", "x", "y", "z"], field)?;
    let types = Vec::from_iter((1..=4).flat_map(|width| Scalar::ALL.map(|scalar| (scalar, width))));
    let names = Vec::from_iter(types.iter().map(|&(scalar, width)| scalar.vector(width)));
    let written = normalised(field.text()?);
    let in_full = types.iter().position(|(scalar, width)| written == format!("vec{width}<{}>", scalar.name()));
    let Some(nth) = in_full.or(names.iter().position(|name| *name == written)) else {
        return Err(field.error(format!("unknown type `{written}`; expected one of {}", names.join(", "))));
    };
    let (scalar, width) = types[nth];
    if name == POSITION && (scalar == Scalar::Unsigned || !(2..=3).contains(&width)) {
        return Err(field.error("`position` must be vec2f, vec3f, vec2i or vec3i"));
    }
    Ok(AgentField { name: name.into(), scalar, width })
}

fn read_fields(table: Field) -> Read<Vec<AgentField>> {
    let mut columns = Vec::new();
    let mut fields = table.named(1..=MOST_NUMBERS, |name, field| {
        let read = read_field(name, field)?;
        if let Some(twice) = read.column_names().iter().find(|name| columns.contains(*name)) {
            return Err(field.error(format!("two fields would both have the column `{twice}`")));
        }
        columns.extend(read.column_names());
        if columns.len() > MOST_NUMBERS {
            return Err(field.error(format!("an agent's fields hold {MOST_NUMBERS} numbers at most")));
        }
        Ok(read)
    })?;
    fields.sort_by_key(|field| field.name != POSITION);
    if fields[0].name != POSITION {
        return Err(table.error("`fields` needs `position`, such as `position = \"vec2f\"`"));
    }
    Ok(fields)
}

fn read_parameters(table: Field, needs_density: bool) -> Read<BTreeMap<String, f64>> {
    let parameters = BTreeMap::from_iter(table.named(0..=MOST_PARAMETERS, |name, field| {
        if name == ORDERED {
            return Err(field.error("`ordered` goes at the top of the file, before any [table]"));
        }
        if name == DENSITY && !needs_density {
            return Err(field.error("`density` can do nothing, since `space.size` gives every side"));
        }
        check_name(name, &name.to_uppercase(), &["group", "fold", "unit", "reversed_threads", "seed"], field)?;
        Ok((name.to_owned(), field.number(range_of(name))?))
    })?);
    match [RADIUS, DENSITY].map(|name| parameters.contains_key(name)) {
        [false, _] => Err(table.error("`parameters` needs `radius`, which is how far an agent sees")),
        [_, false] if needs_density => {
            Err(table.error("`parameters` needs `density`, unless `space.size` gives every side"))
        }
        _ => Ok(parameters),
    }
}

/// One value for all, or a list with one for each.
pub(super) fn each<T: Clone>(field: Field, count: usize, read: impl Fn(Field) -> Read<T>) -> Read<Vec<T>> {
    match field.node.value {
        Value::List(_) => field.list(count..=count, read),
        _ => Ok(vec![read(field)?; count]),
    }
}

fn read_side(field: Field) -> Read<Option<f64>> {
    match field.node.value {
        Value::Text(_) => field.choice(["auto"]).map(|_| None),
        _ => field.number(LENGTHS).map(Some),
    }
}

impl ModelFile {
    fn read(file: &Table, hash: u64) -> Read<Self> {
        file.check_format(FORMAT)?;
        file.allow(&["name", "wgsl", "steps", "sizes", ORDERED, "tolerance", "space", "parameters", "start", "fields"]);
        file.check_keys()?;
        let fields = read_fields(file.get("fields")?)?;
        let axes = fields[0].width;
        let (mut sides, mut wraps) = (vec![None; axes], vec![false; axes]);
        file.part("space", |space| {
            sides = space.or("size", sides.clone(), |size| each(size, axes, read_side))?;
            wraps = space.or("wraps", wraps.clone(), |wraps| each(wraps, axes, |axis| axis.flag()))?;
            Ok(())
        })?;
        let names = Vec::from_iter(fields.iter().map(|field| field.name.as_str()));
        let mut starts = Vec::from_iter(fields.iter().map(Start::usual));
        for (nth, start) in file.or("start", Vec::new(), |start| start.keyed_by("field", &names))? {
            starts[nth] = Start::read(start, &fields[nth])?;
        }
        Ok(Self {
            name: file.optional("name", |name| name.text().map(String::from))?,
            wgsl: file.optional("wgsl", |path| path.text().map(String::from))?,
            steps: file.or("steps", USUAL_STEPS, |steps| steps.count(1..=1_000_000))?,
            has_cubic_sizes: file.or("sizes", false, |sizes| sizes.one_of(&[("any", false), ("cubes", true)]))?,
            is_ordered: file.flag(ORDERED)?,
            tolerance: file.or("tolerance", USUAL_TOLERANCE, |tolerance| tolerance.number(0.0..=1e9))?,
            parameters: read_parameters(file.get("parameters")?, sides.contains(&None))?,
            fields,
            starts,
            sides,
            wraps,
            hash,
        })
    }

    /// Messages call the text `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, InputError> {
        Field { name: "a model", node: &Node::parse(name, text)? }.table(|file| Self::read(file, hash_text(text)))
    }

    /// Whether this TOML is meant as a model, and not as a scenario.
    pub fn is_one(text: &str) -> bool {
        Node::parse("", text)
            .is_ok_and(|file| ["fields", "parameters", "space"].iter().any(|key| file.field(key).is_some()))
    }
}
