//! `cargo bench [-- ARGS]` is `throng bench [ARGS]`.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let arguments = std::env::args_os().skip(1).filter(|argument| argument != "--bench");
    let status = Command::new(env!("CARGO_BIN_EXE_throng")).arg("bench").args(arguments).status()?;
    Ok(ExitCode::from(status.code().unwrap_or(3) as u8))
}
