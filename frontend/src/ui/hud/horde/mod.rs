//! What lies over a horde run: his vitals and the run's news above, his build below, and signs in the arena.

mod build;
mod headline;
mod map;
pub(in crate::ui) mod signature;
mod vitals;
mod waypoints;

pub(super) use headline::headline;

use super::hints::{self, Hint};
use super::{Seen, aim, banner, labels, scoreboard, spells};
use crate::ui::hand::choice;
use crate::ui::pen::Pen;
use crate::ui::theme::MARGIN;
use crate::ui::{Wish, story};
use egui::Rect;
use throng_core::modes::horde::{Catalogue, HeroView, RunView};
use throng_core::view::WardenView;

/// A replay's controls have this much of the screen's foot.
const DECK: f32 = 116.0;
/// The spell bar, and its word on a spell that was refused.
const UNDER_THE_STORY: f32 = spells::HEIGHT + 30.0;

/// The run, and his part in it.
pub(super) struct Run<'a> {
    view: RunView,
    hero: HeroView,
    warden: WardenView<'a>,
    catalogue: Catalogue<'a>,
}

impl<'a> Run<'a> {
    /// `None` in any other mode.
    pub(super) fn of(seen: &Seen<'a>) -> Option<Self> {
        let (battle, seat, horde) = (seen.battle, seen.show.seat, seen.battle.horde()?);
        Some(Self {
            view: horde.view(battle),
            hero: horde.hero(battle, seat)?,
            warden: battle.warden(seat)?,
            catalogue: battle.rules().catalogue()?,
        })
    }

    fn arena(&self) -> &throng_core::modes::horde::GroundView<'a> {
        &self.catalogue.arenas[usize::from(self.view.venture.arena)]
    }
}

/// The room that a replay's controls leave.
pub(super) fn over_the_deck(screen: Rect) -> Rect {
    screen.shrink(MARGIN).with_max_y(screen.bottom() - MARGIN - DECK)
}

/// So that he can choose with his build in view, where the cards leave room for it.
pub(super) fn beside_a_choice(pen: &mut Pen, run: &Run) {
    build::paint(pen, run, pen.screen.shrink(MARGIN));
}

/// `top` is where the left column starts.
pub(super) fn paint(pen: &mut Pen, seen: &Seen, run: &Run, hint: Option<Hint>, top: f32) -> Option<Wish> {
    if seen.show.has_map_open {
        return map::full(pen, seen, run);
    }
    let frame = if seen.is_replay { over_the_deck(pen.screen) } else { pen.screen.shrink(MARGIN) };
    vitals::xp(pen, seen, run);
    let below = vitals::paint(pen, seen, run, top);
    let team = (seen.battle.wardens().len() > 1).then(|| scoreboard::paint(pen, seen));
    banner::paint(pen, seen, Some(&run.warden));

    let map = map::mini(pen, seen, run, frame);
    let (belt, mut wish) = build::draughts(pen, seen, run, map);
    let left = build::paint(pen, run, frame).map_or(frame.left(), |build| build.right() + 8.0);
    spells::paint(pen, seen, Rect::from_x_y_ranges(left..=map.left() - 8.0, frame.y_range()));
    story::paint(pen, seen, frame.center_bottom() - egui::vec2(0.0, UNDER_THE_STORY));
    if !seen.is_replay {
        wish = choice::queue::paint(pen, seen, belt.top() - 6.0).or(wish);
        if seen.options.performance_panel {
            signature::panel(pen, seen, team.map_or(MARGIN, |team| team.bottom() + 8.0));
        }
        hint.into_iter().for_each(|hint| hints::paint(pen, seen, hint, below + 8.0));
        aim::paint(pen, seen, &run.warden);
    }
    vitals::at_his_feet(pen, seen, &run.warden);
    waypoints::paint(pen, seen, run);
    labels::paint(pen, seen, &run.warden);
    wish
}
