//! Draws the rim of the board, so that an edge that kills, one that wraps and one that stops a
//! snake differ in shape.

use bevy::{prelude::*, render::render_resource::AsBindGroup, sprite_render::Material2dPlugin};
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Edge, Mode, Scenery, Style, Theme},
};

use super::{
    Drawing, Layer, board_changed,
    floor::corner_radius,
    materials::{ShaderDefs, impl_material_2d},
    quads::{Quad, corners, mesh},
    top_left,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<EdgeMaterial>::default());
    app.add_systems(
        Update,
        draw_edge.in_set(Drawing::Board).run_if(board_changed),
    );
}

/// The material of one kind of edge.
///
/// Its uniform fields must match the struct of the same name in `edge.wgsl`.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(ShaderDefs)]
struct EdgeMaterial {
    #[uniform(0)]
    wall: LinearRgba,
    #[uniform(0)]
    ground: LinearRgba,
    /// The size of the board, in cells.
    #[uniform(0)]
    size: Vec2,
    #[uniform(0)]
    corner_radius: f32,
    defs: ShaderDefs,
}
impl_material_2d!(EdgeMaterial, "edge.wgsl", Blend);

/// One cell's length of the board's edge.
pub(super) struct EdgePiece {
    /// The cell of the board that it borders.
    pub cell: Cell,
    /// The way from that cell over the edge.
    pub outwards: Direction,
    /// What a snake meets if it goes that way.
    pub edge: Edge,
}

/// The width of the rim around the board, in cells.
pub(super) fn rim_width(mode: &Mode, theme: &Theme) -> f32 {
    if theme.scenery != Scenery::None {
        return 0.7;
    }
    match (theme.style, mode.board.edge) {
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

/// The pieces of the edge that are drawn.
///
/// An edge that wraps is left out where no snake can come, and kills where it leads into a wall.
pub(super) fn edge_pieces(mode: &Mode) -> Vec<EdgePiece> {
    let grid = mode.grid();
    let walls = mode.walls();
    let out_of_play = mode.out_of_play();
    let is_among = |cells: &[bool], cell| grid.index(cell).is_some_and(|index| cells[index]);

    let mut pieces = Vec::new();
    for (cell, outwards) in border(grid) {
        let edge = match edge_of(mode) {
            Edge::Wrap if is_among(&out_of_play, cell) => continue,
            Edge::Wrap if is_among(&walls, grid.step(cell, outwards)) => Edge::Wall,
            edge => edge,
        };
        pieces.push(EdgePiece {
            cell,
            outwards,
            edge,
        });
    }
    pieces
}

/// Each outermost cell with its way out. A corner comes twice.
fn border(grid: Grid) -> Vec<(Cell, Direction)> {
    let mut border = Vec::new();
    for x in 0..grid.width {
        border.push((Cell::new(x, 0), Direction::Up));
        border.push((Cell::new(x, grid.height - 1), Direction::Down));
    }
    for y in 0..grid.height {
        border.push((Cell::new(0, y), Direction::Left));
        border.push((Cell::new(grid.width - 1, y), Direction::Right));
    }
    border
}

/// The shader definition that draws this edge. There is none where the scenery draws it, or
/// nothing does.
fn shader_def(edge: Edge, theme: &Theme) -> Option<&'static str> {
    if theme.scenery != Scenery::None {
        return match edge {
            Edge::Wall => None,
            Edge::Wrap => Some("EDGE_ARROWS"),
            Edge::Block => Some("EDGE_RAIL"),
        };
    }
    match (edge, theme.style) {
        (Edge::Wrap, _) => Some("EDGE_DASHES"),
        (Edge::Block, Style::Leds) => None,
        // Small dots along the edge would be lost against the background.
        (Edge::Block, Style::Dots) => Some("EDGE_MARGIN"),
        (Edge::Block, _) => Some("EDGE_HAIRLINE"),
        (Edge::Wall, Style::Glyphs) => Some("EDGE_GLYPHS"),
        (Edge::Wall, Style::Bars) => Some("EDGE_SQUARE"),
        (Edge::Wall, _) => Some("EDGE_BAND"),
    }
}

/// Spawns one mesh for each kind of edge that the board has.
fn draw_edge(
    old: Query<Entity, With<MeshMaterial2d<EdgeMaterial>>>,
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<EdgeMaterial>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }

    let pieces = edge_pieces(&mode);
    for edge in [Edge::Wall, Edge::Wrap, Edge::Block] {
        let Some(def) = shader_def(edge, &theme) else {
            continue;
        };
        let quads = rim_quads(edge, &pieces, &mode, &theme);
        if quads.is_empty() {
            continue;
        }

        let material = EdgeMaterial {
            wall: theme.wall.into(),
            ground: theme.cell.into(),
            size: mode.grid().size(),
            corner_radius: corner_radius(&mode, &theme),
            defs: ShaderDefs::only(def),
        };
        commands.spawn((
            Name::new("Edge"),
            Mesh2d(meshes.add(mesh(quads))),
            MeshMaterial2d(materials.add(material)),
            Layer::Scenery.at(Vec2::ZERO),
        ));
    }
}

/// The quads that cover the rim wherever it is this kind of edge.
fn rim_quads(edge: Edge, pieces: &[EdgePiece], mode: &Mode, theme: &Theme) -> Vec<Quad> {
    let board = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    let with_rim = board.inflate(rim_width(mode, theme));

    let mut quads = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.edge == edge) {
        let corner = top_left(piece.cell.shifted(piece.outwards, 1));
        let cell_beyond = Rect::from_corners(corner, corner + 1.0);
        quads.push(Quad::covering(cell_beyond.intersect(with_rim)));
    }

    let has_corners = edge == edge_of(mode) && edge != Edge::Wrap;
    if has_corners {
        // A corner's quad reaches into the board as far as the floor is rounded off there.
        let inside = board.inflate(-corner_radius(mode, theme));
        for (outer, inner) in corners(with_rim).into_iter().zip(corners(inside)) {
            quads.push(Quad::covering(Rect::from_corners(outer, inner)));
        }
    }
    quads
}

#[cfg(test)]
mod tests {
    use super::*;
    use coil_rules::grid::Direction::{Down, Left, Right, Up};

    fn marked_as(edge: Edge, pieces: &[EdgePiece]) -> Vec<(i32, i32, Direction)> {
        pieces
            .iter()
            .filter(|piece| piece.edge == edge)
            .map(|piece| (piece.cell.x, piece.cell.y, piece.outwards))
            .collect()
    }

    #[test]
    fn an_edge_is_marked_to_wrap_only_where_a_snake_would_come_through_alive() {
        let map = "board.edge = 'wrap'\nboard.map = \"#.#.#\\n.....\\n....#\\n#.##.\"\nsnake.head = [2, 1]";
        let pieces = edge_pieces(&Mode::parse("test", map).unwrap());
        assert_eq!(
            marked_as(Edge::Wrap, &pieces),
            [(1, 0, Up), (1, 3, Down), (0, 1, Left), (4, 1, Right)]
        );
        // The floor at [4, 3] is out of reach.
        assert_eq!(marked_as(Edge::Wall, &pieces), [(3, 0, Up), (0, 2, Left)]);
    }
}
