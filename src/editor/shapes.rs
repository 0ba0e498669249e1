//! The cells that each tool covers.

use coil_rules::{
    grid::{Cell, Direction},
    mode::Terrain,
};

/// The cells from one to another, both included, each a neighbour of the one before.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let across = to.x - from.x;
    let down = to.y - from.y;

    let mut cell = from;
    let mut cells = vec![cell];
    while cell != to {
        // The next step is along whichever axis has fallen behind the true line. This compares
        // (steps + ½) / length for the two axes, multiplied out so that it stays in integers.
        let progress_across = (2 * (cell.x - from.x).abs() + 1) * down.abs();
        let progress_down = (2 * (cell.y - from.y).abs() + 1) * across.abs();
        if progress_across < progress_down {
            cell.x += across.signum();
        } else {
            cell.y += down.signum();
        }
        cells.push(cell);
    }
    cells
}

/// The cells once round the box with these opposite corners, setting off sideways.
pub(super) fn outline(from: Cell, to: Cell) -> Vec<Cell> {
    if from.x == to.x || from.y == to.y {
        return line(from, to);
    }
    let corners = [
        from,
        Cell::new(to.x, from.y),
        to,
        Cell::new(from.x, to.y),
        from,
    ];
    let mut cells = Vec::new();
    for &[start, end] in corners.array_windows() {
        cells.extend(line(start, end));
        // The corner comes again as the start of the next side.
        cells.pop();
    }
    cells
}

/// The cells that have the same tile as this one and are joined to it, as a flood fill finds them.
pub(super) fn region(terrain: &Terrain, start: Cell) -> Vec<Cell> {
    let mut is_seen = vec![false; terrain.tiles.len()];
    let mut frontier = vec![start];
    let mut cells = Vec::new();
    while let Some(cell) = frontier.pop() {
        let Some(index) = terrain.grid.index(cell) else {
            continue;
        };
        if is_seen[index] || terrain.tile(cell) != terrain.tile(start) {
            continue;
        }
        is_seen[index] = true;
        cells.push(cell);
        for direction in Direction::ALL {
            frontier.push(cell.shifted(direction, 1));
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::grid::Grid;

    #[test]
    fn a_line_is_a_shortest_walk_between_its_ends() {
        let grid = Grid {
            width: 7,
            height: 6,
            wraps: false,
        };
        for from in grid.cells() {
            for to in grid.cells() {
                let cells = line(from, to);
                assert_eq!(cells[0], from);
                assert_eq!(cells[cells.len() - 1], to);
                assert_eq!(cells.len() as u32, grid.distance(from, to) + 1);
                for &[cell, next] in cells.array_windows() {
                    assert!(grid.direction(cell, next).is_some());
                }
            }
        }
    }
}
