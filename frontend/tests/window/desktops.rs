//! The window under a window manager and a Wayland compositor, and on desktops that are set up oddly.

use crate::player::{Player, Process, game, output_of, start_display, wait_until};
use std::fs::{Permissions, read_to_string};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

const HOST: &str = "host --bind 127.0.0.1:0 --verbose";

const SWAY_CONFIG: &str = "xwayland disable
exec touch $XDG_RUNTIME_DIR/started
for_window [title=Throng] exec touch $XDG_RUNTIME_DIR/shown";

fn tool(display: &str, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).env("DISPLAY", display);
    command
}

fn start(command: &mut Command) -> Process {
    let child = command.stdout(Stdio::null()).spawn();
    Process(child.unwrap_or_else(|error| panic!("`./run test` installs {command:?}: {error}")))
}

fn start_openbox(display: &str, folder: &Path) -> Process {
    let sign = folder.join("managed");
    let mut openbox = tool(display, "openbox --sm-disable --startup");
    let openbox = start(openbox.arg(format!("touch '{}'", sign.display())).env("HOME", folder));
    wait_until("Openbox has started", || sign.exists());
    openbox
}

fn holds(path: &Path, words: &str) -> bool {
    read_to_string(path).is_ok_and(|text| text.contains(words))
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    for (library, package) in
        [("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"), ("libXi.so.6", "libxi6"), ("libXcursor.so.1", "libxcursor1")]
    {
        // An empty file hides the real one.
        let libraries = tempfile::tempdir().unwrap();
        std::fs::write(libraries.path().join(library), "").unwrap();
        let ran = game(&display, folder.path(), "play").env("LD_LIBRARY_PATH", libraries.path()).output().unwrap();
        let errors = String::from_utf8(ran.stderr).unwrap();
        assert_eq!(ran.status.code(), Some(3), "{errors}");
        assert!(errors.contains(library) && errors.contains(&format!("apt install {package}\n")), "{errors}");
    }
}

#[test]
fn a_host_on_an_odd_desktop_has_the_pointer_only_with_the_focus_and_is_saved_when_the_terminal_closes() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    let _openbox = start_openbox(&display, folder.path());
    let _other = start(&mut tool(&display, "xev -name other -geometry 50x50+0+800"));
    let mut command = game(&display, folder.path(), HOST);
    command.env("WAYLAND_DISPLAY", folder.path().join("stale")).env("WINIT_X11_SCALE_FACTOR", "2");
    command.env("THRONG_DATA_DIR", "").env("XDG_DATA_HOME", folder.path());
    let mut player = Player::start_as(&display, &mut command);
    player.sees("trying X11");
    player.sees_the_window();
    // 85% of the screen.
    assert!(player.act("getwindowgeometry WINDOW").ends_with("1360x766"));

    let can_leave = || player.act("mousemove 0 0 getmouselocation").starts_with("x:0 y:0 ");
    assert!(can_leave());
    player.act("key Return");
    player.sees("Play");
    player.act("key 2");
    player.sees("ElementPicked");
    player.act("key r");
    wait_until("the pointer is held", || !can_leave());
    player.act("search --sync --name ^other$ windowactivate --sync");
    wait_until("the pointer is let go", can_leave);
    player.act("windowactivate --sync WINDOW key w");
    wait_until("the pointer is held again", || !can_leave());

    let careers = folder.path().join("throng/careers.json");
    assert!(!careers.exists());
    // The shell passes the hang-up on, and the kernel sends another.
    player.ends_on("kill -HUP GAME; sleep 0.01; kill -HUP GAME; true");
    assert!(holds(&careers, "Warden"));
}

#[test]
fn a_name_takes_a_dead_key_and_a_measurement_outlasts_a_resize() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    let (_openbox, saves) = (start_openbox(&display, folder.path()), folder.path().join("saves"));
    output_of(&mut tool(&display, "setxkbmap br"));
    let mut command = game(&display, folder.path(), "play --verbose");
    let mut player = Player::start_as(&display, command.env("LC_ALL", "C.UTF-8").env_remove("XMODIFIERS"));
    player.sees_the_window();

    player.act("key Down Down Down Down Return");
    wait_until("the field has opened, empty", || holds(&saves.join("options.json"), "\"name\": \"\""));
    player.act("key J o dead_tilde a o");
    wait_until("the name is saved", || holds(&saves.join("options.json"), "\"João\""));
    player.act("key Return");
    player.sees_while("Open(Stress)", || drop(player.act("mousemove --window WINDOW 826 690 click 1")));

    player.act("key Up Up Return");
    player.sees("Measure");
    for size in ["900 600", "1000 700", "820 610"] {
        player.act(&format!("windowsize --sync WINDOW {size} sleep 0.3"));
    }
    wait_until("the measurement is saved", || saves.join("bench").read_dir().is_ok_and(|mut all| all.next().is_some()));
    player.ends_on("kill GAME");
}

/// Sway runs in a window of the X server, which gives it a keyboard.
#[test]
fn on_wayland_a_copied_invite_reaches_other_programs() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    let (config, socket) = (folder.path().join("sway.conf"), folder.path().join("wayland-1"));
    std::fs::write(&config, SWAY_CONFIG).unwrap();
    let mut sway = tool(&display, "sway --config");
    sway.arg(config).env("XDG_RUNTIME_DIR", folder.path()).env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman");
    // It does not run as root.
    if folder.path().metadata().unwrap().uid() == 0 {
        const NOBODY: u32 = 65534;
        std::os::unix::fs::chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        std::fs::set_permissions(folder.path().join("sway.conf"), Permissions::from_mode(0o644)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = start(sway.env_remove("SWAYSOCK").stderr(Stdio::null()));
    wait_until("Sway has started", || folder.path().join("started").exists());

    let mut command = game("", folder.path(), HOST);
    let player = Player::start_as(&display, command.env("WAYLAND_DISPLAY", &socket));
    let hosting = player.sees("Hosting");
    wait_until("the window is shown", || folder.path().join("shown").exists());
    player.act("mousemove 50 50 key Up Up Return");
    player.sees("Party(Copy)");
    wait_until("the invite is on the clipboard", || {
        let pasted = tool("", "wl-paste").env("WAYLAND_DISPLAY", &socket).output().expect("`./run test` installs it");
        String::from_utf8_lossy(&pasted.stdout).trim() == hosting.rsplit(' ').next().unwrap()
    });
    player.ends_on("kill GAME");
}
