//! Whether a window can be opened here, and the connection to the window system.

use crate::platform::AppError;
use winit::event_loop::EventLoop;

const NO_DISPLAY: &str = "there is no display to open a window on";
const INSTEAD: &str = "Without one, bots can play and leave a picture:
  throng run night --screenshot night.png";

/// Why no window can be opened, if that is known without trying.
pub fn why_no_window() -> Option<&'static str> {
    let is_named = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(|name| std::env::var_os(name).is_some());
    if !cfg!(feature = "desktop") {
        Some("this build has no window, since it was made without the `desktop` feature")
    } else {
        (cfg!(target_os = "linux") && !is_named).then_some(NO_DISPLAY)
    }
}

pub fn connect() -> Result<EventLoop<()>, AppError> {
    if let Some(reason) = why_no_window() {
        return Err(AppError::Machine(format!("{reason}. {INSTEAD}")));
    }
    let builder = &mut EventLoop::builder();
    #[cfg(target_os = "linux")]
    super::linux::choose_backend(builder)?;
    builder.build().map_err(|error| AppError::Machine(format!("{NO_DISPLAY}. {INSTEAD}\n({error})")))
}
