//! What the bots from outside have answered in a run, and what they were told of each other.
//!
//! A replay plays the same without this. It is there for a bot's author, who wants to see why the
//! bot made a move, and to send it the same request again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::names::visible;
use crate::grid::Cell;

/// The log of one run. `docs/replays.md` describes its JSON.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct BotLog {
    /// The `game.id` of the requests.
    pub game_id: String,
    /// The `game.timeout` of the requests.
    pub timeout_ms: u32,
    /// One entry for each player.
    pub players: Vec<PlayerLog>,
}

/// One player's part of a [`BotLog`].
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct PlayerLog {
    /// The `name` of its snake in the requests.
    pub name: String,
    /// The `customizations` of its snake.
    pub customizations: Customizations,
    /// Its latest answers, in the order of their turns. Only a bot from outside has any.
    pub answers: VecDeque<Answer>,
}

/// How a Battlesnake server has said that its snake looks.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
pub struct Customizations {
    /// A colour such as `#ff8800`.
    pub color: String,
    /// The name of a head.
    pub head: String,
    /// The name of a tail.
    pub tail: String,
}

/// What a bot has said beside its move, in one turn.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[serde(default)]
pub struct Answer {
    /// The tick of the position that the bot was sent.
    pub turn: u32,
    /// How long it took, in microseconds.
    pub micros: u32,
    /// Whether the move did not count.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    /// Its `shout`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub shout: String,
    /// The cells that it has marked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<MarkedCell>,
}

/// A cell that a bot has marked, counted from the top left.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub struct MarkedCell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
    /// The red, green and blue of the mark, if the bot has chosen them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<[u8; 3]>,
}

impl Default for Customizations {
    fn default() -> Self {
        Self {
            color: "#888888".into(),
            head: "default".into(),
            tail: "default".into(),
        }
    }
}

impl BotLog {
    /// The most answers that are kept of each player.
    pub const MAX_ANSWERS: usize = 10_000;

    /// Starts the log of a game between players with these names.
    pub fn new(game_id: String, timeout_ms: u32, names: Vec<String>) -> Self {
        let mut players = Vec::new();
        for name in names {
            players.push(PlayerLog {
                name,
                ..PlayerLog::default()
            });
        }
        Self {
            game_id,
            timeout_ms,
            players,
        }
    }

    /// Returns a player's answer to the position after this tick.
    pub fn answer(&self, player: usize, turn: u32) -> Option<&Answer> {
        let answers = &self.players.get(player)?.answers;
        let place = answers.binary_search_by_key(&turn, |answer| answer.turn);
        answers.get(place.ok()?)
    }

    /// Adds an answer. It replaces those to this turn and later ones, which a rewind has undone.
    pub fn add(&mut self, player: usize, answer: Answer) {
        let Some(PlayerLog { answers, .. }) = self.players.get_mut(player) else {
            return;
        };
        answers.truncate(answers.partition_point(|earlier| earlier.turn < answer.turn));
        if answers.len() == Self::MAX_ANSWERS {
            answers.pop_front();
        }
        answers.push_back(answer);
    }

    /// Iterates over the players who have answered, and so are bots from outside.
    pub fn bots(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].answers.is_empty())
    }

    /// Forgets the earlier half of each player's answers, and returns whether there were any.
    pub(super) fn forget_earlier_half(&mut self) -> bool {
        let had_answers = self.bots().next().is_some();
        for player in &mut self.players {
            player.answers.drain(..player.answers.len().div_ceil(2));
        }
        had_answers
    }
}

impl Answer {
    /// The most characters of a shout, as in Battlesnake.
    pub const MAX_SHOUT_CHARS: usize = 256;
    /// The most cells that one answer can mark.
    pub const MAX_MARKS: usize = 1000;

    /// Returns how long the bot took.
    pub fn millis(&self) -> f64 {
        f64::from(self.micros) / 1000.0
    }

    /// Returns the shout as one line that is safe to show.
    pub fn shown_shout(&self) -> String {
        visible(&self.shout, Self::MAX_SHOUT_CHARS)
    }

    /// Returns the marks. A file from elsewhere may hold more than a bot can make.
    pub fn shown_marks(&self) -> &[MarkedCell] {
        &self.marks[..self.marks.len().min(Self::MAX_MARKS)]
    }
}

impl MarkedCell {
    /// Returns the cell.
    pub fn cell(self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }
}
