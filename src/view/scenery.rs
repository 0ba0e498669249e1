//! Dresses the board from its theme's sheet in `assets/pictures/scenery/`.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use coil_rules::{
    game::Stream,
    keyfile::word,
    mode::{Edge, Mode, Theme},
};

use super::{
    Drawing, Layer, board_changed,
    edge::{edge_of, exits},
    pictures::BoardPicture,
    quads::{Quad, corners, mesh},
};
use crate::picture::Picture;

/// In cells. The upper row is the edge that kills, and the lower one its corner and the ground's pieces.
const SHEET: Vec2 = Vec2::new(4.0, 2.0);
/// How far the edge's picture reaches over the floor, and how much of its top is empty.
const OVERHANG: f32 = 0.15;
const CELLS_PER_PIECE: usize = 13;
const MOST_PIECES: usize = 800;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_scenery.in_set(Drawing::Board).run_if(board_changed),
    );
}

#[derive(Component)]
#[require(Name::new("Scenery"), NoFrustumCulling)]
struct Dressing;

/// A cell of the sheet, less a margin on each side.
fn piece(origin: Vec2, column: i32, row: i32, margin: Rect) -> Quad {
    let (min, max) = (margin.min, Vec2::ONE - margin.max);
    let corner = IVec2::new(column, row).as_vec2();
    let uv = Rect {
        min: (corner + min) / SHEET,
        max: (corner + max) / SHEET,
    };
    Quad {
        origin,
        area: Rect {
            min: min - 0.5,
            max: max - 0.5,
        },
        uv: Some(uv),
        ..Quad::unit(0.0)
    }
}

fn sheet_of(theme: &Theme) -> Option<Picture> {
    Picture::find(&format!("scenery/{}", word(&theme.scenery)))
}

/// What lies scattered on the theme's floor, each as a picture of its own.
pub(crate) fn ground_pieces(theme: &Theme) -> Vec<Picture> {
    /// Of a cell of the sheet, the share that such a piece keeps within.
    const SHOWN: f32 = 0.64;
    let cell = Picture::HEIGHT / SHOWN;
    let cut = |sheet: &Picture, column: f32| {
        let middle = Picture::HEIGHT / 2.0 + (SHEET / 2.0 - Vec2::new(column + 0.5, 1.5)) * cell;
        Picture::new(Picture::HEIGHT, []).with(sheet, middle, SHEET.y * cell)
    };
    sheet_of(theme)
        .iter()
        .flat_map(|sheet| [1.0, 2.0, 3.0].map(|column| cut(sheet, column)))
        .collect()
}

fn draw_scenery(
    old: Query<Entity, With<Dressing>>,
    (mode, theme): (Res<Mode>, Res<Theme>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let Some(picture) = sheet_of(&theme) else {
        return;
    };
    let margin = |width| Rect {
        min: Vec2::splat(width),
        max: Vec2::splat(width),
    };
    let (grid, walls) = (mode.grid(), mode.walls());

    // The same on every visit, so that a board is a place that the player knows.
    let mut rng = Stream::new(grid.area() as u64, 0);
    let stride = CELLS_PER_PIECE.max(grid.area() / MOST_PIECES);
    let mut quads = Vec::new();
    for first in (0..grid.area()).step_by(stride) {
        let (index, column) = (first + rng.below(stride), 1 + rng.below(3) as i32);
        if walls.get(index) == Some(&false) {
            quads.push(piece(grid.cell(index).centre(), column, 1, margin(0.18)));
        }
    }
    for (cell, way, _) in exits(&mode)
        .into_iter()
        .filter(|&(.., edge)| edge == Edge::Wall)
    {
        let along = IVec2::new(cell.x, cell.y).dot(way.turned(1).offset());
        let origin = cell
            .centre()
            .lerp(cell.shifted(way, 1).centre(), 1.0 - OVERHANG);
        let margin = Rect {
            min: Vec2::Y * OVERHANG,
            max: Vec2::Y * 0.01,
        };
        quads.push(Quad {
            top: way,
            ..piece(origin, along.rem_euclid(SHEET.x as i32), 0, margin)
        });
    }
    if edge_of(&mode) == Edge::Wall {
        let posts = corners(Rect::from_corners(Vec2::ZERO, grid.size()).inflate(0.24));
        quads.extend(posts.map(|at| piece(Vec2::new(at.x, -at.y), 0, 1, margin(0.02))));
    }
    let drawn = (
        BoardPicture {
            picture,
            height: SHEET.y,
        },
        Mesh2d(meshes.add(mesh(quads))),
    );
    commands.spawn((Dressing, drawn, Layer::Scenery.at(Vec2::ZERO)));
}
