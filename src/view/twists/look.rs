//! The types and helpers that each twist's file of looks is written with. Those files import all of
//! this one, so it also passes on Bevy's prelude.

use std::f32::consts::TAU;

pub(super) use bevy::prelude::*;

pub(super) use crate::{
    picture::Picture,
    view::{things::CustomPicture, thumbnail::Scene},
};
use crate::{
    picture::{Shape, dot},
    view::colours::rgb,
};

/// The middle of a square picture.
pub(super) const MIDDLE: Vec2 = Vec2::splat(Picture::HEIGHT / 2.0);
/// The colour of the first pair of warps or portals.
pub(super) const WARP_BLUE: u32 = 0x5fc4ff;

/// How one twist looks and sounds.
pub(super) struct TwistLook {
    /// The name of the twist, as its rules and the mode files have it.
    pub name: &'static str,
    /// Makes the picture that stands for the twist in menus.
    pub icon: fn() -> Picture,
    /// The twist at work, as its card shows it.
    pub scene: Scene,
    /// An effect for each moment that the twist's rules announce.
    pub moments: &'static [MomentEffect],
    /// Adds the twist's own systems, if it shows more than its files in `assets/pictures/things/`.
    pub plugin: Option<fn(&mut App)>,
}

/// The twists' own systems. They run before things are drawn, so a [`CustomPicture`] shows at once.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawingTwists;

/// What is heard and seen when a twist's rules announce a moment.
pub(super) struct MomentEffect {
    /// The name that the rules announce.
    pub moment: &'static str,
    pub sound: &'static [ScaleNote],
    pub flash: Option<Flash>,
}

/// A picture that swells on a cell for a moment.
#[derive(Clone, Copy)]
pub(super) struct Flash {
    /// The name of the picture in `assets/pictures/`.
    pub picture: &'static str,
    /// The height that it swells to, in cells.
    pub size: f32,
}

impl MomentEffect {
    /// An effect that is only heard.
    pub const fn sound(moment: &'static str, sound: &'static [ScaleNote]) -> Self {
        Self {
            moment,
            sound,
            flash: None,
        }
    }

    /// Adds a picture that swells to this many cells.
    pub const fn with_flash(self, picture: &'static str, size: f32) -> Self {
        Self {
            flash: Some(Flash { picture, size }),
            ..self
        }
    }

    /// Adds a ring that swells to this many cells.
    pub const fn with_ring(self, size: f32) -> Self {
        self.with_flash("effects/ring", size)
    }
}

/// One note of a twist's sound. `audio` turns it into a note that it can play.
#[derive(Clone, Copy)]
pub(crate) struct ScaleNote {
    /// Its pitch, in steps of the game's scale above middle C.
    pub step: i32,
    /// When it starts, in seconds from the start of the sound.
    pub start: f32,
    /// How long it lasts.
    pub seconds: f32,
    /// The semitones by which it slides over its length.
    pub slide: f32,
    /// How many overtones it has, from 0 for a pure tone to about 3 for a rasp.
    pub brightness: f32,
    /// How loud it is, from 0 to 1.
    pub gain: f32,
}

/// A note that is `step` steps above middle C, and lasts from `start` for so many `seconds`.
pub(super) const fn note(step: i32, start: f32, seconds: f32) -> ScaleNote {
    ScaleNote {
        step,
        start,
        seconds,
        slide: 0.0,
        brightness: 0.6,
        gain: 0.18,
    }
}

impl ScaleNote {
    /// Makes the note slide up by so many semitones, or down if that is negative.
    pub(super) const fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    /// Makes the note louder, and a rasp.
    pub(super) const fn rough(self) -> Self {
        Self {
            brightness: 3.0,
            gain: 1.5 * self.gain,
            ..self
        }
    }

    /// Makes the note quieter, and nearly pure.
    pub(super) const fn soft(self) -> Self {
        Self {
            brightness: 0.2,
            gain: 0.5 * self.gain,
            ..self
        }
    }
}

/// A point on a circle around the middle of a picture, so many turns clockwise from its top.
pub(super) fn on_circle(turns: f32, radius: f32) -> Vec2 {
    MIDDLE + Vec2::from_angle((turns - 0.25) * TAU) * radius
}

/// The picture of this name, marked as belonging to one of several pairs, such as a lock and its
/// key.
///
/// Pairs differ in colour, and in their number of dots. Pair 0 has `first_colour` and no dot.
pub(super) fn pair_picture(name: &str, pair: u32, first_colour: u32) -> Picture {
    const DOTS_IN_RING: u32 = 12;

    let mut outline = String::new();
    for index in 0..pair.min(DOTS_IN_RING) {
        outline += &dot(on_circle(0.12 + index as f32 / DOTS_IN_RING as f32, 410.0));
    }
    let rims = Shape::round_stroke(outline.clone(), 180.0, Color::BLACK);
    let middles = Shape::round_stroke(outline, 120.0, Color::WHITE);
    let dots = Picture::new(Picture::HEIGHT, [rims, middles]);

    let colours = [
        first_colour,
        0xff85d4,
        0x7fe05a,
        0xf6f8f4,
        0xff8a3a,
        0xac88ff,
    ];
    let colour = rgb(colours[pair as usize % colours.len()]);
    let picture = Picture::named(name).tinted(colour);
    picture.with(&dots, MIDDLE, Picture::HEIGHT)
}
