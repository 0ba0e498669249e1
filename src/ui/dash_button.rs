//! The on-screen button that a finger or the mouse holds to dash.

use bevy::prelude::*;
use coil_rules::mode::Theme;

use super::{
    Ui,
    areas::Areas,
    pictures::picture,
    prompts::Prompts,
    widgets::{fill, square},
};
use crate::{
    input::{Action, LastDevice, Target},
    screen::Showing,
    view::twist_icon,
};

const SIZE: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_dash_button.in_set(Ui::Restyle));
}

/// Puts the button in the board's lower left corner, which leaves the right thumb free to steer.
fn draw_dash_button(
    showing: Showing,
    prompts: Res<Prompts>,
    device: Res<LastDevice>,
    theme: Res<Theme>,
    areas: Res<Areas>,
    mut commands: Commands,
) {
    if !prompts.has_dash_button || !showing.is_steering() || !device.is_pointer() {
        commands.entity(areas.dash).despawn_children();
        return;
    }

    let corner = Node {
        align_items: AlignItems::End,
        padding: UiRect::all(px(8)),
        ..default()
    };
    let disc = Node {
        border: UiRect::all(px(2)),
        ..square(SIZE, SIZE / 2.0)
    };
    fill(&mut commands, areas.dash, corner, |parent| {
        parent.spawn((
            Name::new("Dash button"),
            disc,
            Target::Button(Action::Confirm),
            // The board shows through it.
            BackgroundColor(theme.background.with_alpha(0.45)),
            BorderColor::all(theme.text.with_alpha(0.6)),
            children![picture(twist_icon("dash"), SIZE / 2.0)],
        ));
    });
}
