//! Builds the snapshot with which a run opens. Starting a run is restoring that.

use std::sync::Arc;

use super::{LastMove, Piece, Saved, Snake, Snapshot};
use crate::{
    game::{Cause, Food, Head, Run, Score, tiles::laid_by, twist::Draws},
    grid::Cell,
    mode::{MapTile, Mode},
};

/// Where a wild snake lies until its twist brings it to life. No board has this cell.
const OFF_BOARD: Cell = Cell::new(-9, -9);

impl Snapshot {
    /// What the mode itself lays out, before random food and twists add to it.
    pub(in crate::game) fn opening(mode: &Mode, seed: u64) -> Self {
        let snakes = opening_snakes(mode);
        Self {
            run: Run::new(mode, seed),
            last_moves: vec![LastMove::default(); snakes.len()],
            snakes,
            pieces: opening_pieces(mode).into(),
            resources: Vec::new(),
            draws: Draws::default(),
            has_things: mode.has_things(),
        }
    }
}

fn opening_snakes(mode: &Mode) -> Vec<Snake> {
    let mut snakes = Vec::new();
    for (number, body) in mode.opening_bodies().into_iter().enumerate() {
        // Each player's main snake comes first, and then any others in the same order.
        let player = number % mode.players();
        let facing = mode.grid().direction(body[1], body[0]);
        snakes.push(Snake {
            head: Head::new(player, number, facing.unwrap_or(mode.snake.heading)),
            body,
            lumps: Vec::new(),
            components: vec![Saved::component(&Score(0))],
        });
    }

    for number in snakes.len()..mode.snake_count() {
        snakes.push(Snake {
            head: Head {
                is_wild: true,
                death: Some(Cause::Rule),
                ..Head::new(number, number, mode.snake.heading)
            },
            body: vec![OFF_BOARD; 2],
            lumps: Vec::new(),
            components: vec![Saved::component(&Score(0))],
        });
    }
    snakes
}

/// The food of the mode's `start.food`, and then what its map lays.
fn opening_pieces(mode: &Mode) -> Vec<Piece> {
    let mut pieces = Vec::new();
    if mode.has_snakes() {
        for &cell in &mode.start.food {
            pieces.push(Piece {
                cell: Some(cell),
                food: Some(Food::ordinary(0)),
                components: Arc::default(),
            });
        }
    }
    for (cell, tile) in mode.terrain().cells() {
        let Some(components) = laid_by(tile) else {
            continue;
        };
        let food = match tile {
            MapTile::Food => Some(Food::worth(1, 1)),
            _ => None,
        };
        pieces.push(Piece {
            cell: Some(cell),
            food,
            components: components.into(),
        });
    }
    pieces
}
