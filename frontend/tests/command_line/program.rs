//! Runs the real program in a folder of its own.

use serde_json::Value;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use tempfile::TempDir;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

/// As a shell gives it.
fn status_of(ended: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&ended) {
        return 128 + signal;
    }
    ended.code().unwrap()
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Self { status: status_of(output.status), out: text(output.stdout), errors: text(output.stderr) }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.errors))
    }

    pub fn check_refused(&self, status: i32, parts: &[&str]) {
        assert!(
            self.status == status && parts.iter().all(|part| self.errors.contains(part)),
            "{}: {}",
            self.status,
            self.errors
        );
        assert_eq!(self.out, "");
    }
}

pub fn read(folder: &TempDir, path: &str) -> String {
    std::fs::read_to_string(folder.path().join(path)).expect(path)
}

/// What the check of this machine's adapter leaves in a data folder.
static VERDICTS: LazyLock<String> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    Ran::of(&mut command(&folder, "doctor"));
    read(&folder, "data/adapters.json")
});

/// A folder whose adapter has been checked, which spares its test that time.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let files = files.iter().copied().chain([("data/adapters.json", VERDICTS.as_str())]);
    files.for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_throng"));
    command.env("THRONG_DATA_DIR", "data").args(arguments.split(' ')).current_dir(folder);
    command
}

/// It is killed when this is dropped.
pub struct Running {
    child: Child,
    errors: Lines<BufReader<ChildStderr>>,
}

impl Running {
    pub fn start(folder: &TempDir, arguments: &str) -> Self {
        let mut child = command(folder, arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { errors: BufReader::new(child.stderr.take().unwrap()).lines(), child }
    }

    /// Waits for a line of standard error with these words, and gives what follows them.
    pub fn says(&mut self, words: &str) -> String {
        self.errors.find_map(|line| Some(line.unwrap().split_once(words)?.1.to_owned())).expect(words)
    }

    /// Presses Ctrl-C.
    #[cfg(unix)]
    pub fn interrupt(self) -> Ran {
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", self.child.id())]).status().unwrap().success());
        self.end()
    }

    #[cfg(unix)]
    pub fn end(mut self) -> Ran {
        let out = std::io::read_to_string(self.child.stdout.take().unwrap()).unwrap();
        let errors = self.errors.by_ref().map(|line| line.unwrap() + "\n").collect();
        Ran { status: status_of(self.child.wait().unwrap()), out, errors }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn run(folder: &TempDir, arguments: &str) -> Ran {
    Ran::of(&mut command(folder, arguments))
}
