//! `board.map` as a grid to paint on.

use bevy_egui::egui::{self, Sense, Ui};
use coil_rules::{
    grid::Cell,
    mode::{FLOOR, Mode, WALL},
};

/// Of the whole grid, unless that would make a cell too small to hit.
const WIDTH: f32 = 170.0;
const SMALLEST_CELL: f32 = 5.0;

/// A stroke that starts on floor paints walls, and one that starts on a wall clears them.
pub(in crate::inspector) fn show(ui: &mut Ui, mode: &mut Mode) {
    if ui.checkbox(&mut mode.board.map.is_some(), "").changed() {
        mode.board.map = mode.board.map.take().xor(Some(String::new()));
    }
    fit_to_board(mode);
    let grid = mode.grid();
    let Some(map) = &mut mode.board.map else {
        return;
    };
    let side = (WIDTH / grid.width as f32).max(SMALLEST_CELL);
    let (area, painter) = ui.allocate_painter(
        egui::vec2(grid.width as f32, grid.height as f32) * side,
        Sense::drag(),
    );
    // Each row of the text ends in a line break.
    let byte_of = |cell: Cell| grid.index(cell).map(|index| index + cell.y as usize);
    let pointed = area
        .interact_pointer_pos()
        .map(|at| ((at - area.rect.min) / side).floor());
    if let Some(byte) = pointed.and_then(|at| byte_of(Cell::new(at.x as i32, at.y as i32))) {
        if area.drag_started() {
            let brush = if map[byte..].starts_with(WALL) {
                FLOOR
            } else {
                WALL
            };
            ui.data_mut(|data| data.insert_temp(area.id, brush));
        }
        map.replace_range(
            byte..=byte,
            &ui.data(|data| data.get_temp(area.id))
                .unwrap_or(WALL)
                .to_string(),
        );
    }

    let visuals = ui.visuals();
    for (row, y) in map.lines().zip(0_u16..) {
        for (mark, x) in row.chars().zip(0_u16..) {
            let corner = area.rect.min + egui::vec2(x.into(), y.into()) * side;
            let square = egui::Rect::from_min_size(corner, egui::Vec2::splat(side - 1.0));
            if ui.is_rect_visible(square) {
                let colour = if mark == WALL {
                    visuals.strong_text_color()
                } else {
                    visuals.widgets.inactive.bg_fill
                };
                painter.rect_filled(square, 0.0, colour);
            }
        }
    }
}

/// Crops the map, or adds floor to it, when the board's size has changed.
pub(in crate::inspector) fn fit_to_board(mode: &mut Mode) {
    let (width, height) = (mode.board.width as usize, mode.board.height as usize);
    if let Some(map) = &mut mode.board.map {
        let rows = map.lines().chain(std::iter::repeat("")).take(height);
        *map = rows
            .flat_map(|row| {
                row.chars()
                    .chain(std::iter::repeat(FLOOR))
                    .take(width)
                    .chain(['\n'])
            })
            .collect();
    }
}
