//! The agents before the first step. It is worked out on the CPU, and is the same on every machine.

use super::fields::{AgentField, POSITION, Scalar};
use super::file::each;
use super::space::Space;
use throng_compute::math::Dice;
use throng_core::config::{Field, Read, Value};

const FOR_PLACE: u32 = 3200;
const FOR_FIELDS: u32 = 4000;
/// The sum of this many uniform numbers is near normal, with a deviation of 1.
const NORMAL_DRAWS: u32 = 12;

/// Lists have a number for each of the field's.
#[derive(Clone, Debug)]
pub(super) enum Start {
    Anywhere,
    Lattice,
    Between(Vec<f64>, Vec<f64>),
    Normal { mean: Vec<f64>, deviation: Vec<f64> },
}

impl Start {
    pub fn usual(field: &AgentField) -> Self {
        if field.name == POSITION {
            Self::Anywhere
        } else {
            Self::Between(vec![0.0; field.width], vec![0.0; field.width])
        }
    }

    pub fn read(start: Field, field: &AgentField) -> Read<Self> {
        let is_whole = field.scalar != Scalar::Float && field.name != POSITION;
        let number = |part: Field| match part.number(field.scalar.range())? {
            number if is_whole && number.fract() != 0.0 => {
                Err(part.error(format!("`{}` holds whole numbers", field.name)))
            }
            number => Ok(number),
        };
        let numbers = |value: Field| each(value, field.width, number);
        match start.node.value {
            Value::Text(_) if field.name == POSITION => {
                Ok(if start.choice(["random", "lattice"])? == 0 { Self::Anywhere } else { Self::Lattice })
            }
            Value::Table(_) => start.table(|spread| {
                if spread.maybe("mean").is_some() {
                    let deviation = each(spread.get("deviation")?, field.width, |part| part.number(0.0..=1e30))?;
                    return Ok(Self::Normal { mean: numbers(spread.get("mean")?)?, deviation });
                }
                let (from, to) = (numbers(spread.get("from")?)?, numbers(spread.get("to")?)?);
                if from.iter().zip(&to).any(|(from, to)| from > to) {
                    return Err(start.error("`from` is greater than `to`"));
                }
                Ok(Self::Between(from, to))
            }),
            _ => numbers(start).map(|same| Self::Between(same.clone(), same)),
        }
    }
}

/// The points along each axis of a lattice that has at least `count`, as evenly spaced as they can be.
fn lattice(space: &Space, count: u32) -> Vec<u32> {
    let mut points = vec![1; space.sides.len()];
    while points.iter().map(|&along| u64::from(along)).product::<u64>() < count.into() {
        let gap = |axis: usize| space.sides[axis] / f64::from(points[axis]);
        let widest = (0..points.len()).max_by(|&one, &other| gap(one).total_cmp(&gap(other))).unwrap_or(0);
        points[widest] += 1;
    }
    points
}

/// By id. Each row is its fields' words, and then its id.
pub(super) fn first_rows(fields: &[AgentField], starts: &[Start], space: &Space, count: u32, seed: u64) -> Vec<u32> {
    let (dice, points) = (Dice::new(seed, 0), lattice(space, count));
    let all_points = points.iter().map(|&along| u64::from(along)).product::<u64>();
    let word = |id: u32, nth: usize, axis: usize| {
        let (scalar, unit) = (fields[nth].scalar, if nth == 0 { space.unit } else { 1.0 });
        let purpose = FOR_FIELDS + (nth * 4 + axis) as u32 * NORMAL_DRAWS;
        let share = |purpose: u32| f64::from(dice.draw(purpose, id)) / 2f64.powi(32);
        let between = |from: f64, to: f64, share: f64| match scalar {
            Scalar::Float => from + (to - from) * share,
            _ => (from + (to - from + 1.0) * share).floor(),
        };
        scalar.word(match &starts[nth] {
            Start::Anywhere if scalar == Scalar::Float => space.size(axis) * share(FOR_PLACE + axis as u32),
            Start::Anywhere => dice.below(FOR_PLACE + axis as u32, id, space.size(axis) as u32).into(),
            Start::Lattice => {
                // The points that are left over are spread through it.
                let point = u64::from(id) * all_points / u64::from(count);
                let stride = points[..axis].iter().map(|&along| u64::from(along)).product::<u64>();
                ((point / stride % u64::from(points[axis])) as f64 + 0.5) * space.size(axis) / f64::from(points[axis])
            }
            Start::Between(from, to) => between(from[axis] * unit, to[axis] * unit, share(purpose)),
            Start::Normal { mean, deviation } => {
                let sum = (0..NORMAL_DRAWS).map(|draw| share(purpose + draw) - 0.5).sum::<f64>();
                (mean[axis] + deviation[axis] * sum) * unit
            }
        })
    };
    let parts = || fields.iter().enumerate().flat_map(|(nth, field)| (0..field.width).map(move |axis| (nth, axis)));
    (0..count).flat_map(|id| parts().map(move |(nth, axis)| word(id, nth, axis)).chain([id])).collect()
}
