//! Someone at an X server, who runs the game, acts through xdotool, and reads what the game says.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only so that a broken game fails the test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn start_display() -> (Process, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -screen 0 1600x900x24 -nolisten tcp -noreset".split(' ')).stdout(Stdio::piped());
    let mut server = Process(xvfb.spawn().expect("`./run test` installs Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

/// What a tool prints, which must succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("`./run test` installs {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "it never came about that {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn game(display: &str, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_throng"));
    command.args(arguments.split(' ')).current_dir(folder).env("THRONG_DATA_DIR", "saves");
    command.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY");
    command
}

pub struct Player {
    game: Process,
    display: String,
    window: String,
    log: Receiver<String>,
}

impl Player {
    pub fn start(display: &str, folder: &Path, what: &[&str]) -> Self {
        Self::start_as(display, game(display, folder, "play --verbose --seed 1 --rules rules.toml").args(what))
    }

    pub fn start_as(display: &str, command: &mut Command) -> Self {
        command.stderr(Stdio::piped());
        let (mut game, (lines, log)) = (Process(command.spawn().unwrap()), channel());
        let errors = BufReader::new(game.0.stderr.take().unwrap());
        std::thread::spawn(move || errors.lines().map_while(Result::ok).try_for_each(|line| lines.send(line)));
        Self { game, display: display.into(), window: String::new(), log }
    }

    pub fn act(&self, actions: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(actions.replace("WINDOW", &self.window).split(' ')).env("DISPLAY", &self.display);
        output_of(&mut xdotool)
    }

    pub fn sees_while(&self, words: &str, meanwhile: impl Fn()) -> String {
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

    pub fn sees(&self, words: &str) -> String {
        self.sees_while(words, || ())
    }

    /// Returns the career that it starts with.
    pub fn sees_the_window(&mut self) -> String {
        let career = self.sees("Career {");
        self.window = self.act("search --sync --onlyvisible --name Throng");
        self.act("windowfocus --sync WINDOW");
        career
    }

    /// `GAME` stands for its process.
    pub fn ends_on(mut self, script: &str) {
        output_of(Command::new("sh").args(["-c", &script.replace("GAME", &self.game.0.id().to_string())]));
        assert_eq!(self.game.0.wait().unwrap().code(), Some(0));
    }

    pub fn quits(mut self, keys: &str) {
        self.act(keys);
        self.sees("Quit");
        assert_eq!(self.game.0.wait().unwrap().code(), Some(0));
    }
}
