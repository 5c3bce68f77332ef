//! Runs the real program in a folder of its own.

use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Ran {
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

pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

pub fn run_with(folder: &TempDir, arguments: &str, variables: &[(&str, &str)]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_throng"));
    command.env("THRONG_DATA_DIR", "data");
    let output =
        command.args(arguments.split(' ')).current_dir(folder).envs(variables.iter().copied()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

pub fn run(folder: &TempDir, arguments: &str) -> Ran {
    run_with(folder, arguments, &[])
}
