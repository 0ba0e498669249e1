//! Reads keys by their position, in the order they were pressed.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::WindowFocused,
    winit::RawWinitWindowEvent,
};
use coil_rules::grid::Direction;
use serde::{Deserialize, Serialize};
use winit::{event::WindowEvent::ModifiersChanged, keyboard::ModifiersState};

use super::{
    Action, Bindings, Control, Gesture, Input, InputCapture, InputQueue, LastDevice, Queued,
    Reading,
};
use crate::storage::{Settings, Stored};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().add_systems(
        PreUpdate,
        find_lost_releases.pipe(read_keys).in_set(Reading::Devices),
    );
}

/// While this exists, keys that type something do only that.
#[derive(Resource)]
pub(crate) struct TextEntry;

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

    /// In the order of [`Direction::ALL`].
    pub fn keys(self) -> [KeyCode; 4] {
        use KeyCode::*;
        match self {
            Self::Arrows => [ArrowUp, ArrowRight, ArrowDown, ArrowLeft],
            Self::Wasd => [KeyW, KeyD, KeyS, KeyA],
            Self::Ijkl => [KeyI, KeyL, KeyK, KeyJ],
        }
    }

    pub fn direction(self, key: KeyCode) -> Option<Direction> {
        self.keys()
            .iter()
            .position(|&own| own == key)
            .map(|place| Direction::ALL[place])
    }
}

fn is_modifier(key: KeyCode) -> bool {
    use KeyCode::*;
    matches!(
        key,
        ControlLeft | ControlRight | SuperLeft | SuperRight | AltLeft | AltRight
    )
}

fn typed_by(key: &KeyboardInput) -> Option<Gesture> {
    let letter = key.text.as_ref().and_then(|text| text.chars().next_back());
    match key.key_code {
        KeyCode::Backspace => Some(Gesture::Erase),
        _ => letter
            .filter(|letter| !letter.is_control())
            .map(Gesture::Type),
    }
}

/// Says whether no modifier is down by now, whatever the keys have reported. The release of Ctrl in
/// Ctrl+T goes to the new tab, and that of Cmd in a screenshot goes nowhere.
fn find_lost_releases(
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
) -> bool {
    let reports = raw_events.read().filter_map(|raw| match raw.event {
        ModifiersChanged(modifiers) => Some(modifiers.state() - ModifiersState::SHIFT),
        _ => None,
    });
    let has_been_away = focus.read().count() + focus_lost.read().count() > 0;
    reports.last().map_or(has_been_away, |down| down.is_empty())
}

// From the messages, because `ButtonInput` loses the order within a frame.
fn read_keys(
    In(modifiers_are_up): In<bool>,
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: Local<Vec<KeyCode>>,
    (mut bindings, mut settings): (ResMut<Bindings>, ResMut<Stored<Settings>>),
    (capture, entry): (Res<InputCapture>, Option<Res<TextEntry>>),
    mut device: ResMut<LastDevice>,
    mut queue: ResMut<InputQueue>,
) {
    let keys: Vec<_> = keys.read().collect();
    // A modifier whose release is still to come in this frame was rightly held until then.
    modifiers.retain(|&held| !modifiers_are_up || keys.iter().any(|key| key.key_code == held));
    for key in keys {
        let code = key.key_code;
        if is_modifier(code) {
            modifiers.retain(|&held| held != code);
            modifiers.extend(key.state.is_pressed().then_some(code));
        } else if key.state.is_pressed() && !capture.keyboard {
            // With Alt, a key types something else.
            if let Key::Character(text) = &key.logical_key
                && !modifiers
                    .iter()
                    .any(|held| matches!(held, KeyCode::AltLeft | KeyCode::AltRight))
                && let Some(layout) = bindings.layout.having_seen(code, text)
            {
                settings.edit(move |settings| settings.keyboard = layout.to_stored());
                *bindings = Bindings::new(&settings);
            }
            let is_shortcut = modifiers.iter().any(|&held| held != KeyCode::AltRight);
            if let Some(typed) = typed_by(key).filter(|_| entry.is_some() && !is_shortcut) {
                queue.0.push(Queued::Gesture(typed));
                continue;
            }
            // With a modifier it is a shortcut of the system or the browser, such as Ctrl+R.
            let action = match (modifiers.is_empty(), bindings.layout.character(code)) {
                (true, _) => bindings.action(Control::Key(code)),
                (false, Some('v')) => Some(Action::Paste),
                (false, Some('z')) if key.logical_key != Key::Character("Z".into()) => {
                    Some(Action::Undo)
                }
                (false, Some('y' | 'z')) => Some(Action::Redo),
                (false, _) => continue,
            };
            device.set_if_neq(LastDevice::Keyboard);
            queue.0.push(Queued::Input(Input {
                repeat: key.repeat,
                ..Input::new(Control::Key(code), action)
            }));
        }
    }
    if modifiers_are_up {
        modifiers.clear();
    }
}
