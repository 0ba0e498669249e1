//! Places and bends the snakes of a draft.

use bevy::platform::collections::HashSet;
use coil_rules::{
    grid::{Cell, Direction},
    mode::{MAX_SNAKES, MapTile, Terrain},
};

/// A snake that no longer fits looks for a place among so many cells near its head.
const NEAR: usize = 40;

/// Gives the bodies after a stroke with the player's brush or a rival's.
pub(super) fn draw(
    terrain: &mut Terrain,
    bodies: &mut Vec<Vec<Cell>>,
    is_rival: bool,
    path: &[Cell],
) {
    let grid = terrain.grid;
    let touches = |body: &Vec<Cell>| {
        body.contains(&path[0]) || (path.len() == 1 && grid.distance(body[0], path[0]) == 1)
    };
    let place = match bodies.iter().skip(1).position(touches) {
        _ if !is_rival => 0,
        Some(rival) => rival + 1,
        None => bodies.len(),
    };
    let others = bodies.iter().enumerate().filter(|&(own, _)| own != place);
    let taken = HashSet::from_iter(others.flat_map(|(_, body)| body).copied());
    let old = bodies.get(place).map_or(&[][..], Vec::as_slice);
    let mut cleared = terrain.clone();
    let body = match *path {
        _ if place == MAX_SNAKES || taken.contains(&path[0]) => return,
        [cell] => tapped(&mut cleared, old, cell, &taken),
        _ => Some(dragged(old, path, &taken)),
    };
    if let Some(body) = body.filter(|body| body.len() >= 2) {
        body.iter().for_each(|&cell| clear(terrain, cell));
        bodies.resize(bodies.len().max(place + 1), Vec::new());
        bodies[place] = body;
    }
}

fn clear(terrain: &mut Terrain, cell: Cell) {
    if let Some(index) = terrain
        .grid
        .index(cell)
        .filter(|&index| !terrain.tiles[index].is_ground())
    {
        terrain.tiles[index] = MapTile::Floor;
    }
}

/// On its head, the snake turns round; on its body, it ends there; next to its head, it grows; and
/// anywhere else it moves there.
fn tapped(
    terrain: &mut Terrain,
    old: &[Cell],
    cell: Cell,
    taken: &HashSet<Cell>,
) -> Option<Vec<Cell>> {
    match (old.iter().position(|&own| own == cell), old) {
        (Some(0), _) => Some(old.iter().rev().copied().collect()),
        (Some(last), _) => Some(old[..=last].to_vec()),
        (_, &[head, ..]) if terrain.grid.distance(head, cell) == 1 => Some([&[cell], old].concat()),
        _ => {
            clear(terrain, cell);
            terrain.lay_body(
                cell,
                facing(terrain, old),
                if old.is_empty() { 3 } else { old.len() },
                taken,
            )
        }
    }
}

/// The head follows the stroke, which goes on from the old head if it starts there.
fn dragged(old: &[Cell], path: &[Cell], taken: &HashSet<Cell>) -> Vec<Cell> {
    let mut from_tail = Vec::from_iter(old.iter().rev().copied().filter(|_| old[0] == path[0]));
    for &cell in path.iter().take_while(|&cell| !taken.contains(cell)) {
        from_tail.truncate(
            from_tail
                .iter()
                .position(|&own| own == cell)
                .unwrap_or(usize::MAX),
        );
        from_tail.push(cell);
    }
    from_tail.into_iter().rev().collect()
}

fn facing(terrain: &Terrain, body: &[Cell]) -> Direction {
    let way = body
        .first_chunk()
        .and_then(|&[head, neck]| terrain.grid.direction(neck, head));
    way.unwrap_or(Direction::Right)
}

/// Moves each snake that does not fit to the nearest place where it does. A rival with none goes,
/// and for the first snake a corner is cleared.
pub(super) fn refit(terrain: &mut Terrain, bodies: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let (grid, mut fitted) = (terrain.grid, Vec::<Vec<Cell>>::new());
    for body in bodies {
        let taken = HashSet::from_iter(fitted.concat());
        let is_vacant = |cell: &Cell| {
            terrain.tile(*cell).is_some_and(MapTile::is_ground) && !taken.contains(cell)
        };
        if body.iter().all(is_vacant)
            && body
                .array_windows()
                .all(|&[a, b]| grid.direction(a, b).is_some())
        {
            fitted.push(body.clone());
            continue;
        }
        let mut heads = Vec::from_iter(grid.cells().filter(is_vacant));
        heads.sort_by_key(|&cell| grid.distance(cell, body[0]));
        let lay = |length| {
            heads
                .iter()
                .take(NEAR)
                .find_map(|&head| terrain.lay_body(head, facing(terrain, body), length, &taken))
        };
        match [body.len(), 2].into_iter().find_map(lay) {
            Some(moved) => fitted.push(moved),
            None if fitted.is_empty() => {
                fitted.push(vec![Cell::new(1, 0), Cell::new(0, 0)]);
                fitted[0].iter().for_each(|&cell| clear(terrain, cell));
            }
            None => {}
        }
    }
    fitted
}
