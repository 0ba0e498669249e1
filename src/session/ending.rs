//! The one way out of a run.
//!
//! Whatever takes a run's place, and quitting, triggers [`LeaveRun`]: the run either waits in
//! Continue or is closed. A run that has ended or is given up is closed at once.

use bevy::{prelude::*, window::ExitSystems};
use coil_rules::{
    catalog::Catalog,
    game::{Run, Snapshot},
};

use super::{RunSplits, Session, events::*, resume::ContinueSlot};
use crate::storage::{LastRun, Stored};

pub(super) fn plugin(app: &mut App) {
    let leave_run = |mut commands: Commands| commands.trigger(LeaveRun);
    app.add_observer(leave)
        .add_observer(close)
        .add_systems(
            RunFixedMainLoop,
            close_if_ended.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_systems(
            Last,
            leave_run.run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

fn close_if_ended(run: Res<Run>, session: Res<Session>, mut commands: Commands) {
    if !run.is_playing() && session.is_open() {
        commands.trigger(CloseAttempt);
    }
}

fn leave(_: On<LeaveRun>, mut slot: ContinueSlot, mut commands: Commands) {
    if !slot.run.is_playing() || !slot.save() {
        commands.trigger(CloseAttempt);
    }
}

fn close(_: On<CloseAttempt>, run: Res<Run>, mut session: ResMut<Session>, mut commands: Commands) {
    if !session.is_open() {
        return;
    }
    session.attempt.is_closed = true;
    if !run.is_playing() || run.tick() > 0 {
        commands.trigger(RunOver(run.outcome()));
        commands.run_system_cached(Snapshot::of.pipe(keep_result));
    }
}

fn keep_result(
    In(end): In<Snapshot>,
    mut slot: ContinueSlot,
    (splits, catalog): (Res<RunSplits>, Res<Catalog>),
    mut last_run: ResMut<Stored<LastRun>>,
) {
    let code = slot.replay_so_far().and_then(|replay| replay.encode().ok());
    if code.is_some() {
        last_run.replace(LastRun {
            replay: code.clone(),
        });
    }
    let medal_held = |slot: &ContinueSlot| {
        slot.session
            .medals(&slot.mode, &catalog, &slot.scores.records)?
            .1
    };
    let held = medal_held(&slot);
    // The records come first, so that a kill in between leaves the run in both places and not in none.
    let today = slot.scores.calendar.local_date();
    let entry = slot.scores.file(
        &slot.session,
        &slot.mode,
        &end,
        splits.0.clone(),
        code,
        today,
    );
    if !slot.save() {
        slot.forget();
    }
    slot.session.attempt.new_medal = medal_held(&slot).filter(|&medal| Some(medal) > held);
    slot.session.attempt.is_record = entry.is_some_and(|entry| slot.scores.is_record(&entry));
}
