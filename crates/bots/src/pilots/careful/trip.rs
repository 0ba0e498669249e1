//! Plans all the moves to a food, and on from there to a loop on which the snake is safe.

use std::collections::VecDeque;

use coil_rules::grid::{Cell, Direction, Grid};

use super::{walk::Walk, way_out};
use crate::pilots::field::{Field, Move};

/// The search tries no more foods than this, nearest first.
const MAX_FOODS: usize = 32;
/// The quarter turns of going straight on, left and right.
const TURNS: [i32; 3] = [0, -1, 1];

/// Planned moves that end on a loop which the snake could follow for ever.
pub(super) struct Trip {
    grid: Grid,
    moves: VecDeque<Move>,
    /// The move that was last taken out of `moves`, which the snake is making now.
    current: Option<Move>,
    /// The cell of the food, until the snake has been there.
    food: Option<usize>,
}

/// A breadth-first search of the whole board, which finds one food after another.
struct FoodSearch<'a> {
    field: &'a Field,
    first_cell: usize,
    queue: VecDeque<Queued>,
    /// For each cell that the search has got to, the way that it came and the cell before.
    came_from: Vec<Option<(Direction, usize)>>,
}

/// A cell that the search has got to, and has yet to go on from.
#[derive(Clone, Copy)]
struct Queued {
    cell: usize,
    heading: Direction,
    tick: u32,
    /// How many meals lie on the way here.
    meals: u32,
}

impl Trip {
    /// Plans a trip to the nearest food that leaves a way out.
    pub fn to_food(start: &Walk) -> Option<Self> {
        let mut cells_left = start.field.max_cells;
        let mut search = FoodSearch::new(start);
        for _ in 0..MAX_FOODS {
            let food = search.next_food()?;
            if let Some(walk) = start.followed_by(search.moves_to(food))
                && let Some(mut trip) = Self::with_way_out(start, &walk, &mut cells_left)
            {
                trip.food = Some(food);
                return Some(trip);
            }
            if cells_left == 0 {
                break;
            }
        }
        None
    }

    /// Plans a trip to a loop, whether or not there is food on the way.
    pub fn to_safety(start: &Walk) -> Option<Self> {
        let mut cells_left = start.field.max_cells;
        Self::with_way_out(start, start, &mut cells_left)
    }

    /// The trip that begins with the moves of `walk`, and goes on to a loop.
    fn with_way_out(start: &Walk, walk: &Walk, cells_left: &mut u32) -> Option<Self> {
        let trip = Self {
            grid: start.field.grid,
            moves: way_out::find(walk, cells_left)?.into(),
            current: None,
            food: None,
        };
        trip.is_open(start).then_some(trip)
    }

    /// Whether moves are left, and the snake can make them all on the board as it is now.
    pub fn is_open(&self, start: &Walk) -> bool {
        !self.moves.is_empty() && start.followed_by(self.moves.iter().copied()).is_some()
    }

    /// Whether the food that this trip was planned for is still ahead.
    pub fn leads_to_food(&self, field: &Field) -> bool {
        !self.has_reached_food() && self.food.is_some_and(|cell| field.food[cell])
    }

    /// Whether the current move is the one onto the food.
    fn has_reached_food(&self) -> bool {
        self.current
            .is_some_and(|current| Some(current.cell) == self.food)
    }

    /// Removes the next move from the trip, and gives it.
    pub fn take_move(&mut self) -> Option<Move> {
        let next = self.moves.pop_front()?;
        if self.has_reached_food() {
            self.food = None;
        }
        self.current = Some(next);
        Some(next)
    }

    /// The cells of the trip, from that of the current move. They stop at the food, since the moves
    /// after it are made only if the snake finds nothing better by then.
    pub fn plan(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for next in self.current.iter().chain(&self.moves) {
            cells.push(self.grid.cell(next.cell));
            if Some(next.cell) == self.food {
                break;
            }
        }
        cells
    }
}

impl<'a> FoodSearch<'a> {
    fn new(start: &Walk<'a>) -> Self {
        let first = Queued {
            cell: start.cell(),
            heading: start.heading(),
            tick: 0,
            meals: 0,
        };
        Self {
            field: start.field,
            first_cell: start.cell(),
            queue: VecDeque::from([first]),
            came_from: vec![None; start.field.grid.area()],
        }
    }

    /// Searches on as far as the next food, and gives its cell.
    fn next_food(&mut self) -> Option<usize> {
        while let Some(here) = self.queue.pop_front() {
            self.queue_neighbours(here);
            if self.field.food[here.cell] && here.tick > 0 {
                return Some(here.cell);
            }
        }
        None
    }

    /// Queues each cell beside `here` that is new, and will be clear in time.
    fn queue_neighbours(&mut self, here: Queued) {
        let field = self.field;
        let from = field.grid.cell(here.cell);
        let tick = here.tick + 1;
        // Each meal on the way holds the tail back by a tick.
        let meals = here.meals + if field.food[here.cell] { 1 } else { 0 };

        for turn in TURNS {
            let heading = here.heading.turned(turn);
            let Some(cell) = field.enter(from, heading, tick) else {
                continue;
            };
            let is_new = self.came_from[cell].is_none() && cell != self.first_cell;
            if is_new && field.clear_in[cell] <= tick.saturating_sub(meals) {
                self.came_from[cell] = Some((heading, here.cell));
                self.queue.push_back(Queued {
                    cell,
                    heading,
                    tick,
                    meals,
                });
            }
        }
    }

    /// The moves by which the search got to a cell.
    fn moves_to(&self, mut cell: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some((way, before)) = self.came_from[cell] {
            moves.push(Move { way, cell });
            cell = before;
        }
        moves.reverse();
        moves
    }
}
