//! Describes one snake's start, and checks that it keeps enough space from the others.

use super::floor::Floor;
use crate::grid::{Cell, Direction, Grid};

/// A cell for a head, and the direction that it faces.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub head: Cell,
    pub heading: Direction,
}

/// How much space a layout gives each of its starts.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The number of open cells ahead of each head. The snake's first food is on the last of them.
    pub runway: usize,
    /// The fewest steps between two snakes. At 1 they touch.
    gap: u32,
    /// For so many ticks, snakes that go straight on do not cross each other's paths.
    safe_ticks: usize,
    view: View,
}

/// What a snake may have straight ahead of it, at any distance.
#[derive(Clone, Copy, PartialEq)]
enum View {
    NoSnake,
    NoOncomingSnake,
    Anything,
}

impl Spacing {
    /// The spacings to try, in order. A cramped board makes do with a later one.
    pub const ROOMIEST_FIRST: [Self; 6] = [
        Self {
            runway: 3,
            gap: 3,
            safe_ticks: 8,
            view: View::NoSnake,
        },
        Self {
            runway: 3,
            gap: 2,
            safe_ticks: 4,
            view: View::NoSnake,
        },
        Self {
            runway: 2,
            gap: 2,
            safe_ticks: 2,
            view: View::NoSnake,
        },
        Self {
            runway: 1,
            gap: 2,
            safe_ticks: 1,
            view: View::NoOncomingSnake,
        },
        Self {
            runway: 1,
            gap: 1,
            safe_ticks: 1,
            view: View::Anything,
        },
        Self {
            runway: 0,
            gap: 1,
            safe_ticks: 0,
            view: View::Anything,
        },
    ];

    /// Returns whether it is one of the last resorts, which only try to get everyone on the board.
    pub fn is_cramped(self) -> bool {
        self.view == View::Anything
    }
}

/// Where one snake lies as the run opens, and what is ahead of it.
pub(super) struct Start {
    /// The snake's cells, head first.
    pub body: Vec<Cell>,
    /// The open cells straight ahead of the head, the nearest first.
    pub runway: Vec<Cell>,
    heading: Direction,
    /// Every cell straight ahead of the head, up to a wall.
    line_of_sight: Vec<Cell>,
}

impl Start {
    /// Lays a straight snake with its head at this place, if the board has room for it there.
    pub fn new(floor: &Floor, place: Place, length: u32, spacing: Spacing) -> Option<Self> {
        let Place { head, heading } = place;
        let mut body = Vec::new();
        let mut cell = head;
        for _ in 0..length {
            if !floor.is_ground(cell) || body.contains(&cell) {
                return None;
            }
            body.push(cell);
            cell = floor.grid.step(cell, heading.opposite());
        }
        if floor.has_food_nearer_than(spacing.runway as u32, head) {
            return None;
        }

        let line_of_sight = floor.line_of_sight(head, heading);
        let runway = line_of_sight.get(..spacing.runway)?.to_vec();
        for &cell in &runway {
            if !floor.is_runway(cell) || body.contains(&cell) {
                return None;
            }
        }
        Some(Self {
            body,
            runway,
            heading,
            line_of_sight,
        })
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// Returns where the head is when the snakes begin to race for the same food.
    pub fn end_of_runway(&self) -> Cell {
        self.runway.last().copied().unwrap_or(self.head())
    }

    /// Returns whether the cell is part of the body or of the runway.
    pub fn takes_up(&self, cell: Cell) -> bool {
        self.body.contains(&cell) || self.runway.contains(&cell)
    }

    /// Returns whether the two starts leave each other the space that `spacing` asks for.
    pub fn fits_with(&self, other: &Self, grid: Grid, spacing: Spacing) -> bool {
        self.keeps_clear_of(other, grid, spacing) && other.keeps_clear_of(self, grid, spacing)
    }

    /// Returns whether this snake stays out of the other's way, and away from the other's food.
    fn keeps_clear_of(&self, other: &Self, grid: Grid, spacing: Spacing) -> bool {
        for &cell in &self.body {
            let is_too_near = other
                .body
                .iter()
                .any(|&theirs| grid.distance(cell, theirs) < spacing.gap);
            if is_too_near || other.runway.contains(&cell) {
                return false;
            }
        }

        let paths_cross = self
            .path(spacing)
            .iter()
            .any(|cell| other.path(spacing).contains(cell));
        let steps_to_their_food = grid.distance(self.head(), other.end_of_runway()) as usize;
        if paths_cross || steps_to_their_food < spacing.runway {
            return false;
        }

        let sees_it = other
            .body
            .iter()
            .any(|cell| self.line_of_sight.contains(cell));
        match spacing.view {
            View::NoSnake => !sees_it,
            View::NoOncomingSnake => !sees_it || other.heading != self.heading.opposite(),
            View::Anything => true,
        }
    }

    /// Returns the cells that the head enters in the safe ticks, if nobody steers it.
    fn path(&self, spacing: Spacing) -> &[Cell] {
        &self.line_of_sight[..spacing.safe_ticks.min(self.line_of_sight.len())]
    }
}
