//! Chooses between Wayland and X11. winit gets one try, and panics at some missing libraries, so this looks first.

use crate::platform::{AppError, output};
use std::env::var_os;
use std::ffi::CStr;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use winit::event_loop::EventLoopBuilder;
use winit::platform::x11::EventLoopBuilderExtX11;

/// A file that winit loads, and its package on Debian, Fedora and Arch.
type SystemLibrary = (&'static CStr, [&'static str; 3]);

const XKBCOMMON: SystemLibrary = (c"libxkbcommon.so.0", ["libxkbcommon0", "libxkbcommon", "libxkbcommon"]);
const FOR_WAYLAND: [SystemLibrary; 2] =
    [(c"libwayland-client.so.0", ["libwayland-client0", "libwayland-client", "wayland"]), XKBCOMMON];
const FOR_X11: [SystemLibrary; 6] = [
    (c"libX11.so.6", ["libx11-6", "libX11", "libx11"]),
    (c"libX11-xcb.so.1", ["libx11-xcb1", "libX11-xcb", "libx11"]),
    (c"libXcursor.so.1", ["libxcursor1", "libXcursor", "libxcursor"]),
    (c"libXi.so.6", ["libxi6", "libXi", "libxi"]),
    XKBCOMMON,
    (c"libxkbcommon-x11.so.0", ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"]),
];

#[allow(unsafe_code)]
fn loads(file: &CStr) -> bool {
    // SAFETY: the name ends in a zero, and winit is about to load the same library.
    !unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_LAZY) }.is_null()
}

fn require(libraries: &[SystemLibrary]) -> Result<(), String> {
    let (files, packages): (Vec<_>, Vec<&[&str; 3]>) =
        libraries.iter().filter(|(file, _)| !loads(file)).map(|(file, names)| (file.to_string_lossy(), names)).unzip();
    if files.is_empty() {
        return Ok(());
    }
    let [debian, fedora, arch] = [0, 1, 2].map(|nth| Vec::from_iter(packages.iter().map(|names| names[nth])).join(" "));
    Err(format!(
        "a window needs {}, which could not be loaded. To install:
  Debian, Ubuntu:  sudo apt install {debian}
  Fedora:          sudo dnf install {fedora}
  Arch:            sudo pacman -S {arch}",
        files.join(", ")
    ))
}

/// `None` if the environment names no compositor.
fn check_wayland() -> Option<Result<(), String>> {
    if var_os("WAYLAND_SOCKET").is_none() {
        // An absolute name replaces the folder.
        let socket = PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(var_os("WAYLAND_DISPLAY")?);
        if let Err(error) = UnixStream::connect(&socket) {
            return Some(Err(format!("WAYLAND_DISPLAY names {}, where no display answers: {error}", socket.display())));
        }
    }
    Some(require(&FOR_WAYLAND))
}

pub fn choose_backend(builder: &mut EventLoopBuilder<()>) -> Result<(), AppError> {
    match check_wayland() {
        Some(Ok(())) => return Ok(()),
        Some(Err(cause)) if var_os("DISPLAY").is_none() => return Err(AppError::Machine(cause)),
        Some(Err(cause)) => output::warn(format!("trying X11, since {cause}")),
        None => {}
    }
    builder.with_x11();
    require(&FOR_X11).map_err(AppError::Machine)
}
