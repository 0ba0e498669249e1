//! Online play, with the real relay on loopback and on the real clock.

mod lobby;
pub mod network;
mod rounds;
mod steering;
