//! Draws the walls of the map, as one mesh with a quad for each cell of wall. In a theme with
//! scenery, `scenery.rs` draws them instead.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Mode, Scenery, Theme},
};

use super::{
    Drawing, Layer, board_changed,
    mark::MarkMaterial,
    materials::set_if_neq,
    quads::{Quad, mesh},
};

/// How far a wall's shadow reaches into the cell below it.
const SHADOW_LENGTH: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallAssets>().add_systems(
        Update,
        draw_walls.in_set(Drawing::Board).run_if(board_changed),
    );
}

/// The assets that the map's walls share with those that twists raise.
#[derive(Resource)]
pub(super) struct WallAssets {
    pub material: Handle<MarkMaterial>,
    /// The mesh of a wall that stands alone.
    pub lone_block: Handle<Mesh>,
}

// `init_resource` calls this. Unlike `Default`, it can reach other resources, such as the assets.
impl FromWorld for WallAssets {
    fn from_world(world: &mut World) -> Self {
        Self {
            material: world.add_asset(MarkMaterial::default()),
            lone_block: world.add_asset(mesh([stone(Vec2::ZERO, 0, 1.0)])),
        }
    }
}

/// The one mesh that shows the map's walls.
#[derive(Component)]
#[require(Name::new("Walls"), NoFrustumCulling)]
struct MapWalls;

/// Gives walls the theme's colour and style, and replaces the mesh of the map's.
fn draw_walls(
    old: Query<Entity, With<MapWalls>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    assets: Res<WallAssets>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<MarkMaterial>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }

    if theme.scenery != Scenery::None {
        return;
    }
    let material = MarkMaterial::of_walls(&theme);
    set_if_neq(&mut materials, &assets.material, material);

    // With twists even an empty mesh is drawn. One of them may raise a wall, and the run should not
    // wait for the shader to compile then.
    let stones = stones(mode.grid(), &mode.walls());
    if stones.is_empty() && mode.twists.is_empty() {
        return;
    }
    commands.spawn((
        MapWalls,
        Mesh2d(meshes.add(mesh(stones))),
        MeshMaterial2d(assets.material.clone()),
        Layer::Walls.at(Vec2::ZERO),
    ));
}

/// A quad for each cell of wall. `walls` says for every cell, in row order, whether it is one.
fn stones(grid: Grid, walls: &[bool]) -> Vec<Quad> {
    let is_wall = |cell| grid.index(cell).is_some_and(|index| walls[index]);

    let mut stones = Vec::new();
    for cell in grid.cells().filter(|&cell| is_wall(cell)) {
        let mut joins = 0;
        for direction in Direction::ALL {
            if is_wall(cell.shifted(direction, 1)) {
                joins |= direction.bit();
            }
        }
        stones.push(stone(cell.centre(), joins, lightness(cell)));
    }
    stones
}

/// The quad of one cell of wall. `joins` has a bit for each direction in which the wall goes on.
fn stone(at: Vec2, joins: u8, lightness: f32) -> Quad {
    let mut quad = Quad::around(at, [f32::from(joins), lightness, 0.0, 0.0]);
    let has_wall_below = joins & Direction::Down.bit() != 0;
    if !has_wall_below {
        quad.area.max.y += SHADOW_LENGTH;
    }
    quad
}

/// Gives each stone one of five shades, so that no two neighbours look the same.
fn lightness(cell: Cell) -> f32 {
    let shade = (cell.x * 7 + cell.y * 3) % 5;
    0.92 + 0.04 * shade as f32
}
