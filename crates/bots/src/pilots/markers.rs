//! Writes into a [`Field`] what twists and tiles have put on the board.
//!
//! Pilots know no twist by name. A twist puts marker components such as [`Wanted`] and [`Harmful`]
//! on its things, and those say all that a pilot needs.

use coil_rules::{
    game::{Board, Harmful, Wanted},
    grid::{Cell, Direction, Grid},
};

use super::{
    Sight,
    field::{EntryRules, Field, NEVER},
};

/// One of two things that are linked, so that a head which eats one comes out at the other.
struct LinkEnd {
    /// The number that both ends share.
    pair: u32,
    cell: Cell,
}

/// Gives the field its entry rules, and marks each thing as wanted, solid, harmful or linked.
pub(super) fn add_things(field: &mut Field, sight: &Sight) {
    let board = sight.board();
    field.entry_rules = board
        .barred_ways()
        .enumerate()
        .map(|(index, barred)| EntryRules {
            barred,
            deadly_in: NEVER,
            exit: index,
        })
        .collect();

    let link_ends = sorted_link_ends(sight);
    for thing in sight.things() {
        let cell = *thing.cell;
        let Some(index) = field.grid.index(cell) else {
            continue;
        };

        let costs_points = thing.food.is_some_and(|food| food.points < 0);
        if let Some(&wanted) = thing.wanted {
            field.entry_rules[index].barred |= useless_ways_into(board, cell, wanted);
            field.food[index] = true;
            field.clear_in[index] = 0;
        } else if costs_points || !board.is_floor(cell) {
            field.clear_in[index] = match thing.expires {
                Some(expires) => expires.until.saturating_sub(sight.tick()) + 1,
                None => NEVER,
            };
        }

        if let Some(&Harmful(due, reach)) = thing.harmful {
            add_danger(field, cell, reach, due.saturating_sub(sight.tick()));
        }

        // A link leads nowhere while its food is withheld.
        if let Some(link) = thing.linked
            && field.food[index]
        {
            let exit = other_end(&link_ends, link.pair, cell).and_then(|end| field.grid.index(end));
            field.entry_rules[index].exit = exit.unwrap_or(index);
        }
    }
}

/// Makes each hazard deadly from the tick in which the snake would die if every step till then
/// were on one. So a pilot crosses hazards only near its head, and less the weaker it gets.
pub(super) fn add_hazards(field: &mut Field, sight: &Sight) {
    let Some(hazards) = sight.hazards() else {
        return;
    };
    let Some(own) = sight.me().health() else {
        return;
    };
    let fatal_step = own.health.div_ceil(hazards.damage.saturating_add(1));
    for (index, cell) in field.grid.cells().enumerate() {
        if hazards.contains(cell, field.grid) && !field.food[index] {
            let rules = &mut field.entry_rules[index];
            rules.deadly_in = rules.deadly_in.min(fatal_step);
        }
    }
}

/// A bit for each direction in which a wanted thing cannot be taken: it is not wanted from that
/// side, or it is solid and has no room to be pushed into.
fn useless_ways_into(board: &Board, cell: Cell, Wanted(wanted_ways): Wanted) -> u8 {
    let mut ways = 0;
    for way in Direction::ALL {
        let is_wanted = wanted_ways & way.bit() != 0;
        let gives_way = board.is_floor(cell) || board.is_open(board.grid().step(cell, way));
        if !is_wanted || !gives_way {
            ways |= way.bit();
        }
    }
    ways
}

/// Notes that the square of cells within `reach` of `centre` turns deadly in this many ticks.
fn add_danger(field: &mut Field, centre: Cell, reach: i32, ticks: u32) {
    let grid = field.grid;
    let reach = reach.min(grid.width.max(grid.height));
    for down in -reach..=reach {
        let middle_of_row = walk(grid, centre, Direction::Down, down);
        for right in -reach..=reach {
            let cell = walk(grid, middle_of_row, Direction::Right, right);
            if let Some(index) = grid.index(cell) {
                let rules = &mut field.entry_rules[index];
                rules.deadly_in = rules.deadly_in.min(ticks);
            }
        }
    }
}

/// The cell this many steps away, across edges that wrap. Negative steps go the other way.
fn walk(grid: Grid, from: Cell, way: Direction, steps: i32) -> Cell {
    let way = if steps < 0 { way.opposite() } else { way };
    let mut cell = from;
    for _ in 0..steps.abs() {
        cell = grid.step(cell, way);
    }
    cell
}

/// All linked things, sorted by pair so that [`other_end`] can do a binary search.
fn sorted_link_ends(sight: &Sight) -> Vec<LinkEnd> {
    let mut ends = Vec::new();
    for thing in sight.things() {
        if let Some(link) = thing.linked {
            ends.push(LinkEnd {
                pair: link.pair,
                cell: *thing.cell,
            });
        }
    }
    ends.sort_by_cached_key(|end| end.pair);
    ends
}

/// The cell of the end of a pair that is not on `cell`.
fn other_end(sorted_ends: &[LinkEnd], pair: u32, cell: Cell) -> Option<Cell> {
    let first = sorted_ends.partition_point(|end| end.pair < pair);
    let mut both_ends = sorted_ends[first..].iter().take(2);
    let other = both_ends.find(|end| end.pair == pair && end.cell != cell)?;
    Some(other.cell)
}

/// Allows for a twist such as `mirror`, in which the player has a second head that is always on the
/// cell *tied* to the first head's. Each cell takes on the dangers and the food of its tied cell,
/// so that a pilot can plan for one head alone.
pub(super) fn merge_tied_cells(field: &mut Field, sight: &Sight) {
    if sight.mode().amendments().tied_cell.is_none() {
        return;
    }
    let board = sight.board();
    let tied_ways = Direction::ALL.map(|way| tied_way(board, way));
    let unmerged = field.clone();

    for index in 0..field.grid.area() {
        let tied = tied_index(board, index);
        let tied_rules = unmerged.entry_rules[tied];

        let rules = &mut field.entry_rules[index];
        for way in Direction::ALL {
            if tied_rules.barred & tied_ways[way as usize].bit() != 0 {
                rules.barred |= way.bit();
            }
        }
        rules.deadly_in = rules.deadly_in.min(tied_rules.deadly_in);
        if tied_rules.exit != tied {
            rules.exit = tied_index(board, tied_rules.exit);
        }

        field.food[index] |= unmerged.food[tied];
        // The two heads would meet on a cell that is tied to itself.
        field.clear_in[index] = if index == tied {
            NEVER
        } else {
            unmerged.clear_in[index].max(unmerged.clear_in[tied])
        };
    }
}

fn tied_index(board: &Board, index: usize) -> usize {
    let grid = board.grid();
    let tied = board.tied_cell(grid.cell(index));
    grid.index(tied).unwrap_or(index)
}

/// The way that the second head goes when the first goes this way.
fn tied_way(board: &Board, way: Direction) -> Direction {
    // The answer is the same everywhere, so any cell with four neighbours will do.
    let from = Cell::new(1, 1);
    let to = board.grid().step(from, way);
    board
        .grid()
        .direction(board.tied_cell(from), board.tied_cell(to))
        .unwrap_or(way)
}
