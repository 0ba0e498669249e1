//! A run against the ghost of a replay. Any session that people play can have one.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::{Run, Sim},
    replay::{Ghost, Replay},
};

use crate::session::{Session, events::Launched};

/// How many ticks of the ghost's replay are played ahead in a frame. They take about a millisecond,
/// and most replays are done within a few frames.
const TICKS_PER_FRAME: u32 = 400;
/// So many more snakes add about as much to a tick as it costs with one.
const SNAKES_PER_TICK_COST: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostEnding>()
        .add_observer(add_ghost)
        .add_systems(Update, find_ghost_ending);
}

/// The end of the run that is being raced, once it is known, so that a race always has a winner.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GhostEnding(pub Option<Run>);

/// Returns the replay that people are racing. In the viewer the session's replay is only shown.
fn raced_replay(session: &Session) -> Option<&Arc<Replay>> {
    if !session.is_played() {
        return None;
    }
    session.replay.as_ref()
}

/// Adds the ghost to a run that has just been launched, at the same tick as the run.
fn add_ghost(_: On<Launched>, session: Res<Session>, run: Res<Run>, mut commands: Commands) {
    if let Some(replay) = raced_replay(&session) {
        commands.insert_resource(Ghost::beside(replay, &run));
    }
}

/// A copy of the raced replay that is being played ahead of the race.
struct Lookahead {
    replay: Arc<Replay>,
    sim: Sim,
}

/// Plays the raced replay to its end, a little in each frame, and stores that as [`GhostEnding`].
fn find_ghost_ending(
    session: Res<Session>,
    mut lookahead: Local<Option<Lookahead>>,
    mut ending: ResMut<GhostEnding>,
) {
    // The replays are compared by their addresses, since this runs in every frame.
    let raced = raced_replay(&session);
    let known = lookahead.as_ref().map(|lookahead| &lookahead.replay);
    if raced.map(Arc::as_ptr) != known.map(Arc::as_ptr) {
        *lookahead = raced.map(|replay| Lookahead {
            replay: replay.clone(),
            sim: replay.play(),
        });
        ending.set_if_neq(GhostEnding(None));
    }

    if ending.0.is_some() {
        return;
    }
    let Some(Lookahead { replay, sim }) = &mut *lookahead else {
        return;
    };
    let snakes = replay.mode.snake_count() as u32;
    for _ in 0..TICKS_PER_FRAME / (1 + snakes / SNAKES_PER_TICK_COST) {
        if !sim.run().is_playing() || sim.run().tick() >= replay.last_tick {
            ending.0 = Some(sim.run().clone());
            return;
        }
        sim.tick();
    }
}
