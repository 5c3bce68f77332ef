//! The screens that lie over the menu or a game.

use super::replay_viewer::ReplayViewer;
use super::stress::Stress;
use crate::ui::Screen;
use crate::ui::toolkit::focus::Focus;

#[derive(Default)]
pub struct ScreenStack {
    /// The last is on top. Any of them stops a solo run.
    pub open: Vec<Screen>,
    /// Where the focus was under each.
    focus_below: Vec<usize>,
    // While its screen is open, each of these stands in for the session.
    pub stress: Option<Stress>,
    pub viewer: Option<ReplayViewer>,
}

impl ScreenStack {
    pub fn top(&self) -> Option<Screen> {
        self.open.last().copied()
    }

    pub fn push(&mut self, screen: Screen, focus: &mut Focus) {
        self.open.push(screen);
        self.focus_below.push(focus.index);
        focus.reset(0);
    }

    pub fn pop(&mut self, focus: &mut Focus) {
        self.open.pop();
        (self.stress, self.viewer) = (None, None);
        focus.reset(self.focus_below.pop().unwrap_or(0));
    }

    pub fn clear(&mut self, focus: &mut Focus) {
        *self = Self::default();
        focus.reset(0);
    }
}
