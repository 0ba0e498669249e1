//! The optional display of presses: a lamp for each direction, and how many have counted.

use bevy::prelude::*;
use coil_rules::{
    grid::Direction,
    localization::{Phrase, verbatim},
    mode::Theme,
    replay::Recording,
};

use super::{
    Ui,
    localized::Localized,
    widgets::{Parent, justify, label, row},
};
use crate::input::Input;

/// How long a press lights its lamp.
const LIT_SECONDS: f32 = 0.16;
/// The lamps from left to right, each with its sign.
const LAMPS: [(Direction, char); 4] = [
    (Direction::Left, '←'),
    (Direction::Up, '↑'),
    (Direction::Down, '↓'),
    (Direction::Right, '→'),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LitFor>()
        .add_observer(light_lamp)
        .add_systems(Update, (colour_lamps, count_presses).after(Ui::Draw));
}

/// The seconds for which each direction's lamp stays lit.
///
/// It is a resource so that it outlasts the lamps, which are spawned anew as a run starts.
#[derive(Resource, Default)]
struct LitFor([f32; 4]);

#[derive(Component)]
struct Lamp(Direction);

/// The text that says how many presses the run has recorded.
#[derive(Component)]
struct PressCount;

/// Draws the count and the lamps on a card beside the board.
pub(super) fn draw(card: &mut Parent, theme: &Theme) {
    card.spawn((PressCount, label(Phrase::Empty, 13.0, theme.dim_text)));
    card.spawn(row(1.0)).with_children(|line| {
        for (direction, sign) in LAMPS {
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                border_radius: BorderRadius::all(px(5)),
                ..default()
            };
            let text = label(verbatim(sign), 17.0, theme.dim_text);
            justify(line.spawn((Lamp(direction), node, text)), Justify::Center);
        }
    });
}

/// Lights a lamp for every press, even one that the rules drop, since a speedrunner wants to see
/// those too. It is an observer, which runs at once whenever an [`Input`] is triggered.
fn light_lamp(input: On<Input>, lamps: Query<(), With<Lamp>>, mut lit: ResMut<LitFor>) {
    if input.repeat || lamps.is_empty() {
        return;
    }
    if let Some(direction) = input.direction() {
        lit.0[direction as usize] = LIT_SECONDS;
    }
}

/// Colours each lamp as lit or dark, and counts its time down.
fn colour_lamps(
    mut lamps: Populated<(&Lamp, &mut BackgroundColor, &mut TextColor)>,
    theme: Res<Theme>,
    time: Res<Time>,
    mut lit: ResMut<LitFor>,
) {
    for (&Lamp(direction), mut background, mut text_colour) in &mut lamps {
        let seconds_left = &mut lit.0[direction as usize];
        if *seconds_left > 0.0 {
            background.set_if_neq(BackgroundColor(theme.focus));
            text_colour.set_if_neq(TextColor(theme.background));
        } else {
            background.set_if_neq(BackgroundColor(Color::NONE));
            text_colour.set_if_neq(TextColor(theme.dim_text));
        }
        *seconds_left -= time.delta_secs();
    }
}

fn count_presses(mut text: Single<&mut Localized, With<PressCount>>, recording: Res<Recording>) {
    text.set_if_neq(Localized(recording.presses.len().into()));
}
