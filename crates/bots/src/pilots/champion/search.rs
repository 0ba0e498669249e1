//! Alpha-beta search with iterative deepening: it searches deeper and deeper until the nodes run
//! out.
//!
//! Snakes move at the same time, but here the rival is taken to see each move before it replies. So
//! what the search finds safe is safe. `alpha` is the score that the champion is already sure of,
//! and `beta` is the score that the rival can already hold it to. A line that falls outside those
//! will not be played, and is skipped. The sooner the best move is tried, the more can be skipped,
//! so the search remembers which moves were best and tries those first.
//!
//! The later moves are seldom better, so each first gets a shallower search, and the full one only
//! if that looks promising. A chess engine calls this *late move reductions*.

use super::duel::{Deaths, Duel, MAX_TICKS, ME, Moves, NO_CELL, Position, RIVAL};

const WIN: i32 = 1_000_000_000;
/// The champion plays to win, so it would rather be well behind than have both snakes die.
const DRAW: i32 = -150_000;
/// Where tails never move, to shun a draw that much would be to give the rival the middle.
const DRAW_WITH_LASTING_TAILS: i32 = -3_000;
/// How much depth a tick uses up, by the number of moves times the number of replies in it. A tick
/// with few choices uses little, so forced lines run long. The zeros are products that cannot
/// occur.
const DEPTH_OF_TICK: [i32; 10] = [0, 1, 3, 5, 6, 0, 8, 0, 0, 10];
/// How much deeper each iteration searches than the one before.
const DEPTH_PER_ITERATION: i32 = 8;
/// How much shallower the first search of a later move is.
const REDUCTION: i32 = 8;
/// The table of hints has two to this power of entries.
const HINT_BITS: u32 = 13;
/// The multiplier of Fibonacci hashing: 2³² divided by the golden ratio.
const HASH_MULTIPLIER: u32 = 0x9e37_79b1;

/// The search for one move.
pub(super) struct Search<const WORDS: usize> {
    duel: Duel<WORDS>,
    nodes_left: u32,
    /// A hash table of the move that was last best after each line.
    hints: Vec<Hint>,
    /// For each snake and each cell, the move that was last best from there, in any line.
    best_from_cell: [Vec<u16>; 2],
    /// The best move that has been found in the real position.
    best: Option<u16>,
}

/// The move that was last best after one line.
#[derive(Clone, Copy)]
struct Hint {
    /// The line's [`LineHash::tag`].
    tag: u16,
    cell: u16,
}

/// The hash of the moves that lead to a node.
#[derive(Clone, Copy)]
struct LineHash(u32);

/// The range of scores that can still change the outcome of the search.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl LineHash {
    /// The hash of the line with no moves.
    const EMPTY: Self = Self(1);

    /// The hash of this line with one more move.
    fn followed_by(self, cell: u16) -> Self {
        let mixed = (self.0 ^ u32::from(cell)).wrapping_mul(HASH_MULTIPLIER);
        Self(mixed.rotate_left(13))
    }

    /// The line's index in the table of hints, from the high bits.
    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> (u32::BITS - HINT_BITS)) as usize
    }

    /// The low bits, which tell the line from others that have the same slot.
    #[inline(always)]
    fn tag(self) -> u16 {
        self.0 as u16
    }
}

impl Window {
    /// The narrowest window, which only tells whether a score is above this one.
    fn above(score: i32) -> Self {
        Self {
            alpha: score,
            beta: score + 1,
        }
    }
}

impl<const WORDS: usize> Search<WORDS> {
    /// The cell to enter, and then those that follow if the rival replies as the search expects.
    /// Gives `None` if the duel is decided whatever the snake does.
    pub fn best_line(duel: Duel<WORDS>, now: &Position<WORDS>, nodes: u32) -> Option<Vec<usize>> {
        let cells = duel.layout.neighbours.len();
        let no_hint = Hint {
            tag: 0,
            cell: NO_CELL,
        };
        let mut search = Self {
            duel,
            nodes_left: nodes,
            hints: vec![no_hint; 1 << HINT_BITS],
            best_from_cell: [vec![NO_CELL; cells], vec![NO_CELL; cells]],
            best: None,
        };

        let any_score = Window {
            alpha: -WIN,
            beta: WIN,
        };
        for iteration in 1..=MAX_TICKS {
            let depth = iteration * DEPTH_PER_ITERATION;
            let Some(score) = search.score_position(now, LineHash::EMPTY, depth, any_score) else {
                break;
            };
            let is_won_or_lost = score.abs() > WIN / 2;
            if is_won_or_lost {
                break;
            }
        }
        let first = search.best?;
        Some(search.expected_line(*now, first))
    }

    /// The champion's cells if it begins with `cell`, and both snakes then follow their hints for
    /// as long as there are any. A chess engine calls this the principal variation.
    fn expected_line(&mut self, mut position: Position<WORDS>, mut cell: u16) -> Vec<usize> {
        let mut cells = Vec::new();
        let mut line = LineHash::EMPTY;
        while position.tick < MAX_TICKS {
            cells.push(usize::from(cell));
            line = line.followed_by(cell);
            let Some(reply) = self.hinted_move(&position, RIVAL, line) else {
                break;
            };
            let Ok(next) = self.duel.tick(&position, [cell, reply]) else {
                break;
            };
            position = next;
            line = line.followed_by(reply);
            let Some(next_cell) = self.hinted_move(&position, ME, line) else {
                break;
            };
            cell = next_cell;
        }
        cells
    }

    /// The move that was last best after this line. It is checked, since lines can share a hash.
    fn hinted_move(&self, position: &Position<WORDS>, snake: usize, line: LineHash) -> Option<u16> {
        let hint = self.hints[line.slot()];
        let moves = self.duel.moves(position, snake);
        if hint.tag != line.tag() || !moves.as_slice().contains(&hint.cell) {
            return None;
        }
        Some(hint.cell)
    }

    /// The score of the champion's best move in a position, or `None` if the nodes run out first.
    fn score_position(
        &mut self,
        position: &Position<WORDS>,
        line: LineHash,
        depth: i32,
        mut window: Window,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mut moves = self.duel.moves(position, ME);
        let mut replies = self.duel.moves(position, RIVAL);
        let choices = moves.as_slice().len() * replies.as_slice().len();
        if choices == 0 {
            let deaths = Deaths {
                me: moves.as_slice().is_empty(),
                rival: replies.as_slice().is_empty(),
            };
            return Some(self.score_ending(deaths, position.tick + 1));
        }
        if depth <= 0 || position.tick == MAX_TICKS {
            return Some(self.duel.evaluate(position));
        }

        let depth = depth - DEPTH_OF_TICK[choices];
        let head = self.duel.head(position, ME);
        let mut best = -WIN;
        self.put_likely_best_first(&mut moves, ME, head, line);
        for (place, &cell) in moves.as_slice().iter().enumerate() {
            let mut score = WIN;
            if place > 0 && position.tick > 0 && self.reduces(depth) {
                let test = Window::above(window.alpha);
                score =
                    self.score_move(position, line, cell, &mut replies, depth - REDUCTION, test)?;
            }
            if score > window.alpha {
                score = self.score_move(position, line, cell, &mut replies, depth, window)?;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.remember_best(ME, head, line, cell);
                if position.tick == 0 {
                    self.best = Some(cell);
                }
            }
            if window.alpha >= window.beta {
                break;
            }
        }
        Some(best)
    }

    /// The score of moving to `cell` against the rival's best reply, or `None` if the nodes run out
    /// first. The replies are left in their new order, for the next move to start from.
    #[inline(always)]
    fn score_move(
        &mut self,
        position: &Position<WORDS>,
        line: LineHash,
        cell: u16,
        replies: &mut Moves,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let line = line.followed_by(cell);
        let head = self.duel.head(position, RIVAL);
        let mut worst = WIN;
        self.put_likely_best_first(replies, RIVAL, head, line);
        for (place, &reply) in replies.as_slice().iter().enumerate() {
            let score = match self.duel.tick(position, [cell, reply]) {
                Ok(next) => {
                    let narrowed = Window {
                        alpha: window.alpha,
                        beta: window.beta.min(worst),
                    };
                    let line = line.followed_by(reply);
                    let mut score = -WIN;
                    if place > 0 && self.reduces(depth) {
                        let test = Window::above(narrowed.beta - 1);
                        score = self.score_position(&next, line, depth - REDUCTION, test)?;
                    }
                    if score < narrowed.beta {
                        score = self.score_position(&next, line, depth, narrowed)?;
                    }
                    score
                }
                Err(deaths) => {
                    // To lose head on is the better loss, since the rival has to guess right.
                    let head_on_bonus = if cell == reply { 1 } else { 0 };
                    self.score_ending(deaths, position.tick + 1) + head_on_bonus
                }
            };
            if score < worst {
                worst = score;
                self.remember_best(RIVAL, head, line, reply);
            }
            if worst <= window.alpha {
                break;
            }
        }
        Some(worst)
    }

    /// Scores a duel that ends in this tick. An early win and a late loss are best.
    fn score_ending(&self, deaths: Deaths, tick: i32) -> i32 {
        if !deaths.me {
            WIN - 2 * tick
        } else if !deaths.rival {
            2 * tick - WIN
        } else if self.duel.tails_move {
            DRAW
        } else {
            DRAW_WITH_LASTING_TAILS
        }
    }

    /// Whether a later move with so much depth left gets a shallower search first.
    fn reduces(&self, depth: i32) -> bool {
        // Where tails never move, a shallow search misses too many ways to be cut off.
        depth >= REDUCTION && self.duel.tails_move
    }

    /// Orders a snake's moves: first the last best after this line, then the last best from this
    /// cell.
    fn put_likely_best_first(&self, moves: &mut Moves, snake: usize, head: usize, line: LineHash) {
        moves.put_first(self.best_from_cell[snake][head]);
        let hint = self.hints[line.slot()];
        if hint.tag == line.tag() {
            moves.put_first(hint.cell);
        }
    }

    fn remember_best(&mut self, snake: usize, head: usize, line: LineHash, cell: u16) {
        let tag = line.tag();
        self.hints[line.slot()] = Hint { tag, cell };
        self.best_from_cell[snake][head] = cell;
    }
}
