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

const LIT_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LitFor>()
        .add_observer(light)
        .add_systems(Update, (dim, count).after(Ui::Draw));
}

/// The seconds that each direction stays lit. It outlasts the lamps, which are drawn anew as a run starts.
#[derive(Resource, Default)]
struct LitFor([f32; 4]);

#[derive(Component)]
struct Lamp(Direction);

#[derive(Component)]
struct Count;

pub(super) fn draw(card: &mut Parent, theme: &Theme) {
    use Direction::*;
    card.spawn((Count, label(Phrase::Empty, 13.0, theme.dim_text)));
    card.spawn(row(1.0)).with_children(|lamps| {
        for (way, sign) in [(Left, '←'), (Up, '↑'), (Down, '↓'), (Right, '→')] {
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                border_radius: BorderRadius::all(px(5)),
                ..default()
            };
            justify(
                lamps.spawn((Lamp(way), node, label(verbatim(sign), 17.0, theme.dim_text))),
                Justify::Center,
            );
        }
    });
}

/// Also for a press that the rules drop, which is what a runner wants to see.
fn light(input: On<Input>, lamps: Query<(), With<Lamp>>, mut lit: ResMut<LitFor>) {
    if let Some(way) = input
        .direction()
        .filter(|_| !input.repeat && !lamps.is_empty())
    {
        lit.0[way as usize] = LIT_SECONDS;
    }
}

fn dim(
    mut lamps: Populated<(&Lamp, &mut BackgroundColor, &mut TextColor)>,
    (theme, time): (Res<Theme>, Res<Time>),
    mut lit: ResMut<LitFor>,
) {
    for (&Lamp(way), mut fill, mut ink) in lamps.iter_mut() {
        let left = &mut lit.0[way as usize];
        let colours = if *left > 0.0 {
            [theme.focus, theme.background]
        } else {
            [Color::NONE, theme.dim_text]
        };
        fill.set_if_neq(BackgroundColor(colours[0]));
        ink.set_if_neq(TextColor(colours[1]));
        *left -= time.delta_secs();
    }
}

fn count(shown: Single<&mut Localized, With<Count>>, recording: Res<Recording>) {
    shown
        .into_inner()
        .set_if_neq(Localized(recording.0.len().into()));
}
