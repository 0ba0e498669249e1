//! The board in time: when each cell will be clear, and where a head can get to by then.

use std::collections::VecDeque;

use super::{Sight, SnakeSight};
use crate::{
    grid::{Cell, Direction, Grid},
    mode::{Bite, Tail},
};

const NEVER: u32 = u32::MAX;

pub(super) struct Field {
    pub grid: Grid,
    /// For each cell, in how many ticks a head may enter it.
    pub clear_in: Vec<u32>,
    pub food: Vec<bool>,
    /// The player whose body lies on each cell.
    pub owner: Vec<Option<u8>>,
}

/// What lies open to a head.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub cells: u32,
    /// Whether it gets to its own trail as that clears, and so can follow its tail for ever.
    pub finds_tail: bool,
    pub ticks_to_food: Option<u32>,
}

/// A head that enters `cell` in `tick` ticks.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub player: usize,
    pub cell: usize,
    pub tick: u32,
}

impl Field {
    pub fn new(sight: &Sight) -> Self {
        let (board, rules) = (sight.board(), &sight.mode().snake);
        let grid = board.grid();
        let cells = || (0..grid.area()).map(|index| grid.cell(index));
        let mut field = Self {
            grid,
            clear_in: cells().map(|cell| if board.is_floor(cell) { 0 } else { NEVER }).collect(),
            food: cells().map(|cell| board.food_at(cell).is_some()).collect(),
            owner: vec![None; grid.area()],
        };
        for rival in sight.rivals() {
            // Its tail stays if it eats.
            let may_eat = field.moves(rival).any(|(_, cell)| field.food[cell]);
            field.lay(rival, u32::from(may_eat));
        }
        if rules.bite == Bite::Die {
            field.lay(sight.me(), u32::from(rules.tail == Tail::Solid));
        }
        field
    }

    fn lay(&mut self, snake: SnakeSight, delay: u32) {
        let last = snake.length() as u32 + snake.lumps() + delay;
        for (cell, place) in snake.cells().zip(0..) {
            if let Some(index) = self.grid.index(cell) {
                self.clear_in[index] = self.clear_in[index].max(last - place);
                self.owner[index] = Some(snake.player() as u8);
            }
        }
    }

    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (grid, cell): (Grid, Cell) = (self.grid, self.grid.cell(cell));
        Direction::ALL.into_iter().filter_map(move |way| grid.index(grid.step(cell, way)))
    }

    /// The ways that a snake can go in the next tick without hitting what is there now.
    pub fn moves(&self, snake: SnakeSight) -> impl Iterator<Item = (Direction, usize)> {
        snake.ways().into_iter().filter_map(move |way| {
            let cell = self.grid.index(self.grid.step(snake.head(), way))?;
            (self.clear_in[cell] <= 1).then_some((way, cell))
        })
    }

    /// Spreads out from several heads at once. Each cell goes to the first to get there, and a
    /// tie to the one listed first.
    pub fn explore(&self, heads: &[Arrival]) -> Vec<Reach> {
        let mut reaches = vec![Reach::default(); heads.len()];
        let mut seen = vec![false; self.clear_in.len()];
        heads.iter().for_each(|head| seen[head.cell] = true);
        let mut queue: VecDeque<_> =
            heads.iter().enumerate().map(|(i, head)| (i, head.cell, head.tick, 0)).collect();
        while let Some((head, cell, tick, meals)) = queue.pop_front() {
            let reach = &mut reaches[head];
            reach.cells += 1;
            reach.finds_tail |= self.owner[cell] == Some(heads[head].player as u8);
            if self.food[cell] {
                reach.ticks_to_food.get_or_insert(tick);
            }
            // Each meal on the way holds the tail back by a tick.
            let meals = meals + u32::from(self.food[cell]);
            for next in self.neighbours(cell) {
                if !seen[next] && self.clear_in[next] <= tick + 1 - meals.min(tick + 1) {
                    seen[next] = true;
                    queue.push_back((head, next, tick + 1, meals));
                }
            }
        }
        reaches
    }
}
