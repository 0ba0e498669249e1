//! The part of an online round that is certain, while its latest ticks are only predicted.

use bevy::prelude::*;

/// The state of the run at its last certain tick. While this resource exists, no death, point or
/// sound is shown beyond what it holds.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Settled {
    /// The last tick that is certain.
    pub tick: u32,
    /// Whether that tick has ended the run. The round goes on until all devices have agreed on
    /// that.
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
