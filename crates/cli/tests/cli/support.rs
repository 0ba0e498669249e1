//! The helpers that these tests share with those of the other packages.

#![allow(
    dead_code,
    unused_imports,
    reason = "each package uses only some of it"
)]

#[path = "../../../../tests/support/files.rs"]
mod files;
#[path = "../../../../tests/support/guests.rs"]
pub mod guests;
#[path = "../../../../tests/support/levels.rs"]
pub mod levels;
#[path = "../../../../tests/support/process.rs"]
mod process;
#[path = "../../../../tests/support/program.rs"]
mod program;
#[path = "../../../../tests/support/run.rs"]
mod run;

pub use self::{files::*, process::*, program::*, run::*};

/// The program that the shared helpers run.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_coil-cli");

/// The JSON that a command has printed. The command must have succeeded.
#[track_caller]
pub fn printed_json(output: std::process::Output) -> serde_json::Value {
    json(&printed(output))
}
