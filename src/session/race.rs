//! Finds out how the ghost's run ends, so that a race has a winner whenever the player's does.

use std::sync::Arc;

use bevy::prelude::*;

use super::Session;
use crate::{
    game::{Run, Sim},
    replay::Replay,
};

/// About a millisecond's worth. Most ghosts are done within a few frames.
const TICKS_PER_FRAME: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostEnding>().init_non_send::<Ahead>().add_systems(Update, play_ahead);
}

/// The end of the run that is being raced, once it is known.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GhostEnding(pub Option<Run>);

#[derive(Default)]
struct Ahead(Option<(Arc<Replay>, Sim)>);

fn play_ahead(
    session: Res<Session>,
    mut ahead: NonSendMut<Ahead>,
    mut ending: ResMut<GhostEnding>,
) {
    let ghost = session.replay.as_ref().filter(|_| session.is_played());
    if ghost.map(Arc::as_ptr) != ahead.0.as_ref().map(|(replay, _)| Arc::as_ptr(replay)) {
        ahead.0 = ghost.map(|replay| (replay.clone(), replay.play()));
        ending.set_if_neq(GhostEnding(None));
    }
    let (Some((replay, sim)), None) = (&mut ahead.0, &ending.0) else {
        return;
    };
    for _ in 0..TICKS_PER_FRAME {
        if !sim.run().is_playing() || sim.run().tick() >= replay.last_tick {
            ending.0 = Some(sim.run().clone());
            return;
        }
        sim.tick();
    }
}
