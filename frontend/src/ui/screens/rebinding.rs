//! The options' tab of keys, for either hero.

use crate::input::{Bindings, Layout};
use crate::ui::prelude::*;

const MOST_ROWS: usize = 13;

/// `strip` is the dialog's foot, whose right end is its back button's.
pub fn paint(ui: &mut Ui, [area, mut strip]: [Rect; 2], options: &mut Options, is_pad: bool) {
    let (text, layout) = (ui.text, ui.focus.layout);
    let bound = options.bindings.all(layout, is_pad);
    let columns = bound.len().div_ceil(MOST_ROWS).max(2);
    for (nth, bound) in bound.chunks(bound.len().div_ceil(columns).max(1)).enumerate() {
        let mut column = area.column(nth, columns, 8.0);
        for &(action, _) in bound {
            let is_waiting = ui.focus.rebinding == Some(action);
            let key =
                if is_waiting { text.get("options-press") } else { Keys { options, text, is_pad, layout }.of(action) };
            let row = column.cut_top(28.0).shrink2(vec2(0.0, 1.5));
            if ui.binding(row, &text.get(&format!("action-{}", action.name())), &key, is_waiting) {
                ui.focus.rebinding = Some(action);
            }
        }
    }
    let heroes = [text.get("run-warden"), text.title("other", "elementalist")];
    if let Some(chosen) = ui.choice(strip.cut_left(320.0), &text.get("run-keys_of"), &heroes, layout as usize) {
        ui.focus.layout = Layout::ALL[chosen];
        // The focus stays on this row, which comes after all of that hero's.
        ui.focus.index = ui.focus.index + options.bindings.all(ui.focus.layout, is_pad).len() - bound.len();
    }
    strip.cut_left(10.0);
    if ui.button(strip.cut_left(210.0), &text.get("options-usual_keys"), false) {
        options.bindings = Bindings::default();
    }
}
