//! What keys and pad buttons are called.

use bevy::{prelude::*, reflect::enums::Enum};
use coil_rules::localization::{Phrase, phrase, verbatim};

use crate::input::{Action, Bindings, Cluster, LastDevice};

/// By the engine's names for their keys.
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

/// Such as "WASD", or "ZQSD" on a French keyboard.
pub(super) fn cluster(cluster: Cluster, bindings: &Bindings) -> Phrase {
    let [up, right, down, left] = cluster.keys();
    let letters = [up, left, down, right].map(|key| bindings.layout.character(key));
    match cluster {
        Cluster::Arrows => "arrow-keys".into(),
        _ => verbatim(String::from_iter(letters.into_iter().flatten()).to_uppercase()),
    }
}

/// By what is printed on it.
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

fn named(name: &str) -> Phrase {
    let sign = SIGNS
        .iter()
        .find(|(own, _)| *own == name)
        .map_or(name, |(_, sign)| sign);
    Phrase::known(format!("key.{name}")).unwrap_or_else(|| verbatim(sign))
}

/// By the labels of the commonest pads.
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

/// What to press for these actions, or `None` on a device that points instead.
pub(super) fn controls(
    actions: &[Action],
    bindings: &Bindings,
    device: LastDevice,
) -> Option<Phrase> {
    let rows = actions.iter().filter_map(|&action| bindings.row(action));
    let (names, all_four): (Vec<Phrase>, _) = match device {
        LastDevice::Keyboard => (
            rows.map(|row| key(row.keys[0], bindings)).collect(),
            "arrow-keys",
        ),
        LastDevice::Pad(_) => (rows.map(|row| pad_button(row.button)).collect(), "d-pad"),
        LastDevice::Mouse | LastDevice::Touch => return None,
    };
    let arrows = [("Up", '↑'), ("Left", '←'), ("Down", '↓'), ("Right", '→')];
    if names == arrows.map(|(name, _)| named(name)) {
        return Some(all_four.into());
    }
    // Their words would crowd a phone's line of hints.
    let as_arrow = |name| {
        let arrow = arrows.iter().find(|(own, _)| named(own) == name);
        arrow.map_or(name, |(_, arrow)| verbatim(arrow))
    };
    Some(Phrase::list("list-keys", names.into_iter().map(as_arrow)))
}
