//! Online play, with the real relay on loopback and on the real clock.

mod lobby;
pub mod network;
mod relay;
mod rounds;
mod steering;
