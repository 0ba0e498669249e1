//! The pilots that come with Coil. Each sees only the [`Sight`] that a pilot of your own would.
//!
//! `greedy` is the one to read first. All of them plan on a `Field`, which says when each cell will
//! be clear. `docs/pilots.md` says how well each plays.

mod careful;
mod champion;
mod field;
mod flood;
mod greedy;
mod hunter;
mod markers;
mod next_cell;
mod patience;
mod perfect;

use coil_rules::pilot::{Pilot, Sight, SnakeSight};

use self::{next_cell::WithNextCell, patience::WithPatience};

/// Every name that [`pilot_named`] knows.
pub const NAMES: [&str; 5] = ["greedy", "careful", "hunter", "perfect", "champion"];

/// The pilots that a party offers as opponents, from the weakest to the strongest.
pub const OPPONENTS: [&str; 4] = ["greedy", "careful", "hunter", "champion"];

/// The pilot that steers a snake which nobody else has been given.
pub const STAND_IN: &str = "careful";

/// One of the pilots that come with Coil: `greedy`, `careful`, `hunter`, `champion` or `perfect`.
pub fn pilot_named(name: &str) -> Option<Box<dyn Pilot>> {
    let pilot = match name.to_ascii_lowercase().as_str() {
        "greedy" => new_pilot::<WithPatience<greedy::Greedy>>(),
        "careful" => new_pilot::<careful::Careful>(),
        "hunter" => new_pilot::<WithPatience<hunter::Hunter>>(),
        "champion" => new_pilot::<WithPatience<champion::Champion>>(),
        "perfect" => new_pilot::<perfect::Perfect>(),
        _ => return None,
    };
    Some(pilot)
}

fn new_pilot<P: Pilot + Default>() -> Box<dyn Pilot> {
    Box::<WithNextCell<P>>::default()
}
