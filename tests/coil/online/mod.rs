//! Online play, with the real relay on the loopback interface, and on the real clock.

mod entrance;
mod lobby;
mod matches;
mod mishaps;
pub mod network;
mod proxy;
mod rounds;
mod steering;
