//! The pilots, on the rules alone.

mod support;

mod foraging;
mod pilots;
mod replays;
mod tiles;
mod twists;
