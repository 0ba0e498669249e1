//! Alpha-beta, deeper and deeper until the nodes run out. The rival is taken to see each move
//! before it answers, so what the search finds safe is safe.

use super::duel::{Duel, MOST_TICKS, Moves, Position};

const WIN: i32 = 1_000_000_000;
/// It plays to win, so it would rather be well behind than have both die.
const DRAW: i32 = -150_000;
/// How much depth a tick uses, by the number of pairs of moves in it. Forced lines thus run long.
const DEPTH_OF_TICK: [i32; 10] = [0, 1, 3, 5, 6, 0, 8, 0, 0, 10];
const DEPTH_OF_ROUND: i32 = 8;
const HINT_BITS: u32 = 13;

pub(super) struct Search<const WORDS: usize> {
    duel: Duel<WORDS>,
    nodes_left: u32,
    /// The best move after a line in the round before, by the line's hash.
    hints: Vec<(u16, u16)>,
    /// For each snake, the move that was last best from each cell.
    habits: [Vec<u16>; 2],
    best: Option<u16>,
}

/// The hash of the moves that lead to a node.
#[derive(Clone, Copy)]
struct Line(u32);

impl Line {
    fn then(self, cell: u16) -> Self {
        Self(
            (self.0 ^ u32::from(cell))
                .wrapping_mul(0x9e37_79b1)
                .rotate_left(13),
        )
    }

    /// Its place among the hints, and what tells it from other lines there.
    fn slot(self) -> (usize, u16) {
        ((self.0 >> (32 - HINT_BITS)) as usize, self.0 as u16)
    }
}

/// An early win and a late loss are best.
fn ending(has_died: [bool; 2], tick: i32) -> i32 {
    match has_died {
        [true, true] => DRAW,
        [true, false] => 2 * tick - WIN,
        [false, _] => WIN - 2 * tick,
    }
}

impl<const WORDS: usize> Search<WORDS> {
    /// The cell to enter, unless the duel is decided whatever the snake does.
    pub(crate) fn best_move(duel: Duel<WORDS>, now: &Position<WORDS>, nodes: u32) -> Option<usize> {
        let habits = vec![u16::MAX; duel.ground.neighbours.len()];
        let (hints, habits) = (
            vec![(0, u16::MAX); 1 << HINT_BITS],
            [habits.clone(), habits],
        );
        let mut search = Self {
            duel,
            nodes_left: nodes,
            hints,
            habits,
            best: None,
        };
        for round in 1..=MOST_TICKS {
            let worth = search.worth(now, Line(1), round * DEPTH_OF_ROUND, [-WIN, WIN]);
            if worth.is_none_or(|worth| worth.abs() > WIN / 2) {
                break;
            }
        }
        search.best.map(usize::from)
    }

    /// `None` if the nodes run out first.
    fn worth(
        &mut self,
        position: &Position<WORDS>,
        line: Line,
        depth: i32,
        [mut alpha, beta]: [i32; 2],
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut moves, mut replies) = (self.duel.moves(position, 0), self.duel.moves(position, 1));
        let counts = (moves.as_slice().len(), replies.as_slice().len());
        if counts.0 == 0 || counts.1 == 0 {
            return Some(ending([counts.0 == 0, counts.1 == 0], position.tick + 1));
        }
        if depth <= 0 || position.tick == MOST_TICKS {
            return Some(self.duel.judge(position));
        }
        let depth = depth - DEPTH_OF_TICK[counts.0 * counts.1];
        let heads = [self.duel.head(position, 0), self.duel.head(position, 1)];

        let mut best = -WIN;
        self.order(&mut moves, 0, heads[0], line);
        for &cell in moves.as_slice() {
            let (asked, mut worst) = (line.then(cell), WIN);
            self.order(&mut replies, 1, heads[1], asked);
            for &reply in replies.as_slice() {
                let worth = match self.duel.tick(position, [cell, reply]) {
                    Ok(next) => {
                        self.worth(&next, asked.then(reply), depth, [alpha, beta.min(worst)])?
                    }
                    // To lose head on is the better loss, since the rival has to guess right.
                    Err(dead) => ending(dead, position.tick + 1) + i32::from(cell == reply),
                };
                if worth < worst {
                    worst = worth;
                    self.note(1, heads[1], asked, reply);
                }
                if worst <= alpha {
                    break;
                }
            }
            best = best.max(worst);
            if worst > alpha {
                alpha = worst;
                self.note(0, heads[0], line, cell);
                self.best = if position.tick == 0 {
                    Some(cell)
                } else {
                    self.best
                };
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The sooner the best move is tried, the more can be skipped.
    fn order(&self, moves: &mut Moves, snake: usize, head: usize, line: Line) {
        let (place, mark) = line.slot();
        let (noted, hint) = self.hints[place];
        moves.put_first(self.habits[snake][head]);
        if noted == mark {
            moves.put_first(hint);
        }
    }

    fn note(&mut self, snake: usize, head: usize, line: Line, cell: u16) {
        let (place, mark) = line.slot();
        (self.hints[place], self.habits[snake][head]) = ((mark, cell), cell);
    }
}
