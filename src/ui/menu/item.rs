//! One thing to choose in a menu: its words, its kind, and what choosing it does.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{localization::Phrase, mode::Medal};

use crate::{
    picture::Picture,
    screen::{Menu, Navigate},
    ui::pictures::medal_picture,
};

/// Something for a menu to do, such as to trigger an event. The `Arc` lets items be cloned.
pub(super) type Act = Arc<dyn Fn(&mut Commands) + Send + Sync>;

/// One thing to choose. Screens build it with the methods below, as in `Item::new(…).value(…)`.
#[derive(Component, Default, Clone)]
#[require(Node)]
pub(in crate::ui) struct Item {
    /// A name that is the same in every language. By default it is the id of the label's message.
    pub id: String,
    pub kind: ItemKind,
    pub label: Phrase,
    pub value: Phrase,
    /// A remark on the item. A row shows it as a second line. For a card or an icon, it stands
    /// under the list while the item has the focus.
    pub note: Phrase,
    /// A small picture such as a medal, and what a screen reader says for it.
    pub badge: Option<(Picture, Phrase)>,
    /// The heading that it stands under.
    pub group: Phrase,
    /// What choosing it does.
    pub act: Option<Act>,
    /// What happens when it gets the focus.
    pub on_focus: Option<Act>,
}

/// How an item is drawn, with what only that kind has.
///
/// Neighbours of one kind share a line, as far as they fit.
#[derive(Clone, Default)]
pub(in crate::ui) enum ItemKind {
    /// A whole line, with the label on the left and the value on the right.
    #[default]
    Row,
    /// A row with an arrow on each side of its value.
    Stepper {
        /// Changes the value. It takes -1 for left, 1 for right and 0 for Confirm.
        adjust: Arc<dyn Fn(&mut Commands, i32) + Send + Sync>,
        /// A dot of colour beside the value.
        swatch: Option<Color>,
    },
    /// A row of a table, whose value is a score and is large.
    Entry(Lead),
    /// A tall line with a picture, for a menu's main choice.
    Hero(Picture),
    /// Half a line, with the value under the label.
    Tile(Option<Picture>),
    /// A small button with only its label.
    Pill,
    /// A small button with a picture above its label. Its value is only read out.
    Button(Picture),
    /// A large picture, with the label and the value under it.
    Card {
        picture: Picture,
        /// A line under its value.
        footer: Phrase,
    },
    /// A low card whose picture shows its value, which is only read out.
    Switch(Picture),
    Icon(Icon),
    /// A small square with a letter or a number, as on the screen's keyboard.
    Key(Phrase),
    Stop(Stop),
    Day(Day),
}

/// What stands at the start of a table's row.
#[derive(Clone)]
pub(in crate::ui) enum Lead {
    Picture(Picture),
    /// Its place in the table, from 1.
    Place(usize),
}

/// A small square of a calendar, with the item's badge under its number. Seven make a week, which
/// starts on Monday.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Day {
    pub number: u32,
    /// Whether it can be played.
    pub is_open: bool,
    pub is_today: bool,
}

/// A small square with only a picture.
#[derive(Clone)]
pub(in crate::ui) struct Icon {
    pub picture: Picture,
    /// How far the picture is turned, clockwise.
    pub quarter_turns: u8,
    /// Whether it is ringed, as the one in use.
    pub is_chosen: bool,
}

/// A level on the journey's map: a disc with the item's value on it, and its badge below.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Stop {
    /// The index of its world.
    pub world: usize,
    /// Where it is, in shares of the map's size.
    pub spot: Vec2,
    pub is_chosen: bool,
    pub state: StopState,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum StopState {
    Locked,
    Open,
    Skipped,
    Won,
}

impl ItemKind {
    /// Whether it is a row, with or without arrows.
    pub(super) fn is_row(&self) -> bool {
        matches!(self, Self::Row | Self::Stepper { .. } | Self::Entry(_))
    }

    /// A card with no footer.
    pub fn card(picture: Picture) -> Self {
        Self::Card {
            picture,
            footer: Phrase::Empty,
        }
    }
}

/// An [`Act`] that triggers this event. `Commands::trigger` needs the bound on `Trigger`.
pub(super) fn triggering(event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Act {
    Arc::new(move |commands| commands.trigger(event.clone()))
}

impl Item {
    /// An item that does nothing.
    pub fn new(label: impl Into<Phrase>) -> Self {
        let label = label.into();
        Self {
            id: label.id().unwrap_or_default().into(),
            label,
            ..default()
        }
    }

    /// An item that queues some commands.
    pub fn action(
        label: impl Into<Phrase>,
        act: impl Fn(&mut Commands) + Send + Sync + 'static,
    ) -> Self {
        Self {
            act: Some(Arc::new(act)),
            ..Self::new(label)
        }
    }

    /// An item that triggers an event.
    pub fn event(
        label: impl Into<Phrase>,
        event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        Self {
            act: Some(triggering(event)),
            ..Self::new(label)
        }
    }

    /// An item that opens another menu.
    pub fn link(label: impl Into<Phrase>, menu: Menu) -> Self {
        Self::event(label, Navigate::Open(menu))
    }

    /// An item that inserts a resource, and opens a menu that shows whatever that resource names.
    pub fn link_with(label: impl Into<Phrase>, menu: Menu, subject: impl Resource + Clone) -> Self {
        Self::action(label, move |commands| {
            commands.insert_resource(subject.clone());
            commands.trigger(Navigate::Open(menu));
        })
    }

    /// An item whose value is stepped by left and right.
    pub fn stepper(
        label: impl Into<Phrase>,
        value: impl Into<Phrase>,
        adjust: impl Fn(&mut Commands, i32) + Send + Sync + 'static,
    ) -> Self {
        let kind = ItemKind::Stepper {
            adjust: Arc::new(adjust),
            swatch: None,
        };
        Self::new(label).value(value).kind(kind)
    }

    pub fn id(self, id: impl ToString) -> Self {
        Self {
            id: id.to_string(),
            ..self
        }
    }

    pub fn kind(self, kind: ItemKind) -> Self {
        Self { kind, ..self }
    }

    /// Makes it its menu's main choice, with the picture of this name.
    pub fn hero(self, picture: &str) -> Self {
        self.kind(ItemKind::Hero(Picture::named(picture)))
    }

    /// Makes it one of the small buttons under a main choice, with the picture of this name.
    pub fn button(self, picture: &str) -> Self {
        self.kind(ItemKind::Button(Picture::named(picture)))
    }

    /// Makes it a row with the picture of this name at its start.
    pub fn with_icon(self, picture: &str) -> Self {
        let icon = Picture::named(picture).framed(1.0, 0.75);
        self.kind(ItemKind::Entry(Lead::Picture(icon)))
    }

    /// Replaces the label, and leaves the id as it is.
    pub fn label(self, label: impl Into<Phrase>) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }

    pub fn value(self, value: impl Into<Phrase>) -> Self {
        Self {
            value: value.into(),
            ..self
        }
    }

    pub fn note(self, note: impl Into<Phrase>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub fn group(self, group: impl Into<Phrase>) -> Self {
        Self {
            group: group.into(),
            ..self
        }
    }

    /// Makes this medal, if there is one, the item's badge.
    pub fn medal(self, medal: Option<Medal>) -> Self {
        Self {
            badge: medal.map(|medal| (medal_picture(medal), medal.name())),
            ..self
        }
    }

    /// Makes the item trigger this event whenever it gets the focus.
    pub fn on_focus(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self {
            on_focus: Some(triggering(event)),
            ..self
        }
    }

    /// A card's footer. It is empty for any other kind of item.
    pub fn footer(&self) -> Phrase {
        match &self.kind {
            ItemKind::Card { footer, .. } => footer.clone(),
            _ => Phrase::Empty,
        }
    }
}

/// The next index in a list that goes round: the one before if `by` is negative, or else the one
/// after. So Confirm, whose step is 0, goes forward.
pub(in crate::ui) fn cycle(index: usize, by: i32, length: usize) -> usize {
    if by < 0 {
        (index + length - 1) % length
    } else {
        (index + 1) % length
    }
}
