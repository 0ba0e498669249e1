//! The `hunter` pilot plays against the nearest rival: it wins the race for food, takes the rival's
//! room, and meets it head on when that is a win.
//!
//! It is a minimax search of one or two ticks. For each of its moves it assumes the rival's best
//! reply, and it scores the position at the end by flooding the board from both heads at once.

use coil_rules::grid::{Cell, Direction};

use super::{
    Pilot, Sight, SnakeSight,
    careful::Careful,
    field::Field,
    flood::{self, Reach, Start},
};

// These are what a position scores. For scale, two cells of room are worth one point.
const WIN: i32 = 100_000;
const NO_MOVE_LEFT: i32 = -WIN * 3 / 4;
const MAY_MEET_BYSTANDER: i32 = -WIN / 4;
const TRAPPED: i32 = -5_000;
const PER_MEAL: i32 = 250;
const PER_TICK_FROM_FOOD: i32 = -6;

/// The hunter looks at no more cells than this to score a position. It looks two ticks ahead only
/// if the board's cells, counted once for each player, are no more than this either.
const MAX_CELLS: u32 = 2000;
/// On a board of over [`MAX_CELLS`], it hunts only a rival that is at most this many steps away.
const HUNTING_RANGE: u32 = 24;
/// If nobody eats in the time of this many trips across the board, it leaves its rival for the
/// food.
const STANDOFF_CROSSINGS: i32 = 3;

#[derive(Default)]
pub(super) struct Hunter {
    /// The pilot that steers while there is no rival to hunt.
    fallback: Careful,
    /// Whether the latest move was chosen against a rival, and not by the fallback.
    is_hunting: bool,
    /// The length of all snakes together.
    total_length: usize,
    /// For how many ticks `total_length` has stayed the same.
    ticks_without_meal: i32,
}

/// One of the two snakes, as the search imagines it.
#[derive(Clone, Copy)]
struct Duellist {
    head: Start,
    length: u32,
    /// How often it has eaten during the search.
    meals: i32,
}

/// What a cell of the field held before the search put a head on it.
struct SavedCell {
    cell: usize,
    clear_in: u32,
    food: bool,
}

impl Pilot for Hunter {
    fn steer(&mut self, sight: &Sight) -> Option<Direction> {
        self.count_ticks_without_meal(sight);
        let rival = self.rival_to_hunt(sight);
        self.is_hunting = rival.is_some();
        match rival {
            Some(rival) => hunt(sight, rival),
            None => self.fallback.steer(sight),
        }
    }

    /// A hunt settles only on its next move, since the one after depends on the rival's reply.
    fn plan(&self) -> Vec<Cell> {
        if self.is_hunting {
            return Vec::new();
        }
        self.fallback.plan()
    }
}

impl Hunter {
    fn count_ticks_without_meal(&mut self, sight: &Sight) {
        let rivals_length: usize = sight.rivals().map(|rival| rival.length()).sum();
        let total_length = sight.me().length() + rivals_length;
        if total_length == self.total_length {
            self.ticks_without_meal += 1;
        } else {
            self.total_length = total_length;
            self.ticks_without_meal = 0;
        }
    }

    fn rival_to_hunt<'a>(&self, sight: &Sight<'a>) -> Option<SnakeSight<'a>> {
        let grid = sight.board().grid();
        if self.ticks_without_meal > STANDOFF_CROSSINGS * (grid.width + grid.height) {
            return None;
        }
        let rival = sight.nearest_rival()?;
        let is_large_board = grid.area() > MAX_CELLS as usize;
        if is_large_board && grid.distance(rival.head(), sight.me().head()) > HUNTING_RANGE {
            return None;
        }
        Some(rival)
    }
}

/// The way that scores best against this rival.
fn hunt(sight: &Sight, rival: SnakeSight) -> Option<Direction> {
    let mut field = Field::new(sight);
    field.max_cells = MAX_CELLS;
    let contested = field.contested_by_bystanders(sight, rival);

    let players = 1 + sight.rivals().filter(|rival| rival.is_main()).count();
    let is_costly = field.grid.area() * players > MAX_CELLS as usize;
    let depth = if is_costly { 1 } else { 2 };

    let me = Duellist::new(sight.me(), &field)?;
    let rival = Duellist::new(rival, &field)?;
    let moves: Vec<_> = field.moves(sight.me()).collect();
    // `min_by_key` takes the first of equal moves, which is the one straight on.
    let best = moves.into_iter().min_by_key(|next| {
        let mut score = score_move(&mut field, me, rival, next.cell, depth);
        if contested.contains(&next.cell) {
            score += MAY_MEET_BYSTANDER;
        }
        -score
    })?;
    Some(best.way)
}

/// What moving to `cell` scores if the rival replies as well as it can.
fn score_move(field: &mut Field, me: Duellist, rival: Duellist, cell: usize, depth: u32) -> i32 {
    let me = me.moved_to(cell, field);
    let replies = rival.open_cells(field).into_iter();
    let scores = replies.map(|reply| {
        let rival = rival.moved_to(reply, field);
        score_tick(field, me, rival, depth)
    });
    scores.min().unwrap_or(WIN)
}

/// What it scores that both snakes have just moved to where they are. The field is left as it was.
fn score_tick(field: &mut Field, me: Duellist, rival: Duellist, depth: u32) -> i32 {
    if me.head.cell == rival.head.cell {
        if me.length > rival.length {
            return WIN;
        }
        // A later loss is better than a sure one now, since the rival may not find it.
        return -WIN / me.head.tick as i32;
    }

    let saved_cells = [me.occupy(field), rival.occupy(field)];
    let score = if depth > 1 {
        let cells = me.open_cells(field).into_iter();
        let scores = cells.map(|cell| score_move(field, me, rival, cell, depth - 1));
        scores.max().unwrap_or(NO_MOVE_LEFT)
    } else {
        score_position(field, me, rival)
    };
    for saved in saved_cells {
        field.clear_in[saved.cell] = saved.clear_in;
        field.food[saved.cell] = saved.food;
    }
    score
}

/// Scores a position where the search stops. The rival's prospects count half as much as its own.
fn score_position(field: &Field, me: Duellist, rival: Duellist) -> i32 {
    // The longer snake is listed first, since it wins a cell that both reach at once.
    let (my_reach, rival_reach) = if me.length > rival.length {
        let reaches = flood::share_out(field, &[me.head, rival.head]);
        (reaches[0], reaches[1])
    } else {
        let reaches = flood::share_out(field, &[rival.head, me.head]);
        (reaches[1], reaches[0])
    };
    me.prospects(my_reach, field) - rival.prospects(rival_reach, field) / 2
}

impl Duellist {
    fn new(snake: SnakeSight, field: &Field) -> Option<Self> {
        let head = Start {
            player: snake.player(),
            cell: field.grid.index(snake.head())?,
            tick: 0,
        };
        Some(Self {
            head,
            length: snake.length() as u32,
            meals: 0,
        })
    }

    /// The cells that this snake can enter in its next move.
    fn open_cells(self, field: &Field) -> Vec<usize> {
        let tick = self.head.tick + 1;
        field
            .exits(self.head.cell, tick)
            .filter(|&cell| field.clear_in[cell] <= tick)
            .collect()
    }

    fn moved_to(mut self, cell: usize, field: &Field) -> Self {
        self.head.cell = cell;
        self.head.tick += 1;
        if field.food[cell] {
            self.length += 1;
            self.meals += 1;
        }
        self
    }

    /// Puts this snake's head on the field, and gives what is needed to take it off again.
    fn occupy(self, field: &mut Field) -> SavedCell {
        let cell = self.head.cell;
        let saved = SavedCell {
            cell,
            clear_in: field.clear_in[cell],
            food: field.food[cell],
        };
        field.clear_in[cell] = self.head.tick + self.length;
        field.food[cell] = false;
        saved
    }

    /// What this snake scores for its room, its meals and its way to the next one.
    fn prospects(self, reach: Reach, field: &Field) -> i32 {
        let mut score = reach.cells as i32 / 2 + PER_MEAL * self.meals;
        if self.meals == 0 {
            let far = field.grid.width + field.grid.height;
            score += PER_TICK_FROM_FOOD * reach.ticks_to_food.map_or(far, |ticks| ticks as i32);
        }
        if !reach.has_way_out && reach.cells < self.length {
            score += TRAPPED;
        }
        score
    }
}
