//! Rules that a key of the mode turns on, or that only some runs need. Each is a system that runs
//! just before or after one of the core's, so that the core need not know of it.

pub(super) mod blocking_edges;
mod growth;
pub(super) mod leaving;
mod lumps;
mod patrol;
pub(super) mod swapping_ends;
pub(super) mod timed_food;

use bevy_app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        blocking_edges::plugin,
        growth::plugin,
        leaving::plugin,
        lumps::plugin,
        patrol::plugin,
        swapping_ends::plugin,
        timed_food::plugin,
    ));
}
