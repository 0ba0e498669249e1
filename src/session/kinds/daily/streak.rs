//! Notes each day on which the daily is played, whether or not the run is finished on it.

use bevy::prelude::*;
use coil_rules::game::Run;

use super::playing_daily;
use crate::{
    session::{Calendar, PlayKind, Session},
    storage::{Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        RunFixedMainLoop,
        note_day
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
            .run_if(playing_daily),
    );
}

/// The attempt and its tick, as they were in the frame before.
#[derive(Default)]
struct LastSeen {
    attempt: u64,
    tick: u32,
}

/// Notes the day in the records as soon as the snake moves.
fn note_day(
    session: Res<Session>,
    run: Res<Run>,
    calendar: Res<Calendar>,
    mut records: ResMut<Stored<Records>>,
    mut last_seen: Local<LastSeen>,
) {
    // A run that has only been opened from Continue has ticks, but has not been played today.
    let has_moved = if last_seen.attempt == session.attempt.id {
        run.tick() > last_seen.tick
    } else {
        run.tick() == 1
    };
    last_seen.attempt = session.attempt.id;
    last_seen.tick = run.tick();

    let PlayKind::Daily(board) = session.kind else {
        return;
    };
    if !has_moved || !session.counts() {
        return;
    }
    let own_day = calendar.local_date();
    if !records.days.has(board, own_day) {
        records.edit(move |records| records.days.note(board, own_day));
    }
}

impl Calendar {
    /// Returns on how many days in a row the daily has been played.
    pub fn streak(&self, records: &Records) -> usize {
        records.days.streak(self.today, self.local_date())
    }
}
