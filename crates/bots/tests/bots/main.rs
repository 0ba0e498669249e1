//! Tests the pilots on the rules alone, with no window.

mod support;

mod crowd;
mod foraging;
mod hints;
mod pilots;
mod plans;
mod replays;
mod tiles;
mod twists;
