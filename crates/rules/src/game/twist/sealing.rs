//! Tests whether a new wall would shut off part of the floor, or make a dead end.

use crate::{
    game::Board,
    grid::{Cell, Direction},
};

/// Whether a wall on this cell would neither split the floor nor make a dead end. That must hold
/// both now and once all that is [`Temporary`](crate::game::Temporary) has gone.
pub fn seals_nothing(board: &Board, cell: Cell) -> bool {
    !is_near_portal_or_arrow(board, cell)
        && seals_nothing_on(board, cell, &|other| board.is_floor(other))
        && seals_nothing_on(board, cell, &|other| board.is_lasting_floor(other))
}

/// Portals and arrows make ways that the tests below cannot judge, so no wall goes next to one.
fn is_near_portal_or_arrow(board: &Board, cell: Cell) -> bool {
    for direction in Direction::ALL {
        let side = board.grid().step(cell, direction);
        let corner = board.grid().step(side, direction.turned(1));
        if board.is_portal(side) || board.is_one_way(side) || board.is_one_way(corner) {
            return true;
        }
    }
    false
}

fn seals_nothing_on(board: &Board, wall: Cell, is_floor: &dyn Fn(Cell) -> bool) -> bool {
    if !has_way_round(board, wall, is_floor) {
        return false;
    }
    if board.tied_cell(wall) == wall {
        return true;
    }
    // Where a twist ties cells together, a wall is in the player's way on both.
    let stays_floor = |cell| cell != wall && is_floor(cell);
    has_way_round(board, wall, &|cell| {
        board.is_passable_where(cell, stays_floor)
    })
}

/// Whether a snake could still get round a wall on this cell.
///
/// It looks only at the cells nearby, since a way round the wall keeps every longer way open too.
fn has_way_round(board: &Board, wall: Cell, is_floor: &dyn Fn(Cell) -> bool) -> bool {
    let grid = board.grid();
    // Going clockwise round the wall, this counts the places at which the floor breaks off.
    let mut breaks = 0;
    for direction in Direction::ALL {
        let side = grid.step(wall, direction);
        if !is_floor(side) {
            continue;
        }

        let corner = grid.step(side, direction.turned(1));
        let next_side = grid.step(wall, direction.turned(1));
        if !is_floor(next_side) || !is_floor(corner) {
            breaks += 1;
        }

        // The side cell needs a way in and a way out, among its three other neighbours.
        let ways = (-1..=1).filter(|&turn| is_floor(grid.step(side, direction.turned(turn))));
        if ways.count() < 2 {
            return false;
        }
    }
    breaks <= 1
}
