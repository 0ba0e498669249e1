//! What is certain of a run whose latest ticks are only a guess.

use bevy::prelude::*;

/// While this exists, no death, point or sound is shown beyond what it holds.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Settled {
    pub tick: u32,
    /// Whether that tick has ended the run, which goes on until everyone has agreed.
    pub is_over: bool,
    /// For each player, the score and whether the snake lives.
    pub players: Vec<(u32, bool)>,
}

impl Settled {
    pub fn score(&self, player: usize) -> u32 {
        self.players.get(player).map_or(0, |&(score, _)| score)
    }

    pub fn top_score(&self) -> u32 {
        self.players
            .iter()
            .map(|&(score, _)| score)
            .max()
            .unwrap_or(0)
    }

    pub fn is_alive(&self, player: usize) -> bool {
        self.players
            .get(player)
            .is_none_or(|&(_, is_alive)| is_alive)
    }
}
