//! What lies over the world while a game is played.

mod aim;
mod banner;
mod ceremony;
pub(super) mod health;
pub mod hints;
pub(super) mod horde;
mod labels;
mod minimap;
mod scoreboard;
mod siege;
mod spells;
mod stair;
mod toasts;

use super::pen::Pen;
use super::theme::{self, MARGIN, Type};
use super::{Keys, Wish, hand};
use crate::options::Options;
use crate::presentation::Show;
use crate::render::Camera;
use crate::text::{Text, say};
use egui::{Pos2, Rect};
use glam::Vec3;
use std::collections::BTreeSet;
use throng_core::Battle;
use throng_core::net::Member;

/// A game, as one player has it before her.
pub struct Seen<'a> {
    pub battle: &'a Battle,
    pub show: &'a Show,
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

pub(super) fn numbered(name: String, number: usize) -> String {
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

impl Seen<'_> {
    pub fn now(&self) -> f32 {
        self.show.time(self.blend)
    }

    pub fn name_of(&self, seat: usize) -> String {
        let own = || (seat == self.show.seat && !self.is_replay).then(|| self.options.player());
        let name = self.members.get(seat).map_or_else(own, |member| member.name.clone());
        let Some(name) = name else { return say!(self.keys.text, "hud-bot", number = seat) };
        let is_caster = self.battle.warden(seat).is_some_and(|warden| warden.is_caster);
        if is_caster { as_caster(self.keys.text, name) } else { name }
    }

    fn level_of(&self, seat: usize) -> u32 {
        let is_own = seat == self.show.seat && !self.is_replay;
        if is_own { self.level } else { self.members.get(seat).map_or(1, |member| member.level.max(1)) }
    }

    /// Each in her colour, or one name if the seats are the same.
    pub fn write_names(&self, pen: &Pen, room: Rect, seats: [usize; 2], style: Type) {
        let names = seats.map(|seat| self.name_of(seat));
        let runs =
            [(&*names[0], theme::of_seat(seats[0])), (" + ", theme::PAPER), (&*names[1], theme::of_seat(seats[1]))];
        pen.runs(room, &runs[..if seats[0] == seats[1] { 1 } else { 3 }], style);
    }

    pub fn gun_name(&self, gun: usize, tier: usize) -> String {
        numbered(self.keys.text.name(self.battle.rules().guns()[gun]), tier)
    }

    pub fn level_name(&self, element: usize, level: usize) -> String {
        numbered(self.keys.text.name(self.battle.rules().levels(element)[level - 1].0), level)
    }

    /// What arrows and prompts gather round: the crosshair, or her warden where she is seen from above.
    fn hub(&self, screen: Rect) -> Pos2 {
        let chest = self.show.place_of(self.show.seat, self.blend).extend(1.0);
        self.on_screen(screen, chest).filter(|_| self.battle.night().is_none()).unwrap_or(screen.center())
    }

    fn is_in_view(&self, screen: Rect, at: glam::Vec2) -> bool {
        self.on_screen(screen, at.extend(1.0)).is_some_and(|place| screen.contains(place))
    }

    fn on_screen(&self, screen: Rect, at: Vec3) -> Option<Pos2> {
        self.camera.project(at, screen.aspect_ratio()).map(|place| screen.lerp_inside(egui::vec2(place.x, place.y)))
    }
}

/// Without the cards, the prompts and the crosshair, which are a player's.
pub fn paint_over_replay(pen: &mut Pen, seen: &Seen) {
    if let Some(stair) = seen.battle.stair() {
        stair::standing(pen, stair, MARGIN);
        banner::paint(pen, seen, None);
        return labels::numbers(pen, seen);
    }
    if let Some(run) = horde::Run::of(seen) {
        horde::paint(pen, seen, &run, None, MARGIN);
        return;
    }
    let Some(warden) = seen.battle.warden(seen.show.seat) else { return };
    spells::paint(pen, seen, horde::over_the_deck(pen.screen));
    scoreboard::paint(pen, seen);
    seen.battle.siege().into_iter().for_each(|siege| _ = siege::standing(pen, seen, siege, MARGIN));
    banner::paint(pen, seen, Some(&warden));
    labels::paint(pen, seen, &warden);
}

/// `taken` is how far down the top left corner is in use.
pub fn paint(pen: &mut Pen, seen: &Seen, hint: Option<hints::Hint>, taken: Option<f32>) -> Option<Wish> {
    let (top, run) = (taken.map_or(MARGIN, |taken| taken + 8.0), horde::Run::of(seen));
    let wish = match (seen.battle.stair(), &run) {
        (Some(stair), _) => stair::paint(pen, seen, stair, hint, top),
        _ if seen.show.choosing.fills_screen() => {
            let wish = hand::choice::paint(pen, seen);
            run.iter().for_each(|run| horde::beside_a_choice(pen, run));
            wish
        }
        (_, Some(run)) => horde::paint(pen, seen, run, hint, top),
        _ => of_a_warden(pen, seen, hint, top),
    };
    hand::choice::flight(pen, seen);
    wish
}

/// In a night or a siege.
fn of_a_warden(pen: &mut Pen, seen: &Seen, hint: Option<hints::Hint>, mut top: f32) -> Option<Wish> {
    let warden = seen.battle.warden(seen.show.seat)?;
    let deal = hand::in_the_middle(pen, seen);
    pen.dim(0.6 * deal);
    let panel = health::paint(pen, seen, &warden);
    scoreboard::paint(pen, seen);
    let is_ceremony = seen.show.feedback.is_in_ceremony(seen.now());
    // A choice and a hand have the same keys, and the choice comes first.
    let mut wish = if seen.show.choosing.is_open() { None } else { hand::paint(pen, seen, &warden, &panel) };
    if deal == 0.0 {
        if !is_ceremony {
            banner::paint(pen, seen, Some(&warden));
        }
        if let Some(siege) = seen.battle.siege() {
            top = siege::standing(pen, seen, siege, top) + 8.0;
            wish = siege::paint(pen, seen, siege, panel.panel, is_ceremony).or(wish);
        }
        hint.into_iter().for_each(|hint| hints::paint(pen, seen, hint, top));
        if seen.battle.night().is_some() {
            health::gun_and_purse(pen, seen, &warden);
        }
    }
    if is_ceremony {
        ceremony::paint(pen, seen);
    }
    if deal == 0.0 {
        aim::paint(pen, seen, &warden);
        labels::paint(pen, seen, &warden);
    }
    wish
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
