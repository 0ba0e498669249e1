//! One-way lanes on which a snake cannot crash.
//!
//! The board is tiled with small rings that all run the same way round. Where two rings touch, a
//! junction joins them: two cells that share the same two exits. A body can have used only one of
//! those exits from the other cell, so a head always has one left, which is either free or the
//! leaving tail. Any route along the lanes is therefore safe, and only its length is in question.

use crate::grid::{Cell, Grid};

pub(super) struct Lanes {
    grid: Grid,
    mirrored: bool,
    /// Each node's two exits. They are the same where there is no junction.
    pub exits: Vec<[u32; 2]>,
}

/// The first and last row or column of each ring: two apart, or three for an odd side's last.
fn bands(side: i32) -> Vec<(i32, i32)> {
    (0..side / 2)
        .map(|band| (2 * band, if band + 1 == side / 2 { side - 1 } else { 2 * band + 1 }))
        .collect()
}

impl Lanes {
    pub fn new(grid: Grid, mirrored: bool) -> Self {
        let index = |x: i32, y: i32| (y % grid.height * grid.width + x % grid.width) as u32;
        let mut exits: Vec<_> = (0..grid.area() as u32).map(|node| [node; 2]).collect();
        let rings = || {
            bands(grid.height)
                .into_iter()
                .flat_map(|rows| bands(grid.width).into_iter().map(move |columns| (columns, rows)))
        };
        for ((left, right), (top, bottom)) in rings() {
            let mut ring = |from: u32, to: u32| exits[from as usize] = [to; 2];
            for y in top..bottom {
                ring(index(left, y), index(left, y + 1));
                ring(index(right, y + 1), index(right, y));
            }
            for x in left..right {
                ring(index(x, bottom), index(x + 1, bottom));
                ring(index(x + 1, top), index(x, top));
            }
        }
        for ((left, right), (top, bottom)) in rings() {
            let mut junction = |a: u32, b: u32| {
                (exits[a as usize][1], exits[b as usize][1]) =
                    (exits[b as usize][0], exits[a as usize][0]);
            };
            if grid.wraps || right + 1 < grid.width {
                junction(index(right, top + 1), index(right + 1, top));
            }
            if grid.wraps || bottom + 1 < grid.height {
                junction(index(left, bottom), index(left + 1, bottom + 1));
            }
        }
        Self { grid, mirrored, exits }
    }

    /// A board that is odd both ways has one ring of three by three. Its middle cell is on no lane,
    /// but can stand in for the corner, so the two are one node.
    fn twins(&self) -> Option<[Cell; 2]> {
        let Grid { width, height, .. } = self.grid;
        (self.grid.area() % 2 == 1)
            .then(|| [1, 2].map(|inset| self.reflect(Cell::new(width - inset, height - inset))))
    }

    fn reflect(&self, cell: Cell) -> Cell {
        if self.mirrored { Cell::new(self.grid.width - 1 - cell.x, cell.y) } else { cell }
    }

    pub fn node(&self, cell: Cell) -> Option<u32> {
        self.grid.index(cell)?;
        let cell = self.twins().filter(|twins| twins[1] == cell).map_or(cell, |twins| twins[0]);
        self.grid.index(self.reflect(cell)).map(|index| index as u32)
    }

    /// The cells of a node, which are the same but for the twins.
    pub fn cells(&self, node: u32) -> [Cell; 2] {
        let cell = self.reflect(self.grid.cell(node as usize));
        self.twins().filter(|twins| twins[0] == cell).unwrap_or([cell; 2])
    }
}
