//! What the daily puzzle keeps beyond its table: its hints and its streak.
//!
//! The puzzle is known by its rules, so a race, a continued run and its mode file all count for it.

use bevy::prelude::*;
use coil_rules::{
    game::Outcome,
    mode::{DailyPuzzle, Mode},
};

use crate::{
    session::{Calendar, Session, events::*},
    storage::{Records, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(carry_hints_over)
        .add_observer(note_hint)
        .add_observer(note_win);
}

/// Starts each attempt with the hints that earlier ones have taken.
fn carry_hints_over(
    _: On<Launched>,
    mode: Res<Mode>,
    records: Res<Stored<Records>>,
    mut session: ResMut<Session>,
) {
    if session.is_open()
        && let Some(puzzle) = DailyPuzzle::with_rules(&mode)
    {
        let aids = &mut session.attempt.aids;
        aids.hints = aids.hints.max(records.puzzles.hints_on(puzzle.day()));
    }
}

fn note_hint(
    _: On<HintTaken>,
    mode: Res<Mode>,
    session: Res<Session>,
    mut records: ResMut<Stored<Records>>,
) {
    if let Some(puzzle) = DailyPuzzle::with_rules(&mode) {
        let count = session.attempt.aids.hints;
        records.edit(move |records| records.puzzles.note_hints(puzzle.day(), count));
    }
}

/// Adds a win to the streak, if it is of today's puzzle by the date in UTC or by the player's own.
fn note_win(
    over: On<RunOver>,
    mode: Res<Mode>,
    session: Res<Session>,
    calendar: Res<Calendar>,
    mut records: ResMut<Stored<Records>>,
) {
    if over.0 != Outcome::Won || !session.counts() {
        return;
    }
    let Some(day) = DailyPuzzle::with_rules(&mode).map(DailyPuzzle::day) else {
        return;
    };
    let own_day = calendar.local_date();
    if day == calendar.today || day == own_day {
        records.edit(move |records| records.puzzles.won.note(day, own_day));
    }
}

impl Calendar {
    /// Returns on how many days in a row the daily puzzle has been won.
    pub fn puzzle_streak(&self, records: &Records) -> usize {
        records.puzzles.won.streak(self.today, self.local_date())
    }
}
