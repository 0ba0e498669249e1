//! Everything that steers a snake by thinking: Coil's own pilots, the solver, and bots that run in
//! other programs.

#[cfg(not(target_arch = "wasm32"))]
pub mod battlesnake;
pub mod pilots;
pub mod solution;
pub mod solver;
