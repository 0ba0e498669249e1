//! Ranks the snakes by their length, and makes each one's greatest length its score.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::twist_api::{Announce, Body, Cell, Head, Score};

/// How a snake stands in the crowd. It is on every head, and JSON lists its fields.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Standing {
    /// Its place among the living by length, from 1. A snake that has died keeps its last.
    pub rank: u32,
    /// The best that its rank has been, in all its lives.
    pub best_rank: u32,
    /// Its greatest length in this life.
    pub longest: u32,
    /// How many snakes have run into it, in all its lives.
    pub kills: u32,
    /// The number of the snake that it has last run into.
    pub killed_by: Option<u32>,
}

pub(super) fn enter(heads: Query<Entity, With<Head>>, mut commands: Commands) {
    for head in &heads {
        commands.entity(head).insert(Standing::default());
    }
}

/// Brings each living snake's rank and score up to date. Of two that are as long, the one with the
/// lower number is ahead, which favours the players.
pub(super) fn update(
    mut snakes: Query<(&Head, &Body, &Cell, &mut Standing, &mut Score)>,
    mut commands: Commands,
) {
    let mut living: Vec<_> = snakes
        .iter_mut()
        .filter(|(head, ..)| head.is_alive())
        .collect();
    living.sort_unstable_by_key(|(head, body, ..)| (Reverse(body.length()), head.snake()));

    for ((head, body, &cell, mut standing, mut score), rank) in living.into_iter().zip(1..) {
        let has_taken_lead = rank == 1 && standing.rank > 1;
        if has_taken_lead && head.is_main() {
            commands.announce("crown", cell);
        }
        standing.rank = rank;
        if standing.best_rank == 0 || rank < standing.best_rank {
            standing.best_rank = rank;
        }

        // The core has added this tick's meals to the score, which this undoes.
        standing.longest = standing.longest.max(body.length() as u32);
        score.set_if_neq(Score(standing.longest));
    }
}
