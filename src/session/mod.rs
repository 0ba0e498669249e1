//! Everything around a run: what it is for, when it ticks, who steers, and what is kept of it.

mod arrivals;
mod backdrop;
pub(crate) mod backup;
mod calendar;
mod clock;
pub(crate) mod daily;
mod ending;
mod flow;
mod launch;
pub(crate) mod party;
mod race;
mod resume;
mod saved_run;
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
    calendar::{Calendar, WallClock},
    clock::Clock,
    flow::{Phase, go_on, pause},
    launch::{dress, launch, launch_listed, restart, rewind, session_for},
    party::Party,
    race::GhostEnding,
    resume::{RunSaved, resume},
    saved_run::{SavedRun, Unfinished},
    seats::{Seat, pads_in_order},
    seeds::Seeds,
};
#[cfg(feature = "inspector")]
pub(crate) use launch::restart_with;

use crate::{
    mode::Mode,
    replay::{Aids, Help, Replay},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Session>().add_plugins((
        calendar::plugin,
        launch::plugin,
        clock::plugin,
        flow::plugin,
        seats::plugin,
        two_buttons::plugin,
        ending::plugin,
        resume::plugin,
        daily::plugin,
        race::plugin,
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
    /// A long replay is being played through, before it is offered or shown.
    Loading,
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

impl Screen {
    /// Whether the board is the player's to steer on, or is about to be.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Ready | Self::Countdown | Self::Playing)
    }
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
    /// The same in every window that continues the run.
    pub id: u64,
    pub seats: Vec<Seat>,
    pub aids: Aids,
    /// Whether its bookkeeping is done.
    pub is_closed: bool,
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

    /// Whether people are in an attempt that has yet to be closed.
    fn is_open(&self) -> bool {
        self.is_played() && !self.attempt.is_closed
    }

    pub fn was_helped(&mut self, help: Help) {
        self.attempt.aids.help = self.attempt.aids.help.max(Some(help));
    }

    /// What has made the run easier, whether it is being played or shown again.
    pub fn aids(&self) -> Aids {
        let own = self.attempt.aids;
        let help = own.help.or(self.tweaked.then_some(Help::Edited));
        match &self.replay {
            Some(shown) if self.purpose == Purpose::Review => {
                Aids { help: help.or(shown.aids.help), ..shown.aids }
            }
            _ => Aids { help, ..own },
        }
    }

    /// Whether it was changed by hand as it ran, so that its presses no longer tell the whole story.
    pub fn was_edited(&self) -> bool {
        self.attempt.aids.help == Some(Help::Edited)
    }
}

/// The run so far, unless it was edited and would not play the same again.
pub(crate) fn replay_so_far(world: &World) -> Option<Replay> {
    let session = world.resource::<Session>();
    (!session.was_edited()).then(|| Replay {
        aids: session.aids(),
        ..world.resource::<crate::replay::Recording>().to_replay(world.resource(), world.resource())
    })
}
