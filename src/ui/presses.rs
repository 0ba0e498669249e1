//! The optional display of presses: a lamp for each direction, and how many have counted.

use bevy::prelude::*;

use super::{
    Ui,
    localized::Localized,
    widgets::{Parent, justify, label, row},
};
use crate::{
    grid::Direction,
    input::Input,
    locale::{Phrase, verbatim},
    mode::Theme,
    replay::Recording,
};

const LIT_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(light).add_systems(Update, (dim, count).after(Ui::Draw));
}

/// With the seconds for which it stays lit.
#[derive(Component)]
struct Lamp(Direction, f32);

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
                lamps.spawn((Lamp(way, 0.0), node, label(verbatim(sign), 17.0, theme.dim_text))),
                Justify::Center,
            );
        }
    });
}

/// Also for a press that the rules drop, which is what a runner wants to see.
fn light(input: On<Input>, mut lamps: Query<&mut Lamp>) {
    for mut lamp in
        lamps.iter_mut().filter(|lamp| input.direction() == Some(lamp.0) && !input.repeat)
    {
        lamp.1 = LIT_SECONDS;
    }
}

fn dim(
    mut lamps: Populated<(&mut Lamp, &mut BackgroundColor, &mut TextColor)>,
    (theme, time): (Res<Theme>, Res<Time>),
) {
    for (mut lamp, mut fill, mut ink) in lamps.iter_mut() {
        let colours = if lamp.1 > 0.0 {
            [theme.focus, theme.background]
        } else {
            [Color::NONE, theme.dim_text]
        };
        fill.set_if_neq(BackgroundColor(colours[0]));
        ink.set_if_neq(TextColor(colours[1]));
        lamp.1 -= time.delta_secs();
    }
}

fn count(shown: Single<&mut Localized, With<Count>>, recording: Res<Recording>) {
    shown.into_inner().set_if_neq(Localized(recording.0.len().into()));
}
