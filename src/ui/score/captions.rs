//! The two lines in the middle of the score's bar: the mode's name or clock, and notes on the run.

use std::cmp::Ordering;

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    localization::{Phrase, phrase},
    mode::{DailyPuzzle, Mode, Record},
    replay::Ghost,
};

use super::bar::{Bar, is_narrow};
use crate::{
    screen::Showing,
    session::{
        Session, ShownHint,
        kinds::{GhostEnding, viewer::Viewer},
    },
    ui::{areas::WindowShape, wording},
};

/// Chooses the upper line: the turns or the time where those count, and otherwise the mode's name.
pub(super) fn describe_title(
    run: Res<Run>,
    mode: Res<Mode>,
    showing: Showing,
    shape: Res<WindowShape>,
    mut bar: ResMut<Bar>,
) {
    let is_narrow = is_narrow(&shape, &showing);
    let is_timed = mode.play.record == Record::Time;
    let result_shows_time = is_timed && !run.is_playing();
    let cards_need_room = shape.is_cramped && bar.players.len() > 2;

    let title = if is_narrow && result_shows_time {
        Phrase::Empty
    } else if mode.play.turns {
        turns_taken(&run, &mode)
    } else if let Some(left) = run.time_left(&mode) {
        wording::clock(left)
    } else if is_timed {
        wording::stopwatch(run.elapsed())
    } else if is_narrow || cards_need_room {
        Phrase::Empty
    } else {
        mode.title()
    };
    if bar.title != title {
        bar.title = title;
    }
}

/// The turns taken in a puzzle, with the most that it allows if it has a limit.
fn turns_taken(run: &Run, mode: &Mode) -> Phrase {
    let Some(limit) = mode.play.max_ticks else {
        return wording::turns(run.tick());
    };
    let goal = wording::turns(limit);
    phrase!("score-of-goal", score = run.tick(), goal)
}

/// Chooses the lower line: how a race against a ghost stands, a puzzle's par, the aids in use, and
/// the score that wins a round. A hint takes the place of them all.
pub(super) fn describe_subtitle(
    run: Res<Run>,
    mode: Res<Mode>,
    session: Res<Session>,
    ghost: Option<Res<Ghost>>,
    ghost_ending: Res<GhostEnding>,
    hint: Res<ShownHint>,
    viewer: Res<Viewer>,
    showing: Showing,
    shape: Res<WindowShape>,
    mut bar: ResMut<Bar>,
) {
    let mut notes = Vec::new();
    if run.is_playing() {
        if let Some(ghost) = ghost {
            notes.push(lead(run.top_score(), ghost.run().top_score()));
        }
    } else if let Some(ghost_run) = &ghost_ending.0 {
        notes.push(wording::verdict(&run, ghost_run, &mode));
    }
    if run.is_playing()
        && let Some(puzzle) = DailyPuzzle::with_rules(&mode)
    {
        notes.push(phrase!("puzzle.par", par = puzzle.par()));
    }
    if viewer.shows_solution() {
        notes.push("solution".into());
    } else {
        notes.extend(session.aids().marks());
    }
    let is_contest = mode.players() > 1 && run.is_playing();
    if is_contest && let Some(goal) = mode.food.goal {
        notes.push(phrase!("first-to", goal));
    }

    if let Some(hint) = wording::hint(&hint) {
        notes = vec![hint];
    }

    if is_narrow(&shape, &showing) {
        notes.clear();
    } else if shape.is_cramped && !run.is_playing() {
        // A race's verdict is long, and the result's menu repeats all of the notes.
        notes.truncate(1);
    }

    let subtitle = Phrase::list("score-notes", notes);
    if bar.subtitle != subtitle {
        bar.subtitle = subtitle;
    }
}

/// Says how far the player is ahead of the ghost, or behind it.
fn lead(own_score: u32, ghost_score: u32) -> Phrase {
    let count = own_score.abs_diff(ghost_score);
    match own_score.cmp(&ghost_score) {
        Ordering::Greater => phrase!("ghost-ahead", count),
        Ordering::Equal => "ghost-level".into(),
        Ordering::Less => phrase!("ghost-behind", count),
    }
}
