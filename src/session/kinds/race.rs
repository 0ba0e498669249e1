//! A run against the ghost of a replay. Any session that people play can have one.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::{Run, Sim},
    replay::{Ghost, Replay},
};

use crate::session::{Session, events::Launched};

/// About a millisecond's worth. Most ghosts are done within a few frames.
const TICKS_PER_FRAME: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostEnding>()
        .add_observer(add_ghost)
        .add_systems(Update, play_ahead);
}

/// The end of the run that is being raced, once it is known, so that a race always has a winner.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GhostEnding(pub Option<Run>);

fn rival(session: &Session) -> Option<&Arc<Replay>> {
    session.replay.as_ref().filter(|_| session.is_played())
}

fn add_ghost(_: On<Launched>, session: Res<Session>, run: Res<Run>, mut commands: Commands) {
    if let Some(replay) = rival(&session) {
        commands.insert_resource(Ghost(replay.play_to(run.tick())));
    }
}

fn play_ahead(
    session: Res<Session>,
    mut ahead: Local<Option<(Arc<Replay>, Sim)>>,
    mut ending: ResMut<GhostEnding>,
) {
    if rival(&session).map(Arc::as_ptr) != ahead.as_ref().map(|(replay, _)| Arc::as_ptr(replay)) {
        *ahead = rival(&session).map(|replay| (replay.clone(), replay.play()));
        ending.set_if_neq(GhostEnding(None));
    }
    let (Some((replay, sim)), None) = (&mut *ahead, &ending.0) else {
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
