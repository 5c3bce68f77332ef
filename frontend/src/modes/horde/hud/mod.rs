//! What lies over a horde run: his vitals and the run's news above, his build below, and signs in the arena.

pub mod build;
pub mod goals;
pub mod headline;
pub mod map;
pub mod signature;
pub mod story;
pub mod vitals;
pub mod waypoints;

pub use headline::headline;

use crate::ui::UiAction;
use crate::ui::cards::choice;
use crate::ui::hud::hints::{self, Hint};
use crate::ui::hud::{HudContext, aim, banner, labels, scoreboard, spells};
use crate::ui::theme::MARGIN;
use crate::ui::toolkit::painter::Ui;
use egui::Rect;
use throng_core::modes::horde::{Catalogue, HeroView, RunView};
use throng_core::view::WardenView;

/// A replay's controls have this much of the screen's foot.
const TIMELINE: f32 = 116.0;
/// The spell bar, and its word on a spell that was refused.
const UNDER_THE_STORY: f32 = spells::HEIGHT + 30.0;

/// The run, and his part in it.
pub struct RunHud<'a> {
    view: RunView,
    hero: HeroView,
    warden: WardenView<'a>,
    catalogue: Catalogue<'a>,
}

impl<'a> RunHud<'a> {
    /// `None` in any other mode.
    pub fn of(hud: &HudContext<'a>) -> Option<Self> {
        let (battle, seat, horde) = (hud.battle, hud.scene.seat, hud.battle.horde()?);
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
pub fn over_the_timeline(screen: Rect) -> Rect {
    screen.shrink(MARGIN).with_max_y(screen.bottom() - MARGIN - TIMELINE)
}

/// So that he can choose with his build in view, where the cards leave room for it.
pub fn beside_a_choice(ui: &mut Ui, run: &RunHud) {
    build::paint(ui, run, ui.screen.shrink(MARGIN));
}

/// `top` is where the left column starts.
pub fn paint(ui: &mut Ui, hud: &HudContext, run: &RunHud, hint: Option<Hint>, top: f32) -> Option<UiAction> {
    if hud.scene.has_map_open {
        return map::full(ui, hud, run);
    }
    let frame = if hud.is_replay { over_the_timeline(ui.screen) } else { ui.screen.shrink(MARGIN) };
    vitals::xp(ui, hud, run);
    let below = vitals::paint(ui, hud, run, top);
    let team = (hud.battle.wardens().len() > 1).then(|| scoreboard::paint(ui, hud));
    banner::paint(ui, hud, Some(&run.warden));

    let map = map::mini(ui, hud, run, frame);
    let (belt, mut action) = build::consumables(ui, hud, run, map);
    let left = build::paint(ui, run, frame).map_or(frame.left(), |build| build.right() + 8.0);
    spells::paint(ui, hud, Rect::from_x_y_ranges(left..=map.left() - 8.0, frame.y_range()));
    story::paint(ui, hud, frame.center_bottom() - egui::vec2(0.0, UNDER_THE_STORY));
    if !hud.is_replay {
        action = choice::queue::paint(ui, hud, belt.top() - 6.0).or(action);
        if hud.options.performance_panel {
            signature::panel(ui, hud, team.map_or(MARGIN, |team| team.bottom() + 8.0));
        }
        hint.into_iter().for_each(|hint| hints::paint(ui, hud, hint, below + 8.0));
        aim::paint(ui, hud, &run.warden);
    }
    vitals::at_his_feet(ui, hud, &run.warden);
    waypoints::paint(ui, hud, run);
    labels::paint(ui, hud, &run.warden);
    action
}
