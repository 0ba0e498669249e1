//! Whole-game tests, in one binary because each further one would link the engine again.

mod support;

mod accessibility;
mod answering;
mod backup;
mod bird;
#[cfg(target_os = "linux")]
mod board_pictures;
mod bookkeeping;
mod challenges;
mod cli;
mod daily;
mod earned;
mod finding;
mod fitting;
mod flow;
mod fonts;
mod fuzz;
mod input;
#[cfg(feature = "inspector")]
mod inspector;
mod languages;
mod medals;
mod menus;
mod mode_files;
mod own_modes;
mod party;
mod pilots;
mod plugins;
mod properties;
mod released_api;
mod replays;
mod rules;
mod shipped_modes;
mod snapshots;
mod splits;
mod storage;
mod structure;
mod touch;
mod twists;
#[cfg(target_os = "linux")]
mod window;
