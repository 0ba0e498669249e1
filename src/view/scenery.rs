//! Decorates the board from its theme's sheet in `assets/pictures/scenery/`.
//!
//! A sheet is a picture of four by three cells. Its top row has four stretches of the fence that
//! stands on an edge that kills. The middle row has the post for a corner of that fence, and then
//! three small pieces that are scattered over the floor. The bottom row has the walls of a map: two
//! for where the wall goes on below, and two that show its front.

use bevy::prelude::*;
use coil_rules::{
    game::SeededRng,
    grid::Direction,
    keyfile::word,
    mode::{Edge, Mode, Theme},
};

use super::{
    Layer, PartOfBoard, RedrawingBoard, clear_board,
    edge::{edge_of, edge_pieces},
    flip_y,
    pictures::BoardPicture,
    quads::{Quad, corners, mesh},
};
use crate::picture::Picture;

/// The size of a sheet, in cells.
const SHEET: Vec2 = Vec2::new(4.0, 3.0);
const FENCE_ROW: i32 = 0;
const GROUND_ROW: i32 = 1;
const WALL_ROW: i32 = 2;
const POST_COLUMN: i32 = 0;
const GROUND_COLUMNS: [i32; 3] = [1, 2, 3];
/// The first of the two walls that show their front. The other two stand before it.
const FRONT_COLUMN: i32 = 2;

/// How far the fence reaches over the floor, in cells. As much of its picture's top is empty.
const OVERHANG: f32 = 0.15;
/// How far the middle of a post is beyond the board's corner, in cells.
const POST_OFFSET: f32 = 0.24;
/// The floor has one piece on about this many cells, unless that would make too many.
const CELLS_PER_PIECE: usize = 13;
const MOST_PIECES: usize = 800;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_scenery.in_set(RedrawingBoard).after(clear_board),
    );
}

/// Spawns one mesh with all of the scenery. A theme without a sheet has none.
fn draw_scenery(
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let Some(sheet) = sheet_of(&theme) else {
        return;
    };

    let mut quads = Vec::new();
    add_ground_pieces(&mut quads, &mode);
    add_walls(&mut quads, &mode);
    add_fence(&mut quads, &mode);
    if edge_of(&mode) == Edge::Wall {
        add_posts(&mut quads, &mode);
    }
    commands.spawn((
        Name::new("Scenery"),
        PartOfBoard,
        BoardPicture::new(sheet, SHEET.y),
        Mesh2d(meshes.add(mesh(quads))),
        Layer::Scenery.at(Vec2::ZERO),
    ));
}

fn sheet_of(theme: &Theme) -> Option<Picture> {
    let sheet = Picture::find(&format!("scenery/{}", word(&theme.scenery)))?;
    Some(sheet.tinted(theme.wall))
}

/// Scatters pieces over the floor, one in each stretch of cells in row order.
fn add_ground_pieces(quads: &mut Vec<Quad>, mode: &Mode) {
    let grid = mode.grid();
    let walls = mode.walls();
    let stretch = CELLS_PER_PIECE.max(grid.area() / MOST_PIECES);
    // The seed is always the same, so that a board is a place that the player knows.
    let mut rng = SeededRng::new(grid.area() as u64, 0);

    for first in (0..grid.area()).step_by(stretch) {
        let index = first + rng.below(stretch);
        let column = GROUND_COLUMNS[rng.below(GROUND_COLUMNS.len())];
        let is_floor = index < walls.len() && !walls[index];
        if is_floor {
            let origin = grid.cell(index).centre();
            quads.push(sheet_quad(origin, column, GROUND_ROW, inset_by(0.18)));
        }
    }
}

/// Adds a piece for each cell of wall. About one in three is the second of its kind.
fn add_walls(quads: &mut Vec<Quad>, mode: &Mode) {
    let grid = mode.grid();
    let walls = mode.walls();
    let is_wall = |cell| grid.index(cell).is_some_and(|index| walls[index]);

    for cell in grid.cells().filter(|&cell| is_wall(cell)) {
        let mut column = i32::from((cell.x * 7 + cell.y * 5) % 11 < 4);
        if !is_wall(cell.shifted(Direction::Down, 1)) {
            column += FRONT_COLUMN;
        }
        // The picture's outermost pixels are mixed with its neighbour's on the sheet.
        let piece = sheet_quad(cell.centre(), column, WALL_ROW, inset_by(0.02));
        quads.push(Quad {
            area: Rect::from_center_size(Vec2::ZERO, Vec2::ONE),
            ..piece
        });
    }
}

/// Adds a stretch of fence, turned to face the board, wherever the edge kills.
fn add_fence(quads: &mut Vec<Quad>, mode: &Mode) {
    let shown = Rect::new(0.0, OVERHANG, 1.0, 1.0 - 0.01);
    for piece in edge_pieces(mode) {
        if piece.edge != Edge::Wall {
            continue;
        }

        // The sheet's stretches follow each other clockwise round the board.
        let clockwise = piece.outwards.turned(1).offset();
        let along = IVec2::new(piece.cell.x, piece.cell.y).dot(clockwise);
        let column = along.rem_euclid(SHEET.x as i32);

        let beyond = piece.cell.shifted(piece.outwards, 1);
        let origin = piece.cell.centre().lerp(beyond.centre(), 1.0 - OVERHANG);
        quads.push(Quad {
            top: piece.outwards,
            ..sheet_quad(origin, column, FENCE_ROW, shown)
        });
    }
}

fn add_posts(quads: &mut Vec<Quad>, mode: &Mode) {
    let board = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    for corner in corners(board.inflate(POST_OFFSET)) {
        let origin = flip_y(corner);
        quads.push(sheet_quad(origin, POST_COLUMN, GROUND_ROW, inset_by(0.02)));
    }
}

/// A quad that shows a cell of the sheet. `shown` is the part of that cell to show, from 0 to 1.
fn sheet_quad(origin: Vec2, column: i32, row: i32, shown: Rect) -> Quad {
    let corner = IVec2::new(column, row).as_vec2();
    let area = Rect {
        min: shown.min - 0.5,
        max: shown.max - 0.5,
    };
    let part = Rect::from_corners(corner + shown.min, corner + shown.max);
    Quad {
        origin,
        ..Quad::covering(area).showing(part, SHEET)
    }
}

/// What is left of a cell within a margin on each side.
fn inset_by(margin: f32) -> Rect {
    Rect::new(margin, margin, 1.0 - margin, 1.0 - margin)
}

/// A cell of a theme's sheet, for the menus and for things to show by itself.
#[derive(Clone, Copy)]
pub(crate) enum SheetCell {
    /// The stretch of fence with this number, which goes round.
    Fence(usize),
    Post,
    /// The piece of ground with this number, which goes round.
    Ground(usize),
    /// A wall that stands alone.
    Wall,
}

impl SheetCell {
    /// Its picture, if the theme has scenery.
    pub fn picture(self, theme: &Theme) -> Option<Picture> {
        let (column, row) = match self {
            Self::Fence(number) => (number as i32 % SHEET.x as i32, FENCE_ROW),
            Self::Post => (POST_COLUMN, GROUND_ROW),
            Self::Ground(number) => (GROUND_COLUMNS[number % GROUND_COLUMNS.len()], GROUND_ROW),
            Self::Wall => (FRONT_COLUMN, WALL_ROW),
        };
        let corner = IVec2::new(column, row).as_vec2();
        let cell = Rect::from_corners(corner / SHEET, (corner + 1.0) / SHEET);
        let sheet = sheet_of(theme)?;
        match self {
            // A fence's shapes run on from cell to cell.
            Self::Fence(_) => Some(sheet.cropped(cell)),
            _ => Some(sheet.only_within(cell).cropped(cell)),
        }
    }
}
