//! The rules, with no window and no pilot.

mod support;

mod fuzz;
mod mode_files;
mod properties;
mod record_keys;
mod replays;
mod tick;
mod tiles;
mod twists;
