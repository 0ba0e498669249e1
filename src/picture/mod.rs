//! The drawings in `assets/pictures/`, and those that the game puts together from them.
//!
//! A [`Picture`] is a list of outlines, which `build/svg.rs` takes from an SVG file. It becomes an
//! `Image` only when a [`Painter`] is told how large it is shown, so it is sharp at any size.

mod painter;
mod raster;

use std::{borrow::Cow, hash::BuildHasher, sync::Arc};

use bevy::{platform::hash::FixedHasher, prelude::*};
use zeno::{Cap, Command, Fill, Join, PathData};

pub(crate) use self::painter::{Painter, plugin};

/// The name, the width and the shapes of each file in `assets/pictures/`, from the build script.
static SHIPPED: &[(&str, f32, &[Shape])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

/// The colour of the line that [`Picture::outlined`] adds.
const OUTLINE_COLOUR: [u8; 3] = [0x14, 0x18, 0x1d];
/// A shape with no more alpha than this is a shadow or a wash, and gets no such line.
const FAINT_ALPHA: u8 = 160;

/// A drawing that has no size in pixels yet. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    width: f32,
    /// Its shapes, from back to front.
    shapes: Arc<[Shape]>,
    /// A hash of the shapes, which is the same for pictures that look the same.
    key: u64,
}

/// One outline of a picture, filled or stroked in one colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    /// The outline, in SVG's notation for paths.
    outline: Cow<'static, str>,
    pen: Pen,
    /// Its red, green and blue. `None` is the file's `currentColor`, which [`Picture::tinted`]
    /// sets.
    colour: Option<[u8; 3]>,
    alpha: u8,
    /// The outline is scaled by this, and then moved by `offset`.
    scale: f32,
    offset: Vec2,
}

/// How an outline is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pen {
    Fill(Fill),
    Stroke { width: u32, cap: Cap, join: Join },
}

/// An outline that is so short that a round stroke makes a dot of it.
pub(crate) fn dot(at: Vec2) -> String {
    format!("M{:.0} {:.0}h1", at.x, at.y)
}

impl Shape {
    /// A shape of an SVG file. The code that the build script writes calls this.
    const fn shipped(outline: &'static str, pen: Pen, colour: Option<[u8; 3]>, alpha: u8) -> Self {
        Self {
            outline: Cow::Borrowed(outline),
            pen,
            colour,
            alpha,
            scale: 1.0,
            offset: Vec2::ZERO,
        }
    }

    fn new(outline: String, pen: Pen, colour: Color) -> Self {
        let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
        Self {
            outline: Cow::Owned(outline),
            pen,
            colour: Some([red, green, blue]),
            alpha,
            scale: 1.0,
            offset: Vec2::ZERO,
        }
    }

    /// The inside of an outline.
    pub fn filled(outline: String, colour: Color) -> Self {
        Self::new(outline, Pen::Fill(Fill::NonZero), colour)
    }

    /// A line along an outline, with round ends and corners.
    pub fn round_stroke(outline: String, width: f32, colour: Color) -> Self {
        Self::new(outline, Pen::round(width as u32), colour)
    }

    /// A line along an outline, with square ends and sharp corners.
    pub fn square_stroke(outline: String, width: f32, colour: Color) -> Self {
        let pen = Pen::Stroke {
            width: width as u32,
            cap: Cap::Square,
            join: Join::Miter,
        };
        Self::new(outline, pen, colour)
    }

    /// A dark stroke that reaches this far out from under the shape.
    fn border(&self, reach: f32) -> Self {
        let own_width = match self.pen {
            Pen::Stroke { width, .. } => width,
            Pen::Fill(_) => 0,
        };
        Self {
            pen: Pen::round(own_width + (2.0 * reach / self.scale) as u32),
            colour: Some(OUTLINE_COLOUR),
            alpha: u8::MAX,
            ..self.clone()
        }
    }
}

impl Pen {
    fn round(width: u32) -> Self {
        Self::Stroke {
            width,
            cap: Cap::Round,
            join: Join::Round,
        }
    }
}

impl Picture {
    /// The height of every picture, in the units of its outlines.
    pub const HEIGHT: f32 = 1000.0;

    /// A picture of these shapes, from back to front.
    pub fn new(width: f32, shapes: impl IntoIterator<Item = Shape>) -> Self {
        let shapes: Arc<[Shape]> = shapes.into_iter().collect();
        Self {
            width,
            key: hash_shapes(&shapes),
            shapes,
        }
    }

    /// The picture with a name such as `"foods/apple"`, if there is such a file.
    pub fn find(name: &str) -> Option<Self> {
        let &(_, width, shapes) = SHIPPED.iter().find(|(shipped, ..)| *shipped == name)?;
        Some(Self::new(width, shapes.iter().cloned()))
    }

    /// The picture with this name. It panics if Coil ships no such file.
    pub fn named(name: &str) -> Self {
        Self::find(name).unwrap_or_else(|| panic!("assets/pictures/{name}.svg is missing"))
    }

    /// Gives this colour to the shapes that the file has left in `currentColor`.
    pub fn tinted(self, tint: Color) -> Self {
        let tint = tint.to_srgba().to_u8_array_no_alpha();
        let shapes = self.shapes.iter().map(|shape| Shape {
            colour: shape.colour.or(Some(tint)),
            ..shape.clone()
        });
        Self::new(self.width, shapes)
    }

    /// Adds a dark line of this width around the picture, but not around its shadows and washes.
    pub fn outlined(&self, width: f32) -> Self {
        let mut shapes = Vec::new();
        for shape in self.shapes.as_ref() {
            if shape.alpha > FAINT_ALPHA {
                shapes.push(shape.border(width));
            }
        }
        shapes.extend_from_slice(&self.shapes);
        Self::new(self.width, shapes)
    }

    /// Lays another picture over this one, with its middle at this point and scaled to this height.
    pub fn with(self, top: &Self, middle: Vec2, height: f32) -> Self {
        let scale = height / Self::HEIGHT;
        let corner = middle - top.size() * scale / 2.0;

        let below = self.shapes.iter().cloned();
        let above = top.shapes.iter().map(|shape| Shape {
            scale: shape.scale * scale,
            offset: shape.offset * scale + corner,
            ..shape.clone()
        });
        Self::new(self.width, below.chain(above))
    }

    /// Sets several square pictures side by side.
    pub fn row(pictures: &[Self]) -> Self {
        let mut row = Self::new(pictures.len() as f32 * Self::HEIGHT, []);
        for (index, picture) in pictures.iter().enumerate() {
            let middle = Vec2::new(index as f32 + 0.5, 0.5) * Self::HEIGHT;
            row = row.with(picture, middle, Self::HEIGHT);
        }
        row
    }

    /// Sets this picture in the middle of a clear one, of whose height it takes this share.
    pub fn framed(&self, aspect_ratio: f32, share: f32) -> Self {
        let frame = Self::new(aspect_ratio * Self::HEIGHT, []);
        let middle = frame.size() / 2.0;
        frame.with(self, middle, share * Self::HEIGHT)
    }

    /// A part of this picture, given in shares of its size, enlarged to be a picture of its own.
    pub fn cropped(&self, part: Rect) -> Self {
        let size = self.size() / part.height();
        let frame = Self::new(size.x * part.width(), []);
        let middle = frame.size() / 2.0 + (0.5 - part.center()) * size;
        frame.with(self, middle, size.y)
    }

    /// Leaves out each shape that starts outside a part of this picture, given in shares of its
    /// size. Only an image's edge cuts a shape off, so a cropped picture needs this before it is
    /// laid over another.
    pub fn only_within(&self, part: Rect) -> Self {
        let starts_within = |shape: &&Shape| {
            let Some(Command::MoveTo(start)) = shape.outline.as_ref().commands().next() else {
                return false;
            };
            // A shape that starts on the line between two parts belongs to the second.
            let start = Vec2::new(start.x, start.y) * shape.scale + shape.offset + 1.0;
            part.contains(start / self.size())
        };
        Self::new(
            self.width,
            self.shapes.iter().filter(starts_within).cloned(),
        )
    }

    /// This picture turned half way round.
    pub fn upside_down(&self) -> Self {
        Self::new(self.width, []).with(self, self.size() / 2.0, -Self::HEIGHT)
    }

    /// This picture in dull greys, as a prize is shown that has yet to be won.
    pub fn greyed(&self) -> Self {
        let shapes = self.shapes.iter().map(|shape| {
            let [red, green, blue] = shape.colour.unwrap_or_default().map(u16::from);
            let grey = (red + green + blue) / 7 + 50;
            Shape {
                colour: Some([grey as u8; 3]),
                ..shape.clone()
            }
        });
        Self::new(self.width, shapes)
    }

    /// The width and the height, in the units of the outlines.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, Self::HEIGHT)
    }
}

fn hash_shapes(shapes: &[Shape]) -> u64 {
    let mut hashed = Vec::with_capacity(shapes.len());
    for shape in shapes {
        // An `f32` has no hash, but its bits do.
        let placement = [shape.offset.x, shape.offset.y, shape.scale].map(f32::to_bits);
        hashed.push((&shape.outline, shape.colour, shape.alpha, placement));
    }
    FixedHasher.hash_one(hashed)
}
