//! What a mode adds to the HUD.

use super::hints::Hint;
use crate::presentation::ModeScene;
use crate::presentation::feedback::Toast;
use crate::ui::prelude::*;
use throng_core::view::OptionView;

pub trait ModeHud: ModeScene {
    /// The whole HUD, of a run or of a replay. `top` is where its left column starts.
    fn paint(&self, ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, top: f32) -> Response;

    /// The most urgent first.
    fn hints(&self) -> &'static [Hint];

    /// The keys of what a won run and a lost run are called.
    fn end_titles(&self) -> [&'static str; 2];

    /// Takes its room off the top of the banner's column, as `banner_tags` does further down.
    fn headline(&self, ui: &mut Ui, column: &mut Rect, hud: &HudContext);

    fn banner_tags(&self, _ui: &mut Ui, _column: &mut Rect, _hud: &HudContext) {}

    /// Before the shared labels in the world, which give way to it.
    fn prompt(&self, _ui: &mut Ui, _hud: &HudContext, _hero: &WardenView) {}

    /// Labels in the world that give way to reactions, but not to names or numbers.
    fn labels(&self, _ui: &mut Ui, _hud: &HudContext, _hero: &WardenView) {}

    /// What stays in view beside a choice that fills the screen.
    fn beside_choice(&self, _ui: &mut Ui, _hud: &HudContext) {}

    /// The key of a refusal's message, where the mode has its own.
    fn refusal(&self, _battle: &Battle, _why: Refusal) -> Option<&'static str> {
        None
    }

    /// A toast's words, where the mode has its own.
    fn toast(&self, _hud: &HudContext, _toast: Toast) -> Option<Named> {
        None
    }

    /// The category and name of a prize that the mode's own rules list.
    fn prize_name<'a>(&self, _rules: &'a Rules, _prize: Prize) -> Option<(&'static str, &'a str)> {
        None
    }

    /// What else comes of taking such a prize.
    fn prize_note(&self, _hud: &HudContext, _option: &OptionView) -> Option<String> {
        None
    }

    /// For a source of damage that the mode's own rules list.
    fn source_category(&self, _rules: &Rules, _name: &str) -> Option<&'static str> {
        None
    }

    fn rerolls_left(&self, _hud: &HudContext) -> u32 {
        0
    }
}
