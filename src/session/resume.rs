//! Saves the run in progress, so that closing the game loses nothing.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attempt, Help, Purpose, Screen, Session, go, launch::take_up, replay_so_far, seats};
use crate::{
    game::Run,
    notice::notify,
    replay::{Encoder, Recording, Replay, ReplayError},
    storage::{Document, Shelf, Stored, keep},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Codes>()
        .add_plugins(keep::<SavedRun>)
        .add_systems(OnEnter(Screen::Paused), save)
        .add_systems(
            Last,
            save.run_if(is_due.or_else(on_message::<AppExit>)).after(bevy::window::ExitSystems),
        );
}

#[derive(Serialize, Deserialize, Default, Clone)]
pub(crate) struct SavedRun {
    pub run: Option<Unfinished>,
}

#[derive(Serialize, Deserialize, Clone)]
pub(crate) struct Unfinished {
    /// The name and the score are only for the menu to show.
    pub name: String,
    pub score: u32,
    replay: String,
    purpose: Purpose,
    listing: Option<String>,
    keeps_seed: bool,
    ghost: Option<String>,
    tweaked: bool,
    help: Option<Help>,
    pace: u32,
}

impl Document for SavedRun {
    const FILE: &str = "saved-run.json";
    const DURABLE: bool = false;
}

/// What stays the same from one save of a run to the next.
#[derive(Resource, Default)]
struct Codes {
    encoder: Encoder,
    ghost: Option<(Arc<Replay>, Option<String>)>,
}

impl Codes {
    fn of_ghost(&mut self, ghost: Arc<Replay>) -> Option<String> {
        self.ghost.take_if(|(known, _)| !Arc::ptr_eq(known, &ghost));
        let (_, code) = self.ghost.get_or_insert_with(|| (ghost.clone(), ghost.encode().ok()));
        code.clone()
    }
}

fn is_due(
    run: Res<Run>,
    recording: Res<Recording>,
    time: Res<Time<Real>>,
    mut saved: Local<(Duration, u32, usize)>,
) -> bool {
    let (at, tick, presses) = *saved;
    let due = time.elapsed() >= at + Shelf::SAVE_INTERVAL
        && (run.tick(), recording.0.len()) != (tick, presses);
    if due {
        *saved = (time.elapsed(), run.tick(), recording.0.len());
    }
    due
}

/// Saves the run, if people are in the middle of one.
pub(super) fn save(world: &mut World) {
    let (session, run) = (world.resource::<Session>(), world.resource::<Run>());
    if !session.is_played() || !run.is_playing() || run.tick() == 0 {
        return;
    }
    let (replay, ghost) = (replay_so_far(world), session.replay.clone());
    let mut codes = world.resource_mut::<Codes>();
    let Some(replay) = replay.and_then(|replay| codes.encoder.encode(&replay).ok()) else {
        return;
    };
    let ghost = ghost.and_then(|ghost| codes.of_ghost(ghost));
    let (session, run) = (world.resource::<Session>(), world.resource::<Run>());
    let unfinished = Unfinished {
        name: session.mode.name(),
        score: run.top_score(),
        replay,
        purpose: session.purpose.clone(),
        listing: session.listing.clone(),
        keeps_seed: session.seed.is_some(),
        ghost,
        tweaked: session.tweaked,
        help: session.attempt.help,
        pace: session.attempt.pace,
    };
    world.resource_mut::<Stored<SavedRun>>().replace(SavedRun { run: Some(unfinished) });
}

/// Forgets the saved run, if the run in the world has taken its place.
pub(super) fn discard(world: &mut World) {
    let replaced = world.resource::<Session>().is_played() && world.resource::<Run>().tick() > 0;
    if replaced && world.resource::<Stored<SavedRun>>().run.is_some() {
        world.resource_mut::<Stored<SavedRun>>().replace(SavedRun::default());
    }
}

/// Returns to the saved run, paused.
pub(crate) fn resume(world: &mut World) {
    match world.resource::<Stored<SavedRun>>().run.clone().map(Unfinished::open) {
        Some(Ok((session, replay))) => {
            let tweaked = session.tweaked;
            take_up(world, session, &replay);
            if tweaked {
                super::dress(world);
            }
            go(world, Screen::Paused);
        }
        Some(Err(error)) => notify(world, format!("Cannot continue: {error}.")),
        None => {}
    }
}

impl Unfinished {
    fn open(self) -> Result<(Session, Replay), ReplayError> {
        let replay = Replay::decode(&self.replay)?;
        let mut session = Session {
            listing: self.listing,
            seed: self.keeps_seed.then_some(replay.seed),
            replay: self.ghost.map(Replay::decode).transpose()?.map(Arc::new),
            tweaked: self.tweaked,
            ..Session::new(self.purpose, replay.mode.clone())
        };
        session.attempt = Attempt {
            seats: seats::for_session(&session),
            help: self.help,
            pace: self.pace,
            ..default()
        };
        Ok((session, replay))
    }
}
