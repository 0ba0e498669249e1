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
    pub(crate) tracks: [Vec<u16>; 2],
    pub full_health: i32,
    /// Whether a snake dies when its health runs out.
    pub(crate) starves: bool,
    /// Whether a meal holds the tail back in the move after it, and not in its own.
    pub(crate) grows_late: bool,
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
    /// Places in its track.
    pub tail: usize,
    pub head: usize,
    /// The moves for which its tail will stay.
    pub growth: usize,
    pub health: i32,
    /// How early in the line it has eaten. Without this, a meal could be put off for ever.
    pub(crate) promptness: i32,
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
        (self.head - self.tail + 1 + self.growth) as i32
    }
}

impl Moves {
    pub fn as_slice(&self) -> &[u16] {
        &self.cells[..self.count]
    }

    pub(crate) fn put_first(&mut self, wanted: u16) {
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
        self.tracks[snake][position.snakes[snake].head].into()
    }

    pub fn moves(&self, position: &Position<WORDS>, snake: usize) -> Moves {
        let leaving_tail = |snake: usize| {
            let Duellist { tail, growth, .. } = position.snakes[snake];
            if growth == 0 {
                self.tracks[snake][tail]
            } else {
                u16::MAX
            }
        };
        let tails = [leaving_tail(0), leaving_tail(1)];
        let neck = self.tracks[snake][position.snakes[snake].head - 1];
        let mut moves = Moves::default();
        for &cell in &self.ground.neighbours[self.head(position, snake)] {
            let is_open = position.free.has(cell.into()) || cell == tails[0] || cell == tails[1];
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
        let mut next = Position {
            tick: position.tick + 1,
            ..*position
        };
        for own in BOTH {
            let (snake, track) = (&mut next.snakes[own], &mut self.tracks[own]);
            snake.head += 1;
            track[snake.head] = to[own];
            let eats = position.food.has(to[own].into());
            let holds_tail = snake.growth > 0 || (eats && !self.grows_late);
            snake.growth = snake.growth + usize::from(eats) - usize::from(holds_tail);
            if !holds_tail {
                next.free = next.free | Cells::one(track[snake.tail].into());
                snake.tail += 1;
            }
            snake.health -= 1;
            if eats {
                snake.health = self.full_health;
                snake.promptness += (PROMPT - position.tick).max(0);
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
        Ok(Position {
            free: next.free - heads,
            food: next.food - heads,
            ..next
        })
    }
}
