//! What these tests share with those of the other packages.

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

const RELAY: &[&str] = &[env!("CARGO_BIN_EXE_coil-relay")];
