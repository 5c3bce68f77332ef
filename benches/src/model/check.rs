//! Checks a model's step against the same WGSL run over all pairs.

use super::fields::{Agents, Scalar};
use super::simulation::Simulation;
use throng_core::Error;

/// The work is its square.
const MOST_CHECKED: usize = 16_384;
/// A float may differ by its last two bits, however large it is.
const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

impl Agents {
    pub(super) fn check_finite(&self, model: &str, steps: u32) -> Result<(), Error> {
        for (id, row) in self.rows().enumerate() {
            if let Some((value, column)) = row.zip(&self.columns).find(|(value, _)| !value.is_finite()) {
                return Err(Error::Mismatch(format!(
                    "in {model}, `{}` of agent {id} is {value} by step {steps}. Look for a division by zero, such as \
                     by the count of an agent that has no neighbours",
                    column.name
                )));
            }
        }
        Ok(())
    }
}

impl Simulation {
    /// Tries the next step both with the grid and with every agent reading every other, and leaves the agents as they
    /// are. Integers must be equal, and floats within the model's tolerance. It gives the largest difference.
    pub fn check(&mut self) -> Result<f64, Error> {
        let now = self.agents()?;
        if now.rows().len() > MOST_CHECKED {
            return Err(Error::Invalid(format!("a check over all pairs takes {MOST_CHECKED} agents at most")));
        }
        let [by_grid, by_pairs] = self.next_both_ways(&now)?;
        let (name, file, step) = (&self.model.name, &self.model.file, self.steps() + 1);
        [&by_grid, &by_pairs].into_iter().try_for_each(|agents| agents.check_finite(name, step))?;
        let mut worst = 0.0f64;
        for (id, ((before, found), expected)) in now.rows().zip(by_grid.rows()).zip(by_pairs.rows()).enumerate() {
            for (nth, ((before, found), expected)) in before.zip(found).zip(expected).enumerate() {
                let period = file.wraps.get(nth).filter(|&&wraps| wraps).map(|_| self.space.sides[nth]);
                let gap =
                    |other: f64| (expected - other).abs().min((period.unwrap_or(0.0) - (expected - other).abs()).abs());
                let column = &now.columns[nth];
                let is_float = column.scalar == Scalar::Float;
                let rounding = ROUNDING * expected.abs().max(before.abs()).max(period.unwrap_or(0.0));
                let difference = if is_float { (gap(found) - rounding) / gap(before).max(1.0) } else { gap(found) };
                if difference > if is_float { file.tolerance } else { 0.0 } {
                    let remedy = if is_float { ", or raise `tolerance`" } else { "" };
                    return Err(Error::Mismatch(format!(
                        "in step {step} of {name}, `{}` of agent {id} is {found} with the grid, and {expected} over all \
                         pairs. Neighbours come in no fixed order, so make `update` give the same in any order{remedy}",
                        column.name
                    )));
                }
                worst = worst.max(difference);
            }
        }
        Ok(worst)
    }
}
