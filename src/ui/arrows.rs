//! On-screen buttons to steer with.

use bevy::prelude::*;

use super::{
    Ui,
    layout::Areas,
    widgets::{Icon, button, centred_row, column, fill},
};
use crate::{
    grid::Direction,
    input::{Action, LastDevice},
    mode::{Game, Mode, Theme},
    session::Screen,
    storage::{Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrows.in_set(Ui::Restyle).run_if(not(in_state(Screen::Viewer))));
}

pub(super) fn are_shown(
    screen: Screen,
    mode: &Mode,
    settings: &Settings,
    device: LastDevice,
) -> bool {
    let in_run = screen.is_live() || screen == Screen::Finish;
    let is_wanted = settings.arrows || (settings.two_buttons && device.is_pointer());
    // The bird cannot be swiped a cell at a time.
    in_run && (mode.play.buttons || is_wanted || mode.game == Game::Bird)
}

fn draw_arrows(
    screen: Res<State<Screen>>,
    mode: Res<Mode>,
    settings: Res<Stored<Settings>>,
    (theme, device): (Res<Theme>, Res<LastDevice>),
    areas: Res<Areas>,
    mut commands: Commands,
) {
    let arrow = |direction: Direction| (Action::from(direction), Icon::Chevron(direction));
    let sideways = vec![arrow(Direction::Left), arrow(Direction::Right)];
    let (rows, side, gap) = match mode.game {
        _ if !are_shown(*screen.get(), &mode, &settings, *device) => (vec![], 0.0, 0.0),
        Game::Bird => (
            vec![vec![(Action::Up, Icon::Word("A")), (Action::Down, Icon::Word("B"))]],
            100.0,
            26.0,
        ),
        Game::Snake if settings.two_buttons => (vec![sideways], 100.0, 26.0),
        Game::Snake => {
            (vec![vec![arrow(Direction::Up)], sideways, vec![arrow(Direction::Down)]], 74.0, 78.0)
        }
    };
    fill(
        &mut commands,
        areas.controls,
        Node { justify_content: JustifyContent::Center, ..column(2.0) },
        |pad| {
            for row in rows {
                pad.spawn(centred_row(gap)).with_children(|line| {
                    row.into_iter()
                        .for_each(|(action, face)| button(line, action, face, side, &theme));
                });
            }
        },
    );
}
