//! Runs Coil's command line. Each package that includes this file names its own `PROGRAM`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use super::{PROGRAM, folder};

/// Prepares a command that runs the program in English, with this data folder.
pub fn program(data_dir: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .env("LANGUAGE", "en")
        .arg("--data-dir")
        .arg(data_dir)
        .args(arguments);
    command
}

/// Runs the program with no display and with `folder` as its working and data folder.
pub fn coil_in(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(PROGRAM)
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .arg("--data-dir")
        .arg(folder)
        .args(arguments)
        .output()
        .unwrap()
}

/// Runs the program in an empty folder.
pub fn coil(arguments: &[&str]) -> Output {
    coil_in(folder().path(), arguments)
}

/// Runs the program in a folder that holds this text as the file of this name.
pub fn coil_with(name: &str, text: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let folder = folder();
    fs::write(folder.path().join(name), text).unwrap();
    coil_in(folder.path(), arguments)
}

/// Asserts that the program succeeded, and returns its standard output.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    String::from_utf8(output.stdout).unwrap()
}

/// Asserts that the program refused its input with exit code 2, and returns its error message.
#[track_caller]
pub fn refusal(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    message
}

/// Returns what `coil replay` says about a replay's marks, such as that it was piloted or slowed.
pub fn marks(folder: &Path, replay: &str) -> String {
    let output = coil_in(folder, &["replay", replay]);
    assert!(output.status.success());

    String::from_utf8(output.stderr).unwrap()
}

/// What [`marks`] returns for a run that a pilot played.
pub const PILOTED: &str = "coil: this run is marked: Piloted\n";
