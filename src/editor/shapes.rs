//! The cells that each tool covers.

use coil_rules::{
    grid::{Cell, Direction},
    mode::Terrain,
};

/// From one cell to another, both included, each a neighbour of the one before.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let next = |&Cell { x, y }: &Cell| {
        // It steps along whichever axis has fallen behind the true line.
        let lags_across =
            (2 * (x - from.x).abs() + 1) * down.abs() < (2 * (y - from.y).abs() + 1) * across.abs();
        let step = if lags_across {
            Cell::new(x + across.signum(), y)
        } else {
            Cell::new(x, y + down.signum())
        };
        (Cell::new(x, y) != to).then_some(step)
    };
    std::iter::successors(Some(from), next).collect()
}

/// Once round the box with these opposite corners, setting off sideways.
pub(super) fn outline(from: Cell, to: Cell) -> Vec<Cell> {
    if from.x == to.x || from.y == to.y {
        return line(from, to);
    }
    let corners = [
        from,
        Cell { x: to.x, ..from },
        to,
        Cell { y: to.y, ..from },
        from,
    ];
    let mut cells = Vec::from_iter(corners.array_windows().flat_map(|&[a, b]| line(a, b)));
    cells.dedup();
    cells.pop();
    cells
}

/// The cells of one tile that are joined to this one.
pub(super) fn region(terrain: &Terrain, start: Cell) -> Vec<Cell> {
    let (mut is_seen, mut frontier, mut cells) =
        (vec![false; terrain.tiles.len()], vec![start], Vec::new());
    while let Some(cell) = frontier.pop() {
        if let Some(index) = terrain.grid.index(cell)
            && terrain.tile(cell) == terrain.tile(start)
            && !std::mem::replace(&mut is_seen[index], true)
        {
            cells.push(cell);
            frontier.extend(Direction::ALL.map(|way| cell.shifted(way, 1)));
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
        for (from, to) in grid
            .cells()
            .flat_map(|from| grid.cells().map(move |to| (from, to)))
        {
            let cells = line(from, to);
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert_eq!(cells.len() as u32, grid.distance(from, to) + 1);
            assert!(
                cells
                    .array_windows()
                    .all(|&[a, b]| grid.direction(a, b).is_some())
            );
        }
    }
}
