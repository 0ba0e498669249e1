//! A run is a mode, a seed and its presses. This module records those, and plays them again.

mod aids;
mod bits;
mod code;
mod error;
mod format;
mod ghost;
mod level;
mod playback;
mod recording;
mod timeline;

use bevy_app::prelude::*;
use bevy_utils::default;

use crate::{
    game::{Departure, Press},
    mode::Mode,
};
pub use {
    aids::{Aids, Assist},
    code::{Encoder, Shared, encode_level},
    error::Refusal,
    ghost::Ghost,
    playback::Playback,
    recording::Recording,
    timeline::TimelineLoader,
};
pub use {error::ReplayError, timeline::Timeline};

/// Records presses, plays replays and keeps a ghost in step.
pub fn plugin(app: &mut App) {
    app.add_plugins((recording::plugin, playback::plugin, ghost::plugin));
}

/// All that it takes to play a run again. It holds no score: that comes from playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The rules.
    pub mode: Mode,
    /// Decides where food appears.
    pub seed: u64,
    /// In the order of their ticks.
    pub presses: Vec<TimedPress>,
    /// In the order of their players.
    pub departures: Vec<Departure>,
    /// The tick at which the recording stops.
    pub last_tick: u32,
    /// Whether the run ended there. It may have been ended by hand, which no press shows.
    pub finished: bool,
    /// What has helped the player.
    pub aids: Aids,
}

/// A press, and when it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedPress {
    /// How many ticks had run.
    pub tick: u32,
    /// Whose, and which way.
    pub press: Press,
}

impl TimedPress {
    /// Players have separate queues, so no order between them within a tick is kept.
    fn sort(presses: &mut [Self]) {
        presses.sort_by_key(|timed| (timed.tick, timed.press.player));
    }
}

impl Replay {
    /// The most ticks that a replay may hold.
    pub const MAX_TICKS: u32 = 1_000_000;

    /// The rules that the run was played by.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The tick at which the recording stops.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// Holds rules alone, so that a link to it asks a friend to play by them.
    pub fn invitation(mode: &Mode) -> Self {
        let mode = mode.without_menu_keys();
        let (presses, departures) = default();
        Self {
            mode,
            seed: 0,
            presses,
            departures,
            last_tick: 0,
            finished: false,
            aids: Aids::NONE,
        }
    }

    /// Whether it holds rules alone, and no run.
    pub fn is_invitation(&self) -> bool {
        (self.seed, self.last_tick, self.finished) == (0, 0, false)
    }

    /// Whether this run passes through the other's last moment.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        let tick = other.last_tick;
        self.last_tick >= tick && self.cut_at(tick).presses == other.cut_at(tick).presses
    }

    /// The run up to an earlier tick, still in progress.
    pub fn cut_at(&self, tick: u32) -> Self {
        let presses = self
            .presses
            .iter()
            .copied()
            .take_while(|timed| timed.tick < tick)
            .collect();
        let departures = self
            .departures
            .iter()
            .copied()
            .filter(|left| left.tick < tick)
            .collect();
        Self {
            presses,
            departures,
            last_tick: tick,
            finished: false,
            ..self.clone()
        }
    }
}
