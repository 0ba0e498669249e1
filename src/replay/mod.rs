//! A run is a mode, a seed and its presses. This module records those, and plays them again.

mod aids;
mod bits;
mod code;
mod format;
mod ghost;
mod playback;
mod recording;
mod timeline;

use std::fmt;

use bevy::prelude::*;

pub use timeline::Timeline;
pub(crate) use {
    aids::{Aids, Assist},
    code::Encoder,
    ghost::Ghost,
    playback::Playback,
    recording::Recording,
    timeline::TimelineLoader,
};

use crate::{game::Press, mode::Mode};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((recording::plugin, playback::plugin, ghost::plugin));
}

/// All that it takes to play a run again. It holds no score: that comes from playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) mode: Mode,
    pub(crate) seed: u64,
    /// In the order of their ticks.
    pub(crate) presses: Vec<TimedPress>,
    pub(crate) last_tick: u32,
    /// Whether the run ended there. It may have been ended by hand, which no press shows.
    pub(crate) finished: bool,
    pub(crate) aids: Aids,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimedPress {
    /// How many ticks had run.
    pub tick: u32,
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

    /// The run up to an earlier tick, still in progress.
    pub(crate) fn cut_at(&self, tick: u32) -> Self {
        let presses = self.presses.iter().copied().take_while(|timed| timed.tick < tick).collect();
        Self { presses, last_tick: tick, finished: false, ..self.clone() }
    }
}

/// Why a replay was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay code.
    NoCode,
    /// The checksum or the contents are wrong.
    Damaged,
    /// It has this format version, which is from a later release.
    Newer(u8),
    /// It is larger than 1 MiB.
    TooLarge,
    /// It is longer than [`Replay::MAX_TICKS`].
    TooLong,
    /// Its rules are no valid mode, for this reason.
    Rules(String),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoCode => {
                write!(f, "this is not a Coil replay: a code starts with \"{}\"", code::PREFIX)
            }
            Self::Damaged => {
                write!(f, "the replay is cut short or altered; copy the whole of it again")
            }
            Self::Newer(version) => write!(
                f,
                "the replay has format {version}, from a newer Coil; update Coil to play it"
            ),
            Self::TooLarge => write!(f, "the replay is larger than the limit of 1 MiB"),
            Self::TooLong => {
                write!(f, "the replay is longer than the limit of {} ticks", Replay::MAX_TICKS)
            }
            Self::Rules(reason) => write!(f, "{reason}"),
        }
    }
}

impl std::error::Error for ReplayError {}
