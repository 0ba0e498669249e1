//! Draws on the board: a ring on the selection, what a drag would do, and what a pilot plans.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, StrokeKind, Ui};
use coil_rules::{
    game::{Cell, Head},
    pilot::Pilots,
};

use super::board::{BoardPointer, Drag, area_of};
use crate::{
    inspector::{
        forecast::Forecast,
        selection::{Occupants, Selection},
    },
    view::Framing,
};

const DRAG_COLOUR: Color32 = Color32::from_rgb(255, 200, 80);
const PLAN_COLOUR: Color32 = Color32::from_rgb(255, 90, 220);
/// Every ring and dot has an edge of this colour, so that it shows on a board of any theme.
pub(super) const EDGE_COLOUR: Color32 = Color32::from_black_alpha(170);

pub(super) fn board_painter(ui: &Ui) -> Painter {
    ui.painter_at(ui.available_rect_before_wrap())
}

fn ring(painter: &Painter, area: egui::Rect, colour: Color32) {
    painter.rect_stroke(area, 3.0, (4.0, EDGE_COLOUR), StrokeKind::Middle);
    painter.rect_stroke(area, 3.0, (2.0, colour), StrokeKind::Middle);
}

pub(super) fn show_selection_and_drag(
    InMut(ui): InMut<Ui>,
    occupants: Occupants,
    selection: Res<Selection>,
    pointer: Res<BoardPointer>,
    framing: Res<Framing>,
) {
    let painter = board_painter(ui);
    if let Some(cell) = occupants.cell_of_selection(*selection) {
        ring(&painter, area_of(cell, &framing), Color32::WHITE);
    }
    if let Some(drag) = &pointer.drag {
        for cell in cells_after(drag, &occupants) {
            ring(&painter, area_of(cell, &framing).shrink(3.0), DRAG_COLOUR);
        }
    }
}

/// The cells on which what is being dragged would come to lie.
fn cells_after(drag: &Drag, occupants: &Occupants) -> Vec<Cell> {
    match *drag {
        Drag::Piece { to, .. } => vec![to],
        Drag::Head { ref path, .. } => path.clone(),
        Drag::Body { snake, from, to } => {
            let segments = occupants.entities_of_snake(snake);
            let cells = segments.filter_map(|segment| occupants.cell_of(segment));
            cells
                .map(|cell| Cell::new(cell.x + to.x - from.x, cell.y + to.y - from.y))
                .collect()
        }
    }
}

/// Draws a thick line along what the pilot of the selected snake plans, and a thin one along where
/// it will go after that.
pub(super) fn show_plan(
    InMut(ui): InMut<Ui>,
    heads: Query<(&Head, &Cell)>,
    selection: Res<Selection>,
    pilots: Res<Pilots>,
    forecast: Res<Forecast>,
    framing: Res<Framing>,
) {
    let Selection::Segment { snake, .. } = *selection else {
        return;
    };
    let mut living = heads.iter().filter(|(head, _)| head.is_alive());
    let Some((_, &head_cell)) = living.find(|(head, _)| head.snake() == snake) else {
        return;
    };
    let Some(Some(pilot)) = pilots.seated.get(snake) else {
        return;
    };

    let mut plan = pilot.plan();
    // While the game runs, the head has made the plan's first move already.
    if plan.first() == Some(&head_cell) {
        plan.remove(0);
    }
    // The forecast's pilot has no memory of the run, and may differ from the one that plays it.
    let way = if forecast.cells.starts_with(&plan) {
        &forecast.cells
    } else {
        &plan
    };

    let painter = board_painter(ui);
    let mut from = head_cell;
    for (step, &cell) in way.iter().enumerate() {
        let ends = [from, cell].map(|end| area_of(end, &framing).center());
        // No line is drawn across the board for a step over an edge or through a portal.
        if from.x.abs_diff(cell.x) + from.y.abs_diff(cell.y) == 1 {
            let width = if step < plan.len() { 4.0 } else { 1.0 };
            painter.line_segment(ends, (width, PLAN_COLOUR));
        }
        painter.circle(ends[1], 3.5, PLAN_COLOUR, (1.0, EDGE_COLOUR));
        from = cell;
    }
}
