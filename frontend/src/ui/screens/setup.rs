//! The rows that set a run up, in the menu, the lobby and a mode's own screens.

use super::ListedMode;
use crate::ui::PlayerView;
use crate::ui::prelude::*;
use throng_core::net::Plan;

pub struct Setup<'a> {
    pub plan: &'a mut Plan,
    pub rules: &'a Rules,
    pub most_bots: u32,
    /// The highest that the player has opened.
    pub open_danger: u32,
}

/// Its number, and the name of the rule that it adds.
pub fn danger_name(text: &Text, rules: &Rules, level: u32) -> String {
    let rule = (level as usize).checked_sub(2).and_then(|nth| rules.dangers().get(nth).copied());
    rule.map_or(level.to_string(), |rule| format!("{level}: {}", text.title("danger", rule)))
}

/// What that rule is. The first level adds none.
pub fn danger_about(text: &Text, rules: &Rules, level: u32) -> Option<String> {
    Some(text.blurb("danger", rules.dangers().get((level as usize).checked_sub(2)?)?))
}

/// For the lobby: a choice among these modes, and then the chosen one's rows.
pub fn run_rows(
    ui: &mut Ui,
    column: &mut Rect,
    plan: &mut Plan,
    modes: &[&ListedMode],
    most_bots: u32,
    player: PlayerView,
) {
    let (text, chosen) = (ui.text, modes.iter().position(|mode| mode.rules.mode() == plan.mode).unwrap_or(0));
    let names: Vec<String> = modes.iter().map(|mode| text.name(mode.rules.mode())).collect();
    let mode = modes[ui.choice(row(column), &text.get("menu-mode"), &names, chosen).unwrap_or(chosen)];
    plan.mode = mode.rules.mode().into();
    // A host who named a level on the command line keeps it.
    let open_danger =
        player.career.profile.open_danger(&mode.rules).max(plan.danger).min(mode.rules.dangers().len() as u32 + 1);
    plan.danger = plan.danger.min(open_danger);
    mode.screens.setup_rows(ui, column, &mut Setup { plan, rules: &mode.rules, most_bots, open_danger });
}

impl Setup<'_> {
    pub fn danger_row(&mut self, ui: &mut Ui, rect: Rect) {
        let names = Vec::from_iter((1..=self.open_danger).map(|level| danger_name(ui.text, self.rules, level)));
        let chosen = ui.choice(rect, &ui.text.get("menu-danger"), &names, self.plan.danger as usize - 1);
        self.plan.danger = chosen.map_or(self.plan.danger, |nth| nth as u32 + 1);
    }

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
