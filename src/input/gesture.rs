//! What a pointer can aim at, and the input that is more than a press: pointing, scrolling and
//! typing.

use bevy::{
    input::{keyboard::KeyboardInput, touch::TouchPhase},
    prelude::*,
};

use super::{Action, modifiers::HeldModifiers};

/// Marks a UI node that can be pointed at.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    /// A button that acts like a key, as soon as it is touched.
    Button(Action),
    /// A menu item, or with a `step` other than 0, one of its arrows. It acts on release, since a
    /// drag scrolls.
    Item { index: usize, step: i32 },
    /// A bar that is dragged along.
    Slider,
    /// An area that is drawn on, as the editor's board is.
    Canvas,
}

/// The player has done something that is not a plain press.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// The mouse has moved over this menu item.
    Hover { index: usize },
    /// This menu item, or one of its arrows, has been tapped or clicked.
    Choose { index: usize, step: i32 },
    /// The wheel has turned, or a finger has dragged. A positive number scrolls down.
    Scroll { pixels: f32 },
    /// A slider has been dragged to this place, from 0 at its left end to 1 at its right.
    Slide { fraction: f32 },
    /// A pointer is on a canvas, at this place in the window's logical pixels. With no phase, it
    /// only hovers.
    Draw { at: Vec2, phase: Option<TouchPhase> },
    /// A letter has been typed.
    Type(char),
    /// Backspace has been typed.
    Erase,
}

/// What a key does to the text that is being entered, if anything.
pub(super) fn typed_by(key: &KeyboardInput, modifiers: &HeldModifiers) -> Option<Gesture> {
    if !modifiers.allow_typing() {
        return None;
    }
    if key.key_code == KeyCode::Backspace {
        return Some(Gesture::Erase);
    }
    let letter = key.text.as_ref()?.chars().next_back()?;
    if letter.is_control() {
        return None;
    }
    Some(Gesture::Type(letter))
}
