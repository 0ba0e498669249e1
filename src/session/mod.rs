//! Everything around a run: what it is for, when it ticks, who steers, and what is kept of it.
//!
//! Its parts talk to each other through the events in [`events`]. What only one [`PlayKind`] needs
//! is in [`kinds`].

mod bird;
mod bot_answers;
mod calendar;
mod clock;
mod ending;
pub(crate) mod events;
mod flow;
mod hints;
mod holding;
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
    mode::{Medal, Mode, RunResult},
    replay::{Aids, Assist, PlayerName, Recording, Replay},
};

pub(crate) use self::{
    bot_answers::BotAnswers,
    calendar::{Calendar, WallClock},
    clock::Clock,
    flow::PhaseTimer,
    hints::ShownHint,
    play_kind::{PlayKind, playing},
    resume::ContinueSlot,
    saved_run::{SavedRunV1, SavedRuns, Unfinished},
    scoring::{BestOfPeople, earns_place},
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
        holding::plugin,
        (turns::plugin, hints::plugin),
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

/// What surrounds the run that is in the world. The run's rules are in the [`Mode`] resource.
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
    /// The run's place among the unfinished runs. The rounds of a match share one.
    pub slot: u64,
    pub attempt: Attempt,
}

/// The part of a [`Session`] that a restart makes anew.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    /// The run's id, which is the same in every window that continues it.
    pub id: u64,
    /// Who steers each snake, in the order of the players.
    pub seats: Vec<Seat>,
    /// What has made this attempt easier, such as a slower game speed.
    pub aids: Aids,
    /// Whether the inspector has changed the run in a way that its presses would not repeat.
    pub is_hand_edited: bool,
    /// Whether the attempt is over and its result has been stored.
    pub is_closed: bool,
    /// Whether its result is the best of its table or its day.
    pub is_record: bool,
    /// What the best of its table or its day was before it.
    pub best_before: Option<RunResult>,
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
    pub fn is_open(&self) -> bool {
        self.is_played() && !self.attempt.is_closed
    }

    /// Notes that the attempt was assisted, so that it sets no record.
    pub fn mark(&mut self, assist: Assist) {
        self.attempt.aids.assist = self.attempt.aids.assist.max(Some(assist));
    }

    /// Opens a new attempt for a run that has ended, and is now played on from an earlier tick.
    pub fn begin_practice(&mut self) {
        self.mark(Assist::Rewound);
        self.attempt = Attempt {
            id: unique_id(),
            seats: std::mem::take(&mut self.attempt.seats),
            aids: self.attempt.aids,
            is_hand_edited: self.attempt.is_hand_edited,
            ..default()
        };
    }

    /// Returns what has made the run easier. Rules changed in the inspector count as an edit.
    pub fn aids(&self) -> Aids {
        let mut aids = self.attempt.aids;
        if self.tweaked && aids.assist.is_none() {
            aids.assist = Some(Assist::Edited);
        }
        aids
    }

    /// Returns what each player is called, in a match or in the replay of one of its rounds.
    pub fn names(&self) -> Vec<PlayerName> {
        match &self.replay {
            Some(replay) if self.kind == PlayKind::Review => replay.names.clone(),
            _ => self.kind.names(),
        }
    }

    /// Returns what a player is called. Outside a match, players go by their numbers.
    pub fn name(&self, player: usize) -> PlayerName {
        match self.names().get(player) {
            Some(name) => name.clone(),
            None if self.is_bot(player) => PlayerName::Bot(player as u8),
            None => PlayerName::Player(player as u8),
        }
    }

    /// Returns the run so far as a replay. A run that was changed by hand has none, since its
    /// presses would not play it again.
    pub fn replay_so_far(&self, recording: &Recording, mode: &Mode, run: &Run) -> Option<Replay> {
        if self.attempt.is_hand_edited {
            return None;
        }
        Some(Replay {
            aids: self.aids(),
            names: self.names(),
            ..recording.to_replay(mode, run)
        })
    }
}
