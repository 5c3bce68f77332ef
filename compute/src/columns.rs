//! A snapshot's rows of bodies, rearranged so that they compress well. Nothing is lost.

use crate::math::Vec2;
use crate::rows::{Motion, Past, Row};
use crate::units::Ticks;

/// A moment of a body's history: its id, its place and its facing.
type Sample = [i32; LANES];
const LANES: usize = 5;

/// Every row's first word, then every row's second, and so on, since a field is much alike from body to body.
pub(crate) fn from_rows<R: Row>(rows: &[R]) -> Vec<u32> {
    (0..R::FIELDS.len()).flat_map(|field| rows.iter().map(move |row| row.words()[field])).collect()
}

pub(crate) fn to_rows<R: Row>(columns: &[u32]) -> Option<Vec<R>> {
    let (width, count) = (R::FIELDS.len(), columns.len() / R::FIELDS.len());
    let mut rows = vec![R::zeroed(); count];
    for (nth, row) in bytemuck::cast_slice_mut::<R, u32>(&mut rows).chunks_mut(width).enumerate() {
        row.iter_mut().enumerate().for_each(|(field, word)| *word = columns[field * count + nth]);
    }
    (count * width == columns.len()).then_some(rows)
}

fn sample(Past { x, y, facing, id }: Past) -> Sample {
    let facing = Vec2::unpacked(facing);
    [id as i32, x, y, facing.x, facing.y]
}

/// Follows one slot back in time from the present, and expects its body to have moved and turned steadily.
struct Predictor {
    last: Sample,
    step: Sample,
}

impl Predictor {
    fn new(body: &Motion) -> Self {
        let Vec2 { x, y } = Vec2::new(body.x, body.y).to_place();
        Self { last: sample(Past { x, y, facing: body.facing, id: body.id.wrapping_add(1) }), step: [0; LANES] }
    }

    fn guess(&self, lane: usize) -> i32 {
        self.last[lane].wrapping_add(self.step[lane])
    }

    fn learn(&mut self, next: Sample) {
        let is_same_body = next[0] == self.last[0];
        self.step = std::array::from_fn(|lane| if is_same_body { next[lane].wrapping_sub(self.last[lane]) } else { 0 });
        self.last = next;
    }
}

/// Visits each row of a history's ring, newest tick first, with its slot's predictor and the places of its residuals.
fn walk_back(
    motion: &[Motion],
    rows: usize,
    tick: Ticks,
    mut visit: impl FnMut(usize, &Predictor, [usize; LANES]) -> Sample,
) {
    let (slots, depth) = (motion.len(), rows.checked_div(motion.len()).unwrap_or(0));
    let mut predictors: Vec<_> = motion.iter().map(Predictor::new).collect();
    for back in 0..depth {
        let layer = (tick as usize % depth + depth - 1 - back) % depth;
        for (slot, predictor) in predictors.iter_mut().enumerate() {
            let places = std::array::from_fn(|lane| lane * rows + back * slots + slot);
            let next = visit(layer * slots + slot, predictor, places);
            predictor.learn(next);
        }
    }
}

/// How far each word of the history is from what the ticks after it suggest, which is seldom far.
pub(crate) fn from_history(history: &[Past], motion: &[Motion], tick: Ticks) -> Vec<i32> {
    let mut residuals = vec![0; history.len() * LANES];
    walk_back(motion, history.len(), tick, |row, predictor, places| {
        let next = sample(history[row]);
        (0..LANES).for_each(|lane| residuals[places[lane]] = next[lane].wrapping_sub(predictor.guess(lane)));
        next
    });
    residuals
}

pub(crate) fn to_history(residuals: &[i32], motion: &[Motion], tick: Ticks) -> Option<Vec<Past>> {
    let mut history = vec![Past::default(); residuals.len() / LANES];
    walk_back(motion, history.len(), tick, |row, predictor, places| {
        let next = std::array::from_fn(|lane| residuals[places[lane]].wrapping_add(predictor.guess(lane)));
        let [id, x, y, east, north] = next;
        history[row] = Past { x, y, facing: Vec2::new(east, north).packed(), id: id as u32 };
        next
    });
    residuals.len().is_multiple_of(LANES).then_some(history)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn any_rows_come_back_as_they_were(motion: [[u32; 8]; 3], history: [[u32; 4]; 12], tick: u32, is_one_body: bool) {
            let motion: [Motion; 3] = bytemuck::cast(motion);
            let history = history.map(bytemuck::cast).map(|past: Past| Past { id: if is_one_body { 7 } else { past.id }, ..past });
            prop_assert_eq!(to_rows(&from_rows(&motion)), Some(motion.to_vec()));
            prop_assert_eq!(to_history(&from_history(&history, &motion, tick), &motion, tick), Some(history.to_vec()));
        }
    }

    #[test]
    fn a_steady_walk_leaves_only_its_step_wherever_the_ring_begins() {
        for now in 4..8 {
            let body = Motion { x: 64 * 30 * now, y: 64 * 500, facing: 9, id: 6, ..Motion::default() };
            let mut history = [Past::default(); 4];
            (now - 4..now)
                .for_each(|tick| history[tick as usize % 4] = Past { x: 30 * tick, y: 500, facing: 9, id: 7 });
            let residuals = from_history(&history, &[body], now as Ticks);
            assert_eq!(Vec::from_iter(residuals.into_iter().filter(|&residual| residual != 0)), [-30]);
        }
    }
}
