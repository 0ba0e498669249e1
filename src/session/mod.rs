//! Everything around a run: what it is for, when it ticks, who steers, and what is kept of it.
//!
//! Its parts speak through the events in [`events`], and each kind of play is a plugin in [`kinds`].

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

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

pub(crate) use self::{
    calendar::{Calendar, WallClock},
    clock::Clock,
    flow::PhaseTimer,
    resume::ContinueSlot,
    saved_run::{ResumableKinds, SavedRunV1, SavedRuns, Unfinished},
    seats::{STAND_IN, Seat, pads_in_order},
    seeds::Seeds,
    settled::Settled,
    skip::OnlyBotsLeft,
    splits::RunSplits,
    turns::Bumped,
};
use crate::{
    game::Run,
    ids::unique_id,
    locale::Phrase,
    mode::{Medal, Mode},
    replay::{Aids, Assist, Recording, Replay},
    screen::Screen,
    storage::Ranking,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ResumableKinds>().add_plugins((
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

/// What a run is for. This says what is always true of a kind; its plugin answers what happens.
pub(crate) trait PlayKind: Any + Send + Sync {
    fn screen(&self) -> Screen {
        Screen::Run
    }

    fn seats(&self, mode: &Mode) -> Vec<Seat> {
        Seat::for_people(mode)
    }

    /// What the run is compared with, if it was played at this game speed.
    fn ranking<'a>(&self, mode: &'a Mode, pace: u32) -> Option<Ranking<'a>> {
        Ranking::by_rules(mode, pace)
    }

    /// Whether its runs are rounds between people, which set no records and which no one key voids.
    fn is_match(&self) -> bool {
        false
    }

    /// Whether it is shared with other devices. Its plugin then runs the ticks and hears the presses,
    /// as [`SharedPress`](events::SharedPress), and it can be neither stopped, restarted nor saved.
    fn is_shared(&self) -> bool {
        false
    }

    /// What a player is called, if not by number.
    fn name(&self, _player: usize) -> Option<Phrase> {
        None
    }

    /// The id of the skin that a player has chosen to wear among other snakes.
    fn skin(&self, _player: usize) -> Option<&str> {
        None
    }

    /// The rounds that a player has won, and how many win the match.
    fn wins(&self, _player: usize) -> Option<(u32, u32)> {
        None
    }

    /// Whether it is only looked at, and never ticks.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether its runs go into the records at all.
    fn counts(&self) -> bool {
        !self.is_match()
    }

    /// Whether the ready screen says what this twist or kind of tile does.
    fn explains(&self, _idea: &str) -> bool {
        true
    }

    /// Whether there is more of it to continue when the run has ended.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether someone has won the whole match.
    fn has_champion(&self) -> bool {
        false
    }

    /// What Continue calls it, if not by its mode and score.
    fn summary(&self) -> Option<Phrase> {
        None
    }
}

/// What surrounds the run in the world. Its rules are the [`Mode`] resource.
#[derive(Resource, Clone)]
pub(crate) struct Session {
    pub kind: Arc<dyn PlayKind>,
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
    pub fn new(kind: Arc<dyn PlayKind>) -> Self {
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

    pub fn kind<K: PlayKind>(&self) -> Option<&K> {
        (&*self.kind as &dyn Any).downcast_ref()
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
        Aids { assist: own.assist.or(self.tweaked.then_some(Assist::Edited)), ..own }
    }

    /// The run so far, unless it was changed by hand and its presses no longer tell the whole story.
    pub fn replay_so_far(&self, recording: &Recording, mode: &Mode, run: &Run) -> Option<Replay> {
        let was_edited = self.attempt.aids.assist == Some(Assist::Edited);
        (!was_edited).then(|| Replay { aids: self.aids(), ..recording.to_replay(mode, run) })
    }
}

/// A run condition.
pub(crate) fn playing<K: PlayKind>(session: Res<Session>) -> bool {
    session.kind::<K>().is_some()
}
