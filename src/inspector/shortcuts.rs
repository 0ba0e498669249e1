//! The inspector's keys: F1, Ctrl+Z and Ctrl+Y, and the comma and the full stop for one tick.

use bevy::prelude::*;
use coil_rules::{history::History, mode::Mode};

use super::{Inspector, Request, Requests};
use crate::{
    input::{Action, Control, Input},
    screen::{Screen, Showing},
};

/// The keys that make a shortcut of Z.
const COMMAND_KEYS: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_input);
}

fn answer_input(
    mut input: On<Input>,
    inspector: Res<Inspector>,
    history: Option<Res<History>>,
    keys: Res<ButtonInput<KeyCode>>,
    showing: Showing,
    mode: Res<Mode>,
    mut requests: ResMut<Requests>,
) {
    if input.control == Control::Key(KeyCode::F1) && !input.repeat {
        requests.push(Request::OpenOrClose);
        return;
    }

    // In the menus these keys are the level editor's.
    let has_keys = inspector.is_open && showing.screen() != Screen::Menus;
    let is_with_command = keys.any_pressed(COMMAND_KEYS) || keys.any_just_released(COMMAND_KEYS);
    // The game undoes a turn by playing the presses again, which would lose every edit.
    let has_edits = history.is_some_and(|history| history.has_edits_in_force());
    let undoes_edited_turns = has_edits && mode.play.turns && showing.is_steering();

    let request = match (input.action, input.control) {
        (Some(Action::Undo), _) if has_keys && is_with_command => Request::Undo,
        (Some(Action::Undo), _) if undoes_edited_turns => Request::UndoTurn,
        (Some(Action::Redo), _) if has_keys => Request::Redo,
        (None, Control::Key(KeyCode::Comma)) if has_keys => Request::Back,
        (None, Control::Key(KeyCode::Period)) if has_keys => Request::Forward,
        _ => return,
    };
    requests.push(request);
    input.claim();
}
