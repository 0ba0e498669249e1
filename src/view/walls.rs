//! Draws the walls of the map, as one mesh.

use bevy::{
    camera::visibility::NoFrustumCulling, prelude::*, render::render_resource::AsBindGroup,
    sprite_render::Material2dPlugin,
};
use coil_rules::{
    grid::Direction,
    mode::{Mode, Theme},
};

use super::{
    Drawing, Layer, board_changed,
    materials::{ShaderDefs, impl_material_2d, set_if_neq},
    quads::{Quad, mesh},
};

const SHADOW: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<WallMaterial>::default())
        .init_resource::<WallArt>()
        .add_systems(
            Update,
            draw_walls.in_set(Drawing::Board).run_if(board_changed),
        );
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
#[bind_group_data(ShaderDefs)]
pub(super) struct WallMaterial {
    #[uniform(0)]
    colour: LinearRgba,
    defs: ShaderDefs,
}
impl_material_2d!(WallMaterial, "wall.wgsl", Blend);

#[derive(Resource)]
pub(super) struct WallArt {
    pub material: Handle<WallMaterial>,
    /// A wall that stands alone.
    pub block: Handle<Mesh>,
}

impl FromWorld for WallArt {
    fn from_world(world: &mut World) -> Self {
        Self {
            material: world.add_asset(WallMaterial::default()),
            block: world.add_asset(mesh([stone(Vec2::ZERO, 0, 1.0)])),
        }
    }
}

#[derive(Component)]
#[require(Name::new("Walls"), NoFrustumCulling)]
struct MapWalls;

/// Where no wall stands below it, it reaches down for its shadow.
fn stone(at: Vec2, joins: u8, lightness: f32) -> Quad {
    let mut quad = Quad::around(at, [joins.into(), lightness, 0.0, 0.0]);
    quad.area.max.y += if joins & 1 << Direction::Down as u8 == 0 {
        SHADOW
    } else {
        0.0
    };
    quad
}

fn draw_walls(
    old: Query<Entity, With<MapWalls>>,
    (mode, theme, art): (Res<Mode>, Res<Theme>, Res<WallArt>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<WallMaterial>>),
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let material = WallMaterial {
        colour: theme.wall.into(),
        defs: ShaderDefs::of(&theme),
    };
    set_if_neq(&mut materials, &art.material, material);

    let (grid, walls) = (mode.grid(), mode.walls());
    let is_wall = |cell| grid.index(cell).is_some_and(|index| walls[index]);
    let blocks = (0..grid.area()).filter(|&index| walls[index]).map(|index| {
        let cell = grid.cell(index);
        let joins = Direction::ALL.map(|way| u8::from(is_wall(cell.shifted(way, 1))) << way as u8);
        stone(
            cell.centre(),
            joins.iter().sum(),
            0.92 + 0.04 * ((cell.x * 7 + cell.y * 3) % 5) as f32,
        )
    });
    // A twist may raise a wall, and the run should not wait for the shader then.
    if walls.contains(&true) || !mode.twists.is_empty() {
        let drawn = (
            Mesh2d(meshes.add(mesh(blocks))),
            MeshMaterial2d(art.material.clone()),
        );
        commands.spawn((MapWalls, drawn, Layer::Walls.at(Vec2::ZERO)));
    }
}
