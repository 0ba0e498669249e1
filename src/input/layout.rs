//! Knows which letter each key types, so that R restarts on any keyboard layout and the hints name
//! the right keys. A desktop cannot be asked for its layout, so it is learnt from the keys pressed.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    Bindings, InputCapture, Reading,
    keyboard::read_keys,
    modifiers::{HeldModifiers, forget_lost_modifiers},
};
use crate::storage::{Settings, Stored};

/// The three rows of letter keys. A `KeyCode` is named for what its key types on QWERTY.
#[rustfmt::skip]
const KEYS: [KeyCode; 30] = [
    KeyCode::KeyQ, KeyCode::KeyW, KeyCode::KeyE, KeyCode::KeyR, KeyCode::KeyT,
    KeyCode::KeyY, KeyCode::KeyU, KeyCode::KeyI, KeyCode::KeyO, KeyCode::KeyP,

    KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::KeyF, KeyCode::KeyG,
    KeyCode::KeyH, KeyCode::KeyJ, KeyCode::KeyK, KeyCode::KeyL, KeyCode::Semicolon,

    KeyCode::KeyZ, KeyCode::KeyX, KeyCode::KeyC, KeyCode::KeyV, KeyCode::KeyB,
    KeyCode::KeyN, KeyCode::KeyM, KeyCode::Comma, KeyCode::Period, KeyCode::Slash,
];

const QWERTY: &str = "qwertyuiopasdfghjkl;zxcvbnm,./";
/// What those keys type on QWERTY, AZERTY, QWERTZ, Dvorak and Colemak. One key that tells these
/// layouts apart gives away all the rest.
const COMMON_LAYOUTS: [&str; 5] = [
    QWERTY,
    "azertyuiopqsdfghjklmwxcvbn,;:!",
    "qwertzuiopasdfghjklöyxcvbnm,.-",
    "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    "qwfpgjluy;arstdhneiozxcvbkm,./",
];
/// The marks that those keys type on some layout with no Shift held.
const PUNCTUATION: &str = ",.;'/-";
const LAST_LATIN_LETTER: char = '\u{24f}';

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        learn_layout
            .in_set(Reading::Devices)
            .after(forget_lost_modifiers)
            .before(read_keys),
    );
}

/// Corrects the layout whenever a key types another letter than it was thought to.
fn learn_layout(
    mut keys: MessageReader<KeyboardInput>,
    modifiers: Res<HeldModifiers>,
    capture: Res<InputCapture>,
    mut bindings: ResMut<Bindings>,
    mut settings: ResMut<Stored<Settings>>,
) {
    // `read_keys` has yet to go through the same keys, so this follows the modifiers on a copy.
    let mut modifiers = modifiers.clone();
    for key in keys.read() {
        if HeldModifiers::is_modifier(key) {
            modifiers.update(key);
            continue;
        }
        // With Alt, a key types something other than its letter.
        if !key.state.is_pressed() || capture.keyboard || modifiers.has_alt() {
            continue;
        }
        if let Key::Character(text) = &key.logical_key
            && let Some(layout) = bindings.layout.corrected_for(key.key_code, text)
        {
            settings.edit(move |settings| settings.keyboard = layout.to_stored());
            *bindings = Bindings::new(&settings);
        }
    }
}

/// The character that each of [`KEYS`] types.
#[derive(Clone, PartialEq)]
pub(crate) struct KeyboardLayout(Vec<char>);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self(QWERTY.chars().collect())
    }
}

impl KeyboardLayout {
    /// Reads the layout from the settings. Anything but one character for each key means QWERTY.
    pub fn from_stored(stored: Option<&str>) -> Self {
        match stored {
            Some(text) if text.chars().count() == KEYS.len() => Self(text.chars().collect()),
            _ => Self::default(),
        }
    }

    /// The layout as the settings store it, which is `None` for QWERTY.
    pub fn to_stored(&self) -> Option<String> {
        if *self == Self::default() {
            return None;
        }
        Some(self.0.iter().collect())
    }

    /// Builds the layout from a browser's list, which pairs the name of each key with what it
    /// types.
    #[cfg(target_arch = "wasm32")]
    pub fn from_names<'a>(keys: impl Iterator<Item = (&'a String, &'a String)>) -> Self {
        use bevy::reflect::enums::Enum;
        let mut layout = Self::default();
        for (name, text) in keys {
            if let Some(index) = KEYS.iter().position(|key| key.variant_name() == name)
                && let Some(label) = label_of(index, text)
            {
                layout.0[index] = label;
            }
        }
        layout
    }

    /// What a key types, if it is in the three rows of letters.
    pub fn character(&self, key: KeyCode) -> Option<char> {
        Some(self.0[index_of(key)?])
    }

    /// The key that types what this one does on QWERTY.
    pub fn counterpart(&self, qwerty_key: KeyCode) -> KeyCode {
        let wanted = Self::default().character(qwerty_key);
        KEYS.into_iter()
            .find(|&key| self.character(key) == wanted)
            .unwrap_or(qwerty_key)
    }

    /// A layout on which this key types this text, or `None` if the present one needs no
    /// correction.
    fn corrected_for(&self, key: KeyCode, text: &str) -> Option<Self> {
        let index = index_of(key)?;
        let typed = label_of(index, text)?;
        if typed == self.0[index] {
            return None;
        }
        for common in COMMON_LAYOUTS {
            let layout = Self(common.chars().collect());
            if layout.0[index] == typed {
                return Some(layout);
            }
        }

        // It is no common layout, so only this key is corrected. No two keys get the same letter.
        let mut layout = self.clone();
        match layout.0.iter().position(|&other| other == typed) {
            Some(other_index) => layout.0.swap(index, other_index),
            None => layout.0[index] = typed,
        }
        Some(layout)
    }
}

fn index_of(key: KeyCode) -> Option<usize> {
    KEYS.iter().position(|&own| own == key)
}

/// The character by which the key of this index is known, given a text that it has typed.
fn label_of(index: usize, text: &str) -> Option<char> {
    let typed: char = text.to_lowercase().parse().ok()?;
    // Keyboards for other alphabets have QWERTY's letters printed on them too.
    if typed.is_alphabetic() && typed > LAST_LATIN_LETTER {
        return QWERTY.chars().nth(index);
    }
    if typed.is_alphabetic() || PUNCTUATION.contains(typed) {
        return Some(typed);
    }
    None
}
