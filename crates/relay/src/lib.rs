//! The relay for Coil's online rooms. It passes messages on, knows no rules and stores nothing.
//!
//! A page needs only the [`protocol`].

#[cfg(not(target_arch = "wasm32"))]
pub mod command;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
