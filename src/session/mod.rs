//! Everything around a run: what it is for, when it ticks, who steers, and what is kept of it.
//!
//! Its parts speak through the events in [`events`], and what one [`PlayKind`] alone needs is in [`kinds`].

mod bird;
mod calendar;
mod clock;
mod ending;
pub(crate) mod events;
mod flow;
pub(crate) mod kinds;
mod launch;
mod medals;
mod pads;
mod play_kind;
mod resume;
mod saved_run;
mod scoring;
mod seats;
mod seeds;
mod settled;
mod skip;
mod splits;
mod steering;
mod turns;
mod waiting;

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{
    game::Run,
    ids::unique_id,
    mode::{Medal, Mode},
    replay::{Aids, Assist, Recording, Replay},
};

pub(crate) use self::{
    calendar::{Calendar, WallClock},
    clock::Clock,
    flow::PhaseTimer,
    play_kind::{PlayKind, playing},
    resume::ContinueSlot,
    saved_run::{SavedRunV1, SavedRuns, Unfinished},
    seats::{Seat, pads_in_order},
    seeds::Seeds,
    settled::Settled,
    skip::OnlyBotsLeft,
    splits::RunSplits,
    turns::Bumped,
};
use crate::screen::Screen;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        launch::plugin,
        clock::plugin,
        flow::plugin,
        steering::plugin,
        turns::plugin,
        bird::plugin,
        pads::plugin,
        skip::plugin,
        splits::plugin,
        ending::plugin,
        resume::plugin,
        waiting::plugin,
        kinds::plugin,
    ));
}

/// What surrounds the run in the world. Its rules are the [`Mode`] resource.
#[derive(Resource, Clone)]
pub(crate) struct Session {
    pub kind: PlayKind,
    /// The mode's id in the catalog.
    pub listing: Option<String>,
    /// A seed that every restart keeps.
    pub seed: Option<u64>,
    /// The replay that is raced or shown.
    pub replay: Option<Arc<Replay>>,
    /// Whether the inspector has changed the rules, which lasts through restarts.
    pub tweaked: bool,
    /// Where it waits among the unfinished runs. The rounds of a match share one.
    pub slot: u64,
    pub attempt: Attempt,
}

/// What a restart forgets.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    /// The same in every window that continues the run.
    pub id: u64,
    pub seats: Vec<Seat>,
    pub aids: Aids,
    /// Whether its bookkeeping is done.
    pub is_closed: bool,
    pub is_record: bool,
    /// The medal that it earned, if that is better than the player had.
    pub new_medal: Option<Medal>,
}

impl Session {
    pub fn new(kind: PlayKind) -> Self {
        Self {
            kind,
            listing: None,
            seed: None,
            replay: None,
            tweaked: false,
            slot: unique_id(),
            attempt: default(),
        }
    }

    /// Whether people are steering.
    pub fn is_played(&self) -> bool {
        self.kind.screen() == Screen::Run
    }

    /// Whether people are in an attempt that has yet to be closed.
    fn is_open(&self) -> bool {
        self.is_played() && !self.attempt.is_closed
    }

    pub fn mark(&mut self, assist: Assist) {
        self.attempt.aids.assist = self.attempt.aids.assist.max(Some(assist));
    }

    /// What has made the run easier.
    pub fn aids(&self) -> Aids {
        let own = self.attempt.aids;
        Aids {
            assist: own.assist.or(self.tweaked.then_some(Assist::Edited)),
            ..own
        }
    }

    /// The run so far, unless it was changed by hand and its presses no longer tell the whole story.
    pub fn replay_so_far(&self, recording: &Recording, mode: &Mode, run: &Run) -> Option<Replay> {
        let was_edited = self.attempt.aids.assist == Some(Assist::Edited);
        (!was_edited).then(|| Replay {
            aids: self.aids(),
            ..recording.to_replay(mode, run)
        })
    }
}
