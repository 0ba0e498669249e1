//! Keeps the run in progress in Continue, so that closing the game loses nothing.
//!
//! Continue holds one run, for all windows. One that loses its place there is recorded first.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    Party, Purpose, SavedRun, Screen, Session, Unfinished, go, launch::take_up, replay_so_far,
    scoring,
};
use crate::{
    game::Run,
    notice::notify,
    replay::{Encoder, Recording, Replay},
    storage::{Records, Shelf, Stored, keep},
};

pub(super) fn plugin(app: &mut App) {
    let autosave = |world: &mut World| _ = save(world);
    app.init_resource::<Autosave>()
        .add_plugins(keep::<SavedRun>)
        .add_systems(OnEnter(Screen::Paused), autosave)
        .add_systems(Last, autosave.run_if(is_due));
}

/// The run in the world has been put in Continue.
#[derive(Event)]
pub(crate) struct RunSaved;

#[derive(Resource, Default)]
struct Autosave {
    /// The run as this window last put it in Continue or took it from there, and its code.
    known: Option<(Progress, String)>,
    encoder: Encoder,
    ghost: Option<(Arc<Replay>, Option<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    id: u64,
    tick: u32,
    presses: usize,
    is_playing: bool,
}

impl Progress {
    fn of(world: &World) -> Self {
        let (id, run) = (world.resource::<Session>().attempt.id, world.resource::<Run>());
        let presses = world.resource::<Recording>().0.len();
        Self { id, tick: run.tick(), presses, is_playing: run.is_playing() }
    }
}

impl Autosave {
    fn code_of_ghost(&mut self, ghost: Arc<Replay>) -> Option<String> {
        self.ghost.take_if(|(known, _)| !Arc::ptr_eq(known, &ghost));
        let (_, code) = self.ghost.get_or_insert_with(|| (ghost.clone(), ghost.encode().ok()));
        code.clone()
    }

    /// Whether the saved run is an earlier moment of the attempt, with nothing of another window's.
    fn is_behind(&self, id: u64, saved: &Unfinished) -> bool {
        self.known.as_ref().is_some_and(|(known, code)| {
            known.id == id && saved.id() == id && *code == saved.replay
        })
    }
}

fn can_be_continued(session: &Session, run: &Run) -> bool {
    (session.is_open() && run.is_playing() && run.tick() > 0)
        || session.party().is_some_and(Party::is_under_way)
}

fn is_due(
    (session, run): (Res<Session>, Res<Run>),
    time: Res<Time<Real>>,
    (mut tried_at, mut tried_id): (Local<Duration>, Local<u64>),
) -> bool {
    let is_new = *tried_id != session.attempt.id;
    let due = can_be_continued(&session, &run)
        && (is_new || time.elapsed() >= *tried_at + Shelf::SAVE_INTERVAL);
    if due {
        (*tried_at, *tried_id) = (time.elapsed(), session.attempt.id);
    }
    due
}

/// Puts the run in Continue if there is more of it to play, and says whether it is safe.
pub(super) fn save(world: &mut World) -> bool {
    let (session, progress) = (world.resource::<Session>(), Progress::of(world));
    if !can_be_continued(session, world.resource()) {
        return false;
    }
    // If it has lost its place since, it is in the records, or another window has got further.
    if world.resource::<Autosave>().known.as_ref().is_some_and(|(known, _)| *known == progress) {
        return true;
    }
    let (replay, ghost) = (replay_so_far(world), session.replay.clone());
    let mut autosave = world.resource_mut::<Autosave>();
    let Some(code) = replay.and_then(|replay| autosave.encoder.encode(&replay).ok()) else {
        return false;
    };
    let ghost = ghost.and_then(|ghost| autosave.code_of_ghost(ghost));
    let score = world.resource::<Run>().top_score();
    let unfinished = Unfinished::new(world.resource(), score, code.clone(), ghost);
    replace(world, Some(unfinished));
    world.resource_mut::<Autosave>().known = Some((progress, code));
    world.trigger(RunSaved);
    true
}

/// Takes the run in the world out of Continue, if it is there.
pub(super) fn forget(world: &mut World) {
    let id = world.resource::<Session>().attempt.id;
    if current(world).is_some_and(|saved| saved.id() == id) {
        replace(world, None);
    }
}

/// Takes in a run from another device. If Continue is taken, it is recorded as it stands.
pub(super) fn adopt(world: &mut World, run: Unfinished) {
    match current(world) {
        Some(saved) if saved.replay == run.replay => {}
        None if world.resource::<Stored<Records>>().find(run.id()).is_none() => {
            replace(world, Some(run))
        }
        _ => record(world, &run),
    }
}

/// What Continue holds now, whichever window put it there.
fn current(world: &mut World) -> Option<Unfinished> {
    let mut saved = world.resource_mut::<Stored<SavedRun>>();
    saved.sync();
    saved.run.clone()
}

fn replace(world: &mut World, run: Option<Unfinished>) {
    let id = world.resource::<Session>().attempt.id;
    if let Some(old) = current(world)
        && !world.resource::<Autosave>().is_behind(id, &old)
    {
        record(world, &old);
    }
    world.resource_mut::<Stored<SavedRun>>().replace(SavedRun { run });
}

fn record(world: &mut World, saved: &Unfinished) {
    if let Ok((session, replay)) = saved.open()
        && session.counts()
    {
        let position = replay.play_to(u32::MAX).snapshot();
        let code = Replay { aids: session.aids(), ..replay }.encode().ok();
        scoring::file(world, &session, &position, code);
    }
}

/// Returns to the saved run: paused, or at the result of a party's round.
pub(crate) fn resume(world: &mut World) {
    let Some(saved) = current(world) else {
        return notify(world, "That run has been finished in another window.");
    };
    match saved.open() {
        Ok((session, replay)) => {
            let (tweaked, is_closed) = (session.tweaked, session.attempt.is_closed);
            take_up(world, session, &replay);
            world.resource_mut::<Autosave>().known = Some((Progress::of(world), saved.replay));
            if tweaked {
                super::dress(world);
            }
            go(world, if is_closed { Screen::Result } else { Screen::Paused });
        }
        Err(error) => notify(world, format!("Cannot continue: {error}.")),
    }
}

/// Whether Continue holds a run of this very session.
pub(super) fn holds(world: &World, wanted: &Session) -> bool {
    let saved = world.resource::<Stored<SavedRun>>().run.as_ref();
    saved.and_then(|saved| saved.open().ok()).is_some_and(|(session, replay)| {
        session.purpose == Purpose::Play
            && session.listing == wanted.listing
            && session.mode.fingerprint() == wanted.mode.fingerprint()
            && wanted.seed.is_none_or(|seed| seed == replay.seed)
    })
}
