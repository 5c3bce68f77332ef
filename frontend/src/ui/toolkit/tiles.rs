//! Controls that stand in a grid or a tree, where a step goes to the nearest one that way.

use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Touch {
    pub is_focused: bool,
    pub is_pressed: bool,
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
}
