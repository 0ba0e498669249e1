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

pub(super) fn are_shown(showing: &Showing, prompts: &Prompts) -> bool {
    (showing.is_steering() || showing.is(Phase::Finish)) && !prompts.buttons.is_empty()
}

fn draw_buttons(
    (showing, prompts, theme, areas): (Showing, Res<Prompts>, Res<Theme>, Res<Areas>),
    mut commands: Commands,
) {
    let (side, gap) = if prompts.buttons.len() == 1 {
        (100.0, 26.0)
    } else {
        (74.0, 78.0)
    };
    let pad = Node {
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    fill(&mut commands, areas.controls, pad, |pad| {
        for row in prompts
            .buttons
            .iter()
            .filter(|_| are_shown(&showing, &prompts))
        {
            pad.spawn(centred_row(if row.len() > 2 { 2.0 } else { gap }))
                .with_children(|line| {
                    row.iter()
                        .for_each(|&(action, face)| button(line, action, face, side, &theme));
                });
        }
    });
}
