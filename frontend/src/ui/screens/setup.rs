//! The rows that set a run up, in the menu, the lobby and a mode's own screens.

use super::ListedMode;
use crate::ui::prelude::*;
use throng_core::net::Plan;

pub struct Setup<'a> {
    pub plan: &'a mut Plan,
    pub rules: &'a Rules,
    pub most_bots: u32,
}

/// For the lobby: a choice among these modes, and then the chosen one's rows.
pub fn run_rows(ui: &mut Ui, column: &mut Rect, plan: &mut Plan, modes: &[&ListedMode], most_bots: u32) {
    let (text, chosen) = (ui.text, modes.iter().position(|mode| mode.rules.mode() == plan.mode).unwrap_or(0));
    let names: Vec<String> = modes.iter().map(|mode| text.name(mode.rules.mode())).collect();
    let mode = modes[ui.choice(row(column), &text.get("menu-mode"), &names, chosen).unwrap_or(chosen)];
    plan.mode = mode.rules.mode().into();
    mode.screens.setup_rows(ui, column, &mut Setup { plan, rules: &mode.rules, most_bots });
}

impl Setup<'_> {
    /// How many bots play, and at what density.
    pub fn crowd_rows(&mut self, ui: &mut Ui, [first, second]: [Rect; 2]) {
        let (text, plan, most_bots) = (ui.text, &mut *self.plan, self.most_bots);
        let parties: Vec<String> = (0..=most_bots).map(|count| say!(text, "menu-bot_count", count = count)).collect();
        if let Some(bots) = ui.choice(first, &text.get("menu-bots"), &parties, plan.bots.min(most_bots) as usize) {
            plan.bots = bots as u32;
        }
        let densities = self.rules.densities();
        let names: Vec<String> =
            densities.iter().map(|&times| say!(text, "menu-density_times", times = times)).collect();
        let chosen = densities.iter().position(|&times| times == plan.density).unwrap_or(0);
        plan.density = densities[ui.choice(second, &text.get("menu-density"), &names, chosen).unwrap_or(chosen)];
    }
}
