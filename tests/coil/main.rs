//! Whole-game tests, in one binary because each further one would link the engine again.

mod support;

mod accessibility;
mod answering;
mod backup;
mod bird;
mod bookkeeping;
mod challenges;
mod cli;
mod daily;
mod earned;
mod fitting;
mod flow;
mod fonts;
mod fuzz;
mod input;
#[cfg(feature = "inspector")]
mod inspector;
mod languages;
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
mod storage;
mod structure;
mod touch;
mod twists;
#[cfg(target_os = "linux")]
mod window;
