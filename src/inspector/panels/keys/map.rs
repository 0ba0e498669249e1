//! `board.map` as a grid to paint walls on.

use bevy_egui::egui::{self, Painter, Response, Sense, Ui};
use coil_rules::{
    grid::Cell,
    mode::{FLOOR, MapTile, Mode, Terrain},
};

/// The width of the whole grid, unless that would make a cell too small to hit.
const WIDTH: f32 = 170.0;
const SMALLEST_CELL: f32 = 5.0;

pub(in crate::inspector::panels) fn show(ui: &mut Ui, mode: &mut Mode) {
    let mut has_map = mode.board.map.is_some();
    if ui.checkbox(&mut has_map, "").changed() {
        mode.board.map = has_map.then(String::new);
        fit_to_board(mode);
    }
    // The size may have been changed earlier in this frame, and the map not yet with it.
    let mut terrain = mode.terrain();
    if !has_map || !mode.has_snakes() || terrain.tiles.len() != terrain.grid.area() {
        return;
    }

    let grid = terrain.grid;
    let side = (WIDTH / grid.width as f32).max(SMALLEST_CELL);
    let size = egui::vec2(grid.width as f32, grid.height as f32) * side;
    let (area, painter) = ui.allocate_painter(size, Sense::drag());
    if paint(ui, &area, side, &mut terrain) {
        mode.set_map(grid.width as usize, &terrain.tiles);
    }
    draw_tiles(ui, &painter, area.rect.min, side, &terrain);
}

/// Returns whether a tile has changed. A stroke that starts on a wall clears walls, and any other
/// paints them.
fn paint(ui: &Ui, area: &Response, side: f32, terrain: &mut Terrain) -> bool {
    let Some(pointer) = area.interact_pointer_pos() else {
        return false;
    };
    let place = ((pointer - area.rect.min) / side).floor();
    let Some(index) = terrain
        .grid
        .index(Cell::new(place.x as i32, place.y as i32))
    else {
        return false;
    };

    // egui can keep a value for a widget from one frame to the next.
    if area.drag_started() {
        let clears = terrain.tiles[index] == MapTile::Wall;
        ui.data_mut(|data| data.insert_temp(area.id, clears));
    }
    let clears = ui.data(|data| data.get_temp(area.id)).unwrap_or(false);
    let brush = if clears {
        MapTile::Floor
    } else {
        MapTile::Wall
    };
    std::mem::replace(&mut terrain.tiles[index], brush) != brush
}

fn draw_tiles(ui: &Ui, painter: &Painter, corner: egui::Pos2, side: f32, terrain: &Terrain) {
    let visuals = ui.visuals();
    for (cell, tile) in terrain.cells() {
        let offset = egui::vec2(cell.x as f32, cell.y as f32) * side;
        let square = egui::Rect::from_min_size(corner + offset, egui::Vec2::splat(side - 1.0));
        let colour = match tile {
            MapTile::Floor => visuals.widgets.inactive.bg_fill,
            MapTile::Wall => visuals.strong_text_color(),
            _ => visuals.hyperlink_color,
        };
        if ui.is_rect_visible(square) {
            painter.rect_filled(square, 0.0, colour);
        }
    }
}

/// Crops the map, or adds floor to it, so that it has the board's size.
pub(in crate::inspector::panels) fn fit_to_board(mode: &mut Mode) {
    let Some(old_map) = &mode.board.map else {
        return;
    };
    let mut old_rows = old_map.lines();
    let mut map = String::new();
    for _ in 0..mode.board.height {
        let mut marks = old_rows.next().unwrap_or_default().chars();
        for _ in 0..mode.board.width {
            map.push(marks.next().unwrap_or(FLOOR));
        }
        map.push('\n');
    }
    mode.board.map = Some(map);
}
