//! The drawings in `assets/pictures/`. They stay outlines until it is known how large they are shown.

mod raster;

use std::{
    borrow::Cow,
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use bevy::{
    ecs::system::SystemParam,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
};
use zeno::{Cap, Fill, Join};

/// Each by its path without the ending, with its width.
static SHIPPED: &[(&str, f32, &[Shape])] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Painted>();
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    width: f32,
    /// From back to front.
    shapes: Arc<[Shape]>,
    /// The same for pictures that look the same.
    key: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    /// In SVG's notation.
    outline: Cow<'static, str>,
    pen: Pen,
    /// `None` is the file's `currentColor`, which [`Picture::tinted`] gives.
    colour: Option<[u8; 3]>,
    alpha: u8,
    scale: f32,
    offset: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pen {
    Fill(Fill),
    Stroke(u32, Cap, Join),
}

impl Shape {
    const fn of(outline: &'static str, pen: Pen, colour: Option<[u8; 3]>, alpha: u8) -> Self {
        Self {
            outline: Cow::Borrowed(outline),
            pen,
            colour,
            alpha,
            scale: 1.0,
            offset: Vec2::ZERO,
        }
    }

    pub fn filled(outline: String, colour: Color) -> Self {
        let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
        let shape = Self::of(
            "",
            Pen::Fill(Fill::NonZero),
            Some([red, green, blue]),
            alpha,
        );
        Self {
            outline: outline.into(),
            ..shape
        }
    }

    pub fn stroked(outline: String, width: f32, is_round: bool, colour: Color) -> Self {
        let (cap, join) = if is_round {
            (Cap::Round, Join::Round)
        } else {
            (Cap::Square, Join::Miter)
        };
        Self {
            pen: Pen::Stroke(width as u32, cap, join),
            ..Self::filled(outline, colour)
        }
    }
}

impl Picture {
    /// Of every picture, in the units of its outlines.
    pub const HEIGHT: f32 = 1000.0;

    pub fn new(width: f32, shapes: impl IntoIterator<Item = Shape>) -> Self {
        let shapes: Arc<[Shape]> = shapes.into_iter().collect();
        let looks = shapes.iter().map(|shape| {
            let place = shape
                .offset
                .extend(shape.scale)
                .to_array()
                .map(f32::to_bits);
            (&shape.outline, shape.colour, shape.alpha, place)
        });
        Self {
            width,
            key: hash(Vec::from_iter(looks)),
            shapes,
        }
    }

    /// The file of a name such as `"foods/apple"`, if there is one.
    pub fn find(name: &str) -> Option<Self> {
        let &(_, width, shapes) = SHIPPED.iter().find(|(own, ..)| *own == name)?;
        Some(Self::new(width, shapes.iter().cloned()))
    }

    /// One that Coil ships.
    pub fn named(name: &str) -> Self {
        Self::find(name).unwrap_or_else(|| panic!("assets/pictures/{name}.svg is missing"))
    }

    pub fn tinted(self, tint: Color) -> Self {
        let tint = tint.to_srgba().to_u8_array_no_alpha();
        let paint = |shape: &Shape| Shape {
            colour: shape.colour.or(Some(tint)),
            ..shape.clone()
        };
        Self::new(self.width, self.shapes.iter().map(paint))
    }

    /// With a dark line of this width around all but its shadows and washes.
    pub fn outlined(&self, width: f32) -> Self {
        let line = |shape: &Shape| {
            let own = if let Pen::Stroke(own, ..) = shape.pen {
                own
            } else {
                0
            };
            let pen = Pen::Stroke(
                own + (2.0 * width / shape.scale) as u32,
                Cap::Round,
                Join::Round,
            );
            Shape {
                pen,
                colour: Some([0x14, 0x18, 0x1d]),
                alpha: u8::MAX,
                ..shape.clone()
            }
        };
        let lines = self
            .shapes
            .iter()
            .filter(|shape| shape.alpha > 160)
            .map(line);
        Self::new(self.width, lines.chain(self.shapes.iter().cloned()))
    }

    /// Lays another picture over this one, with this middle and height.
    pub fn with(self, top: &Self, middle: Vec2, height: f32) -> Self {
        let scale = height / Self::HEIGHT;
        let corner = middle - top.size() * scale / 2.0;
        let place = |shape: &Shape| Shape {
            scale: shape.scale * scale,
            offset: shape.offset * scale + corner,
            ..shape.clone()
        };
        Self::new(
            self.width,
            self.shapes
                .iter()
                .cloned()
                .chain(top.shapes.iter().map(place)),
        )
    }

    /// Several pictures side by side, in a picture as high as one.
    pub fn row(pictures: &[Self]) -> Self {
        let frame = Self::new(pictures.len() as f32 * Self::HEIGHT, []);
        pictures
            .iter()
            .zip(0_u8..)
            .fold(frame, |row, (picture, place)| {
                row.with(
                    picture,
                    Vec2::new(f32::from(place) + 0.5, 0.5) * Self::HEIGHT,
                    Self::HEIGHT,
                )
            })
    }

    /// In the middle of a clear picture of this shape, with this share of its height.
    pub fn framed(&self, aspect_ratio: f32, share: f32) -> Self {
        let frame = Self::new(aspect_ratio * Self::HEIGHT, []);
        let middle = frame.size() / 2.0;
        frame.with(self, middle, share * Self::HEIGHT)
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, Self::HEIGHT)
    }
}

fn hash(value: impl Hash) -> u64 {
    FixedHasher.hash_one(value)
}

/// The images that have been made. It keeps none alive.
#[derive(Resource, Default)]
struct Painted(HashMap<u64, AssetId<Image>>);

#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, Painted>,
}

impl Painter<'_> {
    /// Whether [`paint`](Self::paint) would have no work to do.
    pub fn has(&self, picture: &Picture, height: u32) -> bool {
        self.painted
            .0
            .get(&hash((picture.key, height)))
            .is_some_and(|&id| self.images.contains(id))
    }

    /// An image of the picture that is so many pixels high. All who ask for the same one share it.
    pub fn paint(&mut self, picture: &Picture, height: u32) -> Handle<Image> {
        let key = hash((picture.key, height));
        let known = self
            .painted
            .0
            .get(&key)
            .and_then(|&id| self.images.get_strong_handle(id));
        known.unwrap_or_else(|| {
            self.painted.0.retain(|_, &mut id| self.images.contains(id));
            let image = self.images.add(raster::image(picture, height));
            self.painted.0.insert(key, image.id());
            image
        })
    }
}
