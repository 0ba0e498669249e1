//! Rules that a key of the mode turns on, or that only some runs need. Each is a system that runs
//! just before or after one of the core's, so that the core need not know of it.

pub(super) mod blocking_edges;
pub(super) mod leaving;
mod lumps;
mod patrol;
pub(super) mod swapping_ends;
pub(super) mod timed_food;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Body, Run, Ticking};
use crate::mode::{Edge, Mode, Reverse};

/// The set of the systems in this folder that most runs never need.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SpecialRules;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        SpecialRules.in_set(Ticking).run_if(may_be_needed),
    );
    app.add_plugins((
        blocking_edges::plugin,
        leaving::plugin,
        lumps::plugin,
        patrol::plugin,
        swapping_ends::plugin,
        timed_food::plugin,
    ));
}

/// Whether any system of the set may have work in this tick. A new one must add its case here.
///
/// Starting a system costs more than most of these do, so one condition skips them all. Bevy asks
/// a set's condition once a tick, before the first of the set's systems.
fn may_be_needed(mode: Res<Mode>, run: Res<Run>, bodies: Query<&Body>) -> bool {
    let is_turned_on_by_key =
        mode.board.edge == Edge::Block || mode.snake.reverse == Reverse::Swap || mode.snake.patrol;
    let has_lumps = bodies.iter().any(|body| body.lumps > 0);
    is_turned_on_by_key || has_lumps || !run.departures.is_empty()
}
