//! How the game in play is steered, in the words and buttons that the other widgets show.

use bevy::prelude::*;

use super::{Ui, widgets::Icon};
use crate::{
    grid::Direction,
    input::{Action, LastDevice},
    mode::Mode,
    storage::{Settings, Stored},
};

pub(super) const DIRECTIONS: &[Action] = &[Action::Up, Action::Left, Action::Down, Action::Right];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompts>().add_systems(Update, prompt_for_snakes.in_set(Ui::Prompt));
}

#[derive(Resource, Default)]
pub(super) struct Prompts {
    /// The actions that steer, and what they are said to do.
    pub hint: (&'static [Action], &'static str),
    /// The same for a finger and for the mouse, unless the buttons say enough.
    pub pointer_hint: Option<([&'static str; 2], &'static str)>,
    pub how_to_start: String,
    /// Row by row. There may be none.
    pub buttons: Vec<Vec<(Action, Icon)>>,
    /// How the result tells of a crash into what is fixed.
    pub crash: &'static str,
}

fn prompt_for_snakes(
    (mode, settings, device): (Res<Mode>, Res<Stored<Settings>>, Res<LastDevice>),
    mut prompts: ResMut<Prompts>,
) {
    if !mode.has_snakes() {
        return;
    }
    let arrow = |direction: Direction| (Action::from(direction), Icon::Chevron(direction));
    let sideways = vec![arrow(Direction::Left), arrow(Direction::Right)];
    let (two_buttons, taps_to_turn) =
        (settings.two_buttons, settings.two_buttons && device.is_pointer());
    *prompts = Prompts {
        hint: if two_buttons {
            (&[Action::Left, Action::Right], "Turn")
        } else {
            (DIRECTIONS, "Steer")
        },
        pointer_hint: Some(if two_buttons {
            (["Tap", "Click"], "Turn")
        } else {
            (["Swipe", "Drag"], "Steer")
        }),
        how_to_start: String::from(match *device {
            _ if taps_to_turn => "Press a button to start",
            LastDevice::Touch => "Swipe to start",
            LastDevice::Mouse => "Drag, or press a direction",
            _ => "Press a direction to start",
        }),
        buttons: match mode.play.buttons || settings.arrows || taps_to_turn {
            false => Vec::new(),
            true if two_buttons => vec![sideways],
            true => vec![vec![arrow(Direction::Up)], sideways, vec![arrow(Direction::Down)]],
        },
        crash: "Hit the wall",
    };
}
