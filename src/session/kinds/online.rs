//! What the screens show of a round between devices. The round itself is played by `online`.

use coil_rules::localization::{Phrase, phrase};

use crate::session::Seat;

/// The players of an online round and their wins. Each list is in the order of the players.
#[derive(Clone, PartialEq)]
pub(crate) struct OnlineRound {
    pub names: Vec<Phrase>,
    /// The id of each player's skin.
    pub skins: Vec<String>,
    pub seats: Vec<Seat>,
    pub wins: Vec<u32>,
    pub wins_needed: u32,
    /// Whether someone has won the whole match.
    pub has_champion: bool,
}

impl OnlineRound {
    /// Returns a player's name. A mode may have more snakes than the room has players, and those
    /// are named as bots.
    pub fn name(&self, player: usize) -> Phrase {
        match self.names.get(player) {
            Some(name) => name.clone(),
            None => phrase!("bot-name", number = player + 1),
        }
    }
}
