//! A WebSocket that is polled once a frame, and the few other things that online play needs
//! from its platform.
//!
//! `desktop.rs` and `page.rs` offer the same items, and each build has one of the two.

#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub(super) use host::*;

/// The error of a socket that has closed. It holds the system's words for the cause, which may be
/// empty.
pub(super) struct Closed(pub String);
