//! What keys and pad buttons are called.

use bevy::{prelude::*, reflect::enums::Enum};
use coil_rules::localization::{Phrase, phrase, verbatim};

use crate::input::{Action, Bindings, Cluster, LastDevice};

/// The signs that are printed on keys, by the engine's names for those keys.
const SIGNS: [(&str, &str); 14] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "<"),
    ("Quote", "'"),
    ("Add", "+"),
    ("Subtract", "−"),
    ("Multiply", "×"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("Comma", ","),
];

/// The arrow for each direction's key, by the engine's name, in the order that hints list them.
const ARROWS: [(&str, char); 4] = [("Up", '↑'), ("Left", '←'), ("Down", '↓'), ("Right", '→')];

/// Names a group of four steering keys, such as "WASD", or "ZQSD" on a French keyboard.
pub(super) fn cluster(cluster: Cluster, bindings: &Bindings) -> Phrase {
    if matches!(cluster, Cluster::Arrows) {
        return "arrow-keys".into();
    }
    let [up, right, down, left] = cluster.keys();
    let letters: String = [up, left, down, right]
        .into_iter()
        .filter_map(|key| bindings.layout.character(key))
        .collect();
    verbatim(letters.to_uppercase())
}

/// Names a key by what is printed on it.
pub(super) fn key(key: KeyCode, bindings: &Bindings) -> Phrase {
    if let Some(character) = bindings.layout.character(key) {
        return verbatim(character.to_uppercase());
    }
    let name = key.variant_name();
    match name.strip_prefix("Numpad") {
        Some(rest) => phrase!("key.Numpad", key = named(rest)),
        None => named(name.trim_start_matches("Digit").trim_start_matches("Arrow")),
    }
}

/// Turns the engine's name for a key into its translation or its sign, if it has either.
fn named(name: &str) -> Phrase {
    if let Some(translated) = Phrase::known(format!("key.{name}")) {
        return translated;
    }
    match SIGNS.iter().find(|(key, _)| *key == name) {
        Some((_, sign)) => verbatim(sign),
        None => verbatim(name),
    }
}

/// Names a pad's button by its label on the commonest pads.
pub(super) fn pad_button(button: GamepadButton) -> Phrase {
    named(match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        ref other => other.variant_name().trim_start_matches("DPad"),
    })
}

/// Names what to press for these actions. It gives `None` on a device that points instead.
pub(super) fn controls(
    actions: &[Action],
    bindings: &Bindings,
    device: LastDevice,
) -> Option<Phrase> {
    let rows = actions.iter().filter_map(|&action| bindings.row(action));
    let names: Vec<Phrase> = match device {
        LastDevice::Keyboard => rows.map(|row| key(row.keys[0], bindings)).collect(),
        LastDevice::Pad(_) => rows.map(|row| pad_button(row.button)).collect(),
        LastDevice::Mouse | LastDevice::Touch => return None,
    };

    let are_all_four_arrows = names == ARROWS.map(|(name, _)| named(name));
    if !are_all_four_arrows {
        Some(Phrase::list("list-keys", names.into_iter().map(as_arrow)))
    } else if device == LastDevice::Keyboard {
        Some("arrow-keys".into())
    } else {
        Some("d-pad".into())
    }
}

/// Replaces a direction's name with its arrow, since the word would crowd a phone's line of hints.
fn as_arrow(name: Phrase) -> Phrase {
    for (direction, arrow) in ARROWS {
        if named(direction) == name {
            return verbatim(arrow);
        }
    }
    name
}
