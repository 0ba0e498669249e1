//! Reads into a [`Field`] what twists have put on the board: what is solid, harmful or wanted.

use coil_rules::{
    game::Harmful,
    grid::{Cell, Direction, Grid},
};

use super::{
    Sight,
    field::{Catch, Field, NEVER},
};

pub(super) fn read_things(field: &mut Field, sight: &Sight) {
    let (board, grid) = (sight.board(), field.grid);
    let ways_where = |is_so: &dyn Fn(Direction) -> bool| {
        Direction::ALL
            .into_iter()
            .filter(|&way| is_so(way))
            .map(Direction::bit)
            .sum::<u8>()
    };
    let plain = |(exit, barred)| Catch {
        barred,
        deadly_in: NEVER,
        exit,
    };
    field.catches = board.barred_ways().enumerate().map(plain).collect();
    let mut ends = Vec::from_iter(
        sight
            .things()
            .filter_map(|own| Some((own.linked?.pair, *own.cell))),
    );
    ends.sort_unstable_by_key(|&(pair, _)| pair);
    let ticks_until = |tick: u32| tick.saturating_sub(sight.tick());

    for thing in sight.things() {
        let (cell, Some(index)) = (*thing.cell, grid.index(*thing.cell)) else {
            continue;
        };
        if let Some(wanted) = thing.wanted {
            let gives_way = |way| board.is_floor(cell) || board.is_open(grid.step(cell, way));
            field.catches[index].barred |=
                ways_where(&|way| wanted.0 & way.bit() == 0 || !gives_way(way));
            (field.food[index], field.clear_in[index]) = (true, 0);
        } else if thing.food.is_some_and(|food| food.points < 0) || !board.is_floor(cell) {
            field.clear_in[index] = thing
                .expires
                .map_or(NEVER, |expires| ticks_until(expires.until) + 1);
        }
        if let Some(&Harmful(due, reach)) = thing.harmful {
            let rows = (-reach..=reach).map(|down| stepped(grid, cell, Direction::Down, down));
            let zone = rows.flat_map(|row| {
                (-reach..=reach).map(move |right| stepped(grid, row, Direction::Right, right))
            });
            for index in zone.filter_map(|cell| grid.index(cell)) {
                let deadly_in = &mut field.catches[index].deadly_in;
                *deadly_in = ticks_until(due).min(*deadly_in);
            }
        }
        // It leads nowhere while its food is held back.
        if let Some(link) = thing.linked.filter(|_| field.food[index]) {
            let pair = ends[ends.partition_point(|&(pair, _)| pair < link.pair)..]
                .iter()
                .take(2);
            let mut others = pair.filter(|&&(pair, end)| pair == link.pair && end != cell);
            let exit = others.next().and_then(|&(_, end)| grid.index(end));
            field.catches[index].exit = exit.unwrap_or(index);
        }
    }
}

/// A step is only as good as the one that the player's other head takes with it, on the tied cell.
pub(super) fn heed_tied_cells(field: &mut Field, sight: &Sight) {
    let (board, grid) = (sight.board(), field.grid);
    if sight.mode().amendments().tied_cell.is_none() {
        return;
    }
    let tied = |index| {
        grid.index(board.tied_cell(grid.cell(index)))
            .unwrap_or(index)
    };
    // For each way that this head can go, the way that the other goes. It is the same everywhere.
    let from = Cell::new(1, 1);
    let tied_ways = Direction::ALL.map(|way| {
        let to = grid.step(from, way);
        grid.direction(board.tied_cell(from), board.tied_cell(to))
            .unwrap_or(way)
    });

    let untied = field.clone();
    for index in 0..grid.area() {
        let other = tied(index);
        let (catch, theirs) = (&mut field.catches[index], untied.catches[other]);
        for way in Direction::ALL {
            if theirs.barred & tied_ways[way as usize].bit() != 0 {
                catch.barred |= way.bit();
            }
        }
        catch.deadly_in = catch.deadly_in.min(theirs.deadly_in);
        if theirs.exit != other {
            catch.exit = tied(theirs.exit);
        }
        field.food[index] |= untied.food[other];
        // The two heads would meet on a cell that is tied to itself.
        field.clear_in[index] = if index == other {
            NEVER
        } else {
            untied.clear_in[index].max(untied.clear_in[other])
        };
    }
}

fn stepped(grid: Grid, from: Cell, way: Direction, steps: i32) -> Cell {
    (0..steps.abs()).fold(from, |cell, _| {
        grid.step(cell, if steps < 0 { way.opposite() } else { way })
    })
}
