//! Takes the snake of a player who has left out of the run, for good.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::{Head, Run, outcome::is_in_run};
use crate::mode::Mode;

/// What such a snake is said to have died of.
pub(super) const LEFT: &str = "left";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_departure);
}

/// This player's snake dies in the next tick, and does not come back.
#[derive(Event, Clone, Copy)]
pub struct Leave(pub usize);

/// A player has left a run.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Departure {
    /// Who.
    pub player: usize,
    /// How many ticks had run.
    pub tick: u32,
}

impl Run {
    /// Whether this player has gone for good.
    pub fn has_left(&self, player: usize) -> bool {
        self.departures
            .iter()
            .any(|departure| departure.player == player)
    }
}

fn note_departure(
    leave: On<Leave>,
    mut heads: Query<&mut Head>,
    mode: Res<Mode>,
    mut run: ResMut<Run>,
) {
    let Leave(player) = *leave;
    if run.is_playing()
        && heads
            .iter()
            .any(|head| head.player == player && is_in_run(head, &mode, &run))
    {
        let tick = run.tick;
        run.departures.push(Departure { player, tick });
        run.departures.sort_unstable();
        for mut waiting in heads
            .iter_mut()
            .filter(|head| head.player == player && !head.is_alive())
        {
            waiting.killer = Some(LEFT);
        }
    }
}
