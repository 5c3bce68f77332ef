//! Fields of text, which a gamepad can spell in too.

use super::widgets::stepped;
use crate::ui::prelude::*;
use egui::Event;
use throng_core::net::tidy_name;

/// The text that the key gives.
const BACKSPACE: &str = "\u{8}";
/// What a gamepad can spell with.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .:/-";

impl Ui<'_> {
    fn type_into(&mut self, words: &mut String) {
        for event in self.painter.ctx().input(|input| input.events.clone()) {
            match event {
                Event::Text(typed) if typed == BACKSPACE => _ = words.pop(),
                Event::Text(typed) => words.extend(typed.chars().filter(|letter| !letter.is_control())),
                _ => {}
            }
        }
        let turn = i32::from(self.focus.takes(Nav::Down)) - i32::from(self.focus.takes(Nav::Up));
        if turn != 0 {
            let last = words.pop().and_then(|letter| LETTERS.find(letter)).unwrap_or(0);
            words.extend(LETTERS.chars().nth(stepped(last, turn, LETTERS.len())));
        }
        words.extend(self.focus.takes(Nav::Right).then_some('a'));
        if self.focus.takes(Nav::Left) {
            words.pop();
        }
    }

    /// It holds up to `most` characters. Returns whether typing has just begun or ended.
    pub fn text_field(&mut self, rect: Rect, label: &str, words: &mut String, most: usize) -> bool {
        let (is_focused, mut control) = self.row(rect, label, 0.7);
        let is_typing = is_focused && self.focus.is_typing;
        if is_typing {
            self.type_into(words);
            *words = words.chars().take(most).collect();
        }
        self.icon(control.cut_right(22.0).center(), Icon::Pencil, 14.0, if is_focused { AMBER } else { MUTED });
        control.cut_right(6.0);
        let written = self.line(control, words, bold(15.0).right());
        let caret = if is_typing { AMBER } else { Color32::TRANSPARENT };
        self.painter
            .line_segment([-9.0, 9.0].map(|down| pos2(written.right() + 2.0, rect.center().y + down)), (1.5, caret));
        let is_toggled = self.focus.presses(rect, is_focused) || (is_typing && self.focus.takes(Nav::Back));
        self.focus.is_typing ^= is_toggled;
        if is_focused && self.focus.is_typing {
            self.focus.caret = Some(pos2(written.right(), rect.bottom()));
        }
        is_toggled
    }

    pub fn name_field(&mut self, rect: Rect, label: &str, name: &mut String) {
        let (is_toggled, usual) = (self.text_field(rect, label, name, usize::MAX), Options::default().name);
        *name = tidy_name(name);
        if is_toggled && self.focus.is_typing && *name == usual {
            name.clear();
        } else if is_toggled && !self.focus.is_typing && name.is_empty() {
            *name = usual;
        }
    }
}
