//! Finds how a walk can go on for ever: by a loop that is at least as long as the snake.
//!
//! It feels its way with one hand on the wall, which leads round a room and back to its own trail.
//! If it would get there before the tail has left, it adds detours until the loop is long enough.

use bevy_platform::collections::{HashMap, HashSet};

use super::walk::{Move, Walk};
use crate::pilots::field::Field;

/// The quarter turns to try, in order, with the left hand on the wall and with the right.
const HANDS: [[i32; 3]; 2] = [[-1, 0, 1], [1, 0, -1]];
/// A loop should have so many cells to spare, since new food may appear on it.
const SPARE: i64 = 1;

/// A move from the end of a walk onto its own trail.
#[derive(Clone, Copy)]
struct Closing {
    from: usize,
    last_move: Move,
    ticks_to_spare: i64,
}

/// The moves of the walk, perhaps with detours, and then those that close a loop. Each cell that
/// the search looks at is taken from `cells_left`.
pub(super) fn find(walk: &Walk, cells_left: &mut u32) -> Option<Vec<Move>> {
    for turns in HANDS {
        let Some((moves, ticks_to_spare)) = feel_round(walk.clone(), turns, cells_left) else {
            continue;
        };
        let lengthened = add_detours(walk, &moves, SPARE - ticks_to_spare);
        let ticks_gained = (lengthened.len() - moves.len()) as i64;
        if ticks_to_spare + ticks_gained >= 0 {
            return Some(lengthened);
        }
    }
    None
}

/// A depth-first search from the end of the walk. It gives all the moves up to the closing that has
/// the most ticks to spare, and that number.
fn feel_round(mut walk: Walk, turns: [i32; 3], cells_left: &mut u32) -> Option<(Vec<Move>, i64)> {
    let given_ticks = walk.ticks();
    let mut came_from = HashMap::new();
    let mut best: Option<Closing> = None;
    while *cells_left > 0 && best.is_none_or(|best| best.ticks_to_spare < SPARE) {
        let mut onward = None;
        for turn in turns {
            let way = walk.heading().turned(turn);
            let Some(cell) = walk.cell_towards(way) else {
                continue;
            };
            let ticks_to_spare = walk.ticks_to_spare(cell);
            if walk.is_on_trail(cell) {
                if best.is_none_or(|best| ticks_to_spare > best.ticks_to_spare) {
                    let from = walk.cell();
                    best = Some(Closing {
                        from,
                        last_move: (way, cell),
                        ticks_to_spare,
                    });
                }
            } else if onward.is_none() && ticks_to_spare >= 0 && !came_from.contains_key(&cell) {
                onward = Some((way, cell));
            }
        }
        if let Some((way, cell)) = onward {
            came_from.insert(cell, (way, walk.cell()));
            walk.push((way, cell));
            *cells_left -= 1;
        } else if walk.ticks() > given_ticks {
            walk.pop();
        } else {
            break;
        }
    }

    let best = best?;
    let mut backwards = vec![best.last_move];
    let mut cell = best.from;
    while let Some((way, before)) = came_from.remove(&cell) {
        backwards.push((way, cell));
        cell = before;
    }
    let mut moves = walk.moves();
    moves.truncate(given_ticks);
    moves.extend(backwards.into_iter().rev());
    Some((moves, best.ticks_to_spare))
}

/// Makes the loop at the end of the moves longer by so many ticks, or by as many as there is room for.
fn add_detours(walk: &Walk, moves: &[Move], mut ticks_wanted: i64) -> Vec<Move> {
    let (_, closing_cell) = moves[moves.len() - 1];
    // Only a detour inside the loop makes it longer. One that closes on the body has all moves inside.
    let earlier_moves = &moves[..moves.len() - 1];
    let earlier_visit = earlier_moves
        .iter()
        .position(|&(_, cell)| cell == closing_cell);
    let (before_loop, in_loop) = moves.split_at(earlier_visit.map_or(0, |index| index + 1));

    let mut used: HashSet<usize> = moves.iter().map(|&(_, cell)| cell).collect();
    let mut done = before_loop.to_vec();
    let mut to_do: Vec<Move> = in_loop.iter().rev().copied().collect();
    while let Some(next) = to_do.pop() {
        let from = done.last().map_or(walk.first_cell(), |&(_, cell)| cell);
        let tick = done.len() as u32 + 1;
        if ticks_wanted > 0
            && let Some([aside, along, back]) = detour(walk.field, from, next, tick, &used)
        {
            used.extend([aside.1, along.1]);
            // The detour's own moves may get detours in turn.
            to_do.extend([back, along, aside]);
            ticks_wanted -= 2;
        } else {
            done.push(next);
        }
    }
    done
}

/// Three moves in place of one: aside, along and back.
fn detour(
    field: &Field,
    from: usize,
    (way, to): Move,
    tick: u32,
    used: &HashSet<usize>,
) -> Option<[Move; 3]> {
    let enter = |from, way, tick| field.enter(field.grid.cell(from), way, tick);
    let is_vacant =
        |cell: usize| field.clear_in[cell] == 0 && !field.food[cell] && !used.contains(&cell);
    for side in [way.turned(-1), way.turned(1)] {
        let Some(aside) = enter(from, side, tick) else {
            continue;
        };
        let Some(along) = enter(aside, way, tick + 1) else {
            continue;
        };
        let leads_back = enter(along, side.opposite(), tick + 2) == Some(to);
        if leads_back && is_vacant(aside) && is_vacant(along) {
            return Some([(side, aside), (way, along), (side.opposite(), to)]);
        }
    }
    None
}
