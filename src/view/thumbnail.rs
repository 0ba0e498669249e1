//! A small picture of a mode's opening board.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{game::Sim, grid::Cell, mode::Setup};

const SIDE: usize = 128;
/// Such a game opens on a board that is nearly empty.
const TICKS_WITHOUT_SNAKES: u32 = 2;

/// Its pixels, row by row.
#[derive(Clone)]
pub(crate) struct Thumbnail(Vec<u8>);

impl Thumbnail {
    pub fn of(Setup { mode, theme }: &Setup) -> Self {
        let mut sim = Sim::new(mode.clone(), 3);
        (0..if mode.has_snakes() { 0 } else { TICKS_WITHOUT_SNAKES }).for_each(|_| sim.tick());
        let colour = |mark| match mark {
            '.' => theme.cell,
            '#' => theme.wall,
            '*' => theme.food,
            '?' => theme.accent,
            _ => theme.snake,
        };
        let pixel = |mark| colour(mark).to_srgba().to_u8_array();
        let cells: Vec<_> = sim.snapshot().marks(mode).into_iter().map(pixel).collect();
        let (floor, grid) = (pixel('.'), mode.grid());

        // A margin of floor keeps the cells clear of the picture's round corners.
        let per_pixel = (grid.width.max(grid.height) as f32 * 1.1) / SIDE as f32;
        let along = |pixel: usize, cells: i32| {
            ((pixel as f32 + 0.5 - SIDE as f32 / 2.0) * per_pixel + cells as f32 / 2.0).floor()
                as i32
        };
        let colour_at = |place| {
            grid.index(Cell::new(along(place % SIDE, grid.width), along(place / SIDE, grid.height)))
                .map_or(floor, |index| cells[index])
        };
        Self((0..SIDE * SIDE).flat_map(colour_at).collect())
    }

    pub fn image(&self) -> Image {
        let size = Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            self.0.clone(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }
}
