//! Finds how a walk can go on for ever: by a loop that is at least as long as the snake.
//!
//! The search follows the wall, as one does with a hand in a maze, which leads round a room and
//! back to the snake's own trail. If the head would get there before the tail has left, detours are
//! added until the loop is long enough.

use bevy_platform::collections::{HashMap, HashSet};
use coil_rules::grid::Direction;

use super::walk::Walk;
use crate::pilots::field::{Field, Move};

/// The quarter turns to try, in order, to keep the wall on the left.
const WALL_ON_LEFT: [i32; 3] = [-1, 0, 1];
/// The quarter turns to try, in order, to keep the wall on the right.
const WALL_ON_RIGHT: [i32; 3] = [1, 0, -1];
/// A loop should have this many ticks to spare, since new food may appear on it.
const WANTED_SPARE_TICKS: i64 = 1;
/// A detour is three moves in place of one.
const TICKS_GAINED_BY_DETOUR: i64 = 2;

/// A move onto the snake's own trail, which closes a loop.
#[derive(Clone, Copy)]
struct Closing {
    /// The cell that the move starts from.
    from: usize,
    last_move: Move,
    ticks_to_spare: i64,
}

/// Moves that start from the real head, and end by closing a loop.
struct Loop {
    moves: Vec<Move>,
    /// By how many ticks the loop is longer than it has to be. It is negative if it is too short.
    ticks_to_spare: i64,
}

/// The moves of the walk, perhaps with detours, and then those that close a loop. Each cell that
/// the search looks at is taken from `cells_left`.
pub(super) fn find(walk: &Walk, cells_left: &mut u32) -> Option<Vec<Move>> {
    for turns in [WALL_ON_LEFT, WALL_ON_RIGHT] {
        let Some(found) = follow_wall(walk.clone(), turns, cells_left) else {
            continue;
        };
        let ticks_wanted = WANTED_SPARE_TICKS - found.ticks_to_spare;
        let lengthened = add_detours(walk, &found.moves, ticks_wanted);
        let ticks_gained = (lengthened.len() - found.moves.len()) as i64;
        if found.ticks_to_spare + ticks_gained >= 0 {
            return Some(lengthened);
        }
    }
    None
}

/// Searches depth first from the end of the walk, for the loop that has the most ticks to spare. It
/// stops at the first that has enough.
fn follow_wall(mut walk: Walk, turns: [i32; 3], cells_left: &mut u32) -> Option<Loop> {
    let given_ticks = walk.ticks();
    let mut came_from = HashMap::new();
    let mut best: Option<Closing> = None;

    while *cells_left > 0 && best.is_none_or(|best| best.ticks_to_spare < WANTED_SPARE_TICKS) {
        let mut onward = None;
        for turn in turns {
            let way = walk.heading().turned(turn);
            let Some(cell) = walk.cell_towards(way) else {
                continue;
            };
            let ticks_to_spare = walk.ticks_to_spare(cell);
            if walk.is_on_trail(cell) {
                if best.is_none_or(|best| ticks_to_spare > best.ticks_to_spare) {
                    best = Some(Closing {
                        from: walk.cell(),
                        last_move: Move { way, cell },
                        ticks_to_spare,
                    });
                }
            } else if onward.is_none() && ticks_to_spare >= 0 && !came_from.contains_key(&cell) {
                onward = Some(Move { way, cell });
            }
        }

        if let Some(next) = onward {
            came_from.insert(next.cell, (next.way, walk.cell()));
            walk.push(next);
            *cells_left -= 1;
        } else if walk.ticks() > given_ticks {
            walk.pop();
        } else {
            break;
        }
    }

    let best = best?;
    let mut moves = walk.moves();
    moves.truncate(given_ticks);
    moves.extend(retrace(best, came_from));
    Some(Loop {
        moves,
        ticks_to_spare: best.ticks_to_spare,
    })
}

/// The moves that the search has added, up to and with the closing one. For each cell, `came_from`
/// has the way that the search came and the cell before.
fn retrace(closing: Closing, mut came_from: HashMap<usize, (Direction, usize)>) -> Vec<Move> {
    let mut moves = vec![closing.last_move];
    let mut cell = closing.from;
    while let Some((way, before)) = came_from.remove(&cell) {
        moves.push(Move { way, cell });
        cell = before;
    }
    moves.reverse();
    moves
}

/// Makes the loop at the end of the moves longer by `ticks_wanted`, or by as many as there is room
/// for.
fn add_detours(walk: &Walk, moves: &[Move], mut ticks_wanted: i64) -> Vec<Move> {
    // Only a detour inside the loop makes it longer.
    let (before_loop, in_loop) = moves.split_at(start_of_loop(moves));

    let mut used: HashSet<usize> = moves.iter().map(|next| next.cell).collect();
    let mut done = before_loop.to_vec();
    let mut to_do: Vec<Move> = in_loop.iter().rev().copied().collect();
    while let Some(next) = to_do.pop() {
        let from = done.last().map_or(walk.first_cell(), |last| last.cell);
        let tick = done.len() as u32 + 1;
        if ticks_wanted > 0
            && let Some([aside, along, back]) = detour(walk.field, from, next, tick, &used)
        {
            used.extend([aside.cell, along.cell]);
            // The detour's own moves may get detours in turn.
            to_do.extend([back, along, aside]);
            ticks_wanted -= TICKS_GAINED_BY_DETOUR;
        } else {
            done.push(next);
        }
    }
    done
}

/// The index of the first move inside the loop. A loop that closes on the real body has all inside.
fn start_of_loop(moves: &[Move]) -> usize {
    let last = moves.len() - 1;
    let first_pass = moves[..last]
        .iter()
        .position(|earlier| earlier.cell == moves[last].cell);
    first_pass.map_or(0, |index| index + 1)
}

/// Three moves over vacant cells that can take the place of `direct`: aside, along and back.
fn detour(
    field: &Field,
    from: usize,
    direct: Move,
    tick: u32,
    used: &HashSet<usize>,
) -> Option<[Move; 3]> {
    let is_vacant =
        |cell: usize| field.clear_in[cell] == 0 && !field.food[cell] && !used.contains(&cell);

    for side in [direct.way.turned(-1), direct.way.turned(1)] {
        if let Some(aside) = move_from(field, from, side, tick)
            && let Some(along) = move_from(field, aside.cell, direct.way, tick + 1)
            && let Some(back) = move_from(field, along.cell, side.opposite(), tick + 2)
            && back.cell == direct.cell
            && is_vacant(aside.cell)
            && is_vacant(along.cell)
        {
            return Some([aside, along, back]);
        }
    }
    None
}

fn move_from(field: &Field, from: usize, way: Direction, tick: u32) -> Option<Move> {
    let cell = field.enter(field.grid.cell(from), way, tick)?;
    Some(Move { way, cell })
}
