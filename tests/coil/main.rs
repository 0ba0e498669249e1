//! Tests of the whole game. They are all in one binary, because each further one would link the
//! engine again. `support/game.rs` has the `Game` that most of them drive.

mod support;

mod accessibility;
mod arrivals;
mod backup;
mod battlesnake;
mod bird;
#[cfg(target_os = "linux")]
mod board_pictures;
mod bookkeeping;
mod challenges;
mod cli;
mod crowd;
mod daily;
mod daily_puzzle;
mod damage;
mod dashing;
mod earned;
mod editor;
mod feel;
#[cfg(target_os = "linux")]
mod file_dialog;
mod fitting;
mod flow;
mod fonts;
mod friends;
#[cfg(target_os = "linux")]
mod guests;
mod hints;
mod idle;
mod input;
#[cfg(feature = "inspector")]
mod inspector;
#[cfg(unix)]
mod interrupted_writes;
mod journey;
mod languages;
mod medals;
mod menus;
// The example opens the egui inspector, which comes with this feature.
#[cfg(feature = "inspector")]
mod minimal_example;
mod mixing;
#[cfg(feature = "online")]
mod online;
mod own_modes;
mod party;
mod plugins;
mod responsiveness;
mod samples;
mod screens;
mod shipped_modes;
mod snapshots;
mod splits;
mod storage;
mod structure;
mod taking_over;
mod touch;
mod turns;
mod twist_api;
mod twist_settings;
mod two_devices;
mod unfinished;
mod visibility;
#[cfg(target_os = "linux")]
mod window;
mod window_size;
