//! Ways to play: by script with no window, through the whole game, and through the program.

mod atlases;
pub mod calendar;
#[cfg(target_os = "linux")]
pub mod desktop;
mod devices;
mod game;
pub mod languages;
pub mod levels;
mod player;
mod process;
mod run;
mod stored;
pub mod twists;
pub mod windowless;

use std::{
    path::{Path, PathBuf},
    process::{Command, Output},
};

pub use game::{FRAME, Game};
pub use player::TO_PARTY;
pub use process::{Process, eventually};
pub use run::{Script, at_least_one_key, shipped, start};

pub fn file(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The code of a replay in `tests/golden`.
pub fn golden(name: &str) -> String {
    std::fs::read_to_string(file(&format!("tests/golden/{name}.coil"))).unwrap().trim().into()
}

pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// Runs the program with no display and with `folder` as its working and data folder.
pub fn coil_in(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.arg("--data-dir").arg(folder).args(arguments).output().unwrap()
}

pub fn coil(arguments: &[&str]) -> Output {
    coil_in(folder().path(), arguments)
}

#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn refusal(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    message
}

pub fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

pub fn shipped_names() -> Vec<String> {
    stems_in("assets/modes")
}

fn stems_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(file(folder)).unwrap();
    files.map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().into()).collect()
}
