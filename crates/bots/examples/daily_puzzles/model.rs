//! The rules of the tiles once more, for one snake on a board of at most 64 cells.
//!
//! A puzzle is chosen from among thousands of boards, each with thousands of positions. This plays
//! them far faster than the game can, which then proves only the board that is chosen.

use coil_rules::{grid::Direction, mode::MapTile};

use crate::draft::Draft;

/// Room for the longest snake, after all its meals.
const MAX_LENGTH: usize = 12;

/// A set of cells, with a bit for the index of each.
type Cells = u64;

fn only(index: u8) -> Cells {
    1 << index
}

/// All that can change in a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The indices of the snake's cells, from the head. The rest are 0.
    body: [u8; MAX_LENGTH],
    length: usize,
    /// The food, keys and pads that are still there.
    tasks: Cells,
    crates: Cells,
    /// The food that crates have turned into, which need not be eaten.
    delivered: Cells,
}

impl Position {
    pub fn head(&self) -> u8 {
        self.body[0]
    }

    /// Whether some food, key or pad of an earlier position is gone.
    pub fn has_done_more_than(&self, earlier: &Self) -> bool {
        self.tasks != earlier.tasks
    }
}

/// All that stays the same in a puzzle.
pub struct Model {
    pub start: Position,
    /// For each cell and each direction, the cell that a step leads to.
    steps: Vec<[Option<u8>; 4]>,
    food: Cells,
    keys: Cells,
    doors: Cells,
    pads: Cells,
    exits: Cells,
}

impl Model {
    pub fn new(draft: &Draft) -> Self {
        let terrain = draft.mode().terrain();
        let index_of = |cell| terrain.grid.index(cell).expect("it is on the board") as u8;
        let cells_of = |tile| {
            terrain
                .cells_of(tile)
                .map(index_of)
                .map(only)
                .sum::<Cells>()
        };

        let mut steps = Vec::new();
        for cell in terrain.grid.cells() {
            steps.push(Direction::ALL.map(|way| terrain.step(cell, way).map(index_of)));
        }
        let mut body = [0; MAX_LENGTH];
        for (index, &cell) in body.iter_mut().zip(&draft.snake) {
            *index = index_of(cell);
        }
        let start = Position {
            body,
            length: draft.snake.len(),
            tasks: cells_of(MapTile::Food) | cells_of(MapTile::Key) | cells_of(MapTile::Pad),
            crates: cells_of(MapTile::Crate),
            delivered: 0,
        };
        Self {
            start,
            steps,
            food: cells_of(MapTile::Food),
            keys: cells_of(MapTile::Key),
            doors: cells_of(MapTile::Door),
            pads: cells_of(MapTile::Pad),
            exits: cells_of(MapTile::Exit),
        }
    }

    pub fn is_won(&self, position: &Position) -> bool {
        let is_exit_open = position.tasks & (self.food | self.pads) == 0;
        is_exit_open && only(position.head()) & self.exits != 0
    }

    /// Plays one turn. Returns `None` if it would kill the snake.
    pub fn play(&self, from: &Position, direction: Direction) -> Option<Position> {
        let head = self.steps[from.head() as usize][direction as usize]?;
        // The tail is not in the way, since it moves on in the same turn.
        let without_tail = &from.body[..from.length - 1];
        let mut solid: Cells = without_tail.iter().map(|&index| only(index)).sum();
        if from.tasks & self.keys != 0 {
            solid |= self.doors;
        }
        if solid & only(head) != 0 {
            return None;
        }

        let mut next = *from;
        if from.crates & only(head) != 0 {
            let target = self.steps[head as usize][direction as usize]?;
            self.push_crate(&mut next, only(head), only(target), solid)?;
        }
        let food = (from.tasks & self.food) | from.delivered;
        if food & only(head) != 0 {
            next.length += 1;
        }
        next.tasks &= !(only(head) & !self.pads);
        next.delivered &= !only(head);
        next.body.copy_within(..next.length - 1, 1);
        next.body[0] = head;
        Some(next)
    }

    /// Moves a crate, or delivers it. Returns `None` if something is in its way.
    fn push_crate(&self, next: &mut Position, from: Cells, to: Cells, solid: Cells) -> Option<()> {
        let things = (next.tasks & !self.pads) | next.delivered | next.crates;
        if to & (solid | things) != 0 {
            return None;
        }
        next.crates &= !from;
        if to & next.tasks != 0 {
            next.tasks &= !to;
            next.delivered |= to;
        } else {
            next.crates |= to;
        }
        Some(())
    }
}
