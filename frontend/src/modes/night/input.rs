//! What a press means in the camp.

use super::NightMode;
use crate::input::Action;
use crate::modes::{ModeInput, Press};
use crate::ui::UiAction;
use throng_core::Command;
use throng_core::modes::night::Counter;

impl ModeInput for NightMode {
    fn press(&self, press: &Press) -> Option<UiAction> {
        if press.action != Action::Use {
            return press.to_hero();
        }
        Some(UiAction::Command(match press.battle.counter(press.scene.seat)? {
            Counter::Fire => Command::Feed { held: false },
            Counter::Stand(gun) => Command::Buy { gun: gun as u8 },
        }))
    }
}
