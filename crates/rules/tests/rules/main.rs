//! Tests the rules alone, with no window and no pilot.
//!
//! Most tests steer a run with a script, such as `"U..[DL]"`. A letter is a press and then a tick,
//! a dot is a tick with no press, and the presses in brackets all come before one tick.

mod crashes;
mod support;

mod battlesnake;
mod fuzz;
#[cfg(feature = "inspector")]
mod history;
mod mode_files;
#[cfg(feature = "inspector")]
mod positions;
mod properties;
mod record_keys;
mod replays;
mod signed_runs;
mod tick;
mod tiles;
mod twists;
