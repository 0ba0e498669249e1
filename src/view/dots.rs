//! Draws dots of any colour, such as sparks or a pilot's path, with one picture of a white disc.

use bevy::prelude::*;

use super::{pictures::BoardPicture, quads::Quad};
use crate::picture::Picture;

/// The share of its picture's height that the disc's radius takes. A margin keeps its edge smooth.
const RADIUS_IN_PICTURE: f32 = 0.4;
const DISC: &str = "effects/disc";

/// The picture for a mesh of dots that have about this radius, in cells.
pub(super) fn dot_picture(radius: f32) -> BoardPicture {
    BoardPicture::new(Picture::named(DISC), radius / RADIUS_IN_PICTURE)
}

/// The picture of one cell, with a dot of this radius in its middle.
pub(super) fn dot_on_cell(radius: f32) -> Picture {
    Picture::named(DISC).framed(1.0, radius / RADIUS_IN_PICTURE)
}

/// The quad of a dot around a point of the world.
pub(super) fn dot(at: Vec2, radius: f32, colour: Color) -> Quad {
    Quad::picture(at, radius / RADIUS_IN_PICTURE).coloured(colour)
}
