//! One-way lanes on which a snake cannot crash.
//!
//! The board is tiled with small rings that all run the same way round. Where two rings touch, a
//! junction joins them: two cells that share the same two exits. A body can have used only one of
//! those exits from the other cell, so a head always has one left, which is either free or the
//! leaving tail. Any route along the lanes is therefore safe, and only its length is in question.

use coil_rules::grid::{Cell, Direction, Grid};

pub(super) struct Lanes {
    pub grid: Grid,
    mirrored: bool,
    has_alternates: bool,
    /// Each node's two exits. They are the same where there is no junction.
    pub exits: Vec<[u32; 2]>,
}

/// Its first and last column, and its first and last row. Where edges wrap, a last may lie beyond.
type Ring = ((i32, i32), (i32, i32));

/// The first and last row or column of each ring: two apart, or three for an odd side's last.
fn bands(side: i32) -> Vec<(i32, i32)> {
    (0..side / 2)
        .map(|band| {
            (
                2 * band,
                if band + 1 == side / 2 {
                    side - 1
                } else {
                    2 * band + 1
                },
            )
        })
        .collect()
}

fn open_rings(grid: Grid) -> Vec<Ring> {
    let row = |rows| {
        bands(grid.width)
            .into_iter()
            .map(move |columns| (columns, rows))
    };
    bands(grid.height).into_iter().flat_map(row).collect()
}

/// Lays blocks of two by two side by side, from one with this top left cell, if they cover the floor.
fn maze_rings(grid: Grid, mut uncovered: Vec<bool>, first: Cell) -> Option<Vec<Ring>> {
    let (mut rings, mut corners) = (Vec::new(), vec![first]);
    while let Some(corner) = corners.pop() {
        let below = grid.step(corner, Direction::Down);
        let [right, last] = [corner, below].map(|cell| grid.step(cell, Direction::Right));
        let block = [corner, below, right, last].map(|cell| grid.index(cell));
        if block
            .iter()
            .all(|cell| cell.is_some_and(|cell| uncovered[cell]))
        {
            block
                .into_iter()
                .flatten()
                .for_each(|cell| uncovered[cell] = false);
            rings.push(((corner.x, corner.x + 1), (corner.y, corner.y + 1)));
            corners.extend(Direction::ALL.map(|way| grid.step(grid.step(corner, way), way)));
        }
    }
    (!uncovered.contains(&true)).then_some(rings)
}

impl Lanes {
    /// For an open board, or a maze of whole blocks of two by two. `floor` is in row order.
    pub fn new(grid: Grid, floor: &[bool], mirrored: bool) -> Option<Self> {
        let is_open = !floor.contains(&false);
        let has_alternates = is_open && grid.area() % 2 == 1;
        let mut lanes = Self {
            grid,
            mirrored,
            has_alternates,
            exits: Vec::new(),
        };
        let rings = if is_open {
            open_rings(grid)
        } else {
            let mut floor = floor.to_vec();
            floor
                .chunks_mut(grid.width as usize)
                .filter(|_| mirrored)
                .for_each(<[_]>::reverse);
            // The first cell of floor is its block's top left, unless that block wraps round.
            let first = grid.cell(floor.iter().position(|&is_floor| is_floor)?);
            let above = grid.step(first, Direction::Up);
            let [left, last] = [first, above].map(|cell| grid.step(cell, Direction::Left));
            [first, above, left, last]
                .into_iter()
                .find_map(|own| maze_rings(grid, floor.clone(), own))?
        };
        lanes.lay(&rings);
        Some(lanes)
    }

    fn lay(&mut self, rings: &[Ring]) {
        let grid = self.grid;
        let index = |x: i32, y: i32| (y % grid.height * grid.width + x % grid.width) as usize;
        let mut exits: Vec<_> = (0..grid.area() as u32).map(|node| [node; 2]).collect();
        let mut is_corner = vec![false; grid.area()];
        for &((left, right), (top, bottom)) in rings {
            is_corner[index(left, top)] = true;
            let mut ring = |from: usize, to: usize| exits[from] = [to as u32; 2];
            for y in top..bottom {
                ring(index(left, y), index(left, y + 1));
                ring(index(right, y + 1), index(right, y));
            }
            for x in left..right {
                ring(index(x, bottom), index(x + 1, bottom));
                ring(index(x + 1, top), index(x, top));
            }
        }
        let has_ring_at =
            |x, y| (grid.wraps || (x < grid.width && y < grid.height)) && is_corner[index(x, y)];
        for &((left, right), (top, bottom)) in rings {
            let mut junction =
                |a: usize, b: usize| (exits[a][1], exits[b][1]) = (exits[b][0], exits[a][0]);
            if has_ring_at(right + 1, top) {
                junction(index(right, top + 1), index(right + 1, top));
            }
            if has_ring_at(left, bottom + 1) {
                junction(index(left, bottom), index(left + 1, bottom + 1));
            }
        }
        self.exits = exits;
    }

    /// An open board that is odd both ways has one ring of three by three. Its middle cell is on no lane,
    /// but can stand in for the corner, so the two are one node.
    fn alternates(&self) -> Option<[Cell; 2]> {
        let Grid { width, height, .. } = self.grid;
        self.has_alternates
            .then(|| [1, 2].map(|inset| self.reflect(Cell::new(width - inset, height - inset))))
    }

    fn reflect(&self, cell: Cell) -> Cell {
        if self.mirrored {
            Cell::new(self.grid.width - 1 - cell.x, cell.y)
        } else {
            cell
        }
    }

    pub fn node(&self, cell: Cell) -> Option<u32> {
        self.grid.index(cell)?;
        let cell = self
            .alternates()
            .filter(|alternates| alternates[1] == cell)
            .map_or(cell, |alternates| alternates[0]);
        self.grid
            .index(self.reflect(cell))
            .map(|index| index as u32)
    }

    /// The cells of a node, which are the same but for the alternates.
    pub fn cells(&self, node: u32) -> [Cell; 2] {
        let cell = self.reflect(self.grid.cell(node as usize));
        self.alternates()
            .filter(|alternates| alternates[0] == cell)
            .unwrap_or([cell; 2])
    }
}
