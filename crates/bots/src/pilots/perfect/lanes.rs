//! One-way lanes on which a snake cannot crash.
//!
//! The board is tiled with small [rings](super::rings) that all run the same way round. Where two
//! rings touch, a *junction* joins them: two cells that share the same two exits. A body can have
//! used only one of those exits from the other cell, so a head always has one left, which is either
//! free or the leaving tail. Any route along the lanes is therefore safe, and only its length is in
//! question.
//!
//! A place on the lanes is a *node*. Its number is its cell's index, with the board mirrored if the
//! lanes are.

use coil_rules::{
    grid::{Cell, Grid},
    pilot::SnakeSight,
};

use super::rings::{self, Ring};

/// The lanes of one board, as a graph.
pub(super) struct Lanes {
    pub grid: Grid,
    orientation: Orientation,
    shared_node: Option<SharedNode>,
    /// Each node's two exits. They are the same where there is no junction.
    pub exits: Vec<[u32; 2]>,
}

/// Which way round the rings run. A snake that does not fit one orientation may fit the other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Orientation {
    /// The rings run anticlockwise.
    Plain,
    /// The lanes are flipped from left to right, so the rings run clockwise.
    Mirrored,
}

/// An open board that is odd both ways has one ring of three by three. Its middle cell is on no
/// lane, but can stand in for the board's corner, so those two cells are one node.
#[derive(Clone, Copy)]
struct SharedNode {
    corner: Cell,
    middle: Cell,
}

impl Lanes {
    /// Lays lanes on an open board, or in a maze of whole blocks of two by two. `floor` says for
    /// each cell, in row order, whether it is floor.
    pub fn new(grid: Grid, floor: &[bool], orientation: Orientation) -> Option<Self> {
        let is_open = !floor.contains(&false);
        let rings = if is_open {
            rings::tile_open_board(grid)
        } else {
            let mut floor = floor.to_vec();
            if orientation == Orientation::Mirrored {
                for row in floor.chunks_mut(grid.width as usize) {
                    row.reverse();
                }
            }
            rings::tile_maze(grid, &floor)?
        };

        let mut exits = exits_round_rings(grid, &rings);
        add_junctions(&mut exits, grid, &rings);

        let mut lanes = Self {
            grid,
            orientation,
            shared_node: None,
            exits,
        };
        if is_open && grid.area() % 2 == 1 {
            lanes.shared_node = Some(SharedNode {
                corner: lanes.orient(Cell::new(grid.width - 1, grid.height - 1)),
                middle: lanes.orient(Cell::new(grid.width - 2, grid.height - 2)),
            });
        }
        Some(lanes)
    }

    /// Mirrors a cell if the lanes are mirrored.
    fn orient(&self, cell: Cell) -> Cell {
        match self.orientation {
            Orientation::Plain => cell,
            Orientation::Mirrored => Cell::new(self.grid.width - 1 - cell.x, cell.y),
        }
    }

    /// The nodes of a snake, head first, unless some of it is off the board.
    pub fn nodes_of(&self, snake: SnakeSight) -> Option<Vec<u32>> {
        snake.cells().map(|cell| self.node(cell)).collect()
    }

    fn node(&self, cell: Cell) -> Option<u32> {
        // A cell that is off the board has no node.
        self.grid.index(cell)?;
        let cell = match self.shared_node {
            Some(shared) if cell == shared.middle => shared.corner,
            _ => cell,
        };
        let index = self.grid.index(self.orient(cell))?;
        Some(index as u32)
    }

    /// The two cells of the [`SharedNode`], or the one cell of any other node twice.
    pub fn cells(&self, node: u32) -> [Cell; 2] {
        let cell = self.orient(self.grid.cell(node as usize));
        match self.shared_node {
            Some(shared) if cell == shared.corner => [shared.corner, shared.middle],
            _ => [cell, cell],
        }
    }
}

/// The node in a column and a row, either of which may have run over an edge that wraps.
fn node_at(grid: Grid, x: i32, y: i32) -> usize {
    ((y % grid.height) * grid.width + (x % grid.width)) as usize
}

/// Leads each node to the next one round its ring. A node on no ring leads to itself.
fn exits_round_rings(grid: Grid, rings: &[Ring]) -> Vec<[u32; 2]> {
    let node = |x, y| node_at(grid, x, y);
    let only_exit = |x, y| [node_at(grid, x, y) as u32; 2];

    let mut exits: Vec<[u32; 2]> = (0..grid.area() as u32).map(|node| [node; 2]).collect();
    for ring in rings {
        // The lane runs down the left side, and up the right.
        for y in ring.top..ring.bottom {
            exits[node(ring.left, y)] = only_exit(ring.left, y + 1);
            exits[node(ring.right, y + 1)] = only_exit(ring.right, y);
        }
        // It runs rightwards along the bottom, and leftwards along the top.
        for x in ring.left..ring.right {
            exits[node(x, ring.bottom)] = only_exit(x + 1, ring.bottom);
            exits[node(x + 1, ring.top)] = only_exit(x, ring.top);
        }
    }
    exits
}

/// Joins each ring to the ring on its right and to the ring below it.
fn add_junctions(exits: &mut [[u32; 2]], grid: Grid, rings: &[Ring]) {
    let node = |x, y| node_at(grid, x, y);

    let mut is_top_left = vec![false; grid.area()];
    for ring in rings {
        is_top_left[node(ring.left, ring.top)] = true;
    }
    let has_ring_at = |x, y| {
        let is_on_board = grid.wraps || (x < grid.width && y < grid.height);
        is_on_board && is_top_left[node(x, y)]
    };

    for &Ring {
        left,
        right,
        top,
        bottom,
    } in rings
    {
        if has_ring_at(right + 1, top) {
            join(exits, node(right, top + 1), node(right + 1, top));
        }
        if has_ring_at(left, bottom + 1) {
            join(exits, node(left, bottom), node(left + 1, bottom + 1));
        }
    }
}

/// Makes a junction of two nodes, by giving each the other's first exit as its second.
fn join(exits: &mut [[u32; 2]], one: usize, other: usize) {
    exits[one][1] = exits[other][0];
    exits[other][1] = exits[one][0];
}
