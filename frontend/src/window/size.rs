//! The size that a window opens at.

use glam::Vec2;

const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// Leaves room for a title bar and the desktop's panels.
const MOST_OF_MONITOR: f32 = 0.85;

/// Both are in logical pixels. A monitor may be unknown, or give no size.
pub fn first_size(monitor: Option<Vec2>) -> Vec2 {
    let room = monitor.map(|monitor| (monitor * MOST_OF_MONITOR / USUAL).min_element()).filter(|&room| room > 0.0);
    (USUAL * room.unwrap_or(1.0).min(1.0)).round()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shrinks_only_for_a_small_monitor_and_keeps_its_shape() {
        for roomy in [None, Some(Vec2::ZERO), Some(Vec2::new(1920.0, 1080.0))] {
            assert_eq!(first_size(roomy), USUAL);
        }
        assert_eq!(first_size(Some(Vec2::new(960.0, 540.0))), Vec2::new(816.0, 459.0));
        assert_eq!(first_size(Some(Vec2::new(640.0, 1920.0))), Vec2::new(544.0, 306.0));
    }
}
