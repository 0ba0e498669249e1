//! A small picture of a mode's opening board.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    game::Sim,
    grid::Cell,
    mode::{Game, Setup},
};

const SIDE: usize = 128;
/// Enough for a pillar to be on its way.
const BIRD_TICKS: u32 = 2;

/// Its pixels, row by row.
#[derive(Clone)]
pub(super) struct Thumbnail(Vec<u8>);

impl Thumbnail {
    pub fn of(Setup { mode, theme }: &Setup) -> Self {
        let mut sim = Sim::new(mode.clone(), 3);
        (0..if mode.game == Game::Bird { BIRD_TICKS } else { 0 }).for_each(|_| sim.tick());
        let (position, grid) = (sim.position(), mode.grid());
        let pixel = |colour: Color| colour.to_srgba().to_u8_array();
        let (floor, wall) = (pixel(theme.cell), pixel(theme.wall));
        let mut cells: Vec<_> =
            mode.walls().into_iter().map(|is_wall| if is_wall { wall } else { floor }).collect();
        let mut paint = |cell, colour| {
            grid.index(cell).into_iter().for_each(|index| cells[index] = pixel(colour))
        };
        position.food().for_each(|cell| paint(cell, theme.food));
        position
            .snakes()
            .iter()
            .flat_map(|snake| snake.body())
            .copied()
            .chain(position.bird())
            .for_each(|cell| paint(cell, theme.snake));
        for pillar in position.flight.iter().flat_map(|flight| &flight.pillars) {
            (0..grid.height)
                .filter(|&y| y != pillar.gap)
                .for_each(|y| paint(Cell::new(pillar.x, y), theme.wall));
        }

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
