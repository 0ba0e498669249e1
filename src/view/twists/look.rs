//! What each twist's file of looks is made of.

use std::f32::consts::TAU;

pub(super) use bevy::prelude::*;

pub(super) use crate::{picture::Picture, view::things::Portrait};
use crate::{picture::Shape, view::colours::rgb};

pub(super) struct TwistLook {
    pub name: &'static str,
    pub icon: fn() -> Picture,
    pub moments: &'static [Flourish],
    /// Draws what takes more than its kind's file in `assets/pictures/things/`.
    pub plugin: fn(&mut App),
}

/// The systems that give things a [`Portrait`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Portraying;

/// What is heard and seen at a moment that a twist's rules announce.
pub(super) struct Flourish {
    pub moment: &'static str,
    pub sound: &'static [Chirp],
    /// A picture, and the cells across that it swells to.
    pub flash: Option<(&'static str, f32)>,
}

impl Flourish {
    pub const fn sound(moment: &'static str, sound: &'static [Chirp]) -> Self {
        Self {
            moment,
            sound,
            flash: None,
        }
    }

    pub const fn with_ring(self, size: f32) -> Self {
        Self {
            flash: Some(("effects/ring", size)),
            ..self
        }
    }
}

/// A note of the game's scale. `audio/synth.rs` explains the fields.
#[derive(Clone, Copy)]
pub(crate) struct Chirp {
    pub step: i32,
    pub start: f32,
    pub seconds: f32,
    pub slide: f32,
    pub edge: f32,
    pub gain: f32,
}

/// So many steps up from middle C.
pub(super) const fn note(step: i32, start: f32, seconds: f32) -> Chirp {
    Chirp {
        step,
        start,
        seconds,
        slide: 0.0,
        edge: 0.6,
        gain: 0.18,
    }
}

impl Chirp {
    pub(super) const fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub(super) const fn rough(self) -> Self {
        Self {
            edge: 3.0,
            gain: 1.5 * self.gain,
            ..self
        }
    }

    pub(super) const fn soft(self) -> Self {
        Self {
            edge: 0.2,
            gain: 0.5 * self.gain,
            ..self
        }
    }
}

pub(super) const MIDDLE: Vec2 = Vec2::splat(Picture::HEIGHT / 2.0);

/// A point so far round a circle about the middle of a picture, clockwise from the top.
pub(super) fn on_circle(turns: f32, radius: f32) -> Vec2 {
    MIDDLE + Vec2::from_angle((turns - 0.25) * TAU) * radius
}

/// Tells pairs apart, by colour and by a number of dots. The first pair has `usual` and none.
pub(super) fn of_pair(picture: &str, pair: u32, usual: u32) -> Picture {
    let colours = [usual, 0xff85d4, 0x7fe05a, 0xf6f8f4, 0xff8a3a, 0xac88ff];
    let dots = (0..pair).map(|dot| on_circle(0.12 + dot as f32 / 12.0, 410.0));
    let dots = String::from_iter(dots.map(|at| format!("M{:.0} {:.0}h1", at.x, at.y)));
    let dots = [(180.0, Color::BLACK), (120.0, Color::WHITE)]
        .map(|(size, colour)| Shape::stroked(dots.clone(), size, true, colour));
    let picture = Picture::named(picture).tinted(rgb(colours[pair as usize % colours.len()]));
    picture.with(
        &Picture::new(Picture::HEIGHT, dots),
        MIDDLE,
        Picture::HEIGHT,
    )
}

/// With an apple in it.
pub(super) fn around_food(picture: Picture) -> Picture {
    picture.with(
        &Picture::named("foods/apple").tinted(rgb(0xff6b5e)),
        MIDDLE,
        680.0,
    )
}
