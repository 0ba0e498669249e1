//! A match of several rounds between two to four snakes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::{
    game::Outcome,
    mode::{Game, Mode, Record},
};

pub(crate) const SEATS: usize = 4;
pub(crate) const MOST_WINS: u32 = 7;
const ROUND: Duration = Duration::from_secs(90);

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub seats: [Option<Seat>; SEATS],
    pub wins_needed: u32,
    /// For each player, in the order of the seats that are taken.
    pub wins: [u32; SEATS],
}

impl Default for Party {
    fn default() -> Self {
        Self { seats: Default::default(), wins_needed: 3, wins: [0; SEATS] }
    }
}

/// Whether a mode makes sense as a board to fight on.
pub(crate) fn suits(mode: &Mode) -> bool {
    mode.game == Game::Snake
        && mode.players() == 1
        && mode.food.count > 0
        && mode.play.record == Record::Score
}

impl Party {
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().flatten()
    }

    /// The rules of a round on this board.
    pub fn rules(&self, board: &Mode) -> Result<Mode, String> {
        let players = self.players().count().max(2);
        let mut mode = board.for_party(players)?;
        mode.food.count = mode.food.count.max(players as u32 - 1);
        mode.play.wait_for_input = false;
        mode.play.max_ticks =
            mode.play.max_ticks.or(Some(ROUND.as_millis() as u32 / mode.speed.tick_ms));
        Ok(mode)
    }

    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }

    /// Whether rounds have been won, and the match not yet.
    pub(super) fn is_under_way(&self) -> bool {
        self.champion().is_none() && self.wins != [0; SEATS]
    }

    /// Such as "1–0–2".
    pub fn tally(&self) -> String {
        let wins = self.wins.iter().take(self.players().count());
        wins.map(u32::to_string).collect::<Vec<_>>().join("–")
    }

    /// Gives the round to its winner with 1, or takes it back with -1.
    pub(super) fn count_round(&mut self, outcome: Outcome, change: i32) {
        if let Outcome::Over { winner: Some(player) } = outcome
            && let Some(wins) = self.wins.get_mut(player)
        {
            *wins = wins.saturating_add_signed(change);
        }
    }

    /// Moves everyone to the next start, since three snakes cannot all mirror each other.
    pub(super) fn prepare_round(&mut self, mode: &mut Mode) {
        if self.champion().is_some() {
            self.wins = [0; SEATS];
        }
        if let Some(bodies) = &mut mode.start.snakes {
            bodies.rotate_left(1);
        }
    }
}
