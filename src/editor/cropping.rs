//! Resizes a level. What a smaller board cuts off comes back when the board grows again.

use bevy::prelude::*;
use coil_rules::{
    grid::Grid,
    mode::{MapTile, Mode, Terrain},
};

use super::draft::spell_out;

/// Gives a level a new size. `uncropped` holds the whole level for as long as any of it is cut off.
pub(super) fn resize(level: &mut Mode, uncropped: &mut Option<Mode>, size: IVec2) {
    let whole = match uncropped.take() {
        Some(whole) if is_only_cropped(level, &whole) => whole,
        Some(whole) => with_hidden_tiles(level, &whole),
        None => level.clone(),
    };
    take_layout(level, &cropped(&whole, size));
    let hides_something = size.cmplt(size_of(&whole)).any();
    if hides_something {
        *uncropped = Some(whole);
    }
}

fn size_of(level: &Mode) -> IVec2 {
    level.grid().size().as_ivec2()
}

fn grid_of(size: IVec2) -> Grid {
    Grid {
        width: size.x,
        height: size.y,
        wraps: false,
    }
}

/// A level's map, read as if the game were Snake, since Crashy Bird has no terrain.
fn terrain_of(level: &Mode) -> Terrain {
    let as_snake = Mode {
        game: Mode::default().game,
        ..level.clone()
    };
    as_snake.terrain()
}

/// The level at another size. Where the board grows, it gets floor.
fn cropped(whole: &Mode, size: IVec2) -> Mode {
    let terrain = terrain_of(whole);
    let grid = grid_of(size);
    let tiles: Vec<_> = grid
        .cells()
        .map(|cell| terrain.tile(cell).unwrap_or(MapTile::Floor))
        .collect();
    let mut level = whole.clone();
    level.set_map(size.x as usize, &tiles);
    level.food.count = level.food.count.min(grid.area() as u32);
    spell_out(&mut level);
    level
}

/// Copies all that a resize can change.
fn take_layout(level: &mut Mode, from: &Mode) {
    level.board.width = from.board.width;
    level.board.height = from.board.height;
    level.board.map.clone_from(&from.board.map);
    level.start.clone_from(&from.start);
    level.food.count = from.food.count;
    level.play.bots = from.play.bots;
}

/// Whether nothing has been drawn since the crop, so that even moved snakes can go back.
fn is_only_cropped(level: &Mode, whole: &Mode) -> bool {
    let mut undrawn = level.clone();
    take_layout(&mut undrawn, &cropped(whole, size_of(level)));
    undrawn == *level
}

/// The level as it is now, with the tiles that were cut off beyond its edges.
fn with_hidden_tiles(level: &Mode, whole: &Mode) -> Mode {
    let shown = terrain_of(level);
    let hidden = terrain_of(whole);
    let size = size_of(level).max(size_of(whole));

    let mut tiles = Vec::new();
    for cell in grid_of(size).cells() {
        if let Some(tile) = shown.tile(cell) {
            tiles.push(tile);
            continue;
        }
        let tile = hidden.tile(cell).unwrap_or(MapTile::Floor);
        // A hidden portal does not come back if its other end has been given a new partner since.
        let is_third_end = matches!(tile, MapTile::Portal(_)) && shown.cells_of(tile).count() == 2;
        tiles.push(if is_third_end { MapTile::Floor } else { tile });
    }

    let mut joined = level.clone();
    joined.set_map(size.x as usize, &tiles);
    joined
}
