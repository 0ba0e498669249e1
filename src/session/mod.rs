//! Everything around a run: what it is for, when it ticks, who steers, and what is kept of it.

mod arrivals;
mod backdrop;
mod clock;
pub(crate) mod daily;
mod flow;
mod launch;
pub(crate) mod party;
pub(crate) mod resume;
mod scoring;
mod seats;
mod seeds;
mod two_buttons;
pub(crate) mod viewer;

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    arrivals::{Arrival, open_with},
    backdrop::show_behind_menus,
    clock::Clock,
    flow::{Phase, go_on, pause},
    launch::{dress, launch, launch_listed, restart, rewind, session_for},
    party::Party,
    seats::Seat,
    seeds::Seeds,
};
use crate::{mode::Mode, replay::Replay, storage::Entry};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Session>().add_plugins((
        launch::plugin,
        clock::plugin,
        flow::plugin,
        seats::plugin,
        two_buttons::plugin,
        scoring::plugin,
        resume::plugin,
        backdrop::plugin,
        viewer::plugin,
        arrivals::plugin,
    ));
}

#[derive(States, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Modes,
    Options,
    Daily,
    Party,
    Replays,
    Records,
    Table,
    Settings,
    Controls,
    /// Offers to watch or race a replay.
    Offer,
    /// A replay or the autopilot is playing.
    Viewer,
    Ready,
    Countdown,
    Playing,
    Paused,
    /// Holds the last moment of a run in view, deaf to input.
    Finish,
    Result,
}

pub(crate) fn screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

pub(crate) fn go(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// The run in the world, and what surrounds it.
#[derive(Resource, Clone, Default)]
pub(crate) struct Session {
    pub purpose: Purpose,
    pub mode: Mode,
    /// The mode's id in the catalog.
    pub listing: Option<String>,
    /// A seed that every restart keeps.
    pub seed: Option<u64>,
    /// The replay that is raced or shown.
    pub replay: Option<Arc<Replay>>,
    /// Whether the inspector has changed the rules, which lasts through restarts.
    pub tweaked: bool,
    pub attempt: Attempt,
}

/// What a restart forgets.
#[derive(Clone, Default)]
pub(crate) struct Attempt {
    pub seats: Vec<Seat>,
    pub help: Option<Help>,
    /// The slowest game speed used, in percent.
    pub pace: u32,
    /// The record as it stood when the run began.
    pub best: Option<Entry>,
    pub is_record: bool,
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    /// The autopilot, behind the menus.
    #[default]
    Backdrop,
    Play,
    Daily(NaiveDate),
    Race,
    Party(Party),
    /// The autopilot, in the viewer.
    Watch,
    /// A replay, in the viewer.
    Review,
}

/// Why a run sets no record.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Help {
    Rewound,
    Piloted,
    /// Changed by hand as it ran, so that its presses no longer tell the whole story.
    Edited,
}

impl Session {
    pub fn new(purpose: Purpose, mode: Mode) -> Self {
        Self { purpose, mode, ..default() }
    }

    /// Races or reviews a replay.
    pub fn of_replay(purpose: Purpose, replay: Arc<Replay>) -> Self {
        Self {
            seed: Some(replay.seed),
            replay: Some(replay.clone()),
            ..Self::new(purpose, replay.mode.clone())
        }
    }

    /// Whether people are steering.
    pub fn is_played(&self) -> bool {
        !matches!(self.purpose, Purpose::Backdrop | Purpose::Watch | Purpose::Review)
    }

    pub fn party(&self) -> Option<&Party> {
        match &self.purpose {
            Purpose::Party(party) => Some(party),
            _ => None,
        }
    }

    pub fn was_helped(&mut self, help: Help) {
        self.attempt.help = self.attempt.help.max(Some(help));
    }

    /// The word that marks a run which sets no record.
    pub fn mark(&self) -> Option<&'static str> {
        match self.attempt.help {
            Some(Help::Rewound) => Some("Practice"),
            Some(Help::Piloted) => Some("Piloted"),
            Some(Help::Edited) => Some("Tweaked"),
            None => self.tweaked.then_some("Tweaked"),
        }
    }
}

/// The run so far, unless it was edited and would not play the same again.
pub(crate) fn replay_so_far(world: &World) -> Option<Replay> {
    (world.resource::<Session>().attempt.help != Some(Help::Edited)).then(|| Replay::of(world))
}
