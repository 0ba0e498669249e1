//! Flood fills over a [`Field`], which find how much room, and what food, lies open to a head.
//!
//! A flood is a breadth-first search that counts ticks, so it can enter a cell that a body will
//! have left by then. Pilots spend most of their time here.

use std::collections::VecDeque;

use coil_rules::grid::{Cell, Direction, Grid};

use super::field::Field;

/// Where a flood begins: a player's head that enters `cell` in `tick` ticks.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub player: usize,
    pub cell: usize,
    pub tick: u32,
}

/// What a flood has found for one head.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// How many cells the head can get to.
    pub cells: u32,
    /// Whether the head gets to its own body as that clears, and so can follow its tail for ever,
    /// or goes on beyond the search. Only shortest paths are tried, so this misses a way out that
    /// begins with a lap of a room.
    pub has_way_out: bool,
    pub ticks_to_food: Option<u32>,
}

/// A cell that a flood has got to, and has yet to spread from.
#[derive(Clone, Copy)]
struct Queued {
    /// Which of the starts got here.
    start: usize,
    cell: usize,
    tick: u32,
    /// How many meals lie on the way here.
    meals: u32,
}

/// Floods from several heads at once. Each cell goes to the first to get there, and a tie goes to
/// the one that is listed first.
pub(super) fn share_out(field: &Field, starts: &[Start]) -> Vec<Reach> {
    flood(field, starts, |_| false)
}

/// Floods from one head, but only until it has found both food and a way out. So the count of cells
/// is complete only where one of those is missing.
pub(super) fn find_food_and_way_out(field: &Field, start: Start) -> Reach {
    let has_both = |reach: &Reach| reach.has_way_out && reach.ticks_to_food.is_some();
    flood(field, &[start], has_both)[0]
}

/// Gives the reach of each start. It stops early once any reach `is_enough`.
fn flood(field: &Field, starts: &[Start], is_enough: impl Fn(&Reach) -> bool) -> Vec<Reach> {
    let mut reaches = vec![Reach::default(); starts.len()];
    let mut seen = vec![false; field.clear_in.len()];
    let mut queue = VecDeque::new();
    for (index, start) in starts.iter().enumerate() {
        seen[start.cell] = true;
        queue.push_back(Queued {
            start: index,
            cell: start.cell,
            tick: start.tick,
            meals: 0,
        });
    }

    for _ in 0..field.max_cells {
        let Some(here) = queue.pop_front() else {
            break;
        };
        let reach = &mut reaches[here.start];
        reach.cells += 1;
        reach.has_way_out |= field.owner[here.cell] == Some(starts[here.start].player as u16);
        if field.food[here.cell] {
            reach.ticks_to_food.get_or_insert(here.tick);
        }
        if is_enough(reach) {
            break;
        }
        queue_neighbours(field, here, &mut seen, &mut queue);
    }

    estimate_beyond(field, &queue, &mut reaches);
    reaches
}

/// Queues each cell beside `here` that is new, and will be clear in time.
// Inlined by force, since this is the body of the hot loop and the web build is optimised for size.
#[inline(always)]
fn queue_neighbours(field: &Field, here: Queued, seen: &mut [bool], queue: &mut VecDeque<Queued>) {
    let tick = here.tick + 1;
    // Each meal on the way holds the tail back by a tick.
    let meals = here.meals + if field.food[here.cell] { 1 } else { 0 };
    let tail_moves = tick.saturating_sub(meals);

    // Most steps meet neither an edge nor a portal, and then adding to the index is enough.
    let width = field.grid.width as usize;
    let from = field.grid.cell(here.cell);
    let has_plain_steps = field.portals.is_empty() && !is_on_edge(field.grid, from);

    for way in Direction::ALL {
        let exit = if has_plain_steps {
            let neighbour = match way {
                Direction::Up => here.cell - width,
                Direction::Right => here.cell + 1,
                Direction::Down => here.cell + width,
                Direction::Left => here.cell - 1,
            };
            field.apply_entry_rules(neighbour, way, tick)
        } else {
            field.enter(from, way, tick)
        };
        let Some(cell) = exit else { continue };
        if !seen[cell] && field.clear_in[cell] <= tail_moves {
            seen[cell] = true;
            queue.push_back(Queued {
                start: here.start,
                cell,
                tick,
                meals,
            });
        }
    }
}

#[inline]
fn is_on_edge(grid: Grid, cell: Cell) -> bool {
    let is_in_end_column = cell.x == 0 || cell.x == grid.width - 1;
    let is_in_end_row = cell.y == 0 || cell.y == grid.height - 1;
    is_in_end_column || is_in_end_row
}

/// Allows for the cells that a flood has left unexplored. A head that still has some is taken to
/// have a way out, and to get from there to the nearest food with nothing in its way.
fn estimate_beyond(field: &Field, unexplored: &VecDeque<Queued>, reaches: &mut [Reach]) {
    let grid = field.grid;
    for (start, reach) in reaches.iter_mut().enumerate() {
        if unexplored.iter().any(|queued| queued.start == start) {
            reach.has_way_out = true;
        }
        if reach.ticks_to_food.is_none()
            && let Some(food) = field.nearest_food
        {
            reach.ticks_to_food = unexplored
                .iter()
                .filter(|queued| queued.start == start)
                .map(|queued| queued.tick + grid.distance(grid.cell(queued.cell), food))
                .min();
        }
    }
}
