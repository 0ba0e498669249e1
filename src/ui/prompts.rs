//! How the game in play is steered, in the words and buttons that the other widgets show.

use bevy::prelude::*;
use coil_rules::{grid::Direction, localization::Phrase, mode::Mode};

use super::{Ui, widgets::Icon};
use crate::{
    input::{Action, LastDevice},
    storage::{Settings, Stored},
};

pub(super) const DIRECTIONS: &[Action] = &[Action::Up, Action::Left, Action::Down, Action::Right];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompts>()
        .add_systems(Update, prompt_for_snakes.in_set(Ui::Prompt));
}

/// Each `&str` is the id of a message.
#[derive(Resource, Default)]
pub(super) struct Prompts {
    /// The actions that steer, and what they are said to do.
    pub hint: (&'static [Action], &'static str),
    /// The same for a finger and for the mouse, unless the buttons say enough.
    pub pointer_hint: Option<([&'static str; 2], &'static str)>,
    pub how_to_start: Phrase,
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
    let (two_buttons, taps_to_turn) = (
        settings.two_buttons,
        settings.two_buttons && device.is_pointer(),
    );
    *prompts = Prompts {
        hint: if two_buttons {
            (&[Action::Left, Action::Right], "hint-turn")
        } else {
            (DIRECTIONS, "hint-steer")
        },
        pointer_hint: Some(if two_buttons {
            (["gesture-tap", "gesture-click"], "hint-turn")
        } else {
            (["gesture-swipe", "gesture-drag"], "hint-steer")
        }),
        how_to_start: Phrase::from(match *device {
            _ if mode.play.turns => "start-by-turns",
            _ if taps_to_turn => "start-by-button",
            LastDevice::Touch => "start-by-swipe",
            LastDevice::Mouse => "start-by-drag",
            _ => "start-by-direction",
        }),
        buttons: match mode.play.buttons || settings.arrows || taps_to_turn {
            has_arrows if mode.play.turns && (has_arrows || device.is_pointer()) => {
                let undo = vec![(Action::Undo, Icon::Picture("editor/undo"))];
                let line = |middle| vec![sideways[0], arrow(middle), sideways[1]];
                match two_buttons {
                    true => vec![undo, line(Direction::Up)],
                    false => vec![undo, vec![arrow(Direction::Up)], line(Direction::Down)],
                }
            }
            false => Vec::new(),
            true if two_buttons => vec![sideways],
            true => vec![
                vec![arrow(Direction::Up)],
                sideways,
                vec![arrow(Direction::Down)],
            ],
        },
        crash: "story-wall",
    };
}
