//! The siege's parts of the shared screens: its difficulty, its choice of hero and its saved campaign.

use super::{SiegeMode, state};
use crate::modes::horde::home::Page;
use crate::modes::prelude::*;
use crate::saves::Campaign;
use crate::ui::screens::menu;
use crate::ui::toolkit::widgets::ROW;
use throng_core::Difficulty;

fn help_tab(ui: &mut Ui, area: Rect) {
    let siege = [
        ("core", Icon::Castle, AMBER),
        ("salvage", Icon::Cog, GOLD),
        ("build", Icon::Hammer, PAPER),
        ("light", Icon::RadioTower, AMBER),
        ("walls", Icon::BrickWall, HEALTH),
        ("hazards", Icon::TriangleAlert, DANGER),
    ];
    help::topics(ui, area, "help", &siege);
}

impl ModeScreens for SiegeMode {
    fn help(&self) -> HelpTab {
        ("tab-siege", help_tab)
    }

    fn end_screen(&self, ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role) -> Response {
        let nights = ("end-nights", state(hud.battle).nights_held(hud.battle).into());
        end::paint(ui, hud, progress, role, end::hero_totals(hud, |_| nights))
    }

    fn situation(&self, text: &Text, battle: &Battle) -> String {
        let (night, difficulty) = (state(battle).night().0, text.name(state(battle).difficulty().name()));
        let (density, seed) = (battle.density(), battle.seed().to_string());
        say!(text, "pause-of_siege", night = night, difficulty = difficulty, density = density, seed = seed)
    }

    fn setup_rows(&self, ui: &mut Ui, column: &mut Rect, setup: &mut Setup) {
        let (names, chosen) = (Difficulty::NAMED.map(|named| ui.text.name(named.0)), setup.plan.difficulty as usize);
        if let Some(chosen) = ui.choice(row(column), &ui.text.get("menu-difficulty"), &names, chosen) {
            setup.plan.difficulty = Difficulty::NAMED[chosen].1;
        }
        let maps = Vec::from_iter(setup.rules.maps().into_iter().map(|map| ui.text.name(map)));
        if let Some(chosen) = ui.choice(row(column), &ui.text.get("menu-map"), &maps, setup.plan.map.into()) {
            setup.plan.map = chosen as u8;
        }
        setup.crowd_rows(ui, [row(column), row(column)]);
    }

    fn menu_card(&self, ui: &mut Ui, pile: &mut Rect, player: PlayerView, options: &mut Options) -> Response {
        let mut area = ui.panel(menu::card(pile, 138.0), 12.0);
        self.hero_row(ui, row(&mut area), player, options);
        let about = if options.elementalist { "hero-elementalist_about" } else { "hero-warden_about" };
        ui.paragraph(area.cut_top(36.0).shrink2(vec2(4.0, 0.0)), &ui.text.get(about), muted(13.0));
        buttons(ui, area.cut_bottom(ROW), &[("hero-talents", UiAction::Open(Page::Talents.screen()))], false)
    }

    fn campaign_card(&self, ui: &mut Ui, rect: Rect, campaign: &Campaign) -> Response {
        let mut area = ui.panel(rect, 12.0);
        ui.label(area.cut_top(24.0), "menu-campaign", bold(16.0));
        let difficulty = ui.text.name(campaign.difficulty.name());
        let facts = say!(
            ui.text,
            "menu-campaign_facts",
            day = campaign.night,
            difficulty = difficulty,
            times = campaign.density
        );
        ui.line(area.cut_top(20.0), &facts, muted(13.0));
        buttons(ui, area.cut_bottom(ROW), &[("menu-resume", UiAction::ResumeCampaign)], true)
    }

    fn lobby_facts(&self, text: &Text, rules: &Rules, plan: &Plan) -> Vec<(&'static str, String)> {
        let map = rules.maps().get(usize::from(plan.map)).map(|map| ("menu-map", text.name(map)));
        [("menu-difficulty", text.name(plan.difficulty.name()))].into_iter().chain(map).collect()
    }

    fn hero_row(&self, ui: &mut Ui, rect: Rect, _: PlayerView, options: &mut Options) -> Response {
        let names = ["hero-warden", "other-elementalist"].map(|key| ui.text.get(key));
        options.elementalist = ui.choice(rect, &ui.text.get("hero-title"), &names, options.elementalist.into())? == 1;
        None
    }
}
