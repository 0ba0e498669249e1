//! With `board.edge = "block"`, a snake stops at the edge of the board and does not crash.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::SpecialRules;
use crate::{
    game::{Board, Head, Tick, components::NextMove, movement::move_snakes},
    grid::Cell,
    mode::{Edge, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        stop_at_edges
            .in_set(Tick::Move)
            .in_set(SpecialRules)
            .before(move_snakes),
    );
}

/// Refuses each move that would leave the board.
pub(in crate::game) fn stop_at_edges(
    mut heads: Query<(&mut Head, &Cell)>,
    mode: Res<Mode>,
    board: Res<Board>,
) {
    if mode.board.edge != Edge::Block {
        return;
    }
    for (mut head, &cell) in &mut heads {
        let next_cell = match head.next_move {
            NextMove::Ahead => board.step(cell, head.heading),
            NextMove::To(cell) => cell,
            NextMove::Refused => continue,
        };
        if head.is_alive() && board.grid().index(next_cell).is_none() {
            head.refuse_move();
        }
    }
}
