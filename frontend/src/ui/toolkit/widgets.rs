//! Controls that work alike by mouse, keyboard and gamepad. They take the focus in the order that they are drawn.

use crate::audio::Cue;
use crate::ui::prelude::*;

pub const ROW: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct Touch {
    pub is_focused: bool,
    pub is_pressed: bool,
}

pub fn row(column: &mut Rect) -> Rect {
    let row = column.cut_top(ROW);
    column.cut_top(5.0);
    row
}

/// Side by side, each given as its label's key and its action.
pub fn buttons(ui: &mut Ui, strip: Rect, entries: &[(&str, UiAction)], first_is_main: bool) -> Response {
    let press = |action: Option<UiAction>, (nth, &(key, entry)): (usize, &(&str, UiAction))| {
        let rect = strip.column(nth, entries.len(), 6.0);
        ui.button(rect, &ui.text.get(key), first_is_main && nth == 0).then_some(entry).or(action)
    };
    entries.iter().enumerate().fold(None, press)
}

pub fn stepped(chosen: usize, step: i32, count: usize) -> usize {
    (chosen as i32 + step).rem_euclid(count as i32) as usize
}

impl Ui<'_> {
    /// A control that its caller paints.
    pub fn spot(&mut self, rect: Rect) -> Touch {
        let is_focused = self.focus.next(rect);
        Touch { is_focused, is_pressed: self.focus.presses(rect, is_focused) }
    }

    /// A plate for its caller to paint on.
    pub fn tile(&mut self, rect: Rect, is_lit: bool) -> Touch {
        let touch = self.spot(rect);
        let warmth = 0.1 * f32::from(is_lit) + 0.12 * f32::from(touch.is_focused);
        let edge = match (touch.is_focused, is_lit) {
            (true, _) => (2.0, AMBER),
            (_, true) => (1.0, EDGE.lerp_to_gamma(AMBER, 0.5)),
            _ => (1.0, EDGE),
        };
        self.plate(rect, WELL.lerp_to_gamma(AMBER, warmth), edge);
        touch
    }

    pub fn toggle(&self, centre: Pos2, is_on: bool) {
        let (track, knob, side) = if is_on { (AMBER, NIGHT, 9.0) } else { (EDGE, MUTED, -9.0) };
        self.painter.rect_filled(Rect::from_center_size(centre, vec2(36.0, 18.0)), 9.0, track);
        self.painter.circle_filled(centre + vec2(side, 0.0), 7.0, knob);
    }

    pub fn button(&mut self, rect: Rect, label: &str, is_main: bool) -> bool {
        let is_focused = self.focus.next(rect);
        let (fill, ink) = match (is_main, is_focused) {
            (true, true) => (AMBER, NIGHT),
            (true, false) => (WELL.lerp_to_gamma(AMBER, 0.2), AMBER),
            (false, true) => (WELL.lerp_to_gamma(AMBER, 0.2), PAPER),
            (false, false) => (WELL.gamma_multiply(0.8), PAPER),
        };
        self.plate(rect, fill, if is_focused { (1.5, AMBER) } else { (1.0, EDGE) });
        let size = (rect.height() * 0.38).clamp(13.0, 19.0);
        self.line(rect.shrink2(vec2(10.0, 0.0)), label, heading(size).tinted(ink).centred());
        self.focus.presses(rect, is_focused)
    }

    /// One in the middle of a game, which has a key of its own and takes no focus. Returns the room beside its keycap.
    pub fn keyed_button(&mut self, rect: Rect, key: &str, is_lit: bool) -> Rect {
        let edge = if self.focus.is_over(rect) { AMBER } else { EDGE };
        self.plate(rect, if is_lit { WELL.lerp_to_gamma(HEALTH, 0.3) } else { WELL }, (1.0, edge));
        let mut area = rect.shrink2(vec2(7.0, 0.0));
        self.keycap(area.cut_right(self.keycap_width(key)).center(), key);
        area.cut_right(5.0);
        area
    }

    /// For what cannot be undone: it acts on a second press.
    pub fn confirm_button(&mut self, rect: Rect, label: &str) -> bool {
        let label = if self.focus.is_next_armed() { self.text.get("common-sure") } else { label.into() };
        let is_pressed = self.button(rect, &label, false);
        self.focus.arms(is_pressed) && is_pressed
    }

    /// A label, with room for a control at its right.
    pub fn row(&mut self, rect: Rect, label: &str, control_share: f32) -> (bool, Rect) {
        let is_focused = self.focus.next(rect);
        if is_focused {
            self.plate(rect, WELL.lerp_to_gamma(AMBER, 0.12), (1.0, AMBER));
        } else {
            self.plate(rect, WELL.gamma_multiply(0.55), Stroke::NONE);
        }
        let mut area = rect.shrink2(vec2(12.0, 0.0));
        let control = area.cut_right(area.width() * control_share);
        self.line(area, label, plain(15.0).tinted(if is_focused { PAPER } else { MUTED }));
        (is_focused, control)
    }

    /// Returns the choice, if it was changed.
    pub fn choice(&mut self, rect: Rect, label: &str, names: &[String], chosen: usize) -> Option<usize> {
        let (is_focused, mut control) = self.row(rect, label, 0.55);
        let [less, more] = [control.cut_left(22.0), control.cut_right(22.0)];
        self.line(control, &names[chosen], bold(15.0).centred());
        if names.len() == 1 {
            return None;
        }
        for (arrow, icon) in [(less, Icon::ChevronLeft), (more, Icon::ChevronRight)] {
            self.icon(arrow.center(), icon, 18.0, if is_focused { AMBER } else { MUTED });
        }
        let step = self.focus.sideways(is_focused)
            - i32::from(self.focus.presses(less.expand2(vec2(14.0, 0.0)), false))
            + i32::from(self.focus.presses(rect, is_focused));
        (step != 0).then(|| stepped(chosen, step, names.len()))
    }

    pub fn switch(&mut self, rect: Rect, label: &str, is_on: &mut bool) {
        let (is_focused, mut control) = self.row(rect, label, (130.0 / rect.width()).max(0.25));
        *is_on ^= self.focus.sideways(is_focused) != 0 || self.focus.presses(rect, is_focused);
        self.toggle(control.cut_right(38.0).center(), *is_on);
        control.cut_right(8.0);
        self.line(control, &self.text.get(if *is_on { "common-on" } else { "common-off" }), bold(14.0).right());
    }

    /// `share` runs from 0 to 1 in `steps` steps. Returns it, if it was changed.
    pub fn slider(&mut self, rect: Rect, label: &str, reading: &str, share: f32, steps: f32) -> Option<f32> {
        let (is_focused, mut control) = self.row(rect, label, 0.55);
        self.line(control.cut_right(60.0), reading, bold(14.0).right());
        self.track(control, is_focused, share, steps)
    }

    /// As [`slider`](Self::slider), with its reading in place of a label.
    pub fn wide_slider(&mut self, rect: Rect, reading: &str, share: f32, steps: f32) -> Option<f32> {
        let (is_focused, control) = self.row(rect, reading, 0.84);
        self.track(control, is_focused, share, steps)
    }

    fn track(&mut self, control: Rect, is_focused: bool, share: f32, steps: f32) -> Option<f32> {
        let track = Rect::from_center_size(control.center(), vec2(control.width() - 16.0, 5.0));
        self.painter.rect_filled(track, 2.0, EDGE);
        let knob = track.lerp_inside(vec2(share, 0.5));
        self.painter.rect_filled(track.with_max_x(knob.x), 2.0, AMBER);
        self.painter.circle_filled(knob, 7.0, PAPER);
        let wanted = match self.focus.drags(control, is_focused) {
            Some(x) => (x - track.left()) / track.width() * steps,
            None => share * steps + self.focus.sideways(is_focused) as f32,
        };
        let step = wanted.round().clamp(0.0, steps);
        (step != (share * steps).round()).then_some(step / steps)
    }

    /// Returns whether it was pressed.
    pub fn binding(&mut self, rect: Rect, label: &str, key: &str, is_waiting: bool) -> bool {
        let area = rect.width() - 24.0;
        let share = ((self.width_of(key, bold(14.0)) + 6.0) / area).min(0.6);
        let (is_focused, control) = self.row(rect, label, share);
        self.line(control, key, bold(14.0).right().tinted(if is_waiting { AMBER } else { PAPER }));
        self.focus.presses(rect, is_focused)
    }

    pub fn tabs(&mut self, rect: Rect, names: &[String]) -> usize {
        let is_focused = self.focus.next(rect);
        self.focus.tab = stepped(self.focus.tab, self.focus.sideways(is_focused), names.len());
        for (nth, name) in names.iter().enumerate() {
            let tab = rect.column(nth, names.len(), 6.0);
            if self.focus.presses(tab, false) {
                self.focus.tab = nth;
            }
            let is_open = self.focus.tab == nth;
            let ink = if is_open && is_focused {
                AMBER
            } else if is_open {
                PAPER
            } else {
                MUTED
            };
            self.line(tab, name, heading(13.0).tinted(ink).centred());
            self.painter.hline(tab.x_range(), tab.bottom(), if is_open { (2.5, ink) } else { (1.0, EDGE) });
        }
        self.focus.tab
    }

    /// A titled panel over a dimmed world. Returns its room.
    pub fn dialog(&mut self, title: &str, width: f32, height: f32) -> Rect {
        self.dim(0.62);
        let mut area = self.panel(Rect::from_center_size(self.screen.center(), vec2(width, height)), 20.0);
        self.line(area.cut_top(36.0), title, heading(24.0).tinted(AMBER));
        area.cut_top(6.0);
        area
    }

    /// Goes last in a dialog, so that it is last in the focus's order.
    pub fn back_button(&mut self, strip: Rect) -> Response {
        self.leaving_button(strip, "common-back")
    }

    /// By its label's key. Going back presses it too.
    pub fn leaving_button(&mut self, mut strip: Rect, key: &str) -> Response {
        let is_backing = self.focus.takes(Nav::Back);
        self.focus.cues.extend(is_backing.then_some(Cue::Back));
        (self.button(strip.cut_right(150.0), &self.text.get(key), false) || is_backing).then_some(UiAction::Close)
    }
}
