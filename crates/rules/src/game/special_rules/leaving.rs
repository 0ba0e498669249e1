//! When a player leaves an online round, their snake dies in the next tick and never comes back.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use super::SpecialRules;
use crate::{
    game::{Died, Head, Run, Tick, collision::detect_collisions, outcome::is_in_run},
    mode::Mode,
};

/// The word for what such a snake died of.
const LEFT: &str = "left";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_departure);
    // A player's first death in a tick is the one that counts, so leaving wins over a crash.
    app.add_systems(
        FixedUpdate,
        kill_abandoned_snakes
            .in_set(Tick::Collide)
            .in_set(SpecialRules)
            .before(detect_collisions),
    );
}

/// Trigger this when the player of this number leaves the run.
#[derive(Event, Clone, Copy)]
pub struct Leave(pub usize);

/// The record that a player has left a run.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Departure {
    /// The player, counting from 0.
    pub player: usize,
    /// How many ticks had run by then.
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
    let is_still_playing = heads
        .iter()
        .any(|head| head.player == player && is_in_run(head, &mode, &run));
    if !run.is_playing() || !is_still_playing {
        return;
    }

    let tick = run.tick;
    run.departures.push(Departure { player, tick });
    run.departures.sort_unstable();

    // A snake that is waiting to come back to life cannot die again, so it is only relabelled.
    for mut head in &mut heads {
        if head.player == player && !head.is_alive() {
            head.killer = Some(LEFT);
        }
    }
}

fn kill_abandoned_snakes(heads: Query<&Head>, run: Res<Run>, mut deaths: MessageWriter<Died>) {
    let mut abandoned = Vec::new();
    for head in &heads {
        if head.is_alive() && run.has_left(head.player) {
            abandoned.push(Died::by(LEFT, head));
        }
    }
    // A query has no fixed order, but every game in the room must report the same deaths.
    abandoned.sort_by_cached_key(|death| death.snake);
    for death in abandoned {
        deaths.write(death);
    }
}
