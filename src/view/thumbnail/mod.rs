//! Makes the small picture of a mode that the menus show: its map, its twist at work, or else a
//! sketch of its board.

mod canvas;
mod scene;

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{MapTile, Mode, Setup, Theme},
};

use self::canvas::Canvas;
pub(super) use self::scene::Scene;
use super::{Looks, edge::edge_of, tile_picture, twist_icon, twists::scene_of};
use crate::{
    picture::{Picture, Shape, dot},
    rewards::{FOODS, SKINS},
};

/// The board that is sketched for a mode with no map.
const SKETCH: Grid = Grid {
    width: 8,
    height: 6,
    wraps: false,
};
/// The snake on that board, head first.
const SKETCHED_SNAKE: [Cell; 9] = [
    Cell::new(4, 1),
    Cell::new(3, 1),
    Cell::new(2, 1),
    Cell::new(2, 2),
    Cell::new(2, 3),
    Cell::new(3, 3),
    Cell::new(4, 3),
    Cell::new(4, 4),
    Cell::new(5, 4),
];
const SKETCHED_FOOD: Cell = Cell::new(6, 1);

/// The length of the path that is walked through a maze, for its snake and its food to lie on.
const PATH_LENGTH: usize = 12;
/// A shorter path than this has no room for food.
const SHORTEST_PATH_WITH_FOOD: usize = 6;
/// How many cells the food lies ahead of the snake.
const FOOD_DISTANCE: usize = 3;
/// A level shows no more of its keys, doors and other tiles than this.
const MOST_TILES: usize = 24;

/// The middles of the badges of two of a mode's twists. Any further ones get none.
const BADGE_PLACES: [Vec2; 2] = [Vec2::new(980.0, 740.0), Vec2::new(270.0, 740.0)];
const BADGE_HEIGHT: f32 = 500.0;

/// A picture of a mode's board in its theme, with the icons of the twists that it does not
/// show at work.
pub(crate) fn thumbnail(setup: &Setup) -> Picture {
    let Setup { mode, theme } = setup;
    let mut twists = mode.leading_twists().peekable();
    let mut picture = if !mode.has_snakes() {
        sketch_bird(theme)
    } else if mode.has_tiles() {
        draw_level(mode, theme)
    } else if mode.board.map.is_some() {
        draw_maze(mode, theme)
    } else if let Some(&twist) = twists.peek()
        && let Some(scene) = scene_of(twist)
    {
        twists.next();
        scene.draw(twist, edge_of(mode), theme)
    } else {
        sketch_board(mode, theme)
    };

    for (twist, middle) in twists.zip(BADGE_PLACES) {
        picture = picture.with(&badge(twist, theme), middle, BADGE_HEIGHT);
    }
    picture
}

/// A twist's icon, on a disc in the colour of the background.
fn badge(twist: &str, theme: &Theme) -> Picture {
    let middle = Vec2::splat(Picture::HEIGHT / 2.0);
    let disc = Shape::round_stroke(dot(middle), Picture::HEIGHT, theme.background);
    Picture::new(Picture::HEIGHT, [disc]).with(&twist_icon(twist), middle, 720.0)
}

fn sketch_bird(theme: &Theme) -> Picture {
    let mut canvas = Canvas::new(SKETCH);
    canvas.draw_floor(theme);
    canvas.draw_lamps(theme);
    canvas.take_picture()
}

fn sketch_board(mode: &Mode, theme: &Theme) -> Picture {
    let mut canvas = empty_board(mode, theme);
    canvas.draw_snake(&SKETCHED_SNAKE, theme);
    finish_with_food(canvas, SKETCHED_FOOD, mode, theme)
}

/// Draws a map that has only walls, with a snake posed in it that is about to eat.
fn draw_maze(mode: &Mode, theme: &Theme) -> Picture {
    let mut canvas = empty_board(mode, theme);
    canvas.draw_walls(mode, theme);

    let path = path_through_maze(mode);
    if path.len() < SHORTEST_PATH_WITH_FOOD {
        canvas.draw_snake(&path, theme);
        return canvas.take_picture();
    }
    canvas.draw_snake(&path[FOOD_DISTANCE..], theme);
    finish_with_food(canvas, path[0], mode, theme)
}

/// Draws a map that has tiles, with those and the first snake where they are at the start.
fn draw_level(mode: &Mode, theme: &Theme) -> Picture {
    let mut canvas = empty_board(mode, theme);
    canvas.draw_walls(mode, theme);

    // The snake is drawn only as far as its first gap, such as a portal or an edge that wraps.
    let body = &mode.bodies()[0];
    let grid = without_wrapping(canvas.grid);
    let joined_segments = body
        .array_windows()
        .take_while(|&&[ahead, behind]| grid.distance(ahead, behind) == 1)
        .count();
    canvas.draw_snake(&body[..=joined_segments], theme);

    let mut picture = canvas.take_picture();
    let terrain = mode.terrain();
    let tiles = terrain
        .cells()
        .filter(|(_, tile)| !matches!(tile, MapTile::Floor | MapTile::Wall | MapTile::OneWay(_)));
    for (cell, tile) in tiles.take(MOST_TILES) {
        let height = 1.2 * canvas.cell_size;
        picture = picture.with(&tile_picture(tile, theme), canvas.middle(cell), height);
    }
    picture
}

/// A canvas with the floor and the edge of the mode's map, or of the sketch if it has none.
fn empty_board(mode: &Mode, theme: &Theme) -> Canvas {
    let grid = if mode.board.map.is_some() {
        mode.grid()
    } else {
        SKETCH
    };
    let mut canvas = Canvas::new(grid);
    canvas.draw_floor(theme);
    canvas.draw_edge(edge_of(mode), theme);
    canvas
}

/// Returns what is drawn on the canvas, with a food on this cell if the mode has any.
fn finish_with_food(mut canvas: Canvas, cell: Cell, mode: &Mode, theme: &Theme) -> Picture {
    let picture = canvas.take_picture();
    let has_food = mode.food.count != 0 || mode.food.every.is_some();
    if !has_food {
        return picture;
    }

    let apple = Looks::new(&SKINS[0], &FOODS[0], 1, theme).food;
    let height = (1.3 * canvas.cell_size).max(130.0);
    picture.with(&apple, canvas.middle(cell), height)
}

/// Walks from the first snake's head through the maze, and returns the cells from last to first.
fn path_through_maze(mode: &Mode) -> Vec<Cell> {
    let grid = without_wrapping(mode.grid());
    let walls = mode.walls();
    let mut path = vec![mode.bodies()[0][0]];
    let mut heading = mode.snake.heading;

    while path.len() < PATH_LENGTH {
        // It would rather turn on every fourth cell, so that the snake is no straight line.
        let choices: [Direction; 3] = if path.len().is_multiple_of(4) {
            [heading.turned(-1), heading.turned(1), heading]
        } else {
            [heading, heading.turned(1), heading.turned(-1)]
        };
        let free = choices.into_iter().find(|&direction| {
            let next = grid.step(path[0], direction);
            let is_floor = grid.index(next).is_some_and(|index| !walls[index]);
            is_floor && !path.contains(&next)
        });
        let Some(free) = free else {
            break;
        };

        heading = free;
        path.insert(0, grid.step(path[0], heading));
    }
    path
}

fn without_wrapping(grid: Grid) -> Grid {
    Grid {
        wraps: false,
        ..grid
    }
}
