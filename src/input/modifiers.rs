//! Tracks whether Ctrl, Alt or Cmd is held, even when the window never hears of its release.
//!
//! The release of Ctrl in Ctrl+T goes to the new tab, and that of Cmd in a screenshot goes nowhere.
//! A game that missed it would take every later key for a shortcut.

use bevy::{
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::WindowFocused,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent::ModifiersChanged, keyboard::ModifiersState};

use super::{Reading, keyboard::read_keys};

/// Shift is not among these, since it only changes a letter's case.
const MODIFIER_KEYS: [KeyCode; 6] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
    KeyCode::AltLeft,
    KeyCode::AltRight,
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldModifiers>();
    // The window's plugin adds this message too, but a test may run without a window.
    app.add_message::<RawWinitWindowEvent>();
    app.add_systems(
        PreUpdate,
        forget_lost_modifiers
            .in_set(Reading::Devices)
            .before(read_keys),
    );
}

/// The modifier keys that are down, as of the key that is being read.
#[derive(Resource, Clone, Default)]
pub(super) struct HeldModifiers {
    keys: Vec<KeyCode>,
    /// Whether all of them are up by the end of this frame, whatever the keys' own messages say.
    are_up_after_frame: bool,
}

impl HeldModifiers {
    pub fn is_modifier(key: &KeyboardInput) -> bool {
        MODIFIER_KEYS.contains(&key.key_code)
    }

    /// Notes that a modifier key has gone down or up.
    pub fn update(&mut self, key: &KeyboardInput) {
        self.keys.retain(|&held| held != key.key_code);
        if key.state.is_pressed() {
            self.keys.push(key.key_code);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn has_alt(&self) -> bool {
        self.keys.contains(&KeyCode::AltLeft) || self.keys.contains(&KeyCode::AltRight)
    }

    /// Whether a key can type a letter. The right Alt key is AltGr on many layouts, which types
    /// more letters.
    pub fn allow_typing(&self) -> bool {
        self.keys.iter().all(|&held| held == KeyCode::AltRight)
    }
}

/// Lets go of the modifiers when the system says that none is down, or the window's focus changes.
pub(super) fn forget_lost_modifiers(
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: ResMut<HeldModifiers>,
) {
    if modifiers.are_up_after_frame {
        modifiers.keys.clear();
    }

    let has_focus_changed = focus_changes.read().count() + focus_losses.read().count() > 0;
    let mut are_up = has_focus_changed;
    // The system's latest report is better than that guess.
    for raw in raw_events.read() {
        if let ModifiersChanged(report) = raw.event {
            are_up = (report.state() - ModifiersState::SHIFT).is_empty();
        }
    }
    modifiers.are_up_after_frame = are_up;

    // A modifier whose release is among this frame's keys counts as held until that is read.
    let keys_to_come: Vec<KeyCode> = keys.read().map(|key| key.key_code).collect();
    if are_up {
        modifiers.keys.retain(|held| keys_to_come.contains(held));
    }
}
