//! A match as a list of its rounds. The tally is counted from that list, so the two cannot differ.

use serde::{Deserialize, Serialize};

use super::{Player, PlayerId, RoundId};

/// A match ends after this many rounds even if nobody has won it, so that it fits in a message.
const MOST_ROUNDS: usize = 100;
/// A match ends when this many have played in it, for the same reason.
const MOST_PLAYERS: usize = 24;

/// A match of which at least one round has counted.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Match {
    /// The key of its first round.
    pub id: u64,
    pub wins_needed: u32,
    /// Everyone who has played a round of it. Those of the latest round come first, in its order.
    pub players: Vec<Player>,
    pub rounds: Vec<CountedRound>,
    /// Whether a later round has been started as a new match.
    pub(super) is_closed: bool,
}

/// A round on whose result all its devices have agreed.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub(crate) struct CountedRound {
    /// The room's count of rounds, and the round's key, as in its [`RoundId`].
    pub number: u32,
    pub key: u64,
    /// The winner's index among the match's players. A draw has none.
    pub winner: Option<usize>,
}

impl Match {
    pub(super) fn new(id: u64, wins_needed: u32) -> Self {
        Self {
            id,
            wins_needed,
            players: Vec::new(),
            rounds: Vec::new(),
            is_closed: false,
        }
    }

    /// Returns how many rounds a player has won.
    pub fn wins(&self, id: PlayerId) -> u32 {
        let Some(index) = self.index_of(id) else {
            return 0;
        };
        let won = |round: &&CountedRound| round.winner == Some(index);
        self.rounds.iter().filter(won).count() as u32
    }

    /// Returns the index of the player who was the first to have all the wins that are needed.
    pub fn champion(&self) -> Option<usize> {
        let mut wins = vec![0; self.players.len()];
        for winner in self.rounds.iter().filter_map(|round| round.winner) {
            wins[winner] += 1;
            if wins[winner] >= self.wins_needed {
                return Some(winner);
            }
        }
        None
    }

    /// Whether the next round begins another match.
    pub fn is_over(&self) -> bool {
        let is_full = self.rounds.len() >= MOST_ROUNDS || self.players.len() >= MOST_PLAYERS;
        self.is_closed || is_full || self.champion().is_some()
    }

    pub fn has_round(&self, key: u64) -> bool {
        self.rounds.iter().any(|round| round.key == key)
    }

    /// Returns the number of its latest round, by which matches are put in order.
    pub(super) fn latest_number(&self) -> u32 {
        self.rounds.last().map_or(0, |round| round.number)
    }

    /// Makes the match go on to this many wins. If someone has that many already, the match is
    /// closed instead, since nobody should win by a change of the rules.
    pub(super) fn play_on_to(&mut self, wins_needed: u32) {
        let has_enough = |player: &Player| self.wins(player.id) >= wins_needed;
        if self.is_over() || self.players.iter().any(has_enough) {
            self.is_closed = true;
        } else {
            self.wins_needed = wins_needed;
        }
    }

    pub(super) fn rename(&mut self, player: &Player) {
        if let Some(index) = self.index_of(player.id) {
            self.players[index] = player.clone();
        }
    }

    pub(super) fn add_round(&mut self, id: RoundId, players: &[Player], winner: Option<&Player>) {
        let earlier = std::mem::replace(&mut self.players, players.to_vec());
        let mut new_indexes = Vec::new();
        for player in &earlier {
            new_indexes.push(self.enter(player));
        }
        for round in &mut self.rounds {
            round.winner = round.winner.map(|index| new_indexes[index]);
        }

        let winner = winner.map(|player| self.enter(player));
        self.rounds.push(CountedRound {
            number: id.number,
            key: id.key,
            winner,
        });
    }

    /// Adds the rounds that only the other copy of this match has, unless they would be too many.
    pub(super) fn absorb(&mut self, other: &Self) {
        let mut merged = self.clone();
        let mut own_indexes = Vec::new();
        for player in &other.players {
            own_indexes.push(merged.enter(player));
        }
        for round in &other.rounds {
            if !merged.has_round(round.key) {
                let winner = round.winner.map(|index| own_indexes[index]);
                merged.rounds.push(CountedRound { winner, ..*round });
            }
        }
        merged
            .rounds
            .sort_by_cached_key(|round| (round.number, round.key));
        merged.is_closed |= other.is_closed;
        if other.latest_number() > self.latest_number() {
            merged.wins_needed = other.wins_needed;
        }

        if merged.is_valid() {
            *self = merged;
        }
    }

    /// Whether a match from elsewhere is within the bounds that any match keeps.
    pub(super) fn is_valid(&self) -> bool {
        // The round that takes a match past its limit of players may add several.
        let has_sane_counts = self.players.len() <= 2 * MOST_PLAYERS
            && (1..=MOST_ROUNDS).contains(&self.rounds.len());
        let mut winners = self.rounds.iter().filter_map(|round| round.winner);
        has_sane_counts && winners.all(|winner| winner < self.players.len())
    }

    fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|player| player.id == id)
    }

    /// Adds a player who is not in the match yet, and returns the player's index.
    fn enter(&mut self, player: &Player) -> usize {
        if let Some(index) = self.index_of(player.id) {
            return index;
        }
        self.players.push(player.clone());
        self.players.len() - 1
    }
}
