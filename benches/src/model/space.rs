//! A model's space at one number of agents, and the grid of cells over it.

use super::fields::Scalar;
use super::file::{DENSITY, ModelFile, RADIUS};
use throng_core::Error;

/// The radius in an integer position's units. Three squares of it fit in an `i32`.
pub(super) const INTEGER_REACH: f64 = 16384.0;
/// Twice an offset must fit in an `i32`.
const MOST_INTEGER_SIZE: f64 = (1u32 << 29) as f64;
const MOST_CELLS: f64 = (1 << 24) as f64;
/// Cells grow beyond the radius so as to hold this many agents each.
const LEAST_A_CELL: f64 = 0.25;
/// Cells are up to this many times shorter along a row than across, so that a row can be cut close to the sphere.
const MOST_FINER: f64 = 16.0;

#[derive(Clone, Debug)]
pub(super) struct Space {
    /// By axis, in the model's lengths.
    pub sides: Vec<f64>,
    /// A position's units in one length.
    pub unit: f64,
    pub cells: [u32; 3],
    cell_sides: [f64; 3],
    radius: f64,
    scalar: Scalar,
}

/// In cells: more than f32's rounding can move a place, with this many along an axis.
fn margin(cells: f64) -> f64 {
    1e-4 + cells / f64::from(1 << 21)
}

impl ModelFile {
    /// A position's units in one length.
    pub fn unit(&self) -> f64 {
        if self.fields[0].scalar == Scalar::Float { 1.0 } else { INTEGER_REACH / self.parameters[RADIUS] }
    }
}

/// By bisection, since `powf` differs between machines and the start must not.
pub(super) fn root(value: f64, degree: usize) -> f64 {
    let (mut low, mut high) = (0u64, f64::MAX.to_bits());
    while high - low > 1 {
        let middle = low.midpoint(high);
        let power = (0..degree).map(|_| f64::from_bits(middle)).product::<f64>();
        if power <= value { low = middle } else { high = middle }
    }
    f64::from_bits(low)
}

impl Space {
    pub fn new(file: &ModelFile, count: u32) -> Result<Self, Error> {
        let (radius, count, axes) = (file.parameters[RADIUS], f64::from(count), file.sides.len());
        let (given, open) = (file.sides.iter().flatten(), file.sides.iter().filter(|side| side.is_none()));
        let auto = || root(count / file.parameters[DENSITY] / given.clone().product::<f64>(), open.clone().count());
        let sides = Vec::from_iter(file.sides.iter().map(|side| side.unwrap_or_else(auto)));
        let (scalar, unit) = (file.fields[0].scalar, file.unit());
        if let Some(side) =
            sides.iter().find(|&side| scalar != Scalar::Float && !(1.0..=MOST_INTEGER_SIZE).contains(&(side * unit)))
        {
            let most = MOST_INTEGER_SIZE / INTEGER_REACH;
            let message = format!(
                "with an integer position a side is from 1/{INTEGER_REACH} to {most} times the radius, not {}",
                side / radius
            );
            return Err(Error::Invalid(message));
        }

        let volume_each = sides.iter().product::<f64>() / count;
        let mut across = radius.max(root(LEAST_A_CELL * volume_each, axes));
        let mut finer = (2.0 * (0..axes).map(|_| across).product::<f64>() / volume_each).round().clamp(1.0, MOST_FINER);
        loop {
            let (mut cells, mut cell_sides) = ([1.0; 3], [across; 3]);
            for (axis, &side) in sides.iter().enumerate() {
                let least = if axis == 0 { across / finer } else { across * (1.0 + 4.0 * margin(side / across)) };
                (cells[axis], cell_sides[axis]) = match (side / least).floor() {
                    _ if !file.wraps[axis] => ((side / least).ceil().max(1.0), least),
                    // With two rows, the one above would be the one below.
                    whole if whole < 3.0 => (1.0, side),
                    whole => (whole, side / whole),
                };
            }
            if cells.iter().product::<f64>() <= MOST_CELLS.min(8.0 * count + 1000.0) {
                return Ok(Self { sides, unit, cells: cells.map(|along| along as u32), cell_sides, radius, scalar });
            }
            if finer > 1.0 { finer = (finer / 2.0).floor() } else { across *= 2.0 }
        }
    }

    /// In a position's units.
    pub fn size(&self, axis: usize) -> f64 {
        self.scalar.number(self.scalar.word(self.sides.get(axis).map_or(0.0, |side| side * self.unit)))
    }

    /// `LabPlan`, with its flag and tick at 0.
    pub fn plan(&self, count: u32, seed: u32) -> Vec<u32> {
        let floats = |of_axis: &dyn Fn(usize) -> f64| [0, 1, 2].map(|axis| (of_axis(axis) as f32).to_bits());
        // Cells must tile a wrapping axis as its size is stored.
        let stretch = |axis: usize| self.sides.get(axis).map_or(1.0, |side| self.size(axis) / (side * self.unit));
        let rows = [
            (self.cells, count),
            (floats(&|axis| 1.0 / (self.cell_sides[axis] * self.unit * stretch(axis))), 0),
            (floats(&|axis| self.cell_sides[axis] * stretch(axis) / self.radius), seed),
            (floats(&|axis| margin(self.cells[axis].into())), 0),
            ([0, 1, 2].map(|axis| self.scalar.word(self.size(axis))), 2),
        ];
        rows.into_iter().flat_map(|([x, y, z], last)| [x, y, z, last]).collect()
    }
}

/// Where `LabPlan` has `is_all_pairs` and `tick`, in bytes.
pub(super) const ALL_PAIRS_AT: u64 = 28;
pub(super) const TICK_AT: u64 = 60;
