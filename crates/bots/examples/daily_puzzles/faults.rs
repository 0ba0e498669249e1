//! Judges a board. One with no faults is a puzzle with an idea, and fits its day.

use coil_rules::{grid::Cell, mode::MapTile};

use crate::{draft::Draft, graph::Graph, model::Model, weekdays::Brief};

/// The faults of a board that cannot be won, or cannot be judged.
const HOPELESS: usize = 1000;
/// A missing trap, an obvious win and an idle tile each count as this many turns away from par.
const WEIGHT: usize = 4;
/// With more walls than this, a board is all corridors.
const MOST_WALLS_PERCENT: usize = 34;
/// A puzzle needs this many positions for each turn of its par, or there is too little to choose.
const FEWEST_POSITIONS_PER_TURN: usize = 12;
/// More than [`count_idle_tiles`] can give, so that a board with only such faults is the better.
const MOST_IDLE_TILES: usize = 10;

/// Counts how far a board is from what its day asks for.
pub fn count_faults(draft: &Draft, brief: &Brief) -> usize {
    if is_cramped(draft) {
        return HOPELESS + 1;
    }
    let Some(graph) = Graph::of(&Model::new(draft)) else {
        return HOPELESS;
    };
    let Some(solution) = graph.solution() else {
        return HOPELESS;
    };

    let par = solution.len() - 1;
    let wanted = brief.difficulty;
    let is_winnable = graph.winnable();
    let traps = count_traps(&graph, &solution, &is_winnable);
    let mut flaws = wanted.traps.saturating_sub(traps);
    flaws += usize::from(graph.obvious_route_wins(0, &is_winnable));
    flaws += usize::from(graph.positions.len() < par * FEWEST_POSITIONS_PER_TURN);
    flaws += count_unvisited_tiles(draft, &graph, &solution);

    let turns_off = par.abs_diff(par.clamp(*wanted.par.start(), *wanted.par.end()));
    if turns_off + flaws > 0 {
        return MOST_IDLE_TILES + turns_off + WEIGHT * flaws;
    }
    // This takes several more searches, so it waits until all else is right.
    count_idle_tiles(draft, par)
}

/// Whether the board has too many walls, or a side that is all wall.
fn is_cramped(draft: &Draft) -> bool {
    let right = draft.grid.width - 1;
    let bottom = draft.grid.height - 1;
    let is_wall = |x, y| draft.has(Cell::new(x, y), MapTile::Wall);
    let is_row_shut = |y| (0..=right).all(|x| is_wall(x, y));
    let is_column_shut = |x| (0..=bottom).all(|y| is_wall(x, y));
    draft.count(MapTile::Wall) * 100 > draft.tiles.len() * MOST_WALLS_PERCENT
        || is_row_shut(0)
        || is_row_shut(bottom)
        || is_column_shut(0)
        || is_column_shut(right)
}

/// Counts the moments of the solution at which going straight for the nearest thing would lose.
/// Those that count are the start, and each at which something has just been taken.
fn count_traps(graph: &Graph, solution: &[usize], is_winnable: &[bool]) -> usize {
    let mut moments = vec![0];
    for &[before, after] in solution.array_windows() {
        if graph.positions[after].has_done_more_than(&graph.positions[before]) {
            moments.push(after);
        }
    }
    moments.retain(|&moment| {
        let steps = graph.obvious_steps(moment);
        !steps.is_empty() && steps.iter().all(|&step| !is_winnable[step])
    });
    moments.len()
}

/// Counts the doors and arrows that the solution never enters. Those would be only walls.
fn count_unvisited_tiles(draft: &Draft, graph: &Graph, solution: &[usize]) -> usize {
    let mut unvisited = draft.tiles.clone();
    for &index in solution {
        unvisited[graph.positions[index].head() as usize] = MapTile::Floor;
    }
    unvisited.retain(|tile| matches!(tile, MapTile::Door | MapTile::OneWay(_)));
    unvisited.len()
}

/// Counts the kinds of tile that do not matter, since the par is the same without them. Each arrow
/// has to matter by itself, and a portal has to be more than a wall.
fn count_idle_tiles(draft: &Draft, par: usize) -> usize {
    let keeps_par = |other: &Draft| Graph::shortest_win(&Model::new(other), par) == Some(par);
    let mut others = Vec::new();
    for kind in [
        &[MapTile::Food][..],
        &[MapTile::Key, MapTile::Door],
        &[MapTile::Crate, MapTile::Pad],
        &[MapTile::Portal(1)],
    ] {
        others.extend(replacing(draft, kind, MapTile::Floor));
    }
    others.extend(replacing(draft, &[MapTile::Portal(1)], MapTile::Wall));
    for (index, tile) in draft.tiles.iter().enumerate() {
        if let MapTile::OneWay(_) = tile {
            let mut other = draft.clone();
            other.tiles[index] = MapTile::Floor;
            others.push(other);
        }
    }

    let idle = others.iter().filter(|other| keeps_par(other)).count();
    if idle > 0 {
        return idle + 1;
    }
    // A board without walls has the most positions by far, so it comes last.
    let unwalled = replacing(draft, &[MapTile::Wall], MapTile::Floor);
    usize::from(unwalled.is_some_and(|other| keeps_par(&other)))
}

/// Returns the board with another tile in the place of these, or `None` if it has none of them.
fn replacing(draft: &Draft, kind: &[MapTile], replacement: MapTile) -> Option<Draft> {
    let mut other = draft.clone();
    for tile in &mut other.tiles {
        if kind.contains(tile) {
            *tile = replacement;
        }
    }
    (other.tiles != draft.tiles).then_some(other)
}
