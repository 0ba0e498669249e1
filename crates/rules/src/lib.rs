//! The rules of Coil, with no window, sound or device. A run is a [`Mode`](mode::Mode), a seed and
//! a list of [`Press`](game::Press)es.
//!
//! Start reading at [`game`], and play a run with [`Sim`](game::Sim).

pub mod catalog;
pub mod game;
pub mod grid;
#[cfg(feature = "inspector")]
pub mod history;
pub mod ids;
pub mod keyfile;
pub mod localization;
pub mod mode;
pub mod pilot;
pub mod replay;
pub mod translation;
pub mod twist_api;
pub mod twists;
