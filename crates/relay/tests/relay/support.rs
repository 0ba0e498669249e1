//! Brings in the helpers that these tests share with those of the other packages.

#![allow(
    dead_code,
    unused_imports,
    reason = "each package uses only some of it"
)]

#[path = "../../../../tests/support/process.rs"]
mod process;
#[path = "../../../../tests/support/relay.rs"]
mod relay;

pub use self::{process::*, relay::*};

/// The command that starts a relay, which the shared helpers run.
const RELAY: &[&str] = &[env!("CARGO_BIN_EXE_coil-relay")];
