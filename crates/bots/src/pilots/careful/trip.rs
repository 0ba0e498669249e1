//! Plans all the moves to a food, and on from there to a loop on which the snake is safe.

use std::collections::VecDeque;

use coil_rules::grid::Direction;

use super::{
    walk::{Move, Walk},
    way_out,
};
use crate::pilots::field::Field;

/// It tries no more foods than this, nearest first.
const MOST_FOODS: usize = 32;

pub(super) struct Trip {
    moves: VecDeque<Move>,
    /// The cell of the food, until the snake gets there.
    food: Option<usize>,
}

/// A cell that the search for food has got to.
struct Visit {
    cell: usize,
    heading: Direction,
    tick: u32,
    meals: u32,
}

impl Trip {
    /// To the nearest food that leaves a way out. This search is breadth first, over the whole board.
    pub(crate) fn to_food(start: &Walk) -> Option<Self> {
        let field = start.field;
        let mut cells_left = field.most_cells;
        let mut foods_left = MOST_FOODS;
        let mut came_from = vec![None; field.grid.area()];
        let first = Visit {
            cell: start.cell(),
            heading: start.heading(),
            tick: 0,
            meals: 0,
        };
        let mut queue = VecDeque::from([first]);

        while let Some(visit) = queue.pop_front() {
            if field.food[visit.cell] && visit.tick > 0 {
                if let Some(walk) = start.followed_by(route_to(visit.cell, &came_from))
                    && let Some(trip) = Self::with_way_out(start, &walk, &mut cells_left)
                {
                    return Some(Self {
                        food: Some(visit.cell),
                        ..trip
                    });
                }
                foods_left -= 1;
                if foods_left == 0 || cells_left == 0 {
                    return None;
                }
            }

            let from = field.grid.cell(visit.cell);
            let tick = visit.tick + 1;
            let meals = visit.meals + u32::from(field.food[visit.cell]);
            for turn in [0, -1, 1] {
                let heading = visit.heading.turned(turn);
                let Some(cell) = field.enter(from, heading, tick) else {
                    continue;
                };
                let is_new = came_from[cell].is_none() && cell != start.cell();
                if is_new && field.clear_in[cell] <= tick.saturating_sub(meals) {
                    came_from[cell] = Some((heading, visit.cell));
                    queue.push_back(Visit {
                        cell,
                        heading,
                        tick,
                        meals,
                    });
                }
            }
        }
        None
    }

    /// To a loop, whether or not there is food on the way.
    pub(crate) fn to_safety(start: &Walk) -> Option<Self> {
        let mut cells_left = start.field.most_cells;
        Self::with_way_out(start, start, &mut cells_left)
    }

    fn with_way_out(start: &Walk, walk: &Walk, cells_left: &mut u32) -> Option<Self> {
        let trip = Self {
            moves: way_out::find(walk, cells_left)?.into(),
            food: None,
        };
        trip.is_open(start).then_some(trip)
    }

    /// Whether moves are left, and the snake can make them all on the board as it is now.
    pub fn is_open(&self, start: &Walk) -> bool {
        !self.moves.is_empty() && start.followed_by(self.moves.iter().copied()).is_some()
    }

    pub(crate) fn leads_to_food(&self, field: &Field) -> bool {
        self.food.is_some_and(|cell| field.food[cell])
    }

    pub(crate) fn take_step(&mut self) -> Option<Move> {
        let (way, cell) = self.moves.pop_front()?;
        if self.food == Some(cell) {
            self.food = None;
        }
        Some((way, cell))
    }
}

/// The moves by which the search got to a cell.
fn route_to(mut cell: usize, came_from: &[Option<(Direction, usize)>]) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some((way, before)) = came_from[cell] {
        moves.push((way, cell));
        cell = before;
    }
    moves.reverse();
    moves
}
