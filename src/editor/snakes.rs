//! Places and bends the snakes of a draft.
//!
//! A body is a list of cells, the head first. The first body is the player's, and the rest are
//! rivals.

use bevy::platform::collections::HashSet;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{MAX_SNAKES, MapTile, Terrain},
};

/// A snake that no longer fits tries this many of the vacant cells nearest to its head.
const PLACES_TO_TRY: usize = 40;
const SHORTEST_SNAKE: usize = 2;
const NEW_SNAKE_LENGTH: usize = 3;

/// Changes the bodies by a stroke of the player's brush or a rival's, and clears the way for it.
pub(super) fn draw(
    terrain: &mut Terrain,
    bodies: &mut Vec<Vec<Cell>>,
    is_rival: bool,
    path: &[Cell],
) {
    let index = if is_rival {
        rival_for(path, bodies, terrain.grid)
    } else {
        0
    };
    let mut taken: HashSet<Cell> = HashSet::new();
    for (other, body) in bodies.iter().enumerate() {
        if other != index {
            taken.extend(body);
        }
    }
    if index == MAX_SNAKES || taken.contains(&path[0]) {
        return;
    }

    let old = bodies.get(index).map(Vec::as_slice).unwrap_or_default();
    let body = match *path {
        [cell] => tapped(terrain, old, cell, &taken).unwrap_or_default(),
        _ => dragged(old, path, &taken),
    };
    if body.len() < SHORTEST_SNAKE {
        return;
    }

    for &cell in &body {
        clear(terrain, cell);
    }
    if index < bodies.len() {
        bodies[index] = body;
    } else {
        bodies.push(body);
    }
}

/// The index of the rival that a stroke starts on, or that a tap is next to the head of. If there
/// is none, it is the index that a new rival would have.
fn rival_for(path: &[Cell], bodies: &[Vec<Cell>], grid: Grid) -> usize {
    let start = path[0];
    let is_tap = path.len() == 1;
    for (index, body) in bodies.iter().enumerate().skip(1) {
        if body.contains(&start) || (is_tap && grid.distance(body[0], start) == 1) {
            return index;
        }
    }
    bodies.len()
}

/// Makes a cell floor, unless a snake can lie on it as it is.
fn clear(terrain: &mut Terrain, cell: Cell) {
    if let Some(index) = terrain.grid.index(cell)
        && !terrain.tiles[index].is_ground()
    {
        terrain.tiles[index] = MapTile::Floor;
    }
}

/// The body after a tap, if it has room.
///
/// A tap on the head turns the snake round, one on the body ends it there, and one next to the head
/// makes it grow. A tap anywhere else moves it there.
fn tapped(terrain: &Terrain, old: &[Cell], cell: Cell, taken: &HashSet<Cell>) -> Option<Vec<Cell>> {
    if old.first() == Some(&cell) {
        return Some(old.iter().rev().copied().collect());
    }
    if let Some(last) = old.iter().position(|&segment| segment == cell) {
        return Some(old[..=last].to_vec());
    }
    if let Some(&head) = old.first()
        && terrain.grid.distance(head, cell) == 1
    {
        return Some([&[cell], old].concat());
    }

    // The cell is cleared in a copy, since the map must stay as it is if the snake has no room.
    let mut cleared = terrain.clone();
    clear(&mut cleared, cell);
    let length = if old.is_empty() {
        NEW_SNAKE_LENGTH
    } else {
        old.len()
    };
    cleared.lay_body(cell, facing(terrain, old), length, taken)
}

/// The body after a drag. The head follows the stroke, which adds to the old body if it starts at
/// the old head, and stops at any other snake.
fn dragged(old: &[Cell], path: &[Cell], taken: &HashSet<Cell>) -> Vec<Cell> {
    // The body is built from its tail, so that the head is at the end that grows.
    let mut body = Vec::new();
    if old.first() == Some(&path[0]) {
        body.extend(old.iter().rev());
    }
    for &cell in path {
        if taken.contains(&cell) {
            break;
        }
        // A stroke that comes back onto the body takes back all that it has drawn since.
        if let Some(index) = body.iter().position(|&segment| segment == cell) {
            body.truncate(index);
        }
        body.push(cell);
    }
    body.reverse();
    body
}

/// The way from a body's neck to its head, or Right if it has none.
fn facing(terrain: &Terrain, body: &[Cell]) -> Direction {
    let &[head, neck, ..] = body else {
        return Direction::Right;
    };
    terrain
        .grid
        .direction(neck, head)
        .unwrap_or(Direction::Right)
}

/// Moves each snake that does not fit to the nearest place where it does.
///
/// A rival that has no such place is dropped. For the first snake, a corner of the map is cleared.
pub(super) fn refit(terrain: &mut Terrain, bodies: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut fitted: Vec<Vec<Cell>> = Vec::new();
    for body in bodies {
        let taken: HashSet<Cell> = fitted.iter().flatten().copied().collect();
        if fits(body, terrain, &taken) {
            fitted.push(body.clone());
        } else if let Some(moved) = moved_nearby(body, terrain, &taken) {
            fitted.push(moved);
        } else if fitted.is_empty() {
            let in_corner = vec![Cell::new(1, 0), Cell::new(0, 0)];
            for &cell in &in_corner {
                clear(terrain, cell);
            }
            fitted.push(in_corner);
        }
    }
    fitted
}

fn is_vacant(cell: Cell, terrain: &Terrain, taken: &HashSet<Cell>) -> bool {
    terrain.tile(cell).is_some_and(MapTile::is_ground) && !taken.contains(&cell)
}

/// Whether a body lies on vacant cells only, each a neighbour of the one before.
fn fits(body: &[Cell], terrain: &Terrain, taken: &HashSet<Cell>) -> bool {
    body.iter().all(|&cell| is_vacant(cell, terrain, taken))
        && body
            .array_windows()
            .all(|&[cell, next]| terrain.grid.direction(cell, next).is_some())
}

/// Lays a body again near its old head, at its own length or failing that at the shortest.
fn moved_nearby(body: &[Cell], terrain: &Terrain, taken: &HashSet<Cell>) -> Option<Vec<Cell>> {
    let grid = terrain.grid;
    let mut heads: Vec<Cell> = grid
        .cells()
        .filter(|&cell| is_vacant(cell, terrain, taken))
        .collect();
    heads.sort_by_cached_key(|&cell| grid.distance(cell, body[0]));
    heads.truncate(PLACES_TO_TRY);

    let direction = facing(terrain, body);
    for length in [body.len(), SHORTEST_SNAKE] {
        for &head in &heads {
            if let Some(moved) = terrain.lay_body(head, direction, length, taken) {
                return Some(moved);
            }
        }
    }
    None
}
