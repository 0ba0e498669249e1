//! Tiles the floor with the small rings that the [lanes](super::lanes) are made of.

use coil_rules::grid::{Cell, Direction, Grid};

/// The outline of a block of two by two cells, or of three cells along an odd side of the board.
/// Where edges wrap, its right column and bottom row may lie beyond the board.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

/// Tiles a board that has no walls.
pub(super) fn tile_open_board(grid: Grid) -> Vec<Ring> {
    let mut rings = Vec::new();
    for top in (0..grid.height - 1).step_by(2) {
        for left in (0..grid.width - 1).step_by(2) {
            rings.push(Ring {
                left,
                right: end_of_ring(left, grid.width),
                top,
                bottom: end_of_ring(top, grid.height),
            });
        }
    }
    rings
}

/// The last row or column of a ring that begins at `start`. On an odd side, the last ring takes in
/// the one that would be left over.
fn end_of_ring(start: i32, side: i32) -> i32 {
    if side - start == 3 {
        start + 2
    } else {
        start + 1
    }
}

/// Tiles a maze, if its floor is made of whole blocks of two by two. `floor` is in row order.
pub(super) fn tile_maze(grid: Grid, floor: &[bool]) -> Option<Vec<Ring>> {
    // The first cell of floor is its block's top left, unless that block wraps round an edge.
    let first = grid.cell(floor.iter().position(|&is_floor| is_floor)?);
    let above = grid.step(first, Direction::Up);
    let left = grid.step(first, Direction::Left);
    let above_left = grid.step(above, Direction::Left);
    [first, above, left, above_left]
        .into_iter()
        .find_map(|corner| tile_from(corner, grid, floor))
}

/// Lays blocks side by side, starting with the one that has this top left corner. Gives `None`
/// unless they cover all the floor.
fn tile_from(first_corner: Cell, grid: Grid, floor: &[bool]) -> Option<Vec<Ring>> {
    let mut uncovered = floor.to_vec();
    let mut rings = Vec::new();
    let mut corners = vec![first_corner];

    while let Some(corner) = corners.pop() {
        let Some(block) = block_at(corner, grid) else {
            continue;
        };
        if !block.iter().all(|&cell| uncovered[cell]) {
            continue;
        }

        for cell in block {
            uncovered[cell] = false;
        }
        rings.push(Ring {
            left: corner.x,
            right: corner.x + 1,
            top: corner.y,
            bottom: corner.y + 1,
        });
        for way in Direction::ALL {
            corners.push(grid.step(grid.step(corner, way), way));
        }
    }

    if uncovered.contains(&true) {
        return None;
    }
    Some(rings)
}

/// The four cells of the block with this top left corner, if all are on the board.
fn block_at(corner: Cell, grid: Grid) -> Option<[usize; 4]> {
    let below = grid.step(corner, Direction::Down);
    Some([
        grid.index(corner)?,
        grid.index(below)?,
        grid.index(grid.step(corner, Direction::Right))?,
        grid.index(grid.step(below, Direction::Right))?,
    ])
}
