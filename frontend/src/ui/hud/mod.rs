//! What lies over the world while a game is played.

pub mod aim;
pub mod banner;
pub mod frame_stats;
pub mod health;
pub mod hints;
pub mod labels;
pub mod minimap;
mod mode;
pub mod performance;
pub mod scoreboard;
pub mod spells;
pub mod warden;

pub use mode::ModeHud;

use super::RunProgress;
use super::cards::choice;
use super::prelude::*;
use crate::presentation::{CameraRig, Scene};
use crate::render::Camera;
use glam::Vec3;
use hints::Hint;
use throng_core::net::Member;

/// A game, as one player sees it.
pub struct HudContext<'a> {
    pub mode: &'a dyn ModeHud,
    pub battle: &'a Battle,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub blend: f32,
    /// How many ticks are played in the time of one.
    pub speed: u32,
    pub options: &'a Options,
    pub keys: Keys<'a>,
    /// Of the player's career.
    pub level: u32,
    /// By seat. It is empty in a solo run.
    pub members: &'a [Member],
    pub is_replay: bool,
    /// `None` in a run that earns nothing.
    pub progress: Option<RunProgress<'a>>,
}

const TIMELINE: f32 = 116.0;

/// A player who has typed no name goes by the hero's. A party may have numbered it.
fn as_caster(text: &Text, name: String) -> String {
    match name.strip_prefix(&Options::default().name) {
        Some(number) if number.is_empty() || number.strip_prefix(' ').is_some_and(|nth| nth.parse::<u8>().is_ok()) => {
            text.title("other", "elementalist") + number
        }
        _ => name,
    }
}

impl<'a> HudContext<'a> {
    pub fn hero(&self) -> Option<WardenView<'a>> {
        self.battle.warden(self.scene.seat)
    }

    pub fn is_from_above(&self) -> bool {
        !matches!(self.scene.camera, CameraRig::Shoulder { .. })
    }

    /// The part of the screen that panels may use. A replay's timeline has the foot.
    pub fn frame(&self, screen: Rect) -> Rect {
        screen.shrink(MARGIN).with_max_y(screen.bottom() - MARGIN - TIMELINE * f32::from(self.is_replay))
    }

    /// What a run that has ended is called.
    pub fn end_title(&self) -> String {
        let [won, lost] = self.mode.end_titles();
        self.keys.text.get(match self.battle.phase() {
            Phase::Lost if self.battle.was_given_up() => "result-given_up",
            Phase::Lost => lost,
            _ => won,
        })
    }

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

    /// Each in its seat's colour, or one name if the seats are the same.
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

    /// What arrows and prompts gather round: the crosshair, or the hero in a game that is seen from above.
    pub fn anchor(&self, screen: Rect) -> Pos2 {
        let chest = self.scene.place_of(self.scene.seat, self.blend).extend(1.0);
        self.on_screen(screen, chest).filter(|_| self.is_from_above()).unwrap_or(screen.center())
    }

    pub fn is_in_view(&self, screen: Rect, at: glam::Vec2) -> bool {
        self.on_screen(screen, at.extend(1.0)).is_some_and(|place| screen.contains(place))
    }

    fn on_screen(&self, screen: Rect, at: Vec3) -> Option<Pos2> {
        self.camera.project(at, screen.aspect_ratio()).map(|place| screen.lerp_inside(egui::vec2(place.x, place.y)))
    }
}

/// `taken` is how far down the top left corner is in use.
pub fn paint(ui: &mut Ui, hud: &HudContext, hint: Option<Hint>, taken: Option<f32>) -> Response {
    let action = if hud.scene.picker.fills_screen() {
        let action = choice::paint(ui, hud);
        hud.mode.beside_choice(ui, hud);
        action
    } else {
        hud.mode.paint(ui, hud, hint, taken.map_or(MARGIN, |taken| taken + 8.0))
    };
    choice::flight(ui, hud);
    action
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn an_unnamed_elementalist_goes_by_that_title() {
        let (text, unnamed) = (Text::new(Language::Portuguese), Options::default().name);
        let shown = ["", " 2", "2", " of Ash"].map(|more| as_caster(&text, format!("{unnamed}{more}")));
        assert_eq!(shown[..2], ["Elementalista", "Elementalista 2"]);
        assert!(shown[2..].iter().all(|name| name.starts_with(&unnamed)), "{shown:?}");
    }
}
