//! Makes a mode for several snakes out of one for fewer, with fair starts on any board.

mod floor;
mod ring;
mod start;

use self::{floor::Floor, start::Start};
use super::{MAX_SNAKES, MapTile, Mode};
use crate::localization::{Phrase, phrase};

impl Mode {
    /// Returns this mode for more `players`. They start on a ring, each with a food just ahead.
    ///
    /// Coiled snakes have their places already, so their number may also be made smaller.
    pub fn for_party(&self, players: usize) -> Result<Self, Phrase> {
        if self.coiled_snakes().is_some() && (1..=MAX_SNAKES).contains(&players) {
            return Ok(self.with_coiled_snakes(players as u32));
        }
        if players <= self.players() {
            return Ok(self.clone());
        }
        if !self.has_snakes() {
            return Err(phrase!("for-one-player", mode = self.title()));
        }
        if players > MAX_SNAKES {
            return Err(phrase!("too-many-snakes", most = MAX_SNAKES));
        }
        let no_room = || phrase!("no-room-for-snakes", mode = self.title(), count = players);

        let mut party = self.clone();
        party.snake.length = self.snake.length.min(self.board.width / 4).max(2);
        party.snake.head = None;
        party.play.bots = 0;
        // The mode's first food was laid for other starts. It stays only where no more will come.
        if self.food.count > 0 {
            party.start.food.clear();
        }

        // The ring also has places for the snakes that a twist adds, which follow those of the
        // players.
        let places = players * self.snakes_per_player();
        let floor = Floor::new(self, &party.start.food);
        let mut starts =
            ring::find_starts(&floor, places, party.snake.length).ok_or_else(no_room)?;
        starts.truncate(players);

        party.lay_food_for(&starts);
        party.start.snakes = Some(starts.into_iter().map(|start| start.body).collect());
        party.check_twists().map_err(|_| no_room())?;
        Ok(party)
    }

    fn with_coiled_snakes(&self, snakes: u32) -> Self {
        let mut party = self.clone();
        if self.start.coiled != Some(snakes) {
            party.start.coiled = Some(snakes);
            party.play.bots = 0;
        }
        party
    }

    /// Takes food off the starts, and lays one at the end of each runway if the mode has any food.
    fn lay_food_for(&mut self, starts: &[Start]) {
        for start in starts {
            self.start.food.retain(|&food| !start.takes_up(food));
        }

        let has_food =
            self.food.count > 0 || !self.start.food.is_empty() || self.has_tile(MapTile::Food);
        if has_food {
            let runway_ends = starts.iter().filter_map(|start| start.runway.last());
            self.start.food.extend(runway_ends);
        }
    }
}
