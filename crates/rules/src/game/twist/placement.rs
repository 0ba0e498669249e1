//! Finds cells on which a twist can put something without being unfair.

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{Chance, Twist};
use crate::{
    game::{Board, Footing, Head, Stream},
    grid::{Cell, Direction},
};

/// Nothing appears within this many steps of a living head.
const SAFE_STEPS: u32 = 3;
/// A lane is followed no further, since it may be a ring.
const LONGEST_LANE: usize = 32;

/// Draws free cells that are more than three steps from every living head, by a twist's own chance.
///
/// A cell that it gives counts as taken at once, so one system can place several things.
#[derive(SystemParam)]
pub struct FairPlacer<'w, 's, T: Twist> {
    site: Site<'w, 's>,
    chance: Chance<'w, T>,
}

/// All of a placer that is the same for every twist.
#[derive(SystemParam)]
struct Site<'w, 's> {
    heads: Query<'w, 's, (&'static Head, &'static Cell)>,
    board: ResMut<'w, Board>,
}

/// A test of whether a cell will do.
pub type Fits<'a> = &'a dyn Fn(&Board, Cell) -> bool;

impl<'w, T: Twist> FairPlacer<'w, '_, T> {
    /// A cell for something that does not block the way for good, if there is one.
    pub fn cell(&mut self) -> Option<Cell> {
        self.best_cell(Footing::Clear, &[&|_, _| true])
    }

    /// A cell on which a wall neither splits the floor nor makes a dead end, if there is one.
    pub fn cell_that_seals_nothing(&mut self) -> Option<Cell> {
        self.best_cell(Footing::Solid, &[&seals_nothing])
    }

    /// The twist's chance, which a system that has a placer cannot ask for a second time.
    pub fn chance(&mut self) -> &mut Chance<'w, T> {
        &mut self.chance
    }

    /// A cell that passes the first of these tests that any passes. It is one decision of chance.
    pub fn best_cell(&mut self, footing: Footing, tests: &[Fits]) -> Option<Cell> {
        self.draw_cell(tests)
            .inspect(|&cell| self.claim(cell, footing))
    }

    /// The same, but the cell stays free.
    pub fn draw_cell(&mut self, tests: &[Fits]) -> Option<Cell> {
        self.site.draw(self.chance.next_stream(), tests)
    }

    /// Counts the cell as taken at once.
    pub fn claim(&mut self, cell: Cell, footing: Footing) {
        self.site.claim(cell, footing);
    }

    /// Whether something could appear there, if it were free.
    pub fn is_fair(&self, cell: Cell) -> bool {
        self.site.fairness()(cell)
    }

    /// The board, which a system that has a placer cannot ask for a second time.
    pub fn board(&self) -> &Board {
        &self.site.board
    }

    /// Their cells, in no particular order.
    pub fn living_heads(&self) -> Vec<Cell> {
        self.site.living().map(|(_, &cell)| cell).collect()
    }
}

impl Site<'_, '_> {
    fn living(&self) -> impl Iterator<Item = (&Head, &Cell)> {
        self.heads.iter().filter(|(head, _)| head.is_alive())
    }

    fn fairness(&self) -> impl Fn(Cell) -> bool {
        let board = &*self.board;
        let heads = Vec::from_iter(self.living().map(|(_, &cell)| cell));
        let lanes = Vec::from_iter(
            self.living()
                .flat_map(|(head, &cell)| lane(board, cell, head.facing)),
        );
        move |cell| {
            let tied = board.tied_cell(cell);
            heads
                .iter()
                .all(|&head| board.distance(head, cell) > SAFE_STEPS)
                && !lanes.contains(&cell)
                && (tied == cell || board.is_free(tied))
        }
    }

    fn draw(&self, stream: Stream, tests: &[Fits]) -> Option<Cell> {
        let (board, is_fair) = (&*self.board, self.fairness());
        tests.iter().find_map(|fits| {
            board.draw_cell_where(stream.clone(), |cell| fits(board, cell) && is_fair(cell))
        })
    }

    fn claim(&mut self, cell: Cell, footing: Footing) {
        self.board.add_thing(cell, footing, 0);
        self.board.claimed.push(cell);
    }
}

/// The cells that a head cannot help entering, up to the first at which it has a choice.
fn lane(board: &Board, head: Cell, facing: Direction) -> impl Iterator<Item = Cell> {
    let onward = |&(cell, facing): &(Cell, Direction)| {
        let steps = [0, 1, -1]
            .map(|turn| facing.turned(turn))
            .map(|way| (board.step(cell, way), way));
        let mut ways = steps.into_iter().filter(|&(next, _)| board.is_floor(next));
        ways.next().filter(|_| ways.next().is_none())
    };
    std::iter::successors(Some((head, facing)), onward)
        .take(LONGEST_LANE)
        .map(|(cell, _)| cell)
}

/// A test for [`FairPlacer::best_cell`] that every cell passes.
pub fn anywhere(_: &Board, _: Cell) -> bool {
    true
}

/// Whether a wall there would neither split the floor nor make a dead end, both now and once what
/// is temporary has gone.
pub fn seals_nothing(board: &Board, cell: Cell) -> bool {
    [Board::is_floor, Board::is_lasting_floor]
        .into_iter()
        .all(|is_floor| {
            if !has_way_round(board, cell, &|other| is_floor(board, other)) {
                return false;
            }
            // A wall also stands in the way on the cell that is tied to it.
            let stays_floor = |other| other != cell && is_floor(board, other);
            board.tied_cell(cell) == cell
                || has_way_round(board, cell, &|other| {
                    board.is_passable_where(other, stays_floor)
                })
        })
}

/// Looks only at the cells around: if a snake can still get round the wall there, it can anywhere.
fn has_way_round(board: &Board, cell: Cell, is_floor: &dyn Fn(Cell) -> bool) -> bool {
    let grid = board.grid();
    let has_floor = |way| is_floor(grid.step(cell, way));
    let corner = |way: Direction| grid.step(grid.step(cell, way), way.turned(1));
    let keeps_two_ways = |way: Direction| {
        let beside = grid.step(cell, way);
        (-1..=1)
            .filter(|&turn| is_floor(grid.step(beside, way.turned(turn))))
            .count()
            >= 2
    };
    let sides = || Direction::ALL.into_iter().filter(|&way| has_floor(way));
    // A side that leads on clockwise is joined to the next. More than one that does not is a split.
    let breaks = sides().filter(|&way| !has_floor(way.turned(1)) || !is_floor(corner(way)));
    breaks.count() <= 1
        && sides().all(keeps_two_ways)
        && Direction::ALL.into_iter().all(|way| {
            let beside = grid.step(cell, way);
            !board.is_portal(beside)
                && ![beside, corner(way)]
                    .into_iter()
                    .any(|own| board.is_one_way(own))
        })
}
