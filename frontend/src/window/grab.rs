//! Holds the pointer in the window while the mouse aims.

/// What a window system can do with its pointer.
pub trait Pointer {
    fn confine(&self) -> GrabResult;
    fn lock(&self) -> GrabResult;
    fn release(&self);
    /// To where the cards are dealt.
    fn warp(&self);
    fn set_visible(&self, is_visible: bool);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GrabResult {
    Done,
    Unsupported,
    /// As while another program has the pointer.
    Refused,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    #[default]
    Free,
    /// Still and hidden.
    Locked,
    /// For a mouse that reports positions, and so must go on moving. Windows would pin a hidden pointer.
    Confined,
}

#[derive(Default)]
pub struct Grab {
    held: Hold,
    /// `None` until the window first has the focus.
    is_focused: Option<bool>,
    /// The focus may have come back by a press on the title bar, whose drag a grab would spoil.
    awaits_player: bool,
}

/// macOS only locks and X11 only confines. The lock comes last, since a warp undoes it on macOS,
/// and Windows locks the pointer wherever it is.
fn lock(pointer: &impl Pointer) -> bool {
    let confined = pointer.confine();
    if confined == GrabResult::Refused {
        return false;
    }
    pointer.warp();
    pointer.lock() != GrabResult::Refused
}

impl Grab {
    pub fn is_focused(&self) -> bool {
        self.is_focused == Some(true)
    }

    /// Returns whether the focus was lost. A new window is told so before it has had it.
    pub fn set_focus(&mut self, is_focused: bool) -> bool {
        let is_lost = self.is_focused.is_some() && !is_focused;
        self.is_focused = (is_focused || is_lost).then_some(is_focused);
        self.awaits_player |= is_lost;
        is_lost
    }

    /// For a key, a click or a movement inside the window.
    pub fn note_input(&mut self) {
        self.awaits_player &= !self.is_focused();
    }

    /// A grab that is refused is tried again at the next call.
    pub fn follow(&mut self, pointer: &impl Pointer, wanted: Hold) {
        let is_attended = self.is_focused() && !self.awaits_player;
        let wanted = if is_attended { wanted } else { Hold::Free };
        if wanted == self.held {
            return;
        }
        if self.held != Hold::Free {
            // Wayland moves only a locked pointer. One that has gone to another program is left where it is.
            if self.held == Hold::Locked && is_attended {
                pointer.warp();
            }
            pointer.release();
            pointer.set_visible(true);
        }
        let is_taken = match wanted {
            Hold::Free => true,
            Hold::Locked => lock(pointer),
            Hold::Confined => pointer.confine() != GrabResult::Refused,
        };
        self.held = if is_taken { wanted } else { Hold::Free };
        if self.held == Hold::Locked {
            pointer.set_visible(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// Each system as winit drives it.
    #[derive(Default)]
    struct Desktop {
        cannot_lock: bool,
        /// And a warp unlocks.
        is_macos: bool,
        is_busy: Cell<bool>,
        held: Cell<Hold>,
        is_hidden: Cell<bool>,
        warps: Cell<u32>,
    }

    impl Desktop {
        fn grab(&self, hold: Hold, is_unsupported: bool) -> GrabResult {
            if is_unsupported {
                GrabResult::Unsupported
            } else if self.is_busy.get() {
                GrabResult::Refused
            } else {
                self.held.set(hold);
                GrabResult::Done
            }
        }

        fn state(&self) -> (Hold, bool) {
            (self.held.get(), self.is_hidden.get())
        }
    }

    impl Pointer for Desktop {
        fn confine(&self) -> GrabResult {
            self.grab(Hold::Confined, self.is_macos)
        }

        fn lock(&self) -> GrabResult {
            self.grab(Hold::Locked, self.cannot_lock)
        }

        fn release(&self) {
            self.held.set(Hold::Free);
        }

        fn warp(&self) {
            self.warps.update(|warps| warps + 1);
            if self.is_macos {
                self.release();
            }
        }

        fn set_visible(&self, is_visible: bool) {
            self.is_hidden.set(!is_visible);
        }
    }

    fn focused() -> Grab {
        let mut grab = Grab::default();
        assert!(!grab.set_focus(false) && !grab.set_focus(true));
        grab
    }

    #[test]
    fn every_system_ends_with_the_firmest_grab_that_it_has_and_lets_go() {
        for (is_macos, cannot_lock, firmest) in
            [(true, false, Hold::Locked), (false, true, Hold::Confined), (false, false, Hold::Locked)]
        {
            let (desktop, mut grab) = (Desktop { is_macos, cannot_lock, ..Desktop::default() }, focused());
            grab.follow(&desktop, Hold::Locked);
            assert_eq!((desktop.state(), desktop.warps.get()), ((firmest, true), 1));
            grab.follow(&desktop, Hold::Free);
            assert_eq!(desktop.state(), (Hold::Free, false));
        }
    }

    #[test]
    fn it_lets_go_with_the_focus_and_takes_hold_again_once_the_player_is_back() {
        let (desktop, mut grab) = (Desktop::default(), focused());
        grab.follow(&desktop, Hold::Locked);
        assert!(grab.set_focus(false));
        grab.note_input();
        grab.follow(&desktop, Hold::Locked);
        grab.set_focus(true);
        grab.follow(&desktop, Hold::Locked);
        assert_eq!((desktop.state(), desktop.warps.get()), ((Hold::Free, false), 1));
        grab.note_input();
        grab.follow(&desktop, Hold::Locked);
        assert_eq!(desktop.state(), (Hold::Locked, true));
    }

    #[test]
    fn a_refused_grab_moves_nothing_and_is_tried_again() {
        let (desktop, mut grab) = (Desktop { is_busy: true.into(), ..Desktop::default() }, focused());
        grab.follow(&desktop, Hold::Locked);
        assert_eq!((desktop.state(), desktop.warps.get()), ((Hold::Free, false), 0));
        desktop.is_busy.set(false);
        grab.follow(&desktop, Hold::Locked);
        assert_eq!(desktop.state(), (Hold::Locked, true));
    }

    #[test]
    fn a_mouse_that_reports_positions_is_left_visible_and_able_to_move() {
        let (desktop, mut grab) = (Desktop::default(), focused());
        grab.follow(&desktop, Hold::Locked);
        grab.follow(&desktop, Hold::Confined);
        assert_eq!(desktop.state(), (Hold::Confined, false));
    }
}
