//! Brings in the helpers that these tests share with those of the other packages.

#![allow(
    dead_code,
    unused_imports,
    reason = "each package uses only some of it"
)]

#[path = "../../../../tests/support/files.rs"]
mod files;
#[path = "../../../../tests/support/levels.rs"]
pub mod levels;
#[path = "../../../../tests/support/run.rs"]
mod run;
#[path = "../../../../tests/support/twist_cases.rs"]
pub mod twist_cases;

pub use self::{files::*, run::*};
