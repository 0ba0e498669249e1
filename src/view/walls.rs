//! Draws the walls of the map, as one mesh with a quad for each cell of wall. In a theme with
//! scenery, `scenery.rs` draws them instead.
//!
//! Each sheet in `assets/pictures/walls/` has five by five cells. Its columns show a wall that
//! stands alone, a gap, and then the left end, the middle and the right end of a row of wall. Its
//! rows do the same from top to bottom.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Mode, Scenery, Style, Theme},
};

use super::{
    Layer, PartOfBoard, RedrawingBoard, clear_board,
    pictures::BoardPicture,
    quads::{Quad, mesh},
};
use crate::picture::Picture;

/// The size of a sheet, in cells.
const SHEET: Vec2 = Vec2::splat(5.0);
/// This much of each side of a cell is left out, since it is mixed with its neighbour on the sheet.
const INSET: f32 = 0.02;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_walls.in_set(RedrawingBoard).after(clear_board));
}

fn sheet_of(theme: &Theme) -> Picture {
    let name = match theme.style {
        Style::Round if theme.is_lively() => "walls/lively",
        Style::Round => "walls/round",
        Style::Glyphs => "walls/glyphs",
        Style::Bars | Style::Tiles | Style::Dots | Style::Leds => "walls/square",
    };
    Picture::named(name).tinted(theme.wall)
}

/// The picture of a wall that stands alone, in a theme without scenery.
pub(super) fn lone_wall(theme: &Theme) -> Picture {
    let first_cell = Rect::from_corners(Vec2::ZERO, SHEET.recip());
    sheet_of(theme).only_within(first_cell).cropped(first_cell)
}

/// Spawns one mesh with all of the map's walls.
fn draw_walls(
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    if theme.scenery != Scenery::None {
        return;
    }

    let stones = stones(mode.grid(), &mode.walls(), &theme);
    if stones.is_empty() {
        return;
    }
    commands.spawn((
        Name::new("Walls"),
        PartOfBoard,
        BoardPicture::new(sheet_of(&theme), SHEET.y),
        Mesh2d(meshes.add(mesh(stones))),
        Layer::Walls.at(Vec2::ZERO),
    ));
}

/// A quad for each cell of wall. `walls` says for every cell, in row order, whether it is one.
fn stones(grid: Grid, walls: &[bool], theme: &Theme) -> Vec<Quad> {
    let is_wall = |cell| grid.index(cell).is_some_and(|index| walls[index]);

    let mut stones = Vec::new();
    for cell in grid.cells().filter(|&cell| is_wall(cell)) {
        let goes_on = |direction| is_wall(cell.shifted(direction, 1));
        let corner = Vec2::new(
            place_on_sheet(goes_on(Direction::Left), goes_on(Direction::Right)),
            place_on_sheet(goes_on(Direction::Up), goes_on(Direction::Down)),
        );
        let part = Rect::from_corners(corner, corner + 1.0).inflate(-INSET);

        let mut stone = Quad::square(cell.centre(), 1.0).showing(part, SHEET);
        if theme.is_lively() {
            stone = stone.coloured(shade_of(cell));
        }
        stones.push(stone);
    }
    stones
}

/// The column or the row of the sheet for a wall, given whether it goes on before and after.
fn place_on_sheet(goes_on_before: bool, goes_on_after: bool) -> f32 {
    match (goes_on_before, goes_on_after) {
        (false, false) => 0.0,
        (false, true) => 2.0,
        (true, true) => 3.0,
        (true, false) => 4.0,
    }
}

/// Gives each stone one of five shades, so that no two neighbours look the same.
fn shade_of(cell: Cell) -> Color {
    let shade = (cell.x * 7 + cell.y * 3) % 5;
    let lightness = 0.92 + 0.04 * shade as f32;
    Color::linear_rgb(lightness, lightness, lightness)
}
