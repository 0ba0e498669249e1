//! The small map of a crowd. It is an image with a pixel for each cell.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use coil_rules::{
    game::{Board, Body, Head},
    grid::{Cell, Grid},
    mode::{Mode, Theme},
    twists::Standing,
};

use super::{MARGIN, backing};
use crate::{ui::widgets::Parent, view::Looks};

/// The length of the map's longer side, in UI units.
const SIZE: f32 = 96.0;
/// How opaque a rival is, other than the leader.
const RIVAL_OPACITY: f32 = 0.3;
/// A head that matters is a square that reaches this share of the map to each side.
const HEAD_REACH: f32 = 0.025;
const GOLD: Color = Color::srgb(1.0, 0.82, 0.25);

#[derive(Component)]
#[require(Name::new("Map"))]
pub(super) struct Map;

/// Spawns an empty map in the lower right corner.
pub(super) fn spawn(parent: &mut Parent, mode: &Mode, theme: &Theme, images: &mut Assets<Image>) {
    let pixels = Extent3d {
        width: mode.board.width,
        height: mode.board.height,
        depth_or_array_layers: 1,
    };
    let image = Image::new_fill(
        pixels,
        TextureDimension::D2,
        &[0; 4],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );

    let size = mode.grid().size() * SIZE / mode.grid().size().max_element();
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(MARGIN),
        right: px(MARGIN),
        width: px(size.x),
        height: px(size.y),
        ..default()
    };
    parent.spawn((
        Map,
        node,
        ImageNode::new(images.add(image)),
        backing(theme),
        Outline::new(px(1), Val::ZERO, theme.dim_text.with_alpha(0.6)),
    ));
}

/// Paints walls and rivals faintly, and the leader and the players in their colours on top.
pub(super) fn paint_map(
    map: Single<&ImageNode, With<Map>>,
    snakes: Query<(&Head, &Body, &Cell, &Standing)>,
    cells: Query<&Cell>,
    board: Res<Board>,
    looks: Res<Looks>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(mut image) = images.get_mut(&map.image) else {
        return;
    };
    let Some(data) = &mut image.data else {
        return;
    };
    data.fill(0);
    let mut canvas = Canvas {
        grid: board.grid(),
        pixels: data.as_chunks_mut().0,
    };
    let walls = board.solid_cells().map(|index| board.grid().cell(index));
    canvas.paint(walls, theme.wall);

    let mut marked_heads = Vec::new();
    for (head, body, &cell, standing) in &snakes {
        if !head.is_alive() {
            continue;
        }
        let colour = if !head.is_wild() {
            looks.colour(head.player())
        } else if standing.rank == 1 {
            GOLD
        } else {
            theme.text.with_alpha(RIVAL_OPACITY)
        };
        canvas.paint(cells.iter_many(body.iter()).copied(), colour);
        if !head.is_wild() || standing.rank == 1 {
            marked_heads.push((cell, colour));
        }
    }
    for (cell, colour) in marked_heads {
        canvas.paint(square_around(cell, board.grid()), colour);
    }
}

fn square_around(middle: Cell, grid: Grid) -> impl Iterator<Item = Cell> {
    let reach = (grid.size().max_element() * HEAD_REACH) as i32;
    (-reach..=reach).flat_map(move |down| {
        (-reach..=reach).map(move |right| Cell::new(middle.x + right, middle.y + down))
    })
}

struct Canvas<'a> {
    grid: Grid,
    pixels: &'a mut [[u8; 4]],
}

impl Canvas<'_> {
    fn paint(&mut self, cells: impl Iterator<Item = Cell>, colour: Color) {
        let colour = colour.to_srgba().to_u8_array();
        for cell in cells {
            if let Some(index) = self.grid.index(cell)
                && let Some(pixel) = self.pixels.get_mut(index)
            {
                *pixel = colour;
            }
        }
    }
}
