//! How far the mouse has moved. In a virtual machine or a remote desktop its raw reports are positions, or are
//! missing, and winit does not say so. There the pointer's own movement stands in for them.

use glam::Vec2;

/// A mouse that starts from rest reports less than this, and a position is seldom so near the screen's corner.
const SMALL: f32 = 64.0;
/// How many signs in a row settle which kind of mouse it is.
const SIGNS: i32 = 6;
/// The share of the window's width, at each side, where a pointer that can go no further keeps turning the view.
const EDGE: f32 = 0.02;
const COUNTS_A_SECOND_AT_EDGE: f32 = 1000.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum MouseKind {
    #[default]
    Unknown,
    Relative,
    Absolute,
}

#[derive(Default)]
pub struct Mouse {
    kind: MouseKind,
    // Each is a run: of raw reports, or of the pointer's movements with no raw report between them.
    small: i32,
    large: i32,
    unreported: i32,
    /// In pixels.
    pointer: Option<Vec2>,
}

impl Mouse {
    pub fn is_absolute(&self) -> bool {
        self.kind == MouseKind::Absolute
    }

    /// For when the pointer leaves the window.
    pub fn lose_pointer(&mut self) {
        self.pointer = None;
    }

    /// For a lost focus. The player may come back from another machine.
    pub fn forget(&mut self) {
        *self =
            Self { kind: if self.is_absolute() { MouseKind::Absolute } else { MouseKind::Unknown }, ..Self::default() };
    }

    /// Takes a raw report, and gives the counts to turn by.
    pub fn report(&mut self, raw: Vec2) -> Option<Vec2> {
        let is_small = raw.max_element() < SMALL;
        if self.kind == MouseKind::Unknown {
            (self.small, self.large) = if is_small { (self.small + 1, 0) } else { (0, self.large + 1) };
            self.unreported = 0;
        }
        // No position is negative.
        if raw.min_element() < 0.0 || self.small >= SIGNS {
            self.kind = MouseKind::Relative;
        } else if self.kind == MouseKind::Unknown && self.large >= SIGNS {
            self.kind = MouseKind::Absolute;
        }
        (self.kind == MouseKind::Relative || (self.kind == MouseKind::Unknown && is_small)).then_some(raw)
    }

    /// Takes where the pointer now is, and gives the counts to turn by.
    pub fn point(&mut self, at: Vec2) -> Option<Vec2> {
        if self.kind == MouseKind::Unknown {
            self.unreported += 1;
            if self.unreported >= SIGNS {
                self.kind = MouseKind::Absolute;
            }
        }
        self.pointer.replace(at).filter(|_| self.is_absolute()).map(|before| at - before)
    }

    /// The counts to turn by while the pointer rests at a side of a window this wide.
    pub fn drift(&self, width: f32, seconds: f32) -> Option<Vec2> {
        let off_centre = self.pointer.filter(|_| self.is_absolute())?.x / width - 0.5;
        (off_centre.abs() > 0.5 - EDGE).then(|| Vec2::X * off_centre.signum() * COUNTS_A_SECOND_AT_EDGE * seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Moves the pointer 10 pixels to the right, 50 times, and gives the whole turn.
    fn sweep(mouse: &mut Mouse, raw: impl Fn(Vec2) -> Option<Vec2>) -> Vec2 {
        let places = (1..=50).map(|nth| Vec2::new(300.0 + 10.0 * nth as f32, 400.0));
        places.flat_map(|at| [raw(at).and_then(|raw| mouse.report(raw)), mouse.point(at)]).flatten().sum()
    }

    #[test]
    fn a_plain_mouse_turns_by_its_own_counts_however_fast_it_is_flicked() {
        let mut mouse = Mouse::default();
        assert_eq!(sweep(&mut mouse, |_| Some(Vec2::new(7.0, 0.0))), Vec2::new(350.0, 0.0));
        assert_eq!(sweep(&mut mouse, |_| Some(Vec2::new(900.0, 200.0))), Vec2::new(45_000.0, 10_000.0));
        assert_eq!(sweep(&mut mouse, |_| None), Vec2::ZERO);
        assert!(!mouse.is_absolute());
    }

    #[test]
    fn positions_in_any_units_or_no_reports_at_all_turn_by_the_pointer() {
        for units in [Some(1.0), Some(65_535.0 / 1920.0), None] {
            let mut mouse = Mouse::default();
            let turn = sweep(&mut mouse, |at| units.map(|units| at * units));
            assert!(mouse.is_absolute() && turn.y == 0.0 && (440.0..=490.0).contains(&turn.x), "{turn}");
        }
    }

    #[test]
    fn a_change_of_mouse_is_followed() {
        let mut mouse = Mouse::default();
        sweep(&mut mouse, Some);
        assert_eq!(mouse.report(Vec2::NEG_X), Some(Vec2::NEG_X));
        assert!(!mouse.is_absolute());
        mouse.forget();
        sweep(&mut mouse, Some);
        mouse.forget();
        assert!(mouse.is_absolute());
    }

    #[test]
    fn a_pointer_at_a_side_of_the_window_keeps_turning_that_way() {
        let mut mouse = Mouse::default();
        sweep(&mut mouse, Some);
        let ways = [0.0, 640.0, 1279.0].map(|x| {
            mouse.point(Vec2::new(x, 400.0));
            mouse.drift(1280.0, 0.1).map(Vec2::normalize)
        });
        assert_eq!(ways, [Some(Vec2::NEG_X), None, Some(Vec2::X)]);
        mouse.lose_pointer();
        assert_eq!(mouse.drift(1280.0, 0.1), None);
    }
}
