//! Draws the ground, and hides what a scrolling board has outside its stage.

use bevy::{
    camera::visibility::NoFrustumCulling, prelude::*, render::render_resource::AsBindGroup,
    sprite_render::Material2dPlugin,
};
use coil_rules::mode::{Floor, Mode, Scenery, Style, Theme};

use super::{
    Drawing, Layer, Stage, board_changed,
    materials::{ShaderDefs, impl_material_2d, style_def, when},
    quads::{Quad, mesh},
};

pub(super) fn plugin(app: &mut App) {
    let restaged = resource_changed::<Stage>.or_eager(resource_changed::<Theme>);
    app.add_plugins(Material2dPlugin::<FloorMaterial>::default())
        .add_systems(
            Update,
            (
                draw_floor.run_if(board_changed),
                draw_matte.run_if(restaged),
            )
                .in_set(Drawing::Board),
        );
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(ShaderDefs)]
struct FloorMaterial {
    #[uniform(0)]
    cell: LinearRgba,
    #[uniform(0)]
    line: LinearRgba,
    #[uniform(0)]
    background: LinearRgba,
    /// In cells, as is the radius.
    #[uniform(0)]
    size: Vec2,
    #[uniform(0)]
    corner_radius: f32,
    defs: ShaderDefs,
}
impl_material_2d!(FloorMaterial, "floor.wgsl", Opaque);

#[derive(Component)]
#[require(Name::new("Floor"))]
struct Ground;

/// A frame in the colour of the background, which moves with the camera.
#[derive(Component)]
#[require(Name::new("Matte"), NoFrustumCulling)]
struct Matte;

pub(super) fn corner_radius(mode: &Mode, theme: &Theme) -> f32 {
    let is_rounded =
        matches!(theme.style, Style::Round | Style::Leds) && theme.scenery == Scenery::None;
    if is_rounded {
        (0.04 * mode.board.width as f32).min(0.4)
    } else {
        0.0
    }
}

fn draw_floor(
    old: Query<Entity, With<Ground>>,
    (mode, theme): (Res<Mode>, Res<Theme>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<FloorMaterial>>),
    mut clear: ResMut<ClearColor>,
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    clear.0 = theme.background;
    let (size, corner_radius) = (mode.grid().size(), corner_radius(&mode, &theme));
    let lines = match theme.floor {
        Floor::Checker => "FLOOR_CHECKER",
        Floor::Grid => "FLOOR_GRID",
        Floor::Plain => "FLOOR_PLAIN",
    };
    let relief = match theme.scenery {
        Scenery::None | Scenery::Meadow => "",
        Scenery::Lagoon => "GROUND_RIPPLES",
        Scenery::Orchard => "GROUND_MOWN",
        Scenery::Dusk => "GROUND_PAVED",
        Scenery::Frost => "GROUND_ICE",
        Scenery::Orchid => "GROUND_TILED",
        Scenery::Ember => "GROUND_SLABS",
    };
    let material = FloorMaterial {
        cell: theme.cell.into(),
        line: theme.line.into(),
        background: theme.background.into(),
        size,
        corner_radius,
        defs: ShaderDefs([
            style_def(theme.style),
            lines,
            relief,
            when(corner_radius > 0.0, "ROUNDED"),
        ]),
    };
    commands.spawn((
        Ground,
        Mesh2d(meshes.add(mesh([Quad::of(Rect::from_corners(Vec2::ZERO, size))]))),
        MeshMaterial2d(materials.add(material)),
        Layer::Floor.at(Vec2::ZERO),
    ));
}

fn draw_matte(
    (old, camera): (Query<Entity, With<Matte>>, Single<Entity, With<Camera2d>>),
    (stage, theme, window): (Res<Stage>, Res<Theme>, Single<&Window>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<FloorMaterial>>),
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let Some(cell) = stage.scrolling_cell() else {
        return;
    };
    let in_cells = |point: Vec2| (point - window.size() / 2.0) / cell;
    let (min, max, far) = (
        in_cells(stage.area.min),
        in_cells(stage.area.max),
        window.size(),
    );
    let sides = [
        Rect::new(-far.x, -far.y, far.x, min.y),
        Rect::new(-far.x, max.y, far.x, far.y),
        Rect::new(-far.x, min.y, min.x, max.y),
        Rect::new(max.x, min.y, far.x, max.y),
    ];
    commands.spawn((
        Matte,
        Mesh2d(meshes.add(mesh(sides.map(Quad::of)))),
        MeshMaterial2d(materials.add(FloorMaterial {
            cell: theme.background.into(),
            ..default()
        })),
        Layer::Matte.at(Vec2::ZERO),
        ChildOf(*camera),
    ));
}
