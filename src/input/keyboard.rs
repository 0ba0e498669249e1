//! Reads keys by their position, in the order they were pressed.

use bevy::{
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{Action, Bindings, Control, Elsewhere, Inbox, Input, LastDevice, Letter, Reading};
use crate::grid::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(Reading::Devices));
}

/// Four keys that one player steers with when several share the keyboard.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cluster {
    Arrows,
    Wasd,
    Ijkl,
}

impl Cluster {
    pub const ALL: [Self; 3] = [Self::Arrows, Self::Wasd, Self::Ijkl];

    pub fn direction(self, key: KeyCode) -> Option<Direction> {
        use KeyCode::*;
        let clockwise = match self {
            Self::Arrows => [ArrowUp, ArrowRight, ArrowDown, ArrowLeft],
            Self::Wasd => [KeyW, KeyD, KeyS, KeyA],
            Self::Ijkl => [KeyI, KeyL, KeyK, KeyJ],
        };
        clockwise.iter().position(|&own| own == key).map(|place| Direction::ALL[place])
    }
}

// From the messages, because `ButtonInput` loses the order within a frame.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut modifiers: Local<Vec<KeyCode>>,
    bindings: Res<Bindings>,
    elsewhere: Res<Elsewhere>,
    mut device: ResMut<LastDevice>,
    mut inbox: ResMut<Inbox>,
) {
    use KeyCode::*;
    for key in keys.read() {
        let code = key.key_code;
        if matches!(code, ControlLeft | ControlRight | SuperLeft | SuperRight | AltLeft | AltRight)
        {
            modifiers.retain(|&held| held != code);
            modifiers.extend(key.state.is_pressed().then_some(code));
        } else if key.state.is_pressed() && !elsewhere.keyboard {
            // With a modifier it is a shortcut of the system or the browser, such as Ctrl+R.
            let action = match (modifiers.is_empty(), code) {
                (true, _) => bindings.action(Control::Key(code)),
                (false, KeyV) => Some(Action::Paste),
                (false, _) => continue,
            };
            device.set_if_neq(LastDevice::Keyboard);
            inbox.0.push(Letter::Input(Input {
                repeat: key.repeat,
                ..Input::new(Control::Key(code), action)
            }));
        }
    }
    // The release of Alt in Alt+Tab goes to the other window.
    if focus_lost.read().count() > 0 {
        modifiers.clear();
    }
}
