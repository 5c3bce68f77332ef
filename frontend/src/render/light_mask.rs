//! Where bodies are lit enough to be made out, as a grid for `gather_bodies`.

use glam::Vec2;

/// Along each side.
pub const CELLS: usize = 128;
/// The metres over which a body comes into the light, half of them inside the circle.
const SOFTNESS: f32 = 2.5;

/// How lit each point is, in rows from the south-west corner of a square to its north-east.
pub fn rasterise(circles: &[(Vec2, f32)], half_side: f32) -> Vec<f32> {
    let spacing = 2.0 * half_side / (CELLS - 1) as f32;
    let mut grid = vec![0.0_f32; CELLS * CELLS];
    for &(centre, radius) in circles.iter().filter(|circle| circle.1 > 0.0) {
        let outer = radius + SOFTNESS / 2.0;
        let span = |middle: f32| {
            let [first, after] = [-outer, outer].map(|edge| ((middle + edge + half_side) / spacing).ceil() as usize);
            first.min(CELLS)..after.min(CELLS)
        };
        let columns = span(centre.x);
        for row in span(centre.y) {
            for (lit, column) in grid[row * CELLS..][columns.clone()].iter_mut().zip(columns.clone()) {
                if *lit < 1.0 {
                    let at = Vec2::new(column as f32, row as f32) * spacing - half_side;
                    *lit = lit.max((outer - at.distance(centre)) / SOFTNESS).min(1.0);
                }
            }
        }
    }
    grid
}
