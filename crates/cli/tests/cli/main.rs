//! Tests the commands, through the `coil-cli` program.

mod support;

mod arena;
mod checking;
mod commands;
mod comparing;
mod crowds;
mod daily;
mod duels;
#[cfg(target_os = "linux")]
mod guests;
mod importing;
mod journey;
mod party_starts;
mod recording;
mod solving;
mod taking_over;
mod turns;
