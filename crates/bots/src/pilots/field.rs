//! The board as a pilot plans on it: a few flat arrays that say when each cell will be clear.
//!
//! A body is no fixed obstacle. Its tail leaves in one tick, the cell before that in two, and so
//! on. So a [`Field`] holds a number of ticks for each cell, and a search may enter any cell that
//! will be clear by the time that it gets there. A cell is named by its index in row order.

use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Bite, Tail},
};

use super::{Sight, SnakeSight, markers};

/// The number of ticks until something that will not happen, such as a wall coming clear.
pub(super) const NEVER: u32 = u32::MAX;
/// The usual value of [`Field::max_cells`].
const MAX_CELLS: u32 = 6_500;

/// What one pilot knows about each cell, in one tick.
#[derive(Clone)]
pub(super) struct Field {
    pub grid: Grid,
    /// For each cell, in how many ticks a head may enter it.
    pub clear_in: Vec<u32>,
    /// For each cell, whether it holds food or something else that is wanted.
    pub food: Vec<bool>,
    /// For each cell, the player whose body lies on it.
    pub owner: Vec<Option<u16>>,
    /// The rules for entering each cell. This is empty in a mode with no twists or tiles.
    pub entry_rules: Vec<EntryRules>,
    /// The cell of each portal, and the cell of its other end.
    pub portals: Vec<(Cell, Cell)>,
    /// A search ends after this many cells, so that no board is too large for a frame.
    pub max_cells: u32,
    /// The food that is nearest to the head. A search that ends before it finds any aims for this.
    pub nearest_food: Option<Cell>,
}

/// What twists and tiles do to a head that enters one cell.
#[derive(Clone, Copy)]
pub(super) struct EntryRules {
    /// A bit for each direction in which a head cannot enter.
    pub barred: u8,
    /// In how many ticks the cell turns deadly.
    pub deadly_in: u32,
    /// The cell at which the head comes out, which is usually this one.
    pub exit: usize,
}

/// One move of a head.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub way: Direction,
    /// The cell that the move leads to.
    pub cell: usize,
}

impl Field {
    /// A field with nothing on it.
    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            clear_in: vec![0; grid.area()],
            food: vec![false; grid.area()],
            owner: vec![None; grid.area()],
            entry_rules: Vec::new(),
            portals: Vec::new(),
            max_cells: MAX_CELLS,
            nearest_food: None,
        }
    }

    /// The field of the snake that has this sight.
    pub fn new(sight: &Sight) -> Self {
        let mut field = Self::without_hazards(sight);
        markers::add_hazards(&mut field, sight);
        field
    }

    /// The same field for a pilot that reckons with hazards by itself.
    pub fn without_hazards(sight: &Sight) -> Self {
        let board = sight.board();
        let mut field = Self::empty(board.grid());
        field.portals = board.portals().to_vec();
        for index in board.solid_cells() {
            field.clear_in[index] = NEVER;
        }
        for &cell in sight.food() {
            if let Some(index) = field.grid.index(cell) {
                field.food[index] = true;
            }
        }
        if sight.mode().has_things() {
            markers::add_things(&mut field, sight);
        }

        field.add_snakes(sight);
        if sight.own_extra_snakes().next().is_some() {
            markers::merge_tied_cells(&mut field, sight);
        }
        field.nearest_food = field.food_nearest_to(sight.me().head());
        field
    }

    fn add_snakes(&mut self, sight: &Sight) {
        for rival in sight.rivals() {
            // A rival's tail stays for one more tick if it eats.
            let may_eat = self.moves(rival).any(|next| self.food[next.cell]);
            let tail_delay = if may_eat { 1 } else { 0 };
            self.add_body(rival, tail_delay, &|_| false);
        }

        let rules = &sight.mode().snake;
        if rules.bite == Bite::Die {
            let tail_delay = if rules.tail == Tail::Solid { 1 } else { 0 };
            let can_cross = |cell| sight.board().is_crossable(cell);
            self.add_body(sight.me(), tail_delay, &can_cross);
        } else if sight.rivals().next().is_some() {
            // It can cross itself, but cannot turn back in a dead end between other snakes.
            self.add_body(sight.me(), 0, &|_| true);
        }

        for snake in sight.own_extra_snakes() {
            self.add_body(snake, 0, &|_| false);
        }
    }

    /// Blocks each cell of a snake until its tail will have left, and for `tail_delay` ticks more.
    fn add_body(&mut self, snake: SnakeSight, tail_delay: u32, can_cross: &dyn Fn(Cell) -> bool) {
        let full_length = snake.length() as u32 + snake.growth();
        let head_clears_in = (full_length + tail_delay).saturating_add(snake.wake());
        for (cell, place) in snake.cells().zip(0..) {
            let Some(index) = self.grid.index(cell) else {
                continue;
            };
            // A snake cannot turn back, so its head and neck block even where they could be
            // crossed.
            let is_head_or_neck = place < 2;
            if is_head_or_neck || !can_cross(cell) {
                self.clear_in[index] = self.clear_in[index].max(head_clears_in - place);
                self.owner[index] = Some(snake.player() as u16);
            }
        }
    }

    fn food_nearest_to(&self, head: Cell) -> Option<Cell> {
        (0..self.food.len())
            .filter(|&index| self.food[index])
            .map(|index| self.grid.cell(index))
            .min_by_key(|&cell| self.grid.distance(cell, head))
    }

    /// Whether every step leads to the next cell, and no free cell will turn deadly.
    pub fn has_only_plain_cells(&self) -> bool {
        let mut cells = self.entry_rules.iter().enumerate();
        self.portals.is_empty() && cells.all(|(cell, rules)| rules.is_plain(cell))
    }

    /// The cells that a rival could enter in the next tick.
    pub fn contested(&self, sight: &Sight) -> Vec<usize> {
        sight
            .rivals()
            .flat_map(|rival| self.moves(rival))
            .map(|next| next.cell)
            .collect()
    }

    /// The cells in which a snake other than `rival` could meet the pilot's head on, and not lose.
    pub fn contested_by_bystanders(&self, sight: &Sight, rival: SnakeSight) -> Vec<usize> {
        let mut cells = Vec::new();
        for other in sight.rivals() {
            if other.player() != rival.player() && other.length() >= sight.me().length() {
                cells.extend(self.moves(other).map(|next| next.cell));
            }
        }
        cells
    }

    /// The cells beside a cell, whatever lies on them.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let grid = self.grid;
        let cell = grid.cell(cell);
        Direction::ALL
            .into_iter()
            .filter_map(move |way| grid.index(grid.step(cell, way)))
    }

    /// The moves that a snake can make in the next tick without hitting what is there now.
    pub fn moves(&self, snake: SnakeSight) -> impl Iterator<Item = Move> {
        snake
            .ways()
            .into_iter()
            .filter_map(move |way| {
                let cell = self.enter(snake.head(), way, 1)?;
                Some(Move { way, cell })
            })
            .filter(|next| self.clear_in[next.cell] <= 1)
    }

    /// The cells that a head gets to if it leaves `cell` in `tick` ticks. Bodies are ignored.
    pub fn exits(&self, cell: usize, tick: u32) -> impl Iterator<Item = usize> {
        let cell = self.grid.cell(cell);
        Direction::ALL
            .into_iter()
            .filter_map(move |way| self.enter(cell, way, tick))
    }

    /// The cell that a head gets to if it goes this way in `tick` ticks. Bodies are ignored.
    pub fn enter(&self, from: Cell, way: Direction, tick: u32) -> Option<usize> {
        let to = self.grid.step_through(&self.portals, from, way);
        self.apply_entry_rules(self.grid.index(to)?, way, tick)
    }

    /// Where a head that steps onto a cell comes out, unless something there keeps it off.
    #[inline]
    pub fn apply_entry_rules(&self, cell: usize, way: Direction, tick: u32) -> Option<usize> {
        let Some(rules) = self.entry_rules.get(cell) else {
            return Some(cell);
        };
        if rules.barred & way.bit() != 0 {
            return None;
        }
        // The caller looks for a body only on the exit, so one on the entrance is found here.
        if rules.exit != cell && self.clear_in[cell] > tick {
            return None;
        }
        if tick >= self.entry_rules[rules.exit].deadly_in {
            return None;
        }
        Some(rules.exit)
    }
}

impl EntryRules {
    /// Whether these rules, which belong to `cell`, change nothing.
    fn is_plain(&self, cell: usize) -> bool {
        self.barred == 0 && self.deadly_in == NEVER && self.exit == cell
    }
}
