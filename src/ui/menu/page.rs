//! A menu as data. Each screen only describes its own.

use crate::ui::pictures::medal_picture;
use std::sync::Arc;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    input::Action,
    locale::Phrase,
    mode::Medal,
    picture::Picture,
    screen::{Menu, Navigate},
};

/// Its systems fill the [`Page`]. It runs when the menu opens, and whenever it may be out of date.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Describe(pub Menu);

type Act = Arc<dyn Fn(&mut Commands) + Send + Sync>;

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

/// Neighbours with the same look share a line, as far as they fit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Look {
    #[default]
    Row,
    /// The largest choice.
    Hero,
    Tile,
    Pill,
    /// Mostly its picture. Its note shows under the list while it has the focus.
    Card,
    /// A low card whose picture shows its value, which is only read out.
    Switch,
    /// A small square with only its picture, or else its label.
    Icon,
    /// A disc with its value on it, at its own spot on a trail.
    Stop,
}

#[derive(Component, Default, Clone)]
#[require(Node)]
pub(in crate::ui) struct Item {
    /// The same in every language. It is the id of the label's message, unless it is given another.
    pub id: String,
    pub label: Phrase,
    pub value: Phrase,
    /// A second line, in small type.
    pub note: Phrase,
    /// Of a card: a line under its value.
    pub footer: Phrase,
    pub swatch: Option<Color>,
    pub look: Look,
    pub picture: Option<Picture>,
    /// A small picture such as a medal, and what a screen reader says for it.
    pub badge: Option<(Picture, Phrase)>,
    /// Of an icon or a stop: whether it is ringed, as the one in use.
    pub is_chosen: bool,
    /// Of an icon, clockwise.
    pub quarter_turns: u8,
    /// Of a stop: where it is, in shares of the trail's size, and whether it can be played yet.
    pub spot: Vec2,
    pub is_locked: bool,
    /// The heading that it stands under.
    pub group: Phrase,
    pub act: Option<Act>,
    /// Takes -1 for left, 1 for right and 0 for Confirm.
    pub adjust: Option<Arc<dyn Fn(&mut Commands, i32) + Send + Sync>>,
    pub on_focus: Option<Act>,
}

fn triggering(event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Option<Act> {
    Some(Arc::new(move |commands| commands.trigger(event.clone())))
}

impl Beside {
    /// Whether the note of the item in focus stands under the list.
    pub(super) fn has_caption(self) -> bool {
        matches!(self, Self::Preview | Self::Canvas)
    }
}

impl Page {
    pub fn new(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self { heading: heading.into(), portrait_share, ..default() }.back(Navigate::Back)
    }

    pub fn list(heading: impl Into<Phrase>, portrait_share: f32) -> Self {
        Self { remembers_focus: true, ..Self::new(heading, portrait_share) }
    }

    /// With these lines, which a screen reader says too.
    pub fn saying(self, lines: Vec<Phrase>) -> Self {
        Self { announcement: Phrase::list("list-keys", lines.clone()), lines, ..self }
    }

    pub fn back(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self { back: triggering(event), ..self }
    }
}

impl Item {
    /// An item that does nothing.
    pub fn new(label: impl Into<Phrase>) -> Self {
        let label = label.into();
        Self { id: label.id().unwrap_or_default().into(), label, ..default() }
    }

    pub fn action(
        label: impl Into<Phrase>,
        act: impl Fn(&mut Commands) + Send + Sync + 'static,
    ) -> Self {
        Self { act: Some(Arc::new(act)), ..Self::new(label) }
    }

    pub fn event(
        label: impl Into<Phrase>,
        event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        Self { act: triggering(event), ..Self::new(label) }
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

    pub fn choice(
        label: impl Into<Phrase>,
        value: impl Into<Phrase>,
        adjust: impl Fn(&mut Commands, i32) + Send + Sync + 'static,
    ) -> Self {
        Self { adjust: Some(Arc::new(adjust)), ..Self::new(label).value(value) }
    }

    pub fn id(self, id: impl ToString) -> Self {
        Self { id: id.to_string(), ..self }
    }

    pub fn value(self, value: impl Into<Phrase>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn note(self, note: impl Into<Phrase>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn look(self, look: Look, picture: impl Into<Option<Picture>>) -> Self {
        Self { look, picture: picture.into(), ..self }
    }

    pub fn medal(self, medal: Option<Medal>) -> Self {
        Self { badge: medal.map(|medal| (medal_picture(medal), medal.name())), ..self }
    }

    pub fn on_focus(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self { on_focus: triggering(event), ..self }
    }
}

/// The place so many steps on in a list that goes round. Confirm, which is 0, goes forward.
pub(in crate::ui) fn cycle(place: usize, by: i32, length: usize) -> usize {
    (place + if by < 0 { length - 1 } else { 1 }) % length
}
