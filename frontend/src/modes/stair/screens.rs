//! The stair's parts of the shared screens.

use super::{StairMode, state};
use crate::modes::prelude::*;
use crate::ui::screens::pause_build::{ROW, figure, title};
use throng_core::modes::stair::DefenderView;

fn help_tab(ui: &mut Ui, mut area: Rect) {
    let stair = [("stair", Icon::Castle, AMBER), ("layers", Icon::Circle, PAPER), ("dice", Icon::Dices, GOLD)];
    help::topics(ui, area.cut_top(180.0), "help", &stair);
    for name in ["fighter", "wizard", "cleric"] {
        help::named_entry(ui, &mut area, name, content_icon("defender", name));
    }
}

impl ModeScreens for StairMode {
    fn help(&self) -> HelpTab {
        ("tab-stair", help_tab)
    }

    fn end_screen(&self, ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role) -> Response {
        let stair = state(hud.battle);
        let totals = [("end-pops", stair.pops()), ("end-gold", stair.earned()), ("end-lives", stair.lives().0.into())];
        end::paint(ui, hud, progress, role, Some(totals))
    }

    fn situation(&self, text: &Text, battle: &Battle) -> String {
        say!(text, "pause-of_stair", wave = battle.wave().max(1), seed = battle.seed().to_string())
    }

    fn pause_panel(&self, ui: &mut Ui, mut column: Rect, hud: &HudContext) {
        let stair = state(hud.battle);
        let (text, defenders) = (ui.text, stair.defenders());
        for (class, nth) in stair.classes().iter().zip(0..) {
            let own: Vec<_> = defenders.iter().filter(|defender| defender.class == nth).collect();
            let sum =
                |part: fn(&DefenderView) -> u32| text.count(own.iter().map(|&defender| part(defender)).sum::<u32>());
            title(ui, &mut column, &format!("{} ×{}", text.name(class.name), own.len()));
            let strip = column.cut_top(ROW);
            let counts = [
                ("stair-hits", sum(|each| each.hits)),
                ("stair-misses", sum(|each| each.misses)),
                ("end-pops", sum(|each| each.pops)),
            ];
            for (nth, (key, count)) in counts.iter().enumerate() {
                figure(ui, &mut strip.column(nth, counts.len(), 28.0), &text.get(key), count);
            }
            ui.paragraph(column.cut_top(48.0).shrink2(vec2(0.0, 4.0)), &text.about(class.name), plain(14.0));
        }
    }

    /// It has no bots and no densities.
    fn setup_rows(&self, _: &mut Ui, _: &mut Rect, _: &mut Setup) {}
}
