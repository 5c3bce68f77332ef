//! What a press means in the camp.

use super::NightMode;
use crate::modes::prelude::*;
use throng_core::modes::night::Counter;

impl ModeInput for NightMode {
    fn press(&self, press: &Press) -> Response {
        if press.action != Action::Use {
            return press.to_hero();
        }
        Some(UiAction::Command(match press.battle.counter(press.scene.seat)? {
            Counter::Fire => Command::Feed { held: false },
            Counter::Stand(gun) => Command::Buy { gun: gun as u8 },
        }))
    }
}
