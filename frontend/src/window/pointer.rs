//! The pointer, as winit moves and holds it.

use super::grab::{GrabResult, Pointer};
use winit::dpi::PhysicalPosition;
use winit::error::ExternalError;
use winit::window::{CursorGrabMode, Window};

fn grab(window: &Window, mode: CursorGrabMode) -> GrabResult {
    match window.set_cursor_grab(mode) {
        Ok(()) => GrabResult::Done,
        Err(ExternalError::NotSupported(_)) => GrabResult::Unsupported,
        Err(_) => GrabResult::Refused,
    }
}

impl Pointer for Window {
    fn confine(&self) -> GrabResult {
        grab(self, CursorGrabMode::Confined)
    }

    fn lock(&self) -> GrabResult {
        grab(self, CursorGrabMode::Locked)
    }

    fn release(&self) {
        grab(self, CursorGrabMode::None);
    }

    fn warp(&self) {
        let size = self.inner_size();
        _ = self.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 3));
    }

    fn set_visible(&self, is_visible: bool) {
        self.set_cursor_visible(is_visible);
    }
}
