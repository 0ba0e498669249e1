//! A menu as plain data, so that a screen has only to describe its menu and never draws it.

use bevy::prelude::*;
use coil_rules::localization::Phrase;

use super::item::{Act, Item, triggering};
use crate::{input::Action, picture::Picture, screen::Navigate};

/// What a menu's system returns. The resource is the open menu's page.
#[derive(Resource, Default)]
pub(in crate::ui) struct Page {
    pub heading: Phrase,
    /// A picture that is shown in the heading's place.
    pub logo: Option<Picture>,
    /// A large number under the heading.
    pub figure: Option<Phrase>,
    /// A large picture under the figure.
    pub picture: Option<Picture>,
    /// Sentences under the picture.
    pub lines: Vec<Phrase>,
    /// Words with a picture each, under the lines.
    pub badges: Vec<(Picture, Phrase)>,
    /// What a screen reader adds once the page is open.
    pub announcement: Phrase,
    /// A bar under the lines, filled from 0 to 1.
    pub progress: Option<f32>,
    /// The things to choose. Once the page is described, each is moved out into an entity.
    pub items: Vec<Item>,
    /// Whether to keep room for an item that comes and goes, so that the others do not move.
    pub spare_row: bool,
    /// Buttons beside the heading, each with the name of its picture.
    pub buttons: Vec<(Action, &'static str)>,
    /// The id of the item that has the focus when the menu opens.
    pub first_focus: Option<String>,
    /// What Back does. With `None` there is no Back button.
    pub back: Option<Act>,
    /// Whether the menu reopens at the item where it was left. A list does. Other menus open at
    /// their first item, which is the one that a single press should give.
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
    /// A smaller board, since the menu is a map of levels.
    Level,
    /// As large a board as can be, to draw on.
    Canvas,
    /// The charts of the records, and no board.
    Charts,
}

impl Beside {
    /// Whether the note of the item in focus stands under the list.
    pub(super) fn has_caption(self) -> bool {
        matches!(self, Self::Preview | Self::Canvas)
    }
}

impl Page {
    /// An empty page, from which Back returns to the menu before.
    pub fn new(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self {
            heading: heading.into(),
            portrait_share,
            ..default()
        }
        .back(Navigate::Back)
    }

    /// An empty page that remembers its focus.
    pub fn list(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self {
            remembers_focus: true,
            ..Self::new(heading, portrait_share)
        }
    }

    /// Gives the page these lines, which a screen reader says too.
    pub fn saying(self, lines: Vec<Phrase>) -> Self {
        Self {
            announcement: Phrase::list("list-keys", lines.clone()),
            lines,
            ..self
        }
    }

    /// Makes Back trigger this event.
    pub fn back(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self {
            back: Some(triggering(event)),
            ..self
        }
    }
}
