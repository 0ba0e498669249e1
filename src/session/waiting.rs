//! What a player can do with an unfinished run: continue it, or end it where it stands.

use bevy::prelude::*;
use coil_rules::{localization::phrase, replay::Replay, twists::Twists};

use super::{ContinueSlot, SavedRuns, Unfinished, events::*, scoring::Scorekeeper};
use crate::{
    notice::Notify,
    screen::{Navigate, Phase},
    storage::{Splits, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_run).add_observer(end_run);
}

/// Returns the run in this slot. If another window has taken it since the menu was drawn, it tells
/// the player so.
fn still_waiting(
    slot: u64,
    saved: &mut Stored<SavedRuns>,
    commands: &mut Commands,
) -> Option<Unfinished> {
    saved.sync();
    let waiting = saved.find(slot).cloned();
    if waiting.is_none() {
        commands.notify("finished-elsewhere");
    }
    waiting
}

/// Launches an unfinished run where it was left.
fn continue_run(
    wanted: On<Continue>,
    mut saved: ResMut<Stored<SavedRuns>>,
    twists: Res<Twists>,
    mut commands: Commands,
) {
    let Some(waiting) = still_waiting(wanted.0, &mut saved, &mut commands) else {
        return;
    };
    // The run moves to a new slot. The window that saved it may still have it open, and must not
    // overwrite what is played here.
    let taken_up = waiting.in_new_slot();
    let (session, replay) = match taken_up.open(&twists) {
        Ok(opened) => opened,
        Err(reason) => {
            commands.notify(phrase!("cannot-continue", reason));
            return;
        }
    };
    saved.edit(move |saved| {
        saved.runs.retain(|run| *run != waiting);
        saved.put(&taken_up);
    });

    let phase = if session.attempt.is_closed {
        Phase::Result
    } else {
        Phase::Paused
    };
    let mode = replay.mode.clone();
    commands.trigger(Launch::after(replay.into(), mode, session));
    commands.trigger(ApplyTheme);
    commands.trigger(Navigate::Run(phase));
    commands.run_system_cached(|mut slot: ContinueSlot| slot.note_as_saved());
}

/// Enters an unfinished run in the records as it stands, and removes it from Continue.
fn end_run(
    wanted: On<EndUnfinished>,
    mut saved: ResMut<Stored<SavedRuns>>,
    mut scores: Scorekeeper,
    twists: Res<Twists>,
    mut commands: Commands,
) {
    let Some(waiting) = still_waiting(wanted.0, &mut saved, &mut commands) else {
        return;
    };
    // The run enters the records before it leaves the unfinished runs. If the program is killed in
    // between, the run is in both places rather than in neither.
    if let Ok((session, replay)) = waiting.open(&twists)
        && session.counts()
    {
        let end = replay.play_to(u32::MAX).snapshot();
        let replay = Replay {
            aids: session.aids(),
            ..replay
        };
        let date = waiting.date.unwrap_or_else(|| scores.calendar.local_date());
        scores.file(
            &session,
            &replay.mode,
            &end,
            Splits::of(&replay),
            replay.encode().ok(),
            date,
        );
    }
    saved.edit(move |saved| saved.runs.retain(|run| *run != waiting));
}
