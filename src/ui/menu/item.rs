//! One thing to choose in a menu: its words, its kind, and what choosing it does.

use std::sync::Arc;

use bevy::prelude::*;
use coil_rules::{localization::Phrase, mode::Medal};

use crate::{
    picture::Picture,
    screen::{Menu, Navigate},
    ui::pictures::medal_picture,
};

pub(super) type Act = Arc<dyn Fn(&mut Commands) + Send + Sync>;

#[derive(Component, Default, Clone)]
#[require(Node)]
pub(in crate::ui) struct Item {
    /// The same in every language. It is the id of the label's message, unless it is given another.
    pub id: String,
    pub kind: ItemKind,
    pub label: Phrase,
    pub value: Phrase,
    /// A row has it as a second line. For a card or an icon, it stands under the list during the focus.
    pub note: Phrase,
    /// A small picture such as a medal, and what a screen reader says for it.
    pub badge: Option<(Picture, Phrase)>,
    /// The heading that it stands under.
    pub group: Phrase,
    pub act: Option<Act>,
    pub on_focus: Option<Act>,
}

/// How an item is drawn, with what only that kind has. Neighbours of one kind share a line, as far as they fit.
#[derive(Clone, Default)]
pub(in crate::ui) enum ItemKind {
    #[default]
    Row,
    /// A row with an arrow on each side of its value.
    Stepper {
        /// It takes -1 for left, 1 for right and 0 for Confirm.
        adjust: Arc<dyn Fn(&mut Commands, i32) + Send + Sync>,
        /// A dot of colour beside the value.
        swatch: Option<Color>,
    },
    /// The largest choice.
    Hero(Picture),
    Tile(Option<Picture>),
    Pill,
    /// Mostly its picture.
    Card {
        picture: Picture,
        /// A line under its value.
        footer: Phrase,
    },
    /// A low card whose picture shows its value, which is only read out.
    Switch(Picture),
    Icon(Icon),
    /// A small square with only its label, on the screen's keyboard.
    Key,
    Stop(Stop),
}

/// A small square with only a picture.
#[derive(Clone)]
pub(in crate::ui) struct Icon {
    pub picture: Picture,
    /// They go clockwise.
    pub quarter_turns: u8,
    /// Whether it is ringed, as the one in use.
    pub is_chosen: bool,
}

/// A disc with the item's value on it, on a trail.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Stop {
    /// Where it is, in shares of the trail's size.
    pub spot: Vec2,
    pub is_chosen: bool,
    pub is_locked: bool,
}

impl ItemKind {
    /// A card with no footer.
    pub fn card(picture: Picture) -> Self {
        Self::Card {
            picture,
            footer: Phrase::Empty,
        }
    }
}

pub(super) fn triggering(event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Option<Act> {
    Some(Arc::new(move |commands| commands.trigger(event.clone())))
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

    pub fn action(
        label: impl Into<Phrase>,
        act: impl Fn(&mut Commands) + Send + Sync + 'static,
    ) -> Self {
        Self {
            act: Some(Arc::new(act)),
            ..Self::new(label)
        }
    }

    pub fn event(
        label: impl Into<Phrase>,
        event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        Self {
            act: triggering(event),
            ..Self::new(label)
        }
    }

    pub fn link(label: impl Into<Phrase>, menu: Menu) -> Self {
        Self::event(label, Navigate::Open(menu))
    }

    /// Opens a menu that shows whatever this resource names.
    pub fn link_with(label: impl Into<Phrase>, menu: Menu, subject: impl Resource + Clone) -> Self {
        Self::action(label, move |commands| {
            commands.insert_resource(subject.clone());
            commands.trigger(Navigate::Open(menu));
        })
    }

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

    /// The id stays as it is.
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

    pub fn medal(self, medal: Option<Medal>) -> Self {
        Self {
            badge: medal.map(|medal| (medal_picture(medal), medal.name())),
            ..self
        }
    }

    pub fn on_focus(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self {
            on_focus: triggering(event),
            ..self
        }
    }

    /// It is empty for all but a card.
    pub fn footer(&self) -> Phrase {
        match &self.kind {
            ItemKind::Card { footer, .. } => footer.clone(),
            _ => Phrase::Empty,
        }
    }
}

/// The place so many steps on in a list that goes round. Confirm, which is 0, goes forward.
pub(in crate::ui) fn cycle(place: usize, by: i32, length: usize) -> usize {
    (place + if by < 0 { length - 1 } else { 1 }) % length
}
