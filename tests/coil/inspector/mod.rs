//! The inspector, used with the mouse and the keyboard. `driver.rs` finds and clicks its widgets.

mod board;
mod debugging;
mod driver;
mod entities;
mod keys;
mod odd_numbers;
mod pilots;
mod remote;
mod saving;
mod time;
mod wandering;
