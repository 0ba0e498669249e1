//! On-screen buttons to steer with.

use bevy::prelude::*;
use coil_rules::mode::Theme;

use super::{
    Ui,
    areas::Areas,
    prompts::Prompts,
    widgets::{button, centred_row, column, fill},
};
use crate::screen::{Phase, Showing, ViewerPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_buttons
            .in_set(Ui::Restyle)
            .run_if(not(in_state(ViewerPhase::Watching))),
    );
}

/// Whether the buttons are on the screen, so that the layout must leave room for them.
pub(super) fn are_shown(showing: &Showing, prompts: &Prompts) -> bool {
    (showing.is_steering() || showing.is(Phase::Finish)) && !prompts.buttons.is_empty()
}

fn draw_buttons(
    showing: Showing,
    prompts: Res<Prompts>,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    // A single row has room for large buttons. In a cross, left and right are a button apart.
    let is_one_row = prompts.buttons.len() == 1 && prompts.helps.is_empty();
    let side = if is_one_row { 100.0 } else { 74.0 };
    let gap_in_pair = if is_one_row { 26.0 } else { 78.0 };

    let node = Node {
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    fill(&mut commands, areas.controls, node, |pad| {
        if !are_shown(&showing, &prompts) {
            return;
        }
        if !prompts.helps.is_empty() {
            let in_corners = Node {
                justify_content: JustifyContent::SpaceBetween,
                margin: UiRect::bottom(px(18)),
                ..default()
            };
            pad.spawn(in_corners).with_children(|line| {
                for help in &prompts.helps {
                    button(line, help.action, help.face, 58.0, &theme);
                }
            });
        }
        for row in &prompts.buttons {
            let gap = if row.len() > 2 { 2.0 } else { gap_in_pair };
            pad.spawn(centred_row(gap)).with_children(|line| {
                for each in row {
                    button(line, each.action, each.face, side, &theme);
                }
            });
        }
    });
}
