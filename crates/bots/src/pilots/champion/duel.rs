//! The rules between two snakes, cut down until a tick takes nanoseconds.
//!
//! A *line* is the series of moves and replies that leads from the real position to an imagined
//! one. Each snake has a *track*: its real body from the tail on, followed by the cells of its
//! moves in the current line. A body is just a range of that track, so a [`Position`] is small
//! enough to copy, and going back to an earlier one needs no undoing.

use std::ops::Range;

use super::{cells::Cells, layout::Layout};

/// No search looks more ticks ahead than this.
pub(super) const MAX_TICKS: i32 = 64;
/// A meal within this many ticks counts for more the sooner it is.
const EARLY_MEAL_TICKS: i32 = 10;

/// The index of the champion's snake, in every array that has an entry for each snake.
pub(super) const ME: usize = 0;
/// The index of the rival's snake.
pub(super) const RIVAL: usize = 1;
/// The indices of both snakes.
pub(super) const BOTH: Range<usize> = 0..2;

/// A number that is no cell's.
pub(super) const NO_CELL: u16 = u16::MAX;

/// The index of the other snake.
#[inline(always)]
pub(super) fn opponent_of(snake: usize) -> usize {
    1 - snake
}

/// What all the positions of one search share.
pub(super) struct Duel<const WORDS: usize> {
    pub layout: Layout<WORDS>,
    /// For each snake, its body from the tail on, and then the cells of the line being searched.
    pub tracks: [Vec<u16>; 2],
    /// The health that a meal restores a snake to.
    pub full_health: i32,
    /// Whether a snake dies when its health runs out.
    pub starves: bool,
    /// Whether a meal holds the tail back in the move after it, and not in its own.
    pub grows_late: bool,
    /// Whether the cells of a body ever come free again.
    pub tails_move: bool,
}

/// The state of the duel at one point of a line.
#[derive(Clone, Copy)]
pub(super) struct Position<const WORDS: usize> {
    pub free: Cells<WORDS>,
    pub food: Cells<WORDS>,
    pub snakes: [Duellist; 2],
    /// How many ticks after the real position this is.
    pub tick: i32,
}

/// One snake in a [`Position`].
#[derive(Clone, Copy)]
pub(super) struct Duellist {
    /// The index of its tail in its track.
    pub tail: usize,
    /// The index of its head in its track.
    pub head: usize,
    /// For how many moves its tail will stay.
    pub growth: usize,
    pub health: i32,
    /// This is higher the earlier in the line it has eaten. Without it, a meal could be put off for
    /// ever.
    pub early_meal_bonus: i32,
}

/// Who dies in the tick that ends a duel.
#[derive(Clone, Copy)]
pub(super) struct Deaths {
    pub me: bool,
    pub rival: bool,
}

/// The cells that a head can enter next. There are at most three, and they need no allocation.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    /// The first `count` of these are moves. The fourth is only ever scratch space.
    cells: [u16; 4],
    count: usize,
}

impl Duellist {
    /// Its length, with the cells that it has yet to grow by.
    #[inline(always)]
    pub fn length(self) -> i32 {
        (self.head - self.tail + 1 + self.growth) as i32
    }
}

impl Moves {
    pub fn as_slice(&self) -> &[u16] {
        &self.cells[..self.count]
    }

    /// Brings a move to the front, if it is one of these. The others keep their order.
    pub fn put_first(&mut self, wanted: u16) {
        let [first, second, third, _] = self.cells;
        if second == wanted && self.count > 1 {
            self.cells[0] = second;
            self.cells[1] = first;
        } else if third == wanted && self.count > 2 {
            self.cells = [third, first, second, 0];
        }
    }
}

impl<const WORDS: usize> Duel<WORDS> {
    /// The cell of a snake's head.
    pub fn head(&self, position: &Position<WORDS>, snake: usize) -> usize {
        self.tracks[snake][position.snakes[snake].head].into()
    }

    /// The cells that a snake can enter next: those that are free, and those that a tail is
    /// leaving.
    pub fn moves(&self, position: &Position<WORDS>, snake: usize) -> Moves {
        let my_tail = self.leaving_tail(position, ME);
        let rival_tail = self.leaving_tail(position, RIVAL);
        let neck = self.tracks[snake][position.snakes[snake].head - 1];

        let mut moves = Moves::default();
        for &cell in &self.layout.neighbours[self.head(position, snake)] {
            let is_open = position.free.has(cell.into()) || cell == my_tail || cell == rival_tail;
            let is_move = is_open && cell != neck && moves.count < 3;
            // Every cell is written and only a move is counted, which saves a branch in a hot loop.
            moves.cells[moves.count] = cell;
            moves.count += usize::from(is_move);
        }
        moves
    }

    /// The cell that a snake's tail is about to leave, or [`NO_CELL`] while the snake grows.
    #[inline(always)]
    fn leaving_tail(&self, position: &Position<WORDS>, snake: usize) -> u16 {
        let Duellist { tail, growth, .. } = position.snakes[snake];
        if growth == 0 {
            self.tracks[snake][tail]
        } else {
            NO_CELL
        }
    }

    /// Moves each head to its cell in `to`. Gives the next position, or else who has died.
    pub fn tick(
        &mut self,
        position: &Position<WORDS>,
        to: [u16; 2],
    ) -> Result<Position<WORDS>, Deaths> {
        let mut next = Position {
            tick: position.tick + 1,
            ..*position
        };
        for index in BOTH {
            let snake = &mut next.snakes[index];
            let track = &mut self.tracks[index];
            snake.head += 1;
            track[snake.head] = to[index];
            snake.health -= self.layout.cost_of(to[index].into());

            let eats = position.food.has(to[index].into());
            let tail_stays = snake.growth > 0 || (eats && !self.grows_late);
            if eats {
                snake.growth += 1;
                snake.health = self.full_health;
                snake.early_meal_bonus += (EARLY_MEAL_TICKS - position.tick).max(0);
            }
            if tail_stays {
                snake.growth -= 1;
            } else {
                next.free = next.free | Cells::one(track[snake.tail].into());
                snake.tail += 1;
            }
        }

        let deaths = Deaths {
            me: self.dies(&next, ME, to),
            rival: self.dies(&next, RIVAL, to),
        };
        if deaths.me || deaths.rival {
            return Err(deaths);
        }

        let heads = Cells::one(to[ME].into()) | Cells::one(to[RIVAL].into());
        next.free = next.free - heads;
        next.food = next.food - heads;
        Ok(next)
    }

    /// Whether a snake dies as the heads enter the cells `to`. In `next` the tails have moved on.
    #[inline(always)]
    fn dies(&self, next: &Position<WORDS>, index: usize, to: [u16; 2]) -> bool {
        let snake = next.snakes[index];
        let opponent = next.snakes[opponent_of(index)];
        let crashes = !next.free.has(to[index].into());
        let starves = self.starves && snake.health <= 0;
        let loses_head_on = to[ME] == to[RIVAL] && snake.length() <= opponent.length();
        crashes || starves || loses_head_on
    }
}
