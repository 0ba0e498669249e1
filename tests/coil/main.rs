//! Whole-game tests, in one binary because each further one would link the engine again.

mod support;

mod accessibility;
mod answering;
mod arena;
mod arrivals;
mod backup;
mod bird;
#[cfg(target_os = "linux")]
mod board_pictures;
mod bookkeeping;
mod challenges;
mod checking;
mod cli;
mod crowds;
mod daily;
mod damage;
mod dozing;
mod earned;
mod editor;
#[cfg(target_os = "linux")]
mod file_dialog;
mod finding;
mod fitting;
mod flow;
mod fonts;
mod foraging;
mod fuzz;
#[cfg(target_os = "linux")]
mod guests;
mod importing;
mod input;
#[cfg(feature = "inspector")]
mod inspector;
mod journey;
mod languages;
mod medals;
mod menus;
mod mode_files;
#[cfg(feature = "online")]
mod online;
mod own_modes;
mod party;
mod party_starts;
mod pilots;
mod plugins;
mod properties;
mod recording;
mod released_api;
mod replays;
mod rules;
mod samples;
mod shipped_modes;
mod snapshots;
mod solving;
mod splits;
mod storage;
mod structure;
mod tiles;
mod touch;
mod turns;
mod twists;
mod two_devices;
mod unfinished;
#[cfg(target_os = "linux")]
mod window;
mod window_size;
