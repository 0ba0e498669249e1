//! Draws the rim of the board, so that an edge that kills, one that wraps and one that stops a
//! snake differ in shape.
//!
//! Each picture in `assets/pictures/edges/` shows a rim around a board of three by three cells. Its
//! middle row and column are repeated to fit any board.

use bevy::prelude::*;
use coil_rules::{
    grid::{Cell, Direction, Grid},
    mode::{Edge, Mode, Scenery, Style, Theme},
};

use super::{
    Layer, PartOfBoard, RedrawingBoard, clear_board,
    pictures::BoardPicture,
    quads::{Quad, corners, mesh},
    top_left,
};
use crate::picture::Picture;

/// The size of the board in a picture of an edge, in cells.
const PICTURED_BOARD: f32 = 3.0;
/// The size of such a picture. It has a cell of rim on each side.
const PICTURE: Vec2 = Vec2::splat(PICTURED_BOARD + 2.0);
/// The radius of the board's corners in the pictures that have them round, in cells.
const CORNER_RADIUS: f32 = 0.4;
/// How far the floor's round corners lie under the rim.
const UNDER_RIM: f32 = -0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_edge.in_set(RedrawingBoard).after(clear_board));
}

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

fn has_round_corners(theme: &Theme) -> bool {
    matches!(theme.style, Style::Round | Style::Leds) && theme.scenery == Scenery::None
}

fn edge_picture(name: &str, tint: Color) -> Picture {
    Picture::named(&format!("edges/{name}")).tinted(tint)
}

/// The picture of this edge. There is none where the scenery draws it, or nothing does.
fn picture_of(edge: Edge, theme: &Theme) -> Option<Picture> {
    if theme.scenery != Scenery::None {
        return picture_in_scenery(edge, theme);
    }
    let name = match (edge, theme.style) {
        (Edge::Wrap, _) => "dashes",
        (Edge::Block, Style::Leds) => return None,
        // Small dots along the edge would be lost against the background.
        (Edge::Block, Style::Dots) => return Some(edge_picture("margin", theme.cell)),
        (Edge::Block, Style::Round) => "hairline-round",
        (Edge::Block, _) => "hairline",
        (Edge::Wall, Style::Round | Style::Leds) => "band-round",
        (Edge::Wall, Style::Tiles | Style::Dots) => "band",
        (Edge::Wall, Style::Bars) => "square",
        (Edge::Wall, Style::Glyphs) => "glyphs",
    };
    Some(edge_picture(name, theme.wall))
}

fn picture_in_scenery(edge: Edge, theme: &Theme) -> Option<Picture> {
    match edge {
        Edge::Wall => None,
        Edge::Block => Some(edge_picture("rail", theme.wall)),
        Edge::Wrap => {
            let pale_wall = theme.wall.to_linear().mix(&LinearRgba::WHITE, 0.2);
            let arrows = edge_picture("arrows", pale_wall.into());
            let haze = edge_picture("haze", theme.cell);
            Some(haze.with(&arrows, arrows.size() / 2.0, Picture::HEIGHT))
        }
    }
}

/// Spawns one mesh for each kind of edge that the board has, and one that rounds the floor off.
fn draw_edge(
    mode: Res<Mode>,
    theme: Res<Theme>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let board = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    let mut spawn = |picture: Picture, areas: Vec<Rect>, depth: f32| {
        let quads = areas.into_iter().map(|area| rim_quad(area, board));
        commands.spawn((
            Name::new("Edge"),
            PartOfBoard,
            BoardPicture::new(picture, PICTURE.y),
            Mesh2d(meshes.add(mesh(quads))),
            Layer::Scenery.at_depth(Vec2::ZERO, depth),
        ));
    };

    if has_round_corners(&theme) {
        let areas = corner_areas(board, board.inflate(-CORNER_RADIUS));
        spawn(edge_picture("corners", theme.background), areas, UNDER_RIM);
    }
    let pieces = edge_pieces(&mode);
    for edge in [Edge::Wall, Edge::Wrap, Edge::Block] {
        let areas = rim_areas(edge, &pieces, &mode, &theme);
        if !areas.is_empty()
            && let Some(picture) = picture_of(edge, &theme)
        {
            spawn(picture, areas, 0.0);
        }
    }
}

/// The parts of the rim that are this kind of edge.
fn rim_areas(edge: Edge, pieces: &[EdgePiece], mode: &Mode, theme: &Theme) -> Vec<Rect> {
    let board = Rect::from_corners(Vec2::ZERO, mode.grid().size());
    let with_rim = board.inflate(rim_width(mode, theme));

    let mut areas = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.edge == edge) {
        let corner = top_left(piece.cell.shifted(piece.outwards, 1));
        let cell_beyond = Rect::from_corners(corner, corner + 1.0);
        areas.push(cell_beyond.intersect(with_rim));
    }

    let has_corners = edge == edge_of(mode) && edge != Edge::Wrap;
    if has_corners && has_round_corners(theme) {
        // The rim reaches into the board as far as the floor is rounded off there.
        areas.extend(corner_areas(with_rim, board.inflate(-CORNER_RADIUS)));
    } else if has_corners {
        areas.extend(corner_areas(with_rim, board));
    }
    areas
}

/// The rectangle between each corner of `outer` and the same corner of `inner`.
fn corner_areas(outer: Rect, inner: Rect) -> Vec<Rect> {
    let mut areas = Vec::new();
    for (from, to) in corners(outer).into_iter().zip(corners(inner)) {
        areas.push(Rect::from_corners(from, to));
    }
    areas
}

/// The quad over an area of the rim, which shows the matching part of an edge's picture.
fn rim_quad(area: Rect, board: Rect) -> Quad {
    let shift = Vec2::new(
        shift_into_picture(area.center().x, board.width()),
        shift_into_picture(area.center().y, board.height()),
    );
    let part = Rect::from_corners(area.min + shift, area.max + shift);
    Quad::covering(area).showing(part, PICTURE)
}

/// How far to shift a place along a side of this length, to find it in an edge's picture.
fn shift_into_picture(place: f32, length: f32) -> f32 {
    let into_pictured_board = if place < 1.0 {
        0.0
    } else if place > length - 1.0 {
        PICTURED_BOARD - length
    } else {
        1.0 - place.floor()
    };
    into_pictured_board + 1.0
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
