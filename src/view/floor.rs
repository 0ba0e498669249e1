//! Draws the floor and its edge.

use bevy::{prelude::*, render::render_resource::AsBindGroup, sprite_render::Material2dPlugin};

use super::{
    Drawing, Layer, board_changed,
    camera::rim,
    materials::{ShaderDefs, impl_material_2d, style_def},
    quads::{Quad, mesh},
};
use crate::mode::{Edge, Floor, Mode, Style, Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<FloorMaterial>::default())
        .add_systems(Update, draw_floor.in_set(Drawing::Board).run_if(board_changed));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderDefs)]
struct FloorMaterial {
    #[uniform(0)]
    cell: LinearRgba,
    #[uniform(0)]
    line: LinearRgba,
    #[uniform(0)]
    edge: LinearRgba,
    /// In cells, as is the radius.
    #[uniform(0)]
    size: Vec2,
    #[uniform(0)]
    corner_radius: f32,
    defs: ShaderDefs,
}
impl_material_2d!(FloorMaterial, "floor.wgsl");

fn draw_floor(
    old: Query<Entity, With<MeshMaterial2d<FloorMaterial>>>,
    (mode, theme): (Res<Mode>, Res<Theme>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<FloorMaterial>>),
    mut clear: ResMut<ClearColor>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    clear.0 = theme.background;
    let size = UVec2::new(mode.board.width, mode.board.height).as_vec2();
    let is_rounded = matches!(theme.style, Style::Round | Style::Leds);
    let lines = match theme.floor {
        Floor::Checker => "FLOOR_CHECKER",
        Floor::Grid => "FLOOR_GRID",
        Floor::Plain => "FLOOR_PLAIN",
    };
    let material = FloorMaterial {
        cell: theme.cell.into(),
        line: theme.line.into(),
        edge: theme.wall.into(),
        size,
        corner_radius: if is_rounded { (0.04 * size.x).min(0.4) } else { 0.0 },
        defs: ShaderDefs([style_def(theme.style), lines, edge_def(mode.board.edge, &theme), ""]),
    };
    let area = Rect::from_corners(Vec2::ZERO, size).inflate(rim(&mode, &theme));
    commands.spawn((
        Name::new("Floor"),
        Mesh2d(meshes.add(mesh([Quad { area, ..Quad::unit(0.0) }]))),
        MeshMaterial2d(materials.add(material)),
        Layer::Floor.at(Vec2::ZERO),
    ));
}

fn edge_def(edge: Edge, theme: &Theme) -> &'static str {
    match (edge, theme.style) {
        // An edge with gaps in it is one to go through.
        (Edge::Wrap, _) => "EDGE_DASHES",
        // Small dots along the edge would be lost against the background.
        (Edge::Block, Style::Dots) => "EDGE_MARGIN",
        (Edge::Wall, Style::Glyphs) => "EDGE_GLYPHS",
        (Edge::Wall, Style::Bars) => "EDGE_SQUARE",
        (Edge::Wall, _) if theme.floor == Floor::Grid => "EDGE_LINE",
        _ => "EDGE_NONE",
    }
}
