//! What the tests play with: the whole game without a window, the `coil` program, and the rules
//! alone, steered by a script.

pub mod calendar;
#[cfg(target_os = "linux")]
pub mod desktop;
mod devices;
pub mod friends;
mod game;
pub mod languages;
mod player;
pub mod screenshots;
mod stored;
pub mod twists;
pub mod windowless;

// The tests of the other packages use these too.
#[expect(dead_code, reason = "the other packages use the rest")]
#[path = "../../support/files.rs"]
mod files;
#[cfg(target_os = "linux")]
#[path = "../../support/guests.rs"]
pub mod guests;
#[path = "../../support/levels.rs"]
pub mod levels;
#[path = "../../support/process.rs"]
mod process;
#[expect(dead_code, reason = "the other packages use the rest")]
#[path = "../../support/program.rs"]
mod program;
#[cfg(feature = "online")]
#[path = "../../support/relay.rs"]
mod relay;
#[path = "../../support/run.rs"]
mod run;
#[expect(dead_code, reason = "the rules' own tests use the rest")]
#[path = "../../support/twist_cases.rs"]
pub mod twist_cases;

#[cfg(feature = "online")]
pub use self::relay::Relay;
pub use self::{
    files::*,
    game::{Action, FRAME, Game, next_seed},
    player::{MAX_MENU_STEPS, TO_PARTY},
    process::*,
    program::*,
    run::*,
};

/// The program that `program.rs` runs.
const PROGRAM: &str = env!("CARGO_BIN_EXE_coil");
/// The command that `relay.rs` starts.
#[cfg(feature = "online")]
const RELAY: &[&str] = &[PROGRAM, "relay"];
