//! Ends a run, and stores its result. This is the only way out of a run.
//!
//! Quitting triggers [`LeaveRun`], and so does whatever takes a run's place. The run then either
//! waits in Continue or is closed. A run that has ended or is given up is closed at once.

use bevy::{prelude::*, window::ExitSystems};
use coil_rules::{
    catalog::Catalog,
    game::{Run, Snapshot},
    mode::{Medal, RunResult},
};

use super::{RunSplits, Session, events::*, resume::ContinueSlot};
use crate::storage::{LastRun, Stored};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave)
        .add_observer(close)
        .add_systems(
            RunFixedMainLoop,
            close_if_ended.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_systems(
            Last,
            request_leave
                .run_if(on_message::<AppExit>)
                .after(ExitSystems),
        );
}

/// Leaves the run when the program quits.
fn request_leave(mut commands: Commands) {
    commands.trigger(LeaveRun);
}

/// Closes the attempt in the frame in which its run ends.
fn close_if_ended(run: Res<Run>, session: Res<Session>, mut commands: Commands) {
    if !run.is_playing() && session.is_open() {
        commands.trigger(CloseAttempt);
    }
}

/// Saves the run for Continue, or closes it if it cannot be continued.
fn leave(_: On<LeaveRun>, mut slot: ContinueSlot, mut commands: Commands) {
    let is_saved = slot.run.is_playing() && slot.save();
    if !is_saved {
        commands.trigger(CloseAttempt);
    }
}

/// Closes the attempt, once. One that never began leaves no result.
fn close(_: On<CloseAttempt>, run: Res<Run>, mut session: ResMut<Session>, mut commands: Commands) {
    if !session.is_open() {
        return;
    }
    session.attempt.is_closed = true;

    let has_begun = !run.is_playing() || run.tick() > 0;
    if has_begun {
        commands.trigger(RunOver(run.outcome()));
        // `pipe` hands what the first system returns to the second, as its `In` parameter.
        commands.run_system_cached(Snapshot::of.pipe(store_result));
    }
}

/// Stores the run as the last run and in the records, and notes what it has earned.
fn store_result(
    In(end): In<Snapshot>,
    mut slot: ContinueSlot,
    splits: Res<RunSplits>,
    catalog: Res<Catalog>,
    mut last_run: ResMut<Stored<LastRun>>,
) {
    let code = slot.replay_so_far().and_then(|replay| replay.encode().ok());
    if code.is_some() {
        last_run.replace(LastRun {
            replay: code.clone(),
        });
    }

    // The run enters the records before it leaves the unfinished runs. If the program is killed in
    // between, the run is in both places rather than in neither.
    let medal_before = medal_held(&slot, &catalog);
    let ranking = slot
        .session
        .kind
        .ranking(&slot.mode, slot.session.aids().pace);
    let best_before = ranking.and_then(|ranking| slot.scores.records.best(ranking));
    slot.session.attempt.best_before = best_before.map(RunResult::from);
    let today = slot.scores.calendar.local_date();
    let entry = slot.scores.file(
        &slot.session,
        &slot.mode,
        &end,
        splits.0.clone(),
        code,
        today,
    );
    slot.save_or_forget();

    let medal = medal_held(&slot, &catalog);
    slot.session.attempt.new_medal = if medal > medal_before { medal } else { None };
    slot.session.attempt.is_record = entry.is_some_and(|entry| slot.scores.is_record(&entry));
}

/// Returns the best medal that the player holds for the rules of the run in the world.
fn medal_held(slot: &ContinueSlot, catalog: &Catalog) -> Option<Medal> {
    let records = &slot.scores.records;
    slot.session.medals(&slot.mode, catalog, records)?.held
}
