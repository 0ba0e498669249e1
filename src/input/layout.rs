//! What the letter keys type. The desktop cannot be asked, so this is learnt from the keys pressed.

use bevy::prelude::{KeyCode::*, *};

const KEYS: [KeyCode; 30] = [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, //
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, //
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];

/// QWERTY, AZERTY, QWERTZ, Dvorak and Colemak. One key that tells them apart gives away the rest.
const COMMON: [&str; 5] = [
    "qwertyuiopasdfghjkl;zxcvbnm,./",
    "azertyuiopqsdfghjklmwxcvbn,;:!",
    "qwertzuiopasdfghjklöyxcvbnm,.-",
    "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    "qwfpgjluy;arstdhneiozxcvbkm,./",
];
/// What these keys type on some layout with no Shift held.
const PUNCTUATION: &str = ",.;'/-";
const LAST_LATIN_LETTER: char = '\u{24f}';

/// A character for each of the three rows' keys.
#[derive(Clone, PartialEq)]
pub(crate) struct KeyboardLayout(Vec<char>);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self(COMMON[0].chars().collect())
    }
}

impl KeyboardLayout {
    pub fn from_stored(stored: Option<&str>) -> Self {
        let whole = stored.filter(|stored| stored.chars().count() == KEYS.len());
        whole.map_or_else(default, |stored| Self(stored.chars().collect()))
    }

    /// From the engine's name for each key, and what that key types.
    #[cfg(target_arch = "wasm32")]
    pub fn from_names<'a>(keys: impl Iterator<Item = (&'a String, &'a String)>) -> Self {
        use bevy::reflect::enums::Enum;
        let mut layout = Self::default();
        for (name, text) in keys {
            if let Some(place) = KEYS.iter().position(|key| key.variant_name() == name) {
                layout.0[place] = Self::label(place, text).unwrap_or(layout.0[place]);
            }
        }
        layout
    }

    pub fn to_stored(&self) -> Option<String> {
        (*self != Self::default()).then(|| self.0.iter().collect())
    }

    pub fn character(&self, key: KeyCode) -> Option<char> {
        KEYS.iter()
            .position(|&own| own == key)
            .map(|place| self.0[place])
    }

    /// The key that types what this one does on QWERTY.
    pub fn counterpart(&self, qwerty_key: KeyCode) -> KeyCode {
        let wanted = Self::default().character(qwerty_key);
        KEYS.into_iter()
            .find(|&key| self.character(key) == wanted)
            .unwrap_or(qwerty_key)
    }

    /// The layout in view of a key having typed this text, if that is news.
    pub fn having_seen(&self, key: KeyCode, text: &str) -> Option<Self> {
        let place = KEYS.iter().position(|&own| own == key)?;
        let typed = Self::label(place, text).filter(|&typed| typed != self.0[place])?;
        let mut common = COMMON.iter().map(|layout| Self::from_stored(Some(layout)));
        common.find(|layout| layout.0[place] == typed).or_else(|| {
            let mut layout = self.clone();
            match layout.0.iter().position(|&other| other == typed) {
                Some(other) => layout.0.swap(place, other),
                None => layout.0[place] = typed,
            }
            Some(layout)
        })
    }

    fn label(place: usize, text: &str) -> Option<char> {
        match text.to_lowercase().parse::<char>().ok()? {
            // Keyboards for other alphabets have QWERTY's letters printed on them too.
            letter if letter.is_alphabetic() && letter > LAST_LATIN_LETTER => {
                COMMON[0].chars().nth(place)
            }
            typed => {
                Some(typed).filter(|&typed| typed.is_alphabetic() || PUNCTUATION.contains(typed))
            }
        }
    }
}
