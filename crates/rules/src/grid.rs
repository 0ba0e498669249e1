//! The geometry of the board: a [`Cell`] is a place on it, a [`Direction`] leads from one cell to
//! the next, and a [`Grid`] is the board's shape.
//!
//! Cells are counted from the top left, like the letters on a page:
//!
//! ```text
//! [0, 0]  [1, 0]  [2, 0]
//! [0, 1]  [1, 1]  [2, 1]
//! ```
//!
//! *Row order* is the order in which that page is read. A list with an entry for each cell is
//! always in row order.

use std::fmt;

use bevy_math::{IVec2, Vec2};
use bevy_reflect::prelude::*;

pub use crate::game::Cell;

// The struct itself is in `game/components.rs`, with the other components.
impl Cell {
    /// Creates the cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the cell `steps` away in a straight line, whether or not a board reaches that far.
    ///
    /// To follow a board whose edges wrap, use [`Grid::step`].
    pub fn shifted(self, direction: Direction, steps: i32) -> Self {
        let offset = direction.offset() * steps;
        // A mode file may name any cell at all, so the sums must not overflow.
        let x = self.x.saturating_add(offset.x);
        let y = self.y.saturating_add(offset.y);
        Self::new(x, y)
    }

    /// Returns the middle of the cell in world coordinates, where a cell is one unit wide.
    ///
    /// Bevy's y axis points up while rows are counted downwards, so y changes its sign.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.x as f32 + 0.5, -(self.y as f32) - 0.5)
    }

    /// Returns a key that sorts cells into row order.
    pub fn row_order(self) -> (i32, i32) {
        (self.y, self.x)
    }
}

/// Writes the cell as a mode file does, such as `[4, 7]`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// One of the four directions in which a snake can move.
///
/// The variants are in clockwise order, so `direction as usize` is an index into [`Self::ALL`].
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// All four directions, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns the change in column and row that one step in this direction makes.
    pub const fn offset(self) -> IVec2 {
        match self {
            Self::Up => IVec2::new(0, -1),
            Self::Right => IVec2::new(1, 0),
            Self::Down => IVec2::new(0, 1),
            Self::Left => IVec2::new(-1, 0),
        }
    }

    /// Returns this direction after some quarter turns: 1 turns right, and -1 turns left.
    pub const fn turned(self, quarter_turns: i32) -> Self {
        let index = self as i32 + quarter_turns % 4;
        // Unlike `%`, `rem_euclid` never gives a negative number.
        Self::ALL[index.rem_euclid(4) as usize]
    }

    /// Returns the direction that leads back.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// Returns the letter that stands for this direction in a script or in a level's solution.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
        }
    }

    /// Returns the direction that a [letter](Self::letter) stands for, in upper or lower case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }

    /// Returns a bit of this direction's own, so that one `u8` can hold a set of directions.
    pub const fn bit(self) -> u8 {
        1 << (self as u8)
    }
}

/// The shape of a board, without anything on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// Whether a step over an edge comes back in at the opposite edge.
    pub wraps: bool,
}

impl Grid {
    /// Returns the number of cells.
    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Returns the width and the height in world units.
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// Returns whether the cell is on the board.
    fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// Returns the cell's index in row order, or `None` if it is off the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) {
            Some((cell.y * self.width + cell.x) as usize)
        } else {
            None
        }
    }

    /// Returns the cell that has this [index](Self::index).
    pub fn cell(self, index: usize) -> Cell {
        let index = index as i32;
        Cell::new(index % self.width, index / self.width)
    }

    /// Iterates over every cell in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Returns the next cell in a direction. Past an edge that does not wrap, it is off the board.
    pub fn step(self, from: Cell, direction: Direction) -> Cell {
        let to = from.shifted(direction, 1);
        if self.wraps {
            Cell::new(to.x.rem_euclid(self.width), to.y.rem_euclid(self.height))
        } else {
            to
        }
    }

    /// Takes a [step](Self::step), and follows any portals that it leads into.
    ///
    /// Each portal is a pair of its cell and its exit. A step into a portal goes on from the exit
    /// in the same direction, and so may enter another portal.
    pub fn step_through(self, portals: &[(Cell, Cell)], from: Cell, direction: Direction) -> Cell {
        let mut to = self.step(from, direction);
        // Portals can lead into each other for ever, so the number of jumps is limited.
        for _ in 0..portals.len() {
            let Some(&(_, exit)) = portals.iter().find(|(portal, _)| *portal == to) else {
                break;
            };
            to = self.step(exit, direction);
        }
        to
    }

    /// Returns the direction from one cell to another, or `None` if they are not neighbours.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(from, direction) == to)
    }

    /// Returns the fewest steps between two cells, if nothing were in the way.
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let mut columns = a.x.abs_diff(b.x);
        let mut rows = a.y.abs_diff(b.y);
        if self.wraps {
            // The way over the edge may be the shorter one.
            columns = columns.min(columns.abs_diff(self.width as u32));
            rows = rows.min(rows.abs_diff(self.height as u32));
        }
        columns.saturating_add(rows)
    }
}
