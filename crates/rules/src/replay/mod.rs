//! A run is a mode, a seed and its presses. This module records those, and plays them again.

mod aids;
mod bits;
mod bot_log;
mod chat;
mod code;
mod crashes;
mod error;
mod format;
mod ghost;
mod level;
mod names;
mod playback;
mod press_bits;
mod presses;
mod recording;
mod signed;
mod timeline;

use bevy_app::prelude::*;

pub use self::{
    aids::{Aids, Assist},
    bot_log::{Answer, BotLog, Customizations, MarkedCell, PlayerLog},
    chat::Chat,
    code::{Encoder, Shared, encode_level},
    crashes::{Crash, Obstacle},
    error::{Refusal, ReplayError},
    ghost::Ghost,
    names::PlayerName,
    playback::Playback,
    presses::{AnyPress, TimedPress},
    recording::Recording,
    signed::{Sender, SignedRun},
    timeline::{Timeline, TimelineLoader},
};
use crate::{game::Departure, mode::Mode};

/// Records presses, plays replays and keeps a ghost in step.
pub fn plugin(app: &mut App) {
    app.add_plugins((recording::plugin, playback::plugin, ghost::plugin));
}

/// All that it takes to play a run again. It holds no score: that comes from playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The rules.
    pub mode: Mode,
    /// The seed, which decides where food appears.
    pub seed: u64,
    /// Every press that counted, in the order of their ticks.
    pub presses: Vec<TimedPress>,
    /// The players who left during the run, in the order of their numbers.
    pub departures: Vec<Departure>,
    /// The tick at which the recording stops.
    pub last_tick: u32,
    /// Whether the run ended there. It may have been ended by hand, which no press shows.
    pub finished: bool,
    /// What has helped the player.
    pub aids: Aids,
    /// What each player is called. It is empty unless the run was a match's round or a game of
    /// pilots.
    pub names: Vec<PlayerName>,
    /// What the bots from outside have answered, if any have played.
    pub bot_log: Option<BotLog>,
}

impl Replay {
    /// The most ticks that a replay may hold.
    pub const MAX_TICKS: u32 = 1_000_000;

    /// Returns the rules that the run was played by.
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Returns the tick at which the recording stops.
    pub fn last_tick(&self) -> u32 {
        self.last_tick
    }

    /// Creates a replay that holds only rules. A link to it asks a friend to play by them.
    pub fn invitation(mode: &Mode) -> Self {
        Self {
            mode: mode.without_menu_keys(),
            seed: 0,
            presses: Vec::new(),
            departures: Vec::new(),
            last_tick: 0,
            finished: false,
            aids: Aids::NONE,
            names: Vec::new(),
            bot_log: None,
        }
    }

    /// Returns whether it holds only rules, and no run.
    pub fn is_invitation(&self) -> bool {
        self.seed == 0 && self.last_tick == 0 && !self.finished
    }

    /// Returns whether this run has the same presses as `other`, up to where that one stops.
    pub fn continues(&self, other: &Self) -> bool {
        let tick = other.last_tick;
        self.last_tick >= tick && self.cut_at(tick).presses == other.cut_at(tick).presses
    }

    /// Returns the run up to an earlier tick, as one that is still in progress.
    pub fn cut_at(&self, tick: u32) -> Self {
        let mut cut = self.clone();
        cut.presses.retain(|timed| timed.tick < tick);
        cut.departures.retain(|departure| departure.tick < tick);
        cut.last_tick = tick;
        cut.finished = false;
        cut.bot_log = None;
        cut
    }
}
