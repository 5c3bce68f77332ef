//! The HUD of a mode whose heroes are dealt hands of cards.

use super::{aim, banner, ceremony, health, labels, scoreboard, spells};
use crate::ui::cards::hand;
use crate::ui::prelude::*;

/// `panels` paints the mode's own, and is given the box of the health panel.
pub fn paint(ui: &mut Ui, hud: &HudContext, panels: impl FnOnce(&mut Ui, &WardenView, Rect) -> Response) -> Response {
    let warden = hud.hero()?;
    // The cards, the prompts and the crosshair are only a player's.
    if hud.is_replay {
        spells::paint(ui, hud, hud.frame(ui.screen));
        scoreboard::paint(ui, hud, false);
        panels(ui, &warden, Rect::NOTHING);
        banner::paint(ui, hud, false);
        labels::paint(ui, hud, &warden);
        return None;
    }
    let deal = hand::in_the_middle(ui, hud);
    ui.dim(0.6 * deal);
    let landings = health::paint(ui, hud, &warden);
    scoreboard::paint(ui, hud, false);
    let is_ceremony = hud.scene.feedback.is_in_ceremony(hud.now());
    // A choice and a hand have the same keys, and the choice comes first.
    let mut action = if hud.scene.picker.is_open() { None } else { hand::paint(ui, hud, &warden, &landings) };
    if deal == 0.0 {
        if !is_ceremony {
            banner::paint(ui, hud, false);
        }
        action = panels(ui, &warden, landings.panel).or(action);
    }
    if is_ceremony {
        ceremony::paint(ui, hud);
    }
    if deal == 0.0 {
        aim::paint(ui, hud, &warden);
        labels::paint(ui, hud, &warden);
    }
    action
}
