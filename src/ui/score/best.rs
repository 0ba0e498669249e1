//! The record to beat, which stands at the right end of the score's bar.

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    localization::{Phrase, phrase},
    mode::{Mode, Record},
};

use super::bar::Bar;
use crate::{
    session::{PlayKind, Session, kinds::GhostEnding},
    storage::{Entry, FULL_PACE, Records, Settings, Stored},
    ui::wording,
};

/// The top entry of the table of records that this run will go into.
///
/// It is kept here so that the table need not be looked up on every tick.
#[derive(Resource, Default)]
pub(super) struct BestEntry(Option<Entry>);

pub(super) fn find_best_entry(
    session: Res<Session>,
    mode: Res<Mode>,
    run: Res<Run>,
    records: Res<Stored<Records>>,
    settings: Res<Stored<Settings>>,
    mut best: ResMut<BestEntry>,
) {
    // A run is ranked by the slowest pace that any part of it is played at.
    let pace_to_come = if run.is_playing() {
        settings.pace_in(&mode)
    } else {
        FULL_PACE
    };
    let pace = session.aids().pace.min(pace_to_come);

    let ranking = session.kind.ranking(&mode, pace);
    best.0 = ranking.and_then(|ranking| records.best(ranking)).cloned();
}

pub(super) fn describe_best(
    session: Res<Session>,
    mode: Res<Mode>,
    run: Res<Run>,
    entry: Res<BestEntry>,
    ghost: Res<GhostEnding>,
    mut bar: ResMut<Bar>,
) {
    let entry = entry.0.as_ref();
    let can_set_record = session.is_played() && session.kind != PlayKind::Trial;
    let best = match mode.play.record {
        _ if let Some(ghost) = &ghost.0 => result_to_beat(ghost, &mode),
        Record::Score if can_set_record => best_score(entry, &run, &session),
        Record::Time if can_set_record => best_time(entry, &mode),
        _ => Phrase::Empty,
    };
    if bar.best != best {
        bar.best = best;
    }
}

/// What the ghost of a race achieves in the end.
fn result_to_beat(ghost: &Run, mode: &Mode) -> Phrase {
    let result = if mode.play.record != Record::Time || !ghost.is_won(mode) {
        ghost.top_score().into()
    } else if mode.play.turns {
        ghost.tick().into()
    } else {
        wording::stopwatch(ghost.elapsed())
    };
    phrase!("to-beat", result)
}

/// The best score, which rises with the run's own once that has passed it without assistance. A
/// first run has none to beat, and shows none.
fn best_score(entry: Option<&Entry>, run: &Run, session: &Session) -> Phrase {
    let Some(mut result) = entry.map(|entry| entry.score) else {
        return Phrase::Empty;
    };
    if session.aids().assist.is_none() {
        result = result.max(run.top_score());
    }
    phrase!("best", result)
}

/// The best time, or in a puzzle the fewest turns.
fn best_time(entry: Option<&Entry>, mode: &Mode) -> Phrase {
    match entry.and_then(|entry| entry.turns) {
        // The title already says that turns are counted, and a phone has no room to say it twice.
        Some(turns) => phrase!("best", result = turns),
        None => wording::best(entry, mode),
    }
}
