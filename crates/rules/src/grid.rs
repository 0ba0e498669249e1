//! Cells and the four directions between them.

use std::fmt;

use bevy_ecs::prelude::*;
use bevy_math::{IVec2, Vec2};
use bevy_reflect::prelude::*;

/// A place on the board. `[0, 0]` is the top left; x grows to the right and y downwards.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Default)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell `steps` away in a straight line, whether or not a board reaches that far.
    pub fn shifted(self, direction: Direction, steps: i32) -> Self {
        let offset = direction.offset() * steps;
        Self::new(
            self.x.saturating_add(offset.x),
            self.y.saturating_add(offset.y),
        )
    }

    /// The middle of the cell in the drawn world, where a cell is one unit wide and y grows upwards.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.x as f32 + 0.5, -(self.y as f32) - 0.5)
    }

    /// Sorts cells in row order.
    pub fn row_order(self) -> (i32, i32) {
        (self.y, self.x)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// One of the four ways to go.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This direction after so many quarter turns clockwise; negative turns go the other way.
    pub const fn turned(self, quarter_turns: i32) -> Self {
        Self::ALL[(self as i32 + quarter_turns % 4).rem_euclid(4) as usize]
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// As scripts and solutions spell it.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// From `U`, `R`, `D` or `L`, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|way| way.letter().eq_ignore_ascii_case(&letter))
    }

    /// Its place in a set of directions.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// One step this way, in columns and rows.
    pub const fn offset(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Right => IVec2::X,
            Self::Down => IVec2::Y,
            Self::Left => IVec2::NEG_X,
        }
    }
}

/// The shape of a board, without anything on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// Whether each edge leads to the opposite one.
    pub wraps: bool,
}

impl Grid {
    /// The number of cells.
    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// The width and the height.
    pub fn size(self) -> Vec2 {
        IVec2::new(self.width, self.height).as_vec2()
    }

    /// The cell's number in row order, unless it is off the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        ((0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y))
            .then(|| (cell.y * self.width + cell.x) as usize)
    }

    /// The cell of this number in row order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    /// In row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The next cell that way. It is off the board at an edge that does not wrap.
    pub fn step(self, from: Cell, direction: Direction) -> Cell {
        let to = from.shifted(direction, 1);
        if self.wraps {
            Cell::new(to.x.rem_euclid(self.width), to.y.rem_euclid(self.height))
        } else {
            to
        }
    }

    /// The same through portals, each given with its exit. A ring of them ends on one.
    pub fn step_through(self, portals: &[(Cell, Cell)], from: Cell, direction: Direction) -> Cell {
        let mut to = self.step(from, direction);
        for _ in portals {
            match portals.iter().find(|&&(portal, _)| portal == to) {
                Some(&(_, exit)) => to = self.step(exit, direction),
                None => break,
            }
        }
        to
    }

    /// The way from a cell to its neighbour.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.step(from, direction) == to)
    }

    /// The steps between two cells if nothing were in the way.
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let along = |gap: u32, size: i32| {
            if self.wraps {
                gap.min(gap.abs_diff(size as u32))
            } else {
                gap
            }
        };
        along(a.x.abs_diff(b.x), self.width).saturating_add(along(a.y.abs_diff(b.y), self.height))
    }
}
