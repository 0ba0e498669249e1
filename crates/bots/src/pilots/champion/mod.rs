//! The `champion` pilot is the strongest in a duel: it runs a deep search against the nearest
//! rival.
//!
//! It works as a chess engine does. [`duel`] is a small copy of the rules for two snakes,
//! [`search`] plays moves and replies in it, and [`evaluation`] scores the positions where the
//! search stops. Sets of [`cells`] are bitboards of `WORDS` 64-bit words, which is what makes all
//! that quick.
//!
//! So it needs a plain board that is small enough. Elsewhere it plays as the hunter does.

mod cells;
mod duel;
mod evaluation;
mod lasting_room;
mod layout;
mod search;

use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Bite, Growth, Tail},
};

use self::{
    cells::Cells,
    duel::{Duel, Duellist, MAX_TICKS, NO_CELL, Position},
    layout::Layout,
    search::Search,
};
use super::{Pilot, Sight, SnakeSight, field::Field, hunter::Hunter};

// A search gets this many nodes. Each takes longer on a larger board. The limit is not a time, so
// that a run is the same on any computer.
const NODES_ON_SMALL_BOARD: u32 = 21_000;
const NODES_ON_LARGE_BOARD: u32 = 3_900;
/// In a mode without health the champion pretends to have this much, or it could guard a food for
/// ever.
const PRETENDED_HEALTH: i32 = 100;
/// Its pretended hunger grows for no more ticks than this.
const MAX_TICKS_SINCE_MEAL: i32 = 3 * PRETENDED_HEALTH;

/// The cells in one word of a bitboard.
const WORD_BITS: usize = u64::BITS as usize;
// The search is compiled for two sizes of bitboard, which have this many words.
const SMALL_BOARD: usize = 2;
const LARGE_BOARD: usize = 6;

#[derive(Default)]
pub(super) struct Champion {
    /// The pilot that steers where the search does not apply.
    fallback: Hunter,
    /// The cells that the search expects the snake to enter. It is empty while the fallback steers.
    line: Vec<Cell>,
    ticks_since_meal: i32,
}

impl Pilot for Champion {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        let board = sight.board();
        let searched = if fits_in_words(board.grid(), SMALL_BOARD) {
            self.search::<SMALL_BOARD>(sight, NODES_ON_SMALL_BOARD)
        } else if fits_in_words(board.grid(), LARGE_BOARD) {
            self.search::<LARGE_BOARD>(sight, NODES_ON_LARGE_BOARD)
        } else {
            None
        };
        self.line = searched.unwrap_or_default();
        let way = match self.line.first() {
            Some(&cell) => board.grid().direction(sight.me().head(), cell)?,
            None => self.fallback.steer(sight)?,
        };

        let eats = board.food_at(board.step(sight.me().head(), way)).is_some();
        if eats || sight.food().is_empty() {
            self.ticks_since_meal = 0;
        } else if self.ticks_since_meal < MAX_TICKS_SINCE_MEAL {
            self.ticks_since_meal += 1;
        }
        Some(way)
    }

    fn plan(&self) -> Vec<Cell> {
        if self.line.is_empty() {
            return self.fallback.plan();
        }
        self.line.clone()
    }
}

impl Champion {
    /// Sets up the duel with the nearest rival, and searches it for the cells to enter. Gives
    /// `None` where it cannot.
    fn search<const WORDS: usize>(&self, sight: &Sight, nodes: u32) -> Option<Vec<Cell>> {
        let me = sight.me();
        let rival = sight.nearest_rival()?;
        let field = Field::without_hazards(sight);
        let grid = field.grid;
        if !duel_has_these_rules(sight, &field, rival) {
            return None;
        }

        let my_body = body_from_tail(me, grid);
        let rival_body = body_from_tail(rival, grid);
        let bodies = Cells::<WORDS>::of(my_body.iter().chain(&rival_body).copied());
        let bodies_overlap = bodies.count() as usize != my_body.len() + rival_body.len();
        if bodies_overlap {
            return None;
        }

        let now = Position {
            free: free_cells(sight, &field, rival),
            food: Cells::of((0..grid.area()).filter(|&cell| field.food[cell])),
            snakes: [
                duellist(me, &my_body, grid, PRETENDED_HEALTH - self.ticks_since_meal),
                duellist(rival, &rival_body, grid, PRETENDED_HEALTH),
            ],
            tick: 0,
        };
        let duel = Duel {
            layout: Layout::new(&field, now.free | bodies, sight.hazards()),
            tracks: [track(me, &my_body, grid), track(rival, &rival_body, grid)],
            full_health: match me.health() {
                Some(health) => saturating_i32(health.full_health),
                None => PRETENDED_HEALTH,
            },
            starves: me.health().is_some() && !never_moves_tail(me),
            grows_late: sight.mode().snake.growth == Growth::NextMove,
            tails_move: !never_moves_tail(me),
        };

        // Across edges that wrap, each node takes half as long again.
        let nodes = if grid.wraps { nodes / 3 * 2 } else { nodes };
        let line = Search::best_line(duel, &now, nodes)?;
        Some(line.into_iter().map(|cell| grid.cell(cell)).collect())
    }
}

/// Whether a bitboard of this many words can hold the board. A row must be shorter than a word.
fn fits_in_words(grid: Grid, words: usize) -> bool {
    (grid.width as usize) < WORD_BITS && grid.area() <= words * WORD_BITS
}

/// Whether the cut-down rules of a [`Duel`] are true of this game.
fn duel_has_these_rules(sight: &Sight, field: &Field, rival: SnakeSight) -> bool {
    let rules = &sight.mode().snake;
    let has_plain_bodies = rules.bite == Bite::Die && rules.tail == Tail::Safe;
    let has_no_wakes = sight.me().wake() == 0 && rival.wake() == 0;
    let has_lasting_wakes = never_moves_tail(sight.me()) && never_moves_tail(rival);
    let has_one_snake = sight.own_extra_snakes().next().is_none();
    has_plain_bodies
        && rules.growth != Growth::AtTail
        && (has_no_wakes || has_lasting_wakes)
        && has_one_snake
        && field.has_only_plain_cells()
}

fn never_moves_tail(snake: SnakeSight) -> bool {
    snake.wake() == u32::MAX
}

/// The cells that a snake lies on. Segments that are still coiled on one cell count as one.
fn body_from_tail(snake: SnakeSight, grid: Grid) -> Vec<usize> {
    let mut body: Vec<usize> = snake.cells().filter_map(|cell| grid.index(cell)).collect();
    body.dedup();
    body.reverse();
    body
}

/// A body, with room after it for the longest line that the search may try.
///
/// Before it stands the cell behind the head, which is the neck of a snake that is still coiled.
fn track(snake: SnakeSight, body_from_tail: &[usize], grid: Grid) -> Vec<u16> {
    let behind_head = grid.index(grid.step(snake.head(), snake.heading().opposite()));
    let mut track = vec![behind_head.map_or(NO_CELL, |cell| cell as u16)];
    track.extend(body_from_tail.iter().map(|&cell| cell as u16));
    track.extend([0; MAX_TICKS as usize]);
    track
}

/// The cells that the two snakes may enter. All other snakes count as walls, and so do the cells in
/// which those would win a meeting, unless that leaves the champion no move.
fn free_cells<const WORDS: usize>(sight: &Sight, field: &Field, rival: SnakeSight) -> Cells<WORDS> {
    let free = Cells::of((0..field.grid.area()).filter(|&cell| field.clear_in[cell] == 0));
    let contested = field.contested_by_bystanders(sight, rival);
    let mut moves = field.moves(sight.me());
    if moves.all(|next| contested.contains(&next.cell)) {
        return free;
    }
    free - Cells::of(contested.into_iter())
}

/// A snake as the search first sees it. It has `pretended_health` in a mode without health.
fn duellist(snake: SnakeSight, body: &[usize], grid: Grid, pretended_health: i32) -> Duellist {
    let mut growth = grid.area().min(snake.growth() as usize) + snake.length() - body.len();
    if never_moves_tail(snake) {
        growth += MAX_TICKS as usize;
    }
    Duellist {
        tail: 1,
        head: body.len(),
        growth,
        health: match snake.health() {
            Some(health) => saturating_i32(health.health),
            None => pretended_health,
        },
        early_meal_bonus: 0,
    }
}

fn saturating_i32(number: u32) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}
