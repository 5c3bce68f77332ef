//! What a mode adds to the shared screens, and the screens that are its own.

use super::pause_build;
use super::setup::Setup;
use crate::input::Control;
use crate::options::DEFAULT_MODE;
use crate::saves::Campaign;
use crate::ui::hud::ModeHud;
use crate::ui::prelude::*;
use crate::ui::{PlayerView, Role, RunProgress};
use throng_core::modes::ModeKind;
use throng_core::net::Plan;

/// A tab of How to Play: the key of its name, and what paints it.
pub type HelpTab = (&'static str, fn(&mut Ui, Rect));

/// What a mode's own screens are shown.
pub struct PageContext<'a> {
    pub player: PlayerView<'a>,
    /// What the host has chosen, in a party.
    pub plan: Option<&'a Plan>,
    pub keys: Keys<'a>,
    pub is_software: bool,
}

pub trait ModeScreens: ModeHud {
    fn help(&self) -> HelpTab;

    /// A screen that tells more than the tab does.
    fn guide(&self) -> Option<Screen> {
        None
    }

    fn end_screen(&self, ui: &mut Ui, hud: &HudContext, progress: RunProgress, role: Role) -> Response;

    /// The key of what the list of replays calls a win.
    fn win_label(&self) -> &'static str {
        "replays-won"
    }

    /// The pause screen's line on where the run stands.
    fn situation(&self, text: &Text, battle: &Battle) -> String {
        let (wave, seed) = (battle.wave().max(1), battle.seed().to_string());
        say!(text, "pause-situation", wave = wave, density = battle.density(), seed = seed)
    }

    /// The keys of what the pause screen says of leaving: alone, and in a party.
    fn pause_notes(&self) -> [&'static str; 2] {
        ["pause-note", "pause-party_note"]
    }

    fn pause_panel(&self, ui: &mut Ui, area: Rect, hud: &HudContext) {
        pause_build::paint(ui, area, hud);
    }

    /// Under the choice of mode, in the menu and the lobby.
    fn setup_rows(&self, ui: &mut Ui, column: &mut Rect, setup: &mut Setup) {
        setup.crowd_rows(ui, [row(column), row(column)]);
        if setup.open_danger > 1 {
            setup.danger_row(ui, row(column));
        }
    }

    /// The key of some advice on this set-up, which the menu shows under its rows.
    fn setup_advice(&self, _plan: &Plan) -> Option<&'static str> {
        None
    }

    /// Takes its room off the menu's pile of cards, while the mode is chosen.
    fn menu_card(&self, _ui: &mut Ui, _pile: &mut Rect, _player: PlayerView, _options: &mut Options) -> Response {
        None
    }

    /// For a mode that has campaigns. It is shown whichever mode is chosen.
    fn campaign_card(&self, _ui: &mut Ui, _rect: Rect, _campaign: &Campaign) -> Response {
        None
    }

    /// What a host chooses, after the set-up rows.
    fn host_rows(&self, _ui: &mut Ui, _column: &mut Rect, _plan: &mut Plan, _player: PlayerView) {}

    /// What a guest is told of those choices: the key of each one's name, and its value.
    fn lobby_facts(&self, _text: &Text, _rules: &Rules, _plan: &Plan) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// What each player in a lobby chooses about their own hero.
    fn hero_row(&self, _ui: &mut Ui, _rect: Rect, _player: PlayerView, _options: &mut Options) -> Response {
        None
    }

    /// The mode's own screens, if it has any.
    fn pages(&self) -> Option<&dyn Pages> {
        None
    }
}

/// The screens that `Screen::Page` numbers. The first is the mode's home, which Play opens.
pub trait Pages {
    fn paint(&self, ui: &mut Ui, page: usize, context: &PageContext, options: &mut Options) -> Response;

    /// The control that has the focus as a page opens.
    fn first_focus(&self, page: usize, player: PlayerView) -> usize;

    fn shortcut(&self, page: usize, control: Control, context: &PageContext) -> Response;
}

pub struct ListedMode {
    pub rules: Rules,
    pub screens: Box<dyn ModeScreens>,
}

impl ListedMode {
    pub fn home(&self) -> Option<Screen> {
        self.screens.pages().map(|_| Screen::Page(self.rules.kind(), 0))
    }
}

/// Every mode, as the window offers it.
pub struct ModeList {
    pub all: Vec<ListedMode>,
    /// What a player's profile goes by.
    pub profile_rules: Rules,
}

impl ModeList {
    /// The default one, for a name that is no mode's.
    pub fn of(&self, name: &str) -> &ListedMode {
        let find = |name| self.all.iter().find(|mode| mode.rules.mode() == name);
        find(name).or_else(|| find(DEFAULT_MODE)).expect("every mode is listed")
    }

    pub fn pages(&self, kind: ModeKind) -> &dyn Pages {
        self.of(kind.name()).screens.pages().expect("only a mode with pages opens one")
    }

    pub fn with_campaigns(&self) -> &ListedMode {
        self.all.iter().find(|mode| mode.screens.features().has_campaigns).expect("one mode has them")
    }
}
