//! The pilots that come with Coil. Each sees only the [`Sight`] that a pilot of your own would.

mod careful;
mod champion;
mod field;
mod greedy;
mod hunter;
mod patience;
mod perfect;
mod signs;

use coil_rules::pilot::{Pilot, Sight, SnakeSight};

use self::patience::WithPatience;

/// All that [`pilot_named`] knows.
pub const NAMES: [&str; 5] = ["greedy", "careful", "hunter", "perfect", "champion"];
/// Those that a party offers, from the weakest to the strongest.
pub const OPPONENTS: [&str; 4] = ["greedy", "careful", "hunter", "champion"];

/// It steers a snake that nobody else has been given.
pub const STAND_IN: &str = "careful";

/// One of the pilots that come with Coil: `greedy`, `careful`, `hunter`, `champion` or `perfect`.
pub fn pilot_named(name: &str) -> Option<Box<dyn Pilot>> {
    Some(match name.to_ascii_lowercase().as_str() {
        "greedy" => Box::<WithPatience<greedy::Greedy>>::default(),
        "careful" => Box::<careful::Careful>::default(),
        "hunter" => Box::<WithPatience<hunter::Hunter>>::default(),
        "champion" => Box::<WithPatience<champion::Champion>>::default(),
        "perfect" => Box::<perfect::Perfect>::default(),
        _ => return None,
    })
}
