//! What lies over the world while a game is played.

pub mod aim;
pub mod banner;
pub mod ceremony;
pub mod frame_stats;
pub mod health;
pub mod hints;
pub mod labels;
pub mod minimap;
pub mod performance;
pub mod scoreboard;
pub mod spells;
pub mod toasts;

use super::cards::hand;
use super::theme::{self, MARGIN, Type};
use super::toolkit::painter::Ui;
use super::{Keys, UiAction};
use crate::modes::{horde::hud as horde, siege::hud as siege, stair::hud as stair};
use crate::options::Options;
use crate::presentation::Scene;
use crate::render::Camera;
use crate::text::{Text, say};
use egui::{Pos2, Rect};
use glam::Vec3;
use std::collections::BTreeSet;
use throng_core::Battle;
use throng_core::net::Member;

/// A game, as one player has it before her.
pub struct HudContext<'a> {
    pub battle: &'a Battle,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub blend: f32,
    /// How many ticks are played in the time of one.
    pub speed: u32,
    pub options: &'a Options,
    pub keys: Keys<'a>,
    /// Of her career.
    pub level: u32,
    /// By seat. It is empty when she plays alone.
    pub members: &'a [Member],
    pub is_replay: bool,
    /// What this run counts toward.
    pub goals: &'a [Goal],
    /// Those of this arena that earlier runs have found.
    pub landmarks: Option<&'a BTreeSet<String>>,
}

pub struct Goal {
    pub name: String,
    pub reading: String,
    pub share: f32,
}

const NUMERALS: [&str; 9] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

pub fn numbered(name: String, number: usize) -> String {
    format!("{name} {}", NUMERALS.get(number).map_or(number.to_string(), |numeral| (*numeral).into())).trim_end().into()
}

/// A player who has typed no name goes by her hero's. A party may have numbered it.
fn as_caster(text: &Text, name: String) -> String {
    match name.strip_prefix(&Options::default().name) {
        Some(number) if number.is_empty() || number.strip_prefix(' ').is_some_and(|nth| nth.parse::<u8>().is_ok()) => {
            text.title("other", "elementalist") + number
        }
        _ => name,
    }
}

impl HudContext<'_> {
    pub fn now(&self) -> f32 {
        self.scene.time(self.blend)
    }

    pub fn name_of(&self, seat: usize) -> String {
        let own = || (seat == self.scene.seat && !self.is_replay).then(|| self.options.player());
        let name = self.members.get(seat).map_or_else(own, |member| member.name.clone());
        let Some(name) = name else { return say!(self.keys.text, "hud-bot", number = seat) };
        let is_caster = self.battle.warden(seat).is_some_and(|warden| warden.is_caster);
        if is_caster { as_caster(self.keys.text, name) } else { name }
    }

    fn level_of(&self, seat: usize) -> u32 {
        let is_own = seat == self.scene.seat && !self.is_replay;
        if is_own { self.level } else { self.members.get(seat).map_or(1, |member| member.level.max(1)) }
    }

    /// Each in her colour, or one name if the seats are the same.
    pub fn write_names(&self, ui: &Ui, area: Rect, seats: [usize; 2], style: Type) {
        let names = seats.map(|seat| self.name_of(seat));
        let runs =
            [(&*names[0], theme::of_seat(seats[0])), (" + ", theme::PAPER), (&*names[1], theme::of_seat(seats[1]))];
        ui.runs(area, &runs[..if seats[0] == seats[1] { 1 } else { 3 }], style);
    }

    pub fn gun_name(&self, gun: usize, tier: usize) -> String {
        numbered(self.keys.text.name(self.battle.rules().guns()[gun]), tier)
    }

    pub fn level_name(&self, element: usize, level: usize) -> String {
        numbered(self.keys.text.name(self.battle.rules().levels(element)[level - 1].0), level)
    }

    /// What arrows and prompts gather round: the crosshair, or her warden where she is seen from above.
    pub fn anchor(&self, screen: Rect) -> Pos2 {
        let chest = self.scene.place_of(self.scene.seat, self.blend).extend(1.0);
        self.on_screen(screen, chest).filter(|_| self.battle.night().is_none()).unwrap_or(screen.center())
    }

    pub fn is_in_view(&self, screen: Rect, at: glam::Vec2) -> bool {
        self.on_screen(screen, at.extend(1.0)).is_some_and(|place| screen.contains(place))
    }

    fn on_screen(&self, screen: Rect, at: Vec3) -> Option<Pos2> {
        self.camera.project(at, screen.aspect_ratio()).map(|place| screen.lerp_inside(egui::vec2(place.x, place.y)))
    }
}

/// Without the cards, the prompts and the crosshair, which are a player's.
pub fn paint_over_replay(ui: &mut Ui, hud: &HudContext) {
    if let Some(stair) = hud.battle.stair() {
        stair::standing(ui, stair, MARGIN);
        banner::paint(ui, hud, None);
        return labels::numbers(ui, hud);
    }
    if let Some(run) = horde::RunHud::of(hud) {
        horde::paint(ui, hud, &run, None, MARGIN);
        return;
    }
    let Some(warden) = hud.battle.warden(hud.scene.seat) else { return };
    spells::paint(ui, hud, horde::over_the_timeline(ui.screen));
    scoreboard::paint(ui, hud);
    hud.battle.siege().into_iter().for_each(|siege| _ = siege::standing(ui, hud, siege, MARGIN));
    banner::paint(ui, hud, Some(&warden));
    labels::paint(ui, hud, &warden);
}

/// `taken` is how far down the top left corner is in use.
pub fn paint(ui: &mut Ui, hud: &HudContext, hint: Option<hints::Hint>, taken: Option<f32>) -> Option<UiAction> {
    let (top, run) = (taken.map_or(MARGIN, |taken| taken + 8.0), horde::RunHud::of(hud));
    let action = match (hud.battle.stair(), &run) {
        (Some(stair), _) => stair::paint(ui, hud, stair, hint, top),
        _ if hud.scene.picker.fills_screen() => {
            let action = crate::ui::cards::choice::paint(ui, hud);
            run.iter().for_each(|run| horde::beside_a_choice(ui, run));
            action
        }
        (_, Some(run)) => horde::paint(ui, hud, run, hint, top),
        _ => of_a_warden(ui, hud, hint, top),
    };
    crate::ui::cards::choice::flight(ui, hud);
    action
}

/// In a night or a siege.
fn of_a_warden(ui: &mut Ui, hud: &HudContext, hint: Option<hints::Hint>, mut top: f32) -> Option<UiAction> {
    let warden = hud.battle.warden(hud.scene.seat)?;
    let deal = hand::in_the_middle(ui, hud);
    ui.dim(0.6 * deal);
    let panel = health::paint(ui, hud, &warden);
    scoreboard::paint(ui, hud);
    let is_ceremony = hud.scene.feedback.is_in_ceremony(hud.now());
    // A choice and a hand have the same keys, and the choice comes first.
    let mut action = if hud.scene.picker.is_open() { None } else { hand::paint(ui, hud, &warden, &panel) };
    if deal == 0.0 {
        if !is_ceremony {
            banner::paint(ui, hud, Some(&warden));
        }
        if let Some(siege) = hud.battle.siege() {
            top = siege::standing(ui, hud, siege, top) + 8.0;
            action = siege::paint(ui, hud, siege, panel.panel, is_ceremony).or(action);
        }
        hint.into_iter().for_each(|hint| hints::paint(ui, hud, hint, top));
        if hud.battle.night().is_some() {
            health::gun_and_purse(ui, hud, &warden);
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn an_elementalist_goes_by_that_title_until_he_has_a_name() {
        let (text, unnamed) = (Text::new(Language::Portuguese), Options::default().name);
        let shown = ["", " 2", "2", " of Ash"].map(|more| as_caster(&text, format!("{unnamed}{more}")));
        assert_eq!(shown[..2], ["Elementalista", "Elementalista 2"]);
        assert!(shown[2..].iter().all(|name| name.starts_with(&unnamed)), "{shown:?}");
    }
}
