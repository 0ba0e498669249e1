//! Every key of a theme file, with its default. The defaults are the theme `meadow`.

use bevy::prelude::*;

use crate::keyfile::{self, FileError, Limits};

#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Default)]
pub(crate) struct Theme {
    #[reflect(@Limits(1, 1))]
    pub format: u32,
    pub style: Style,
    pub floor: Floor,
    pub cell: Color,
    /// The grid's lines, or the checker's other squares.
    pub line: Color,
    pub wall: Color,
    pub snake: Color,
    /// The colour that the body fades to.
    pub tail: Option<Color>,
    pub food: Color,
    pub background: Color,
    pub card: Color,
    pub text: Color,
    pub dim_text: Color,
    pub accent: Color,
    /// The focused menu item, whose text takes the colour of the background.
    pub focus: Color,
}

/// How snakes, food and walls are drawn. The shaders know these by number.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Round,
    Bars,
    Tiles,
    Dots,
    Glyphs,
    Leds,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Floor {
    Checker,
    Grid,
    Plain,
}

impl Theme {
    pub const DEFAULT_NAME: &str = "meadow";

    pub fn parse(file: &str, contents: impl AsRef<[u8]>) -> Result<Self, FileError> {
        keyfile::read(file, contents.as_ref()).map(|(theme, _)| theme)
    }

    /// Whether snakes slide between cells, or step.
    pub fn glides(&self) -> bool {
        matches!(self.style, Style::Round | Style::Bars)
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            format: 1,
            style: Style::Round,
            floor: Floor::Checker,
            cell: Color::srgb_u8(0x1b, 0x32, 0x40),
            line: Color::srgb_u8(0x1e, 0x38, 0x47),
            wall: Color::srgb_u8(0x54, 0x70, 0x7f),
            snake: Color::srgb_u8(0xa6, 0xe8, 0x5c),
            tail: None,
            food: Color::srgb_u8(0xff, 0x6b, 0x5e),
            background: Color::srgb_u8(0x0f, 0x1b, 0x24),
            card: Color::srgb_u8(0x16, 0x28, 0x33),
            text: Color::srgb_u8(0xf2, 0xf6, 0xf0),
            dim_text: Color::srgb_u8(0x93, 0xaa, 0xb5),
            accent: Color::srgb_u8(0xff, 0xcf, 0x5c),
            focus: Color::srgb_u8(0xa6, 0xe8, 0x5c),
        }
    }
}
