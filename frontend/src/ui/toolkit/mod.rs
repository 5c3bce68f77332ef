//! Widgets, layout and focus, on top of egui.

pub mod canvas;
pub mod focus;
pub mod painter;
pub mod text_field;
pub mod widgets;
