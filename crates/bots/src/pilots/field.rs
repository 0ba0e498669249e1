//! The board in time: when each cell will be clear, and where a head can get to by then.

use std::collections::VecDeque;

use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Bite, Tail},
};

use super::{Sight, SnakeSight, signs};

pub(super) const NEVER: u32 = u32::MAX;
const MOST_CELLS: u32 = 6_500;

#[derive(Clone)]
pub(super) struct Field {
    pub grid: Grid,
    /// For each cell, in how many ticks a head may enter it.
    pub(crate) clear_in: Vec<u32>,
    /// Whether each holds food, or something else that is wanted.
    pub food: Vec<bool>,
    /// The player whose body lies on each cell.
    pub(crate) owner: Vec<Option<u8>>,
    /// Empty in a mode with no twists or tiles.
    pub(crate) catches: Vec<Catch>,
    portals: Vec<(Cell, Cell)>,
    /// A search ends after so many cells, so that no board is too large for a frame.
    pub(crate) most_cells: u32,
    /// The food that is nearest to the head, for a search that ends before it finds any.
    goal: Option<Cell>,
}

/// What only a board with twists has, for each cell.
#[derive(Clone, Copy)]
pub(super) struct Catch {
    /// A bit for each direction in which a head cannot enter.
    pub(crate) barred: u8,
    /// In how many ticks it turns deadly.
    pub(crate) deadly_in: u32,
    /// Where a head that enters it comes out.
    pub exit: usize,
}

/// What lies open to a head.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub cells: u32,
    /// Whether it gets to its own trail as that clears, and so can follow its tail for ever, or
    /// goes on beyond the search. Only shortest paths are tried, so this misses a way out that
    /// begins with a lap of a room.
    pub(crate) has_way_out: bool,
    pub(crate) ticks_to_food: Option<u32>,
}

/// A head that enters `cell` in `tick` ticks.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub player: usize,
    pub cell: usize,
    pub tick: u32,
}

impl Field {
    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            clear_in: vec![0; grid.area()],
            food: vec![false; grid.area()],
            owner: vec![None; grid.area()],
            catches: Vec::new(),
            portals: Vec::new(),
            most_cells: MOST_CELLS,
            goal: None,
        }
    }

    pub fn new(sight: &Sight) -> Self {
        let (board, rules) = (sight.board(), &sight.mode().snake);
        let grid = board.grid();
        let mut field = Self {
            portals: board.portals().to_vec(),
            ..Self::empty(grid)
        };
        board
            .solid_cells()
            .for_each(|index| field.clear_in[index] = NEVER);
        sight
            .food()
            .iter()
            .filter_map(|&cell| grid.index(cell))
            .for_each(|at| field.food[at] = true);
        if sight.mode().has_things() {
            signs::read_things(&mut field, sight);
        }
        for rival in sight.rivals() {
            // Its tail stays if it eats.
            let may_eat = field.moves(rival).any(|(_, cell)| field.food[cell]);
            field.lay(rival, u32::from(may_eat), &|_| false);
        }
        if rules.bite == Bite::Die {
            field.lay(sight.me(), u32::from(rules.tail == Tail::Solid), &|cell| {
                board.is_crossable(cell)
            });
        }
        for own in sight.own_extra_snakes() {
            field.lay(own, 0, &|_| false);
        }
        if sight.own_extra_snakes().next().is_some() {
            signs::heed_tied_cells(&mut field, sight);
        }
        let food = field
            .food
            .iter()
            .enumerate()
            .filter(|&(_, &is_food)| is_food);
        let food = food.map(|(index, _)| grid.cell(index));
        field.goal = food.min_by_key(|&cell| grid.distance(cell, sight.me().head()));
        field
    }

    /// Whether every step leads to the next cell, and no free cell will turn deadly.
    pub(crate) fn has_no_catch(&self) -> bool {
        let is_plain = |(cell, own): (usize, &Catch)| {
            (own.barred, own.deadly_in, own.exit) == (0, NEVER, cell)
        };
        self.portals.is_empty() && self.catches.iter().enumerate().all(is_plain)
    }

    /// The cells that a rival could enter in the next tick.
    pub(crate) fn contested(&self, sight: &Sight) -> Vec<usize> {
        sight
            .rivals()
            .flat_map(|rival| self.moves(rival))
            .map(|(_, cell)| cell)
            .collect()
    }

    /// Where a third snake could meet this one head on, and not lose.
    pub(crate) fn contested_by_bystanders(&self, sight: &Sight, rival: SnakeSight) -> Vec<usize> {
        let is_threat = |other: &SnakeSight| {
            other.player() != rival.player() && other.length() >= sight.me().length()
        };
        let moves = sight
            .rivals()
            .filter(is_threat)
            .flat_map(|other| self.moves(other));
        moves.map(|(_, cell)| cell).collect()
    }

    fn lay(&mut self, snake: SnakeSight, delay: u32, can_cross: &dyn Fn(Cell) -> bool) {
        let last = (snake.length() as u32 + delay + snake.growth()).saturating_add(snake.wake());
        for (cell, place) in snake.cells().zip(0..) {
            // The way back is no way, even where it could be crossed.
            if let Some(index) = self
                .grid
                .index(cell)
                .filter(|_| place < 2 || !can_cross(cell))
            {
                self.clear_in[index] = self.clear_in[index].max(last - place);
                self.owner[index] = Some(snake.player() as u8);
            }
        }
    }

    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (grid, cell): (Grid, Cell) = (self.grid, self.grid.cell(cell));
        Direction::ALL
            .into_iter()
            .filter_map(move |way| grid.index(grid.step(cell, way)))
    }

    /// The ways that a snake can go in the next tick without hitting what is there now.
    pub fn moves(&self, snake: SnakeSight) -> impl Iterator<Item = (Direction, usize)> {
        snake.ways().into_iter().filter_map(move |way| {
            self.enter(snake.head(), way, 1)
                .filter(|&cell| self.clear_in[cell] <= 1)
                .map(|cell| (way, cell))
        })
    }

    /// Where each way from a cell leads a head that takes it in so many ticks, bodies aside.
    pub(crate) fn exits(&self, cell: usize, tick: u32) -> impl Iterator<Item = usize> {
        let cell = self.grid.cell(cell);
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.enter(cell, way, tick))
    }

    /// Where one way from a cell leads a head that takes it in so many ticks, bodies aside.
    pub fn enter(&self, from: Cell, way: Direction, tick: u32) -> Option<usize> {
        let cell = self
            .grid
            .index(self.grid.step_through(&self.portals, from, way))?;
        self.pass_catch(cell, way, tick)
    }

    /// Where a head that steps onto a cell comes out, unless something there keeps it off.
    #[inline]
    fn pass_catch(&self, cell: usize, way: Direction, tick: u32) -> Option<usize> {
        let Some(catch) = self.catches.get(cell) else {
            return Some(cell);
        };
        let is_shut =
            catch.barred & way.bit() != 0 || (catch.exit != cell && self.clear_in[cell] > tick);
        (!is_shut && tick < self.catches[catch.exit].deadly_in).then_some(catch.exit)
    }

    fn is_on_edge(&self, cell: Cell) -> bool {
        let Grid { width, height, .. } = self.grid;
        cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1
    }

    /// Spreads out from several heads at once. Each cell goes to the first to get there, and a
    /// tie to the one listed first.
    pub fn explore(&self, heads: &[Arrival]) -> Vec<Reach> {
        self.explore_until(heads, |_| false)
    }

    /// Spreads out from one head, but only until it has found both food and a way out. So the
    /// count of cells is complete only where it lacks one of them.
    pub fn find_food_and_way_out(&self, head: Arrival) -> Reach {
        self.explore_until(&[head], |reach| {
            reach.has_way_out && reach.ticks_to_food.is_some()
        })[0]
    }

    fn explore_until(&self, heads: &[Arrival], is_enough: impl Fn(&Reach) -> bool) -> Vec<Reach> {
        let width = self.grid.width as usize;
        let mut reaches = vec![Reach::default(); heads.len()];
        let mut seen = vec![false; self.clear_in.len()];
        heads.iter().for_each(|head| seen[head.cell] = true);
        let mut queue: VecDeque<_> = heads
            .iter()
            .enumerate()
            .map(|(i, head)| (i, head.cell, head.tick, 0))
            .collect();
        for _ in 0..self.most_cells {
            let Some((head, cell, tick, meals)) = queue.pop_front() else {
                break;
            };
            let reach = &mut reaches[head];
            reach.cells += 1;
            reach.has_way_out |= self.owner[cell] == Some(heads[head].player as u8);
            if self.food[cell] {
                reach.ticks_to_food.get_or_insert(tick);
            }
            if is_enough(reach) {
                break;
            }
            // Each meal on the way holds the tail back by a tick.
            let meals = meals + u32::from(self.food[cell]);
            let from = self.grid.cell(cell);
            // Pilots spend most of their time here, and most steps meet neither an edge nor a portal.
            let has_plain_steps = self.portals.is_empty() && !self.is_on_edge(from);
            for way in Direction::ALL {
                let exit = if has_plain_steps {
                    let neighbour = match way {
                        Direction::Up => cell - width,
                        Direction::Right => cell + 1,
                        Direction::Down => cell + width,
                        Direction::Left => cell - 1,
                    };
                    self.pass_catch(neighbour, way, tick + 1)
                } else {
                    self.enter(from, way, tick + 1)
                };
                let Some(next) = exit else { continue };
                if !seen[next] && self.clear_in[next] <= tick + 1 - meals.min(tick + 1) {
                    seen[next] = true;
                    queue.push_back((head, next, tick + 1, meals));
                }
            }
        }
        for (head, reach) in reaches.iter_mut().enumerate() {
            let rim = || queue.iter().filter(|&&(own, ..)| own == head);
            reach.has_way_out |= rim().next().is_some();
            if let (None, Some(goal)) = (reach.ticks_to_food, self.goal) {
                let trip =
                    |&(_, cell, tick, _): &_| self.grid.distance(self.grid.cell(cell), goal) + tick;
                reach.ticks_to_food = rim().map(trip).min();
            }
        }
        reaches
    }
}
