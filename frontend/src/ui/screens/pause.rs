//! The pause screen.

use super::ModeScreens;
use crate::ui::prelude::*;
use crate::ui::{PartyAction, Role};

pub struct PauseState<'a> {
    pub earns: bool,
    pub role: Role,
    pub paused_by: Option<&'a str>,
    /// The host's invite is on the clipboard.
    pub is_copied: bool,
    /// Its last dawn is kept.
    pub is_saved: bool,
}

pub fn paint(
    ui: &mut Ui,
    hud: &HudContext,
    mode: &dyn ModeScreens,
    &PauseState { earns, role, paused_by, is_copied, is_saved }: &PauseState,
) -> Response {
    let (text, battle) = (ui.text, hud.battle);
    let mut area =
        ui.dialog(&paused_by.map_or(text.get("pause-title"), |name| say!(text, "pause-by", name = name)), 760.0, 480.0);
    let mut buttons = area.cut_left(200.0);
    ui.paragraph(buttons.cut_bottom(36.0), &mode.situation(text, battle), muted(13.0));
    let copy = (if is_copied { "lobby-copied" } else { "lobby-copy" }, UiAction::Party(PartyAction::Copy));
    let entries = [
        Some(("pause-resume", UiAction::Close)),
        Some(("options-title", UiAction::Open(Screen::Options))),
        Some(("help-title", UiAction::Open(Screen::Help))),
        (role == Role::Host).then_some(copy),
        is_saved.then_some((
            "pause-leave",
            if role == Role::Host { UiAction::Party(PartyAction::ToLobby) } else { UiAction::ToMenu },
        )),
        Some(if matches!(role, Role::Guest { .. }) {
            ("lobby-leave", UiAction::ToMenu)
        } else {
            ("pause-give_up", UiAction::GiveUp)
        }),
        Some(("pause-quit", UiAction::Quit)),
    ];
    let mut action = ui.focus.takes(Nav::Back).then_some(UiAction::Close);
    for (key, entry) in entries.into_iter().flatten() {
        buttons.cut_top(8.0);
        let (rect, label) = (buttons.cut_top(40.0), text.get(key));
        let ends_run = matches!(
            entry,
            UiAction::GiveUp | UiAction::ToMenu | UiAction::Quit | UiAction::Party(PartyAction::ToLobby)
        );
        let is_pressed =
            if ends_run { ui.confirm_button(rect, &label) } else { ui.button(rect, &label, entry == UiAction::Close) };
        action = is_pressed.then_some(entry).or(action);
    }
    let note = if is_saved { "pause-campaign_note" } else { mode.pause_notes()[usize::from(role != Role::Alone)] };
    if earns {
        ui.paragraph(buttons.shrink2(vec2(0.0, 10.0)), &text.get(note), muted(13.0));
    }
    area.cut_left(20.0);
    ui.painter.vline(area.left(), area.y_range(), (1.0, WELL));
    area.cut_left(20.0);
    mode.pause_panel(ui, area, hud);
    action
}
