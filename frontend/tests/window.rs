//! The real window on an X server of its own, with real key and mouse events.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only so that a broken game fails the test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(120);

/// One rich husk a wave, and a gun that fires all round.
const RULES: &str = "hero.health = 2000
monsters.husk.coins = 200
guns.blaster = { pellets = 16, fan = 0.39, spacing = 0, damage = 100 }
waves = { first = 1, more = 0, nearest = 6, furthest = 8 }
pace = { gathering = 0.2, first_wave = 0.2, cards = 0.2, breather = 600 }";

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn start_display() -> (Process, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(' ')).stdout(Stdio::piped());
    let mut server = Process(xvfb.spawn().expect("`./run test` installs Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

struct Player {
    game: Process,
    display: String,
    window: String,
    log: Receiver<String>,
}

impl Player {
    fn start(display: &str, folder: &Path, what: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_throng"));
        command
            .args("play --verbose --seed 1 --rules rules.toml --data-dir saves".split(' '))
            .args(what)
            .current_dir(folder);
        command.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").stderr(Stdio::piped());
        let (mut game, (lines, log)) = (Process(command.spawn().unwrap()), channel());
        let errors = BufReader::new(game.0.stderr.take().unwrap());
        std::thread::spawn(move || errors.lines().map_while(Result::ok).try_for_each(|line| lines.send(line)));
        Self { game, display: display.into(), window: String::new(), log }
    }

    fn act(&self, actions: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(actions.replace("WINDOW", &self.window).split(' ')).env("DISPLAY", &self.display);
        let output = xdotool.output().expect("`./run test` installs xdotool");
        assert!(output.status.success(), "{actions}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn sees_while(&self, words: &str, meanwhile: impl Fn()) -> String {
        let (deadline, mut passed) = (Instant::now() + PATIENCE, Vec::new());
        while Instant::now() < deadline {
            match self.log.recv_timeout(Duration::from_millis(500)) {
                Ok(line) if line.contains(words) => return line,
                Ok(line) => passed.push(line),
                Err(RecvTimeoutError::Timeout) => meanwhile(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        panic!("the game never said `{words}`, only {passed:#?}");
    }

    fn sees(&self, words: &str) -> String {
        self.sees_while(words, || ())
    }

    /// Returns the career that it starts with.
    fn sees_the_window(&mut self) -> String {
        let career = self.sees("Career {");
        self.window = self.act("search --sync --onlyvisible --name Throng");
        self.act("windowfocus --sync WINDOW");
        career
    }

    fn quits(mut self, keys: &str) {
        self.act(keys);
        self.sees("Quit");
        assert_eq!(self.game.0.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_player_holds_a_wave_shops_pauses_and_quits_and_finds_her_career_at_the_next_start() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), RULES).unwrap();
    let mut player = Player::start(&display, folder.path(), &[]);
    assert!(player.sees_the_window().contains("xp: 0, runs_played: 0"));

    // No teammates, and then Play.
    player.act("key Down Down Left Up Up Return");
    player.sees("Play");
    player.act("key 2");
    player.sees("ElementPicked { seat: 0, element: 1 }");
    player.act("key r");
    player.sees("WaveOpened(1)");
    player.act("mousemove_relative 40 0 mousedown 1");
    player.sees("Dealt { seat: 0");
    player.act("mouseup 1 key 1");
    player.sees("CardTaken { seat: 0, place: 0, price: 0 }");

    // The middle card now has a price, and may still be on its way down to the panel.
    let click = || drop(player.act("mousemove --window WINDOW 640 540 click 1"));
    assert!(!player.sees_while("CardTaken { seat: 0, place: 1", click).contains("price: 0"));

    player.act("windowsize WINDOW 801 599 windowunmap --sync WINDOW");
    player.sees("Open(Pause)");
    player.act("windowmap --sync WINDOW windowfocus --sync WINDOW key Return");
    player.sees("Close");
    player.act("key Escape");
    player.sees("Open(Pause)");
    player.quits("key Up Return Return");

    // 1 XP for the kill, and 10 for the wave.
    let mut player = Player::start(&display, folder.path(), &[]);
    assert!(player.sees_the_window().contains("xp: 11, runs_played: 1"));
    player.quits("key Up Return");
}

#[test]
fn a_night_named_on_the_command_line_starts_unpaused_and_a_signal_keeps_its_run() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), RULES).unwrap();
    let mut player = Player::start(&display, folder.path(), &["night"]);
    player.sees_the_window();
    player.act("key 2 r keydown space");
    player.sees("WaveHeld(1)");
    assert!(Command::new("sh").args(["-c", &format!("kill {}", player.game.0.id())]).status().unwrap().success());
    assert_eq!(player.game.0.wait().unwrap().code(), Some(0));
    assert!(std::fs::read_to_string(folder.path().join("saves/careers.json")).unwrap().contains("\"runs_played\": 1"));
}

#[test]
fn an_elementalist_clicks_on_a_school_and_casts_its_spell() {
    let (folder, (_server, display)) = (tempfile::tempdir().unwrap(), start_display());
    std::fs::write(folder.path().join("rules.toml"), "hero.health = 2000").unwrap();
    let mut player = Player::start(&display, folder.path(), &["horde"]);
    player.sees_the_window();
    // The middle card, once it has been dealt.
    let click = || drop(player.act("mousemove --window WINDOW 640 340 click 1"));
    player.sees_while("Gained { seat: 0, prize: School(1) }", click);
    player.sees("WaveOpened(1)");
    player.act("key q");
    player.sees("Cast { seat: 0");
    player.act("key q");
    player.sees("Refused { seat: 0, why: CoolingDown }");
    player.act("key Escape");
    player.sees("Open(Pause)");
    player.quits("key Up Up Return Return");
}
