//! What a room's host chooses for its rounds.

use std::time::Duration;

use coil_rules::{
    localization::{Phrase, phrase},
    mode::{Mix, Mode, Reverse},
    replay::{PlayerName, Replay},
    twists::Twists,
};
use serde::{Deserialize, Serialize};

use super::{FEWEST_PLAYERS, Player, PlayerId, Strength};
use crate::session::kinds::party::{SEATS, round_rules};

/// The size of the largest rules. A copy of the room holds the setup's rules, the round's rules and
/// the round's inputs, and all that must fit in one message.
const MAX_RULES_KIB: usize = 20;
const MAX_RULES_BYTES: usize = MAX_RULES_KIB * 1024;
/// The size of the largest [`Setup`], with its rules.
const MAX_SETUP_BYTES: usize = MAX_RULES_BYTES + 1024;
const LONGEST_ROUND: Duration = Duration::from_secs(600);
const DEFAULT_WINS_NEEDED: u32 = 3;

/// What the host has chosen for the room.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// The board with its twists, as the code of a replay with no ticks.
    pub(super) rules: String,
    /// The choices that the rules were made from, so that whoever is host next can go on editing
    /// them.
    pub mix: Mix,
    pub wins_needed: u32,
    /// The bot for each seat. It plays unless a person has that seat.
    pub bots: [Option<Strength>; SEATS],
    /// How many people may play.
    pub places: usize,
}

impl Setup {
    /// Makes the default setup for a board. It fails if the board is too large to send.
    pub fn new(board: &Mode) -> Result<Self, Phrase> {
        Ok(Self {
            rules: write_rules(board)?,
            mix: Mix::default(),
            wins_needed: DEFAULT_WINS_NEEDED,
            bots: [None; SEATS],
            places: SEATS,
        })
    }

    /// Returns the same setup on another board. It fails if the board is too large to send.
    pub fn with_board(&self, board: &Mode) -> Result<Self, Phrase> {
        Ok(Self {
            rules: write_rules(board)?,
            ..self.clone()
        })
    }

    pub fn board(&self, twists: &Twists) -> Result<Mode, Phrase> {
        read_rules(&self.rules, twists)
    }

    /// Returns the bot that has this seat unless a person takes it.
    pub fn bot_in(&self, seat: usize) -> Option<Player> {
        let strength = self.bots[seat]?;
        Some(Player {
            id: PlayerId::Bot { seat, strength },
            name: PlayerName::Bot(seat as u8),
        })
    }

    /// Whether it is small enough for the room to keep, and to send to newcomers.
    pub(super) fn is_small(&self) -> bool {
        coil_relay::protocol::encode(self).len() <= MAX_SETUP_BYTES
    }
}

fn write_rules(board: &Mode) -> Result<String, Phrase> {
    match Replay::invitation(board).encode() {
        Ok(code) if code.len() <= MAX_RULES_BYTES => Ok(code),
        _ => Err(phrase!("rules-too-large", most = MAX_RULES_KIB)),
    }
}

/// Reads rules that another device has sent, within the same limits as any replay from outside.
pub(super) fn read_rules(code: &str, twists: &Twists) -> Result<Mode, Phrase> {
    twists
        .read_replay(code)
        .map(|replay| replay.mode)
        .map_err(|refusal| refusal.reason)
}

/// Makes the mode of an online round from a board. It is that of a party's round, with a few
/// changes.
pub(crate) fn online_rules(board: &Mode, players: usize) -> Result<Mode, Phrase> {
    let mut mode = round_rules(board, players)?;
    // A board that was made for this many snakes keeps its own amount of food.
    if board.players() >= players.max(FEWEST_PLAYERS) {
        mode.food.count = board.food.count;
    }

    // A press takes effect some ticks later, so only the rules can tell that it leads back.
    if mode.snake.reverse == Reverse::Crash {
        mode.snake.reverse = Reverse::Ignore;
    }

    // A round has to end, so the party's time limit is cut to the longest that is allowed.
    let most_ticks = (LONGEST_ROUND.as_millis() as u32 / mode.speed.tick_ms).max(1);
    mode.play.max_ticks = mode.play.max_ticks.map(|ticks| ticks.min(most_ticks));

    // The round waits for no player, and the room decides on its bots and on when the next one
    // starts.
    mode.play.turns = false;
    mode.play.confirm_ends = false;
    mode.play.bots = 0;
    mode.play.restart_ms = None;
    Ok(mode)
}
