//! Every key of a theme file, with its default.

#![expect(missing_docs, reason = "`docs/modes.md` explains each key and value")]

use bevy_color::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::keyfile::{self, FileError, Limits};

#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Default)]
pub struct Theme {
    #[reflect(@Limits(1, 1))]
    pub format: u32,
    pub style: Style,
    pub floor: Floor,
    pub scenery: Scenery,
    /// Keeps the bare shapes and these colours, whatever skin and food the player has chosen.
    pub plain: bool,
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

/// How snakes, food and walls are drawn.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Round,
    Bars,
    Tiles,
    Dots,
    Glyphs,
    Leds,
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Checker,
    Grid,
    Plain,
}

/// The place that the board is. Each but `None` has a sheet in `assets/pictures/scenery/`.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    None,
    Meadow,
    Lagoon,
    Orchard,
    Dusk,
    Frost,
    Orchid,
    Ember,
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

    /// Whether snakes are creatures that wear skins, and walls have depth.
    pub fn is_lively(&self) -> bool {
        self.style == Style::Round && !self.plain
    }

    /// How well a colour stands out from every part of the floor.
    pub fn contrast_of(&self, piece: Color) -> f32 {
        let other_squares = if self.floor == Floor::Checker {
            self.line
        } else {
            self.cell
        };
        contrast(piece, self.cell).min(contrast(piece, other_squares))
    }

    /// The same for the faintest of the snake and the food.
    pub(crate) fn contrast_on_floor(&self) -> f32 {
        let pieces = [self.snake, self.tail.unwrap_or(self.snake), self.food];
        pieces
            .map(|piece| self.contrast_of(piece))
            .into_iter()
            .fold(f32::INFINITY, f32::min)
    }
}

/// The WCAG ratio, which is also how far apart two colours are in greyscale.
fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
    a.max(b) / a.min(b)
}

// A player's file leaves out keys that have these values, so they can never change.
impl Default for Theme {
    fn default() -> Self {
        Self {
            format: 1,
            style: Style::Round,
            floor: Floor::Checker,
            scenery: Scenery::None,
            plain: false,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mode::shipped::THEMES;

    fn shipped() -> impl Iterator<Item = (&'static str, Theme)> {
        THEMES
            .iter()
            .map(|&(name, text)| (name, Theme::parse(name, text).unwrap()))
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_or_better() {
        for (name, theme) in shipped() {
            for ink in [theme.text, theme.dim_text, theme.accent, theme.focus] {
                assert!(
                    contrast(ink, theme.background).min(contrast(ink, theme.card)) >= 4.5,
                    "{name}"
                );
            }
        }
    }

    // They differ from each other by shape, so each need only stand out from the floor.
    #[test]
    fn in_greyscale_snake_food_and_walls_stand_out_from_the_floor() {
        for (name, theme) in shipped() {
            for piece in [theme.snake, theme.tail.unwrap_or(theme.snake), theme.food] {
                assert!(contrast(piece, theme.cell) >= 3.0, "{name}");
            }
            assert!(contrast(theme.wall, theme.cell) >= 2.2, "{name}");
        }
    }

    #[test]
    fn every_theme_file_is_listed_and_each_lively_one_is_a_place_of_its_own() {
        let mut places = Vec::new();
        for (name, theme) in shipped() {
            assert_eq!(theme.is_lively(), theme.scenery != Scenery::None, "{name}");
            assert!(!places.contains(&theme.scenery), "{name}");
            places.extend(theme.is_lively().then_some(theme.scenery));
        }
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes"));
        assert_eq!(files.unwrap().count(), THEMES.len());
    }
}
