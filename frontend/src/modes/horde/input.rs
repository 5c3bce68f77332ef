//! The keys of the map, the consumables and the debug commands.

use super::HordeMode;
use crate::modes::prelude::*;
use throng_core::DebugCommand;

/// By [`Action::DEBUGS`].
const DEBUGS: [DebugCommand; 3] = [DebugCommand::Proc, DebugCommand::NextTier, DebugCommand::NextSignature];

impl ModeInput for HordeMode {
    fn press(&self, press: &Press) -> Response {
        if (press.action == Action::Fold && press.scene.has_map_open) || press.means(Action::Map) {
            return Some(UiAction::Map);
        }
        // A stray press must not cost a run its rewards, so these work only beside the panel that says so.
        let debug = press.action.among(&Action::DEBUGS).filter(|_| press.options.performance_panel);
        let consumable = Action::CONSUMABLES.into_iter().position(|action| press.means(action));
        let own = debug
            .map(|nth| Command::Debug(DEBUGS[nth]))
            .or(consumable.map(|nth| Command::Use { consumable: nth as u8 }));
        own.map(UiAction::Command).or_else(|| press.to_hero().filter(|_| press.action != Action::Ready))
    }
}
