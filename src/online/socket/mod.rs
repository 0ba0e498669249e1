//! A WebSocket that is polled once a frame, and what else only the desktop or the page can tell.

#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub(super) use host::*;

/// With the system's words for the cause, if it has any.
pub(super) struct Closed(pub String);
