//! The rows that set a run up, in the menu, the lobby and the horde's home.

use crate::options::Options;
use crate::text::say;
use crate::ui::toolkit::painter::Ui;
use crate::ui::toolkit::widgets::row;
use egui::Rect;
use throng_core::net::Plan;
use throng_core::{Difficulty, Rules};

/// For one of these modes, with room for so many bots.
pub fn run_rows(ui: &mut Ui, column: &mut Rect, plan: &mut Plan, modes: &[&Rules], most_bots: u32) {
    let (text, chosen) = (ui.text, modes.iter().position(|rules| rules.mode() == plan.mode).unwrap_or(0));
    let names: Vec<String> = modes.iter().map(|rules| text.name(rules.mode())).collect();
    let rules = modes[ui.choice(row(column), &text.get("menu-mode"), &names, chosen).unwrap_or(chosen)];
    plan.mode = rules.mode().into();
    if rules.has_difficulties() {
        let names = Difficulty::NAMED.map(|named| text.name(named.0));
        if let Some(chosen) = ui.choice(row(column), &text.get("menu-difficulty"), &names, plan.difficulty as usize) {
            plan.difficulty = Difficulty::NAMED[chosen].1;
        }
    }
    if rules.has_wardens() {
        crowd_rows(ui, [row(column), row(column)], plan, rules, most_bots);
    }
}

/// How many bots play, and at what density.
pub fn crowd_rows(ui: &mut Ui, [first, second]: [Rect; 2], plan: &mut Plan, rules: &Rules, most_bots: u32) {
    let text = ui.text;
    let parties: Vec<String> = (0..=most_bots).map(|count| say!(text, "menu-bot_count", count = count)).collect();
    if let Some(bots) = ui.choice(first, &text.get("menu-bots"), &parties, plan.bots.min(most_bots) as usize) {
        plan.bots = bots as u32;
    }
    let densities = rules.densities();
    let names: Vec<String> = densities.iter().map(|&times| say!(text, "menu-density_times", times = times)).collect();
    let chosen = densities.iter().position(|&times| times == plan.density).unwrap_or(0);
    plan.density = densities[ui.choice(second, &text.get("menu-density"), &names, chosen).unwrap_or(chosen)];
}

/// For a mode in which she can be either.
pub fn hero_row(ui: &mut Ui, row: Rect, options: &mut Options) {
    let names = ["hero-warden", "other-elementalist"].map(|key| ui.text.get(key));
    if let Some(chosen) = ui.choice(row, &ui.text.get("hero-title"), &names, options.elementalist.into()) {
        options.elementalist = chosen == 1;
    }
}
