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

fn note_day(
    session: Res<Session>,
    run: Res<Run>,
    calendar: Res<Calendar>,
    mut records: ResMut<Stored<Records>>,
    mut last_seen: Local<(u64, u32)>,
) {
    let (attempt, tick) = std::mem::replace(&mut *last_seen, (session.attempt.id, run.tick()));
    // A run that has only been opened, from Continue, is not played yet.
    let has_moved = attempt == session.attempt.id && run.tick() > tick;
    let is_first_move = attempt != session.attempt.id && run.tick() == 1;
    let PlayKind::Daily(board) = session.kind else {
        return;
    };
    if !(has_moved || is_first_move) || !session.counts() {
        return;
    }
    let own_day = calendar.local_date();
    if !records.days.has(board, own_day) {
        records.edit(move |records| records.days.note(board, own_day));
    }
}

impl Calendar {
    pub fn streak(&self, records: &Records) -> usize {
        records.days.streak(self.today, self.local_date())
    }
}
