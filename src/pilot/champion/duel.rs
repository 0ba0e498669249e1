//! The rules between two snakes, cut down until a tick takes nanoseconds.

use std::ops::Range;

use super::{cells::Cells, ground::Ground};

/// No search looks more ticks ahead.
pub(super) const MOST_TICKS: i32 = 64;
/// A meal within so many ticks counts for more the sooner it is.
const PROMPT: i32 = 10;
/// The champion's snake and its rival's.
pub(super) const BOTH: Range<usize> = 0..2;

pub(super) struct Duel<const WORDS: usize> {
    pub ground: Ground<WORDS>,
    /// For each snake, its body from the tail on, and then the cells of the line being searched.
    pub trails: [Vec<u16>; 2],
    pub full_health: i32,
    /// Whether a snake dies when its health runs out.
    pub starves: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Position<const WORDS: usize> {
    pub free: Cells<WORDS>,
    pub food: Cells<WORDS>,
    pub snakes: [Duellist; 2],
    pub tick: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Duellist {
    /// Places in its trail.
    pub tail: usize,
    pub head: usize,
    pub health: i32,
    /// How early in the line it has eaten. Without this, a meal could be put off for ever.
    pub promptness: i32,
}

/// The cells that a head can enter next.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    cells: [u16; 4],
    count: usize,
}

impl Duellist {
    #[inline(always)]
    pub fn length(self) -> i32 {
        (self.head - self.tail + 1) as i32
    }
}

impl Moves {
    pub fn as_slice(&self) -> &[u16] {
        &self.cells[..self.count]
    }

    pub fn put_first(&mut self, wanted: u16) {
        match self.cells {
            [first, second, ..] if second == wanted && self.count > 1 => {
                (self.cells[0], self.cells[1]) = (second, first);
            }
            [first, second, third, _] if third == wanted && self.count > 2 => {
                self.cells = [third, first, second, 0];
            }
            _ => {}
        }
    }
}

impl<const WORDS: usize> Duel<WORDS> {
    pub fn head(&self, position: &Position<WORDS>, snake: usize) -> usize {
        self.trails[snake][position.snakes[snake].head].into()
    }

    pub fn moves(&self, position: &Position<WORDS>, snake: usize) -> Moves {
        let tail = |snake: usize| self.trails[snake][position.snakes[snake].tail];
        let neck = self.trails[snake][position.snakes[snake].head - 1];
        let mut moves = Moves::default();
        for &cell in &self.ground.neighbours[self.head(position, snake)] {
            let is_open = position.free.has(cell.into()) || cell == tail(0) || cell == tail(1);
            moves.cells[moves.count] = cell;
            moves.count += usize::from(is_open && cell != neck && moves.count < 3);
        }
        moves
    }

    /// The next position, or else who has died.
    pub fn tick(
        &mut self,
        position: &Position<WORDS>,
        to: [u16; 2],
    ) -> Result<Position<WORDS>, [bool; 2]> {
        let mut next = Position { tick: position.tick + 1, ..*position };
        for own in BOTH {
            let (snake, trail) = (&mut next.snakes[own], &mut self.trails[own]);
            snake.head += 1;
            trail[snake.head] = to[own];
            if position.food.has(to[own].into()) {
                snake.health = self.full_health;
                snake.promptness += (PROMPT - position.tick).max(0);
            } else {
                next.free = next.free | Cells::one(trail[snake.tail].into());
                (snake.tail, snake.health) = (snake.tail + 1, snake.health - 1);
            }
        }
        let dies = |own: usize| {
            let (snake, other) = (next.snakes[own], next.snakes[1 - own]);
            !next.free.has(to[own].into())
                || (self.starves && snake.health <= 0)
                || (to[0] == to[1] && snake.length() <= other.length())
        };
        if dies(0) || dies(1) {
            return Err([dies(0), dies(1)]);
        }
        let heads = Cells::one(to[0].into()) | Cells::one(to[1].into());
        Ok(Position { free: next.free - heads, food: next.food - heads, ..next })
    }
}
