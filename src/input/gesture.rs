//! What a pointer can aim at, and what it or typing means beyond a press.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::Action;

/// Marks a UI node that can be pointed at.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    /// Acts like a key, as soon as it is touched.
    Button(Action),
    /// A menu item, or with a `step` one of its arrows. Acts on release, since a drag scrolls.
    Item {
        index: usize,
        step: i32,
    },
    Slider,
    /// Takes strokes as they are.
    Canvas,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Hover {
        index: usize,
    },
    Choose {
        index: usize,
        step: i32,
    },
    Scroll {
        pixels: f32,
    },
    /// From 0 at the slider's left end to 1 at its right.
    Slide {
        fraction: f32,
    },
    /// On a canvas, in the window's logical pixels. With no phase, the mouse only hovers.
    Draw {
        at: Vec2,
        phase: Option<TouchPhase>,
    },
    Type(char),
    Erase,
}
