//! Draws the rim, so that an edge that kills, one that wraps and one that stops differ in shape.

use bevy::{prelude::*, render::render_resource::AsBindGroup, sprite_render::Material2dPlugin};
use coil_rules::{
    grid::{Cell, Direction},
    mode::{Edge, Mode, Scenery, Style, Theme},
};

use super::{
    Drawing, Layer, board_changed,
    floor::corner_radius,
    materials::{ShaderDefs, impl_material_2d},
    quads::{Quad, corners, mesh},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<EdgeMaterial>::default())
        .add_systems(
            Update,
            draw_edge.in_set(Drawing::Board).run_if(board_changed),
        );
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderDefs)]
struct EdgeMaterial {
    #[uniform(0)]
    wall: LinearRgba,
    #[uniform(0)]
    ground: LinearRgba,
    #[uniform(0)]
    size: Vec2,
    #[uniform(0)]
    corner_radius: f32,
    defs: ShaderDefs,
}
impl_material_2d!(EdgeMaterial, "edge.wgsl", Blend);

/// The width of the rim around the board, in cells.
pub(super) fn rim(mode: &Mode, theme: &Theme) -> f32 {
    match (theme.style, mode.board.edge) {
        _ if theme.scenery != Scenery::None => 0.7,
        (Style::Glyphs, Edge::Wall) | (Style::Dots, Edge::Block) => 1.0,
        _ => 0.2,
    }
}

/// What the edge does on the whole. The bird cannot leave its board, and comes to no harm there.
pub(super) fn edge_of(mode: &Mode) -> Edge {
    if mode.has_snakes() {
        mode.board.edge
    } else {
        Edge::Block
    }
}

/// Each cell that can be left over the edge, with the way out and what a snake meets there.
pub(super) fn exits(mode: &Mode) -> Vec<(Cell, Direction, Edge)> {
    let (grid, walls, out_of_play) = (mode.grid(), mode.walls(), mode.out_of_play());
    let is_in = |cells: &[bool], cell| grid.index(cell).is_some_and(|index| cells[index]);
    let across = (0..grid.width).flat_map(|x| {
        [
            (Cell::new(x, 0), Direction::Up),
            (Cell::new(x, grid.height - 1), Direction::Down),
        ]
    });
    let down = (0..grid.height).flat_map(|y| {
        [
            (Cell::new(0, y), Direction::Left),
            (Cell::new(grid.width - 1, y), Direction::Right),
        ]
    });
    let meet = |(cell, way)| match edge_of(mode) {
        Edge::Wrap if is_in(&out_of_play, cell) => None,
        Edge::Wrap if is_in(&walls, grid.step(cell, way)) => Some((cell, way, Edge::Wall)),
        edge => Some((cell, way, edge)),
    };
    across.chain(down).filter_map(meet).collect()
}

/// `None` where the scenery draws it, or nothing does.
fn shader_def(edge: Edge, theme: &Theme) -> Option<&'static str> {
    Some(match (edge, theme.style, theme.scenery != Scenery::None) {
        (Edge::Wall, _, true) | (Edge::Block, Style::Leds, false) => return None,
        (Edge::Wrap, _, true) => "EDGE_ARROWS",
        (Edge::Block, _, true) => "EDGE_RAIL",
        (Edge::Wrap, ..) => "EDGE_DASHES",
        // Small dots along the edge would be lost against the background.
        (Edge::Block, Style::Dots, _) => "EDGE_MARGIN",
        (Edge::Block, ..) => "EDGE_HAIRLINE",
        (Edge::Wall, Style::Glyphs, _) => "EDGE_GLYPHS",
        (Edge::Wall, Style::Bars, _) => "EDGE_SQUARE",
        (Edge::Wall, ..) => "EDGE_BAND",
    })
}

fn draw_edge(
    old: Query<Entity, With<MeshMaterial2d<EdgeMaterial>>>,
    (mode, theme): (Res<Mode>, Res<Theme>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<EdgeMaterial>>),
    mut commands: Commands,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    let (size, corner_radius) = (mode.grid().size(), corner_radius(&mode, &theme));
    let whole = Rect::from_corners(Vec2::ZERO, size).inflate(rim(&mode, &theme));
    let area_of = |Cell { x, y }| Rect::new(x as f32, y as f32, x as f32 + 1.0, y as f32 + 1.0);
    let mut parts: Vec<_> = exits(&mode)
        .into_iter()
        .map(|(cell, way, edge)| (area_of(cell.shifted(way, 1)).intersect(whole), edge))
        .collect();
    if edge_of(&mode) != Edge::Wrap {
        // Each reaches as far into the board as its corner is cut away.
        let inner = Rect::from_corners(Vec2::ZERO, size).inflate(-corner_radius);
        parts.extend(
            corners(whole)
                .into_iter()
                .zip(corners(inner))
                .map(|(outer, inner)| (Rect::from_corners(outer, inner), edge_of(&mode))),
        );
    }

    for edge in [Edge::Wall, Edge::Wrap, Edge::Block] {
        let mut own = parts
            .iter()
            .filter(|(_, own)| *own == edge)
            .map(|&(area, _)| Quad::of(area))
            .peekable();
        if let Some(def) = shader_def(edge, &theme).filter(|_| own.peek().is_some()) {
            let (wall, ground, defs) =
                (theme.wall.into(), theme.cell.into(), ShaderDefs::only(def));
            let material = materials.add(EdgeMaterial {
                wall,
                ground,
                size,
                corner_radius,
                defs,
            });
            let drawn = (Mesh2d(meshes.add(mesh(own))), MeshMaterial2d(material));
            commands.spawn((Name::new("Edge"), drawn, Layer::Scenery.at(Vec2::ZERO)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_is_marked_to_wrap_only_where_a_snake_would_come_through_alive() {
        let map = "board.edge = 'wrap'\nboard.map = \"#.#.#\\n.....\\n....#\\n#.##.\"\nsnake.head = [2, 1]";
        let exits = exits(&Mode::parse("test", map).unwrap());
        let marked = |wanted| {
            let own = exits.iter().filter(|(.., edge)| *edge == wanted);
            Vec::from_iter(own.map(|(cell, way, _)| (cell.x, cell.y, *way)))
        };
        use Direction::*;
        assert_eq!(
            marked(Edge::Wrap),
            [(1, 0, Up), (1, 3, Down), (0, 1, Left), (4, 1, Right)]
        );
        // The floor at [4, 3] is out of reach.
        assert_eq!(marked(Edge::Wall), [(3, 0, Up), (0, 2, Left)]);
    }
}
