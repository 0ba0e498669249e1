//! A menu as data. Each screen only describes its own.

use bevy::prelude::*;
use coil_rules::localization::Phrase;

use super::item::{Act, Item, triggering};
use crate::{input::Action, picture::Picture, screen::Navigate};

/// What a menu's system returns. As a resource, it is that of the open menu.
#[derive(Resource, Default)]
pub(in crate::ui) struct Page {
    pub heading: Phrase,
    /// Shown in the heading's place.
    pub logo: Option<Picture>,
    /// A large number under the heading.
    pub figure: Option<Phrase>,
    /// A large one, under that.
    pub picture: Option<Picture>,
    pub lines: Vec<Phrase>,
    /// Words with a picture each, under the lines.
    pub badges: Vec<(Picture, Phrase)>,
    /// What a screen reader adds once the page is open.
    pub announcement: Phrase,
    /// A bar under the lines, filled from 0 to 1.
    pub progress: Option<f32>,
    /// Once the page is described, each of these becomes an entity.
    pub items: Vec<Item>,
    /// Keeps room for an item that comes and goes, so that the others stay where they are.
    pub spare_row: bool,
    /// Beside the heading, each with the name of its picture.
    pub buttons: Vec<(Action, &'static str)>,
    /// The id of the item that has the focus when it opens.
    pub first_focus: Option<String>,
    pub back: Option<Act>,
    /// Lists keep the player's place. Elsewhere the first item is the one that one press should give.
    pub remembers_focus: bool,
    /// How much of an upright window it takes from the board.
    pub portrait_share: f32,
    pub beside: Beside,
}

/// What the menu shares the window with.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Beside {
    #[default]
    Board,
    /// A smaller board, since the menu is a grid of cards.
    Preview,
    /// The same, beside a map.
    Level,
    /// As large a board as can be, to draw on.
    Canvas,
    Charts,
}

impl Beside {
    /// Whether the note of the item in focus stands under the list.
    pub(super) fn has_caption(self) -> bool {
        matches!(self, Self::Preview | Self::Canvas)
    }
}

impl Page {
    pub fn new(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self {
            heading: heading.into(),
            portrait_share,
            ..default()
        }
        .back(Navigate::Back)
    }

    pub fn list(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self {
            remembers_focus: true,
            ..Self::new(heading, portrait_share)
        }
    }

    /// With these lines, which a screen reader says too.
    pub fn saying(self, lines: Vec<Phrase>) -> Self {
        Self {
            announcement: Phrase::list("list-keys", lines.clone()),
            lines,
            ..self
        }
    }

    pub fn back(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self {
            back: triggering(event),
            ..self
        }
    }
}
