//! The one way out of a run.
//!
//! Whatever takes a run's place, and quitting, goes through [`leave`]: the run either waits in
//! Continue or is [`close`]d. A run that has ended or is given up is closed at once.

use bevy::{prelude::*, window::ExitSystems};

use super::{Purpose, Session, replay_so_far, resume, scoring};
use crate::{
    game::{Run, Snapshot},
    storage::{LastRun, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        close.run_if(has_just_ended).in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    )
    .add_systems(Last, leave.run_if(on_message::<AppExit>).after(ExitSystems));
}

fn has_just_ended(run: Res<Run>, session: Res<Session>) -> bool {
    !run.is_playing() && session.is_open()
}

pub(super) fn leave(world: &mut World) {
    if !world.resource::<Run>().is_playing() || !resume::save(world) {
        close(world);
    }
}

/// Does all the bookkeeping of an attempt, once.
pub(super) fn close(world: &mut World) {
    if !world.resource::<Session>().is_open() {
        return;
    }
    let (position, mut session) = (Snapshot::of(world), world.resource_mut::<Session>());
    session.attempt.is_closed = true;
    if position.run().is_playing() && position.run().tick() == 0 {
        return;
    }
    if let Purpose::Party(party) = &mut session.purpose {
        party.count_round(position.run().outcome(), 1);
    }

    let code = replay_so_far(world).and_then(|replay| replay.encode().ok());
    if code.is_some() {
        world.resource_mut::<Stored<LastRun>>().replace(LastRun { replay: code.clone() });
    }
    // The records come first, so that a kill in between leaves the run in both places and not in none.
    let session = world.resource::<Session>().clone();
    let entry = scoring::file(world, &session, &position, code);
    if !resume::save(world) {
        resume::forget(world);
    }
    world.resource_mut::<Session>().attempt.is_record =
        entry.is_some_and(|entry| scoring::is_record(world.resource(), &entry));
}
