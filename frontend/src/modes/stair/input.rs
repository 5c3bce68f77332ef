//! Choosing a tile of the tower, and building on it.

use super::{StairMode, state};
use crate::input::{Aiming, Pointing, TILE};
use crate::modes::prelude::*;
use glam::Vec2;
use throng_core::view::place;

/// In seconds: before a held direction steps again, and between its steps from then on.
const REPEATS: (f32, f32) = (0.3, 0.11);

impl ModeInput for StairMode {
    fn press(&self, press: &Press) -> Response {
        let at = place(press.scene.cursor?.chosen.into());
        Some(UiAction::Command(match press.action {
            Action::Lance => return Some(UiAction::Faster),
            Action::Ready | Action::Fire => Command::StartWave,
            Action::Sell => Command::Sell { at },
            _ => Command::Build { design: press.design()? as u8, at },
        }))
    }

    /// The free tile that is nearest the middle.
    fn first_cursor(&self, battle: &Battle) -> Vec2 {
        let (stair, steps) = (state(battle), || (-3..=3).map(|step| step as f32 * TILE));
        let tiles = steps().flat_map(|y| steps().filter_map(move |x| stair.tile([x - 0.5, y])));
        let free = tiles.filter(|&tile| stair.objection(0, tile) != Some(Refusal::OffLimits)).map(Vec2::from);
        free.min_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or_default()
    }

    fn move_cursor(&mut self, cursor: &mut Cursor, pointing: &mut Pointing, controls: &mut Controls, aiming: &Aiming) {
        let (stair, pushed) = (state(aiming.battle), controls.walk() + controls.turn());
        let way = Vec2::select(pushed.abs().cmpgt(Vec2::splat(0.45)), pushed.signum(), Vec2::ZERO);
        controls.forget_taps();
        let wait = self.next_step.map_or(0.0, |wait| wait - aiming.seconds);
        if way != Vec2::ZERO && wait <= 0.0 {
            cursor.chosen = stair.tile((cursor.chosen + way * TILE).into()).map_or(cursor.chosen, Vec2::from);
        }
        let repeat = if self.next_step.is_some() { REPEATS.1 } else { REPEATS.0 };
        self.next_step = (way != Vec2::ZERO).then_some(if wait <= 0.0 { repeat } else { wait });
        cursor.at = pointing.under_mouse(controls, aiming, 0.0).unwrap_or(cursor.chosen);
    }
}
