//! Puts rivals on the board: all of them as a run opens, and later each that has died.

use bevy_ecs::prelude::*;

use super::{Crowd, Goal, Standing, floor_of};
use crate::twist_api::{Board, Bodies, Cell, Chance, Direction, Head, Mode, Run};

/// The length with which a rival comes back, which is also the shortest at the start.
const SMALL: usize = 4;
/// At the start, the longest rival is this long, or shorter where each has less floor than `ROOMY`.
const LONGEST: usize = 64;
const ROOMY: usize = 150;
/// At the start, no part of a rival is within this many steps of a player's head.
const CLEARANCE_AT_START: u32 = 9;
/// Later none appears within this many, which is out of view. A small board allows fewer.
const CLEARANCE: u32 = 24;
/// A rival's head keeps this many steps more, since two heads close in on each other twice as fast.
const MORE_FOR_HEAD: u32 = 10;
/// Nor does one appear within this many steps of another rival's head.
const CLEARANCE_OF_RIVALS: u32 = 2;
/// A rival has this many open cells ahead of it when it appears.
const RUNWAY: usize = 3;
/// So many places are tried for a rival in one tick. One that finds none tries again in the next.
const TRIES: usize = 12;
/// A body at the start bends on about one in this many cells.
const BEND_EVERY: u32 = 7;

/// A rival that is to be put on the board.
pub(super) struct Arrival {
    snake: usize,
    length: usize,
    /// The steps that it keeps from each player's head.
    clearance: u32,
}

/// Brings in every rival. The first is the longest, and most are short.
pub(super) fn bring_in_all(mode: Res<Mode>, mut commands: Commands) {
    let rivals = mode.wild_snakes();
    let floor_for_each = (floor_of(&mode) / rivals.max(1)).min(ROOMY);
    let most_extra = (LONGEST - SMALL) * floor_for_each / ROOMY;
    for place in 0..rivals {
        let mut extra = most_extra;
        for _ in 0..5 {
            extra = extra * (rivals - place) / rivals;
        }
        let arrival = Arrival {
            snake: mode.players() + place,
            length: SMALL + extra,
            clearance: CLEARANCE_AT_START,
        };
        commands.run_system_cached_with(find_body.pipe(revive), arrival);
    }
}

/// Brings back each dead rival whose time has come.
pub(super) fn bring_back(
    rivals: Query<(&Head, &Goal)>,
    mode: Res<Mode>,
    run: Res<Run>,
    mut commands: Commands,
) {
    let mut due = Vec::new();
    for (head, &goal) in &rivals {
        let is_waiting = matches!(goal, Goal::ComeBack(tick) if tick > run.tick());
        if !head.is_alive() && !is_waiting {
            due.push(head.snake());
        }
    }

    // Each is placed before the next, which must keep clear of it.
    due.sort_unstable();
    for snake in due {
        let arrival = Arrival {
            snake,
            length: SMALL,
            clearance: CLEARANCE.min((mode.board.width + mode.board.height) / 5),
        };
        commands.run_system_cached_with(find_body.pipe(revive), arrival);
    }
}

/// Finds cells for a rival, head first, and returns them with its number.
fn find_body(
    In(arrival): In<Arrival>,
    heads: Query<(&Head, &Cell)>,
    board: Res<Board>,
    mut chance: Chance<Crowd>,
) -> Option<(usize, Vec<Cell>)> {
    let mut site = Site {
        board: &board,
        clearance: arrival.clearance,
        players: Vec::new(),
        rivals: Vec::new(),
    };
    for (head, &cell) in &heads {
        if head.is_main() {
            // A dead player counts too, since their view stays where they died.
            site.players.push(cell);
        } else if head.is_alive() {
            site.rivals.push(cell);
        }
    }

    let grid = board.grid();
    let mut best = Vec::new();
    for _ in 0..TRIES {
        let head = grid.cell(chance.below(grid.area() as u32) as usize);
        let facing = Direction::ALL[chance.below(4) as usize];
        let body = site.lay_body(head, facing, arrival.length, &mut chance);
        if body.len() > best.len() {
            best = body;
        }
        if best.len() == arrival.length {
            break;
        }
    }
    if best.len() < SMALL {
        return None;
    }
    Some((arrival.snake, best))
}

/// Puts a rival on the cells that have been found for it. It starts with no score and no goal.
fn revive(
    In(found): In<Option<(usize, Vec<Cell>)>>,
    mut parameters: ParamSet<(Bodies, Query<(&Head, &mut Goal, &mut Standing)>)>,
) {
    let Some((snake, body)) = found else {
        return;
    };
    // Both parameters use `Head`, so a `ParamSet` lends them one at a time.
    parameters.p0().revive(snake, &body);
    for (head, mut goal, mut standing) in &mut parameters.p1() {
        if head.snake() == snake {
            *goal = Goal::Roam;
            standing.longest = 0;
        }
    }
}

/// The board, as far as it matters to where a rival may appear.
struct Site<'a> {
    board: &'a Board,
    /// The steps to keep from the players' heads.
    clearance: u32,
    /// The cells of the players' heads, and of the living rivals'.
    players: Vec<Cell>,
    rivals: Vec<Cell>,
}

impl Site<'_> {
    /// Lays a winding body behind a head, as far as there is room.
    fn lay_body(
        &self,
        head: Cell,
        facing: Direction,
        length: usize,
        chance: &mut Chance<Crowd>,
    ) -> Vec<Cell> {
        let runway: Vec<Cell> = (1..=RUNWAY as i32)
            .map(|steps| head.shifted(facing, steps))
            .collect();
        let has_runway = runway.iter().all(|&cell| self.board.is_open(cell));
        let is_far = self.is_far_from(&self.players, head, self.clearance + MORE_FOR_HEAD);
        if !has_runway || !is_far || !self.allows(head) {
            return Vec::new();
        }

        let mut body = vec![head];
        let mut way = facing.opposite();
        while body.len() < length {
            let is_past_neck = body.len() > 1;
            let side = if chance.below(2) == 0 { 1 } else { -1 };
            let turns: &[i32] = if !is_past_neck {
                &[0]
            } else if chance.below(BEND_EVERY) == 0 {
                &[side, 0, -side]
            } else {
                &[0, side, -side]
            };

            let tail = body[body.len() - 1];
            let fits = |&next: &Direction| {
                let cell = tail.shifted(next, 1);
                self.allows(cell) && !body.contains(&cell) && !runway.contains(&cell)
            };
            let Some(next) = turns.iter().map(|&turn| way.turned(turn)).find(fits) else {
                break;
            };
            way = next;
            body.push(tail.shifted(way, 1));
        }
        body
    }

    fn allows(&self, cell: Cell) -> bool {
        self.board.is_free(cell)
            && self.is_far_from(&self.players, cell, self.clearance)
            && self.is_far_from(&self.rivals, cell, CLEARANCE_OF_RIVALS)
    }

    fn is_far_from(&self, heads: &[Cell], cell: Cell, steps: u32) -> bool {
        heads
            .iter()
            .all(|&head| self.board.distance(head, cell) > steps)
    }
}
