//! Finds cells on which a twist can put something without being unfair to a player.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Chance, Twist, seals_nothing};
use crate::{
    game::{Board, Footing, Head},
    grid::{Cell, Direction},
};

/// Nothing appears within this many steps of a living head.
const SAFE_STEPS: u32 = 3;
/// A corridor is followed for at most this many cells, since it may be a ring.
const MAX_CORRIDOR_LENGTH: usize = 32;

/// A system parameter that picks free cells at random, with the twist's own [`Chance`].
///
/// Each cell is more than three steps from every living head, and not in a corridor that a head
/// cannot leave. It counts as taken at once, so one system can place several things.
#[derive(SystemParam)]
pub struct FairPlacer<'w, 's, T: Twist> {
    heads: Query<'w, 's, (&'static Head, &'static Cell)>,
    board: ResMut<'w, Board>,
    chance: Chance<'w, T>,
}

/// A test of whether a cell will do.
pub type Fits<'a> = &'a dyn Fn(&Board, Cell) -> bool;

/// A test for [`FairPlacer::best_cell`] that every cell passes.
pub fn anywhere(_: &Board, _: Cell) -> bool {
    true
}

impl<'w, T: Twist> FairPlacer<'w, '_, T> {
    /// A cell for something that does not block the way, if there is one.
    pub fn cell(&mut self) -> Option<Cell> {
        self.best_cell(Footing::Clear, &[&anywhere])
    }

    /// A cell on which a wall neither splits the floor nor makes a dead end, if there is one.
    pub fn cell_that_seals_nothing(&mut self) -> Option<Cell> {
        self.best_cell(Footing::Solid, &[&seals_nothing])
    }

    /// Picks a cell that passes the first test, or failing that the second, and so on. It
    /// [claims](Self::claim) the cell with this `footing`.
    pub fn best_cell(&mut self, footing: Footing, tests: &[Fits]) -> Option<Cell> {
        let cell = self.draw_cell(tests)?;
        self.claim(cell, footing);
        Some(cell)
    }

    /// Picks a cell as [`best_cell`](Self::best_cell) does, but leaves it free.
    pub fn draw_cell(&mut self, tests: &[Fits]) -> Option<Cell> {
        // This is one random decision, however many tests it takes.
        let rng = self.chance.next_rng();
        let board = &*self.board;
        let fairness = Fairness::new(board, &self.heads);
        tests.iter().find_map(|fits| {
            let will_do = |cell| fits(board, cell) && fairness.allows(board, cell);
            board.random_free_cell_where(rng.clone(), &will_do)
        })
    }

    /// Counts the cell as taken at once, before the commands that spawn a thing there are applied.
    pub fn claim(&mut self, cell: Cell, footing: Footing) {
        self.board.add_thing(cell, footing, 0);
        self.board.claimed.push(cell);
    }

    /// Whether something could fairly appear on the cell, if it were free.
    pub fn is_fair(&self, cell: Cell) -> bool {
        Fairness::new(&self.board, &self.heads).allows(&self.board, cell)
    }

    /// The cells of the living heads, in no particular order.
    pub fn living_heads(&self) -> Vec<Cell> {
        let living = self.heads.iter().filter(|(head, _)| head.is_alive());
        living.map(|(_, &cell)| cell).collect()
    }

    /// The twist's [`Chance`]. Bevy does not let a system that has a placer ask for it again.
    pub fn chance(&mut self) -> &mut Chance<'w, T> {
        &mut self.chance
    }

    /// The [`Board`]. Bevy does not let a system that has a placer ask for it again.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// The places at which something new would take a player by surprise.
struct Fairness {
    heads: Vec<Cell>,
    /// The cells that some head cannot help entering.
    corridors: Vec<Cell>,
}

impl Fairness {
    fn new(board: &Board, all_heads: &Query<(&Head, &Cell)>) -> Self {
        let mut heads = Vec::new();
        let mut corridors = Vec::new();
        for (head, &cell) in all_heads {
            if head.is_alive() {
                heads.push(cell);
                corridors.extend(corridor(board, cell, head.facing));
            }
        }
        Self { heads, corridors }
    }

    fn allows(&self, board: &Board, cell: Cell) -> bool {
        let is_far = |&head: &Cell| board.distance(head, cell) > SAFE_STEPS;
        if !self.heads.iter().all(is_far) || self.corridors.contains(&cell) {
            return false;
        }
        let tied = board.tied_cell(cell);
        tied == cell || board.is_free(tied)
    }
}

/// The cells that a head cannot help entering. They end where it has a choice of ways, or no way
/// on.
fn corridor(board: &Board, mut cell: Cell, mut facing: Direction) -> Vec<Cell> {
    let mut cells = vec![cell];
    while cells.len() < MAX_CORRIDOR_LENGTH {
        let ways: Vec<Direction> = [facing, facing.turned(1), facing.turned(-1)]
            .into_iter()
            .filter(|&way| board.is_floor(board.step(cell, way)))
            .collect();
        let [only_way] = ways[..] else {
            break;
        };
        cell = board.step(cell, only_way);
        facing = only_way;
        cells.push(cell);
    }
    cells
}
