//! The horde's parts of the shared screens.

use super::home::{self, Page};
use super::{HordeMode, catalogue, pause, state};
use crate::modes::prelude::*;
use crate::ui::screens::{Pages, menu, pause_spells};
use throng_core::progress::profile::ProfileAction;

impl ModeScreens for HordeMode {
    fn help(&self) -> HelpTab {
        ("name-horde", |ui, area| help::topics(ui, area, "guide", &home::guide::RUN))
    }

    fn guide(&self) -> Option<Screen> {
        Some(Page::Guide.screen())
    }

    fn end_screen(&self, ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role) -> Response {
        match state(hud.battle).hero(hud.battle, hud.scene.seat) {
            Some(hero) => home::result::paint(ui, hud, &hero, &self.story, progress, role),
            None => end::paint(ui, hud, progress, role, None),
        }
    }

    fn pause_notes(&self) -> [&'static str; 2] {
        ["run-pause_note", "run-party_note"]
    }

    fn pause_panel(&self, ui: &mut Ui, area: Rect, hud: &HudContext) {
        let Some(hero) = state(hud.battle).hero(hud.battle, hud.scene.seat) else { return };
        match pause_spells::tabs(ui, area, hud, &["run-tab_signature"]) {
            Some((1, area)) => pause::build(ui, area, hud, &hero),
            Some((_, area)) => pause::signature_tab(ui, area, hud, &hero),
            None => {}
        }
    }

    fn menu_card(&self, ui: &mut Ui, pile: &mut Rect, player: PlayerView, _: &mut Options) -> Response {
        let area = ui.panel(menu::card(pile, 48.0), 12.0);
        home::balances(ui, area, player.career.profile.balance(), bold(18.0).centred());
        None
    }

    /// The arenas that are open to the host, and the modifiers.
    fn host_rows(&self, ui: &mut Ui, column: &mut Rect, Plan { venture, .. }: &mut Plan, player: PlayerView) {
        let standing = player.standing();
        let (text, arenas, own) = (ui.text, &standing.catalogue().arenas, usize::from(venture.arena));
        let open: Vec<usize> = (0..arenas.len()).filter(|&nth| nth == own || standing.is_open(nth)).collect();
        let names: Vec<String> = open.iter().map(|&nth| text.title("arena", arenas[nth].name)).collect();
        let chosen = open.iter().position(|&nth| nth == own).unwrap_or(0);
        venture.arena =
            open[ui.choice(row(column), &text.get("venture-arena"), &names, chosen).unwrap_or(chosen)] as u8;
        let all = [0, 1, 2, 3].map(|bits| Venture { infinity: bits & 1 > 0, rupture: bits & 2 > 0, ..*venture });
        let (names, chosen) =
            (all.map(|each| home::modifier_names(text, each)), all.iter().position(|each| each == venture));
        if let Some(chosen) = ui.choice(row(column), &text.get("venture-terms"), &names, chosen.unwrap_or(0)) {
            *venture = all[chosen];
        }
    }

    fn lobby_facts(&self, text: &Text, rules: &Rules, plan: &Plan) -> Vec<(&'static str, String)> {
        let Some(arena) = catalogue(rules).arenas.get(usize::from(plan.venture.arena)).map(|arena| arena.name) else {
            return Vec::new();
        };
        vec![("venture-arena", text.title("arena", arena)), ("venture-terms", home::modifier_names(text, plan.venture))]
    }

    fn hero_row(&self, ui: &mut Ui, rect: Rect, player: PlayerView, _: &mut Options) -> Response {
        let (text, standing) = (ui.text, player.standing());
        let all = &standing.catalogue().signatures;
        let open = Vec::from_iter((0..all.len()).filter(|&nth| standing.signature_lock(nth).is_none()));
        let names = Vec::from_iter(open.iter().map(|&nth| text.title("signature", all[nth])));
        let own = open.iter().position(|&nth| nth == standing.signature())?;
        let chosen = ui.choice(rect, &text.get("hero-signature"), &names, own)?;
        Some(UiAction::ProfileAction(ProfileAction::ChooseSignature(open[chosen])))
    }

    fn pages(&self) -> Option<&dyn Pages> {
        Some(self)
    }
}
