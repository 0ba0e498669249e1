//! Compares the player with friends, with no server: a link carries a run, and playing that run
//! gives its score.
//!
//! What is kept is in [`Friends`](crate::storage::Friends), apart from the records. So nothing that
//! a friend sends can change the player's own records, medals or looks.

mod inbox;
mod overtaking;
mod standings;
mod week;

use bevy::prelude::*;
use chrono::{Days, NaiveDate};
use coil_rules::{
    mode::{Daily, DailyPuzzle, Mode},
    replay::Replay,
};

pub(crate) use self::{
    inbox::{Inbox, Unrankable},
    overtaking::WereAhead,
    standings::{Circle, Placing, Who},
    week::{Week, monday_of},
};
use crate::{session::Session, storage::Contest};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((inbox::plugin, overtaking::plugin));
}

/// Goes to the page of a contest, from anywhere.
#[derive(Event, Clone)]
pub(crate) struct ShowStandings {
    pub contest: Contest,
    /// The rules that its runs are played by.
    pub mode: Mode,
}

impl ShowStandings {
    pub fn of_puzzle(puzzle: DailyPuzzle) -> Self {
        Self {
            contest: Contest::Puzzle(puzzle.day()),
            mode: puzzle.mode(),
        }
    }

    pub fn of_daily(day: NaiveDate) -> Self {
        Self {
            contest: Contest::Daily(day),
            mode: Daily(day).mode(),
        }
    }
}

impl Contest {
    /// Returns the contest of the runs by these rules, whatever their seed.
    pub fn of_rules(mode: &Mode) -> Self {
        match DailyPuzzle::with_rules(mode) {
            Some(puzzle) => Self::Puzzle(puzzle.day()),
            None => Self::Rules(mode.fingerprint()),
        }
    }

    /// Returns the contest that a replay belongs to.
    pub fn of_replay(replay: &Replay, today: NaiveDate) -> Self {
        // A friend's clock may be ahead of the player's.
        match Daily::day_of(replay, today + Days::new(1)) {
            Some(day) => Self::Daily(day),
            None => Self::of_rules(&replay.mode),
        }
    }

    /// Returns the contest of the run in the world, unless its kind of play is ranked in none.
    pub fn of_session(session: &Session, mode: &Mode) -> Option<Self> {
        match session.kind.day() {
            Some(day) => Some(Self::Daily(day)),
            None if session.kind.counts() => Some(Self::of_rules(mode)),
            None => None,
        }
    }
}
