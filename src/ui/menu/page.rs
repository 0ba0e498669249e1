//! A menu as plain data, so that a screen has only to describe its menu and never draws it.

use bevy::prelude::*;
use coil_rules::localization::{Phrase, phrase};

use super::item::{Act, Item, triggering};
use crate::{input::Action, picture::Picture, rewards::MOST_STARS, screen::Navigate};

/// What a menu's system returns. The resource is the open menu's page.
#[derive(Resource, Default)]
pub(in crate::ui) struct Page {
    pub heading: Phrase,
    /// A picture that is shown in the heading's place.
    pub logo: Option<Picture>,
    /// A count with its picture, at the right end of the heading's line.
    pub tally: Option<(Picture, Phrase)>,
    /// A large number under the heading.
    pub figure: Option<Phrase>,
    /// The stars that a level has just earned, which land one by one under the figure.
    pub stars: Option<u32>,
    /// A large picture under the figure.
    pub picture: Option<Picture>,
    /// Sentences under the picture.
    pub lines: Vec<Phrase>,
    /// A first line that changes by itself. It is not read out, or it would be again and again.
    pub countdown: Option<Phrase>,
    /// Words with a picture each, under the lines.
    pub badges: Vec<(Picture, Phrase)>,
    /// What a screen reader adds to the page's own words, for what is shown in other ways.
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
    /// Whether it takes just the height that it needs there, up to that share.
    pub is_shown_whole: bool,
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
    /// A chart of the records in the place of the board, if there is one to show.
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

    /// An empty page that is as high as its contents.
    pub fn whole(heading: impl Into<Phrase>) -> Self {
        Self {
            is_shown_whole: true,
            ..Self::new(heading, 1.0)
        }
    }

    /// Gives the page these lines.
    pub fn saying(self, lines: Vec<Phrase>) -> Self {
        Self { lines, ..self }
    }

    /// All that stands between the figure and the items, in words for a screen reader.
    pub fn spoken(&self) -> Vec<Phrase> {
        let mut parts = Vec::new();
        if let Some(count) = self.stars {
            parts.push(phrase!("journey.stars", count, most = MOST_STARS));
        }
        parts.extend(self.lines.iter().cloned());
        for (_, words) in self.badges.iter().chain(&self.tally) {
            parts.push(words.clone());
        }
        parts.push(self.announcement.clone());
        parts
    }

    /// Makes Back trigger this event.
    pub fn back(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self {
            back: Some(triggering(event)),
            ..self
        }
    }
}
