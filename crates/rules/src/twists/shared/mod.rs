//! What several twists need.

mod floor;
mod servings;

use bevy_ecs::prelude::*;

pub(super) use self::{
    floor::{Spread, anywhere},
    servings::{Attached, Cover, Servings, tidy_up},
};
use crate::{
    game::{Ate, Expires, Moment, Run},
    grid::{Cell, Grid},
};

/// The meals of this tick. A bad fruit is none.
pub(super) fn meals(ate: &mut MessageReader<Ate>) -> Vec<Ate> {
    ate.read().copied().filter(|meal| meal.points > 0).collect()
}

pub(super) fn expire(things: Query<(Entity, &Expires)>, run: Res<Run>, mut commands: Commands) {
    for (thing, _) in things.iter().filter(|(_, expires)| expires.until <= run.tick()) {
        commands.entity(thing).despawn();
    }
}

impl Expires {
    pub(super) fn after(ticks: u32, run: &Run) -> Self {
        Self { until: run.tick().saturating_add(ticks) }
    }
}

pub(super) trait Announce {
    /// Has the moment of this name shown and sounded.
    fn announce(&mut self, moment: &'static str, cell: Cell);
}

impl Announce for Commands<'_, '_> {
    fn announce(&mut self, moment: &'static str, cell: Cell) {
        self.write_message(Moment(moment, cell));
    }
}

/// Whether one cell is in the 3×3 around the other.
pub(super) fn is_beside(grid: Grid, a: Cell, b: Cell) -> bool {
    grid.distance(a, Cell { y: a.y, ..b }) <= 1 && grid.distance(a, Cell { x: a.x, ..b }) <= 1
}
