//! The relay for Coil's online rooms. It passes messages on, knows no rules and stores nothing.
//!
//! The web build of the game needs only the [`protocol`], so the server is left out of it.

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
