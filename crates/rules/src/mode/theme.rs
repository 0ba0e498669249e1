//! Defines every key of a theme file, with its default. `docs/modes.md` has more.
//!
//! Files are read by reflection, so each field's name is a key and each variant's name is a value.

use bevy_color::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;

use crate::keyfile::{self, FileError, Limits};

/// The look of the board and the menus, read from a theme file.
///
/// As a resource it holds the theme that is being shown.
#[derive(Resource, Reflect, Clone, Debug, PartialEq)]
#[reflect(Default)]
pub struct Theme {
    /// The version of the file format.
    #[reflect(@Limits(1, 1))]
    pub format: u32,
    /// How snakes, food and walls are drawn.
    pub style: Style,
    /// The pattern of the floor.
    pub floor: Floor,
    /// The board's border, and what lies on its ground.
    pub scenery: Scenery,
    /// Whether to keep the bare shapes and these colours, whatever skin and food have been chosen.
    pub plain: bool,
    /// The colour of the floor.
    pub cell: Color,
    /// The colour of the grid's lines, or of the checker's other squares.
    pub line: Color,
    /// The colour of the walls.
    pub wall: Color,
    /// The colour of the first player's head.
    pub snake: Color,
    /// The colour that the body fades to.
    pub tail: Option<Color>,
    /// The colour of the food.
    pub food: Color,
    /// The colour around the board.
    pub background: Color,
    /// The colour behind notices and buttons.
    pub card: Color,
    /// The colour of ordinary words.
    pub text: Color,
    /// The colour of less important words.
    pub dim_text: Color,
    /// The colour of stressed words.
    pub accent: Color,
    /// The colour of the focused menu item, whose text takes the colour of the background.
    pub focus: Color,
    /// How much the picture moves.
    pub feel: Feel,
}

/// The `[feel]` table: how much the picture moves. None of it changes a run.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feel {
    /// How far a crash shakes the board, in percent of the usual.
    #[reflect(@Limits(0, 400))]
    pub shake: u32,
    /// How much of a tick a snake takes to slide into its next cell, in percent.
    #[reflect(@Limits(0, 100))]
    pub glide: u32,
    /// How many sparks fly at a bite, a crash or a triumph, in percent of the usual.
    #[reflect(@Limits(0, 400))]
    pub sparks: u32,
}

/// How snakes, food and walls are drawn. `snake.wgsl` knows the styles by their numbers.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Rounded shapes that glide.
    Round,
    /// Square bars that glide.
    Bars,
    /// A tile on each cell.
    Tiles,
    /// A dot on each cell.
    Dots,
    /// A character on each cell, as in a terminal.
    Glyphs,
    /// A lamp on each cell.
    Leds,
}

/// The pattern of the floor.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// Squares in two colours.
    Checker,
    /// Lines between the cells.
    Grid,
    /// One colour all over.
    Plain,
}

/// The place that the board is made to look like.
///
/// Each but `None` has a sheet of pictures in `assets/pictures/scenery/`.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its sheet of pictures")]
pub enum Scenery {
    None,
    Meadow,
    Lagoon,
    Orchard,
    Dusk,
    Frost,
    Orchid,
    Ember,
    Beach,
    Spring,
}

impl Theme {
    /// The id of the theme that is used where a mode names none.
    pub const DEFAULT_NAME: &str = "meadow";

    /// Reads a theme file. The name of the `file` is only for the error.
    pub fn parse(file: &str, contents: impl AsRef<[u8]>) -> Result<Self, FileError> {
        let (theme, _) = keyfile::read(file, contents.as_ref())?;
        Ok(theme)
    }

    /// Returns whether a snake is drawn as one smooth shape, and not as a mark on each cell.
    pub fn is_smooth(&self) -> bool {
        matches!(self.style, Style::Round | Style::Bars)
    }

    /// Returns whether snakes slide between cells. Otherwise they jump from one to the next.
    pub fn glides(&self) -> bool {
        self.is_smooth() && self.feel.glide > 0
    }

    /// Returns how far a head is drawn into its cell when this much of a tick has passed. Both go
    /// from 0 to 1.
    pub fn glide_progress(&self, tick_passed: f64) -> f64 {
        if !self.glides() {
            return 1.0;
        }
        let share_of_tick = f64::from(self.feel.glide) / 100.0;
        (tick_passed / share_of_tick).min(1.0)
    }

    /// Returns whether snakes are creatures that wear skins, and walls have depth.
    pub fn is_lively(&self) -> bool {
        self.style == Style::Round && !self.plain
    }

    /// Returns the contrast between a colour and the part of the floor that is most like it.
    pub fn contrast_of(&self, piece: Color) -> f32 {
        let other_squares = if self.floor == Floor::Checker {
            self.line
        } else {
            self.cell
        };
        contrast(piece, self.cell).min(contrast(piece, other_squares))
    }

    /// Returns the lowest [contrast](Self::contrast_of) of the head, the tail and the food.
    pub(crate) fn contrast_on_floor(&self) -> f32 {
        let of_head = self.contrast_of(self.snake);
        let of_tail = self.contrast_of(self.tail.unwrap_or(self.snake));
        let of_food = self.contrast_of(self.food);
        of_head.min(of_tail).min(of_food)
    }
}

/// Returns the WCAG contrast ratio, from 1 to 21. It says how far apart two colours are in grey.
fn contrast(a: Color, b: Color) -> f32 {
    /// WCAG adds this to each luminance, for the room's light that a screen reflects.
    const FLARE: f32 = 0.05;

    let a = a.luminance() + FLARE;
    let b = b.luminance() + FLARE;
    a.max(b) / a.min(b)
}

// These defaults can never change, because a player's file leaves out the keys that have them.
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
            feel: Feel {
                shake: 100,
                glide: 100,
                sparks: 100,
            },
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
    fn the_feel_is_read_and_written_with_a_theme_and_has_limits() {
        let theme = Theme::parse("calm", "[feel]\nshake = 0\nsparks = 250").unwrap();
        assert_eq!(
            keyfile::write(&theme),
            "feel.shake = 0\nfeel.sparks = 250\n"
        );

        let error = Theme::parse("slow", "feel.glide = 101").unwrap_err();
        assert!(error.to_string().contains("from 0 to 100"), "{error}");
    }

    #[test]
    fn a_shorter_glide_arrives_sooner_and_then_rests() {
        let progress = |keys: &str| {
            let theme = Theme::parse("test", keys).unwrap();
            [0.0, 0.3, 0.75].map(|tick_passed| theme.glide_progress(tick_passed))
        };
        assert_eq!(progress("format = 1"), [0.0, 0.3, 0.75]);
        assert_eq!(progress("feel.glide = 50"), [0.0, 0.6, 1.0]);
        assert_eq!(progress("feel.glide = 0"), [1.0; 3]);
        assert_eq!(progress("style = 'tiles'"), [1.0; 3]);
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_or_better() {
        for (name, theme) in shipped() {
            for ink in [theme.text, theme.dim_text, theme.accent, theme.focus] {
                assert!(contrast(ink, theme.background) >= 4.5, "{name}");
                assert!(contrast(ink, theme.card) >= 4.5, "{name}");
            }
        }
    }

    // Snakes, food and walls differ in shape, so each need only stand out from the floor.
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
    fn two_lively_themes_are_light_all_over() {
        let mut light = Vec::new();
        for (name, theme) in shipped() {
            let grounds = [theme.background, theme.card, theme.cell];
            if theme.is_lively() && grounds.iter().all(|ground| ground.luminance() > 0.7) {
                light.push(name);
            }
        }
        assert_eq!(light, ["beach", "spring"]);
    }

    #[test]
    fn every_theme_file_is_listed_and_each_lively_one_is_a_place_of_its_own() {
        let mut places = Vec::new();
        for (name, theme) in shipped() {
            assert_eq!(theme.is_lively(), theme.scenery != Scenery::None, "{name}");
            assert!(!places.contains(&theme.scenery), "{name}");
            if theme.is_lively() {
                places.push(theme.scenery);
            }
        }
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes"));
        assert_eq!(files.unwrap().count(), THEMES.len());
    }
}
