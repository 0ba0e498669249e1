//! Shows what the bots from outside have answered to this position: in words, and on the board.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Label, Ui};
use coil_rules::mode::Theme;

use super::{
    board::area_of,
    overlays::{EDGE_COLOUR, board_painter},
};
use crate::{
    screen::Showing,
    session::BotAnswers,
    view::{Framing, marked_cells::coloured_marks},
};

/// The radius of a mark, as a share of its cell's width.
const MARK_RADIUS: f32 = 0.17;

/// Shows each bot's thinking time and shout. Each has one line, so that the board keeps its place.
pub(super) fn show_answers(InMut(ui): InMut<Ui>, answers: BotAnswers) {
    for player in answers.bots() {
        let text = answers.describe(player).to_string();
        // A label that is cut short shows all of its text under the pointer.
        ui.add(Label::new(text).truncate());
    }
}

/// Draws the cells that the bots have marked. The viewer does that by itself.
pub(super) fn show_marks(
    InMut(ui): InMut<Ui>,
    answers: BotAnswers,
    showing: Showing,
    theme: Res<Theme>,
    framing: Res<Framing>,
) {
    if showing.is_watching() {
        return;
    }
    let painter = board_painter(ui);
    for mark in coloured_marks(&answers, &theme) {
        let area = area_of(mark.cell(), &framing);
        let [red, green, blue] = mark.color.unwrap_or_default();
        let colour = Color32::from_rgb(red, green, blue);
        painter.circle(
            area.center(),
            MARK_RADIUS * area.width(),
            colour,
            (1.5, EDGE_COLOUR),
        );
    }
}
