//! The night's parts of the shared screens.

use super::NightMode;
use crate::modes::prelude::*;

fn help_tab(ui: &mut Ui, area: Rect) {
    let battle = [
        ("dawn", Icon::Sun, AMBER),
        ("cards", Icon::Sparkles, PAPER),
        ("coins", Icon::Coins, GOLD),
        ("fire", Icon::Flame, AMBER),
        ("down", Icon::HandHeart, HEALTH),
        ("danger", Icon::TriangleAlert, DANGER),
    ];
    help::topics(ui, area, "help", &battle);
}

impl ModeScreens for NightMode {
    fn help(&self) -> HelpTab {
        ("tab-night", help_tab)
    }

    fn setup_advice(&self, plan: &Plan) -> Option<&'static str> {
        (plan.bots == 0 && plan.density > 1).then_some("menu-dense_alone")
    }

    fn end_screen(&self, ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role) -> Response {
        end::paint(ui, hud, progress, role, end::hero_totals(hud, |hero| ("end-coins", hero.earned)))
    }

    fn win_label(&self) -> &'static str {
        "end-dawn"
    }
}
