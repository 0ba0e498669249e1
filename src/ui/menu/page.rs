//! A menu as data. Each screen only describes its own.

use std::sync::Arc;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    screen::{Menu, Navigate},
    view::Thumbnail,
};

/// Its systems fill the [`Page`]. It runs when the menu opens, and whenever it may be out of date.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Describe(pub Menu);

type Act = Arc<dyn Fn(&mut Commands) + Send + Sync>;

#[derive(Resource, Default)]
pub(in crate::ui) struct Page {
    pub heading: String,
    /// A large number under the heading.
    pub figure: Option<String>,
    pub lines: Vec<String>,
    /// A bar under the lines, filled from 0 to 1.
    pub progress: Option<f32>,
    /// Once the page is described, each of these becomes an entity.
    pub items: Vec<Item>,
    /// Keeps room for an item that comes and goes, so that the others stay where they are.
    pub spare_row: bool,
    pub back: Option<Act>,
    /// Lists keep the player's place. Elsewhere the first item is the one that one press should give.
    pub remembers_focus: bool,
    /// How much of an upright window it takes from the board.
    pub portrait_share: f32,
}

#[derive(Component, Default, Clone)]
#[require(Node)]
pub(in crate::ui) struct Item {
    pub label: String,
    pub value: String,
    /// A second line, in small type.
    pub note: String,
    pub swatch: Option<Color>,
    pub picture: Option<Thumbnail>,
    pub act: Option<Act>,
    /// Takes -1 for left, 1 for right and 0 for Confirm.
    pub adjust: Option<Arc<dyn Fn(&mut Commands, i32) + Send + Sync>>,
    pub on_focus: Option<Act>,
}

fn triggering(event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Option<Act> {
    Some(Arc::new(move |commands| commands.trigger(event.clone())))
}

impl Page {
    pub fn new(heading: impl Into<String>, portrait_share: f32) -> Self {
        Self { heading: heading.into(), portrait_share, ..default() }.back(Navigate::Back)
    }

    pub fn list(heading: impl Into<String>, portrait_share: f32) -> Self {
        Self { remembers_focus: true, ..Self::new(heading, portrait_share) }
    }

    pub fn back(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self { back: triggering(event), ..self }
    }
}

impl Item {
    pub fn action(
        label: impl Into<String>,
        act: impl Fn(&mut Commands) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.into(), act: Some(Arc::new(act)), ..default() }
    }

    pub fn event(
        label: impl Into<String>,
        event: impl for<'a> Event<Trigger<'a>: Default> + Clone,
    ) -> Self {
        Self { label: label.into(), act: triggering(event), ..default() }
    }

    pub fn link(label: impl Into<String>, menu: Menu) -> Self {
        Self::event(label, Navigate::Open(menu))
    }

    /// Opens a menu that shows whatever this resource names.
    pub fn link_with(label: impl Into<String>, menu: Menu, subject: impl Resource + Clone) -> Self {
        Self::action(label, move |commands| {
            commands.insert_resource(subject.clone());
            commands.trigger(Navigate::Open(menu));
        })
    }

    pub fn choice(
        label: impl Into<String>,
        value: impl Into<String>,
        adjust: impl Fn(&mut Commands, i32) + Send + Sync + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            adjust: Some(Arc::new(adjust)),
            ..default()
        }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn on_focus(self, event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> Self {
        Self { on_focus: triggering(event), ..self }
    }
}

/// The place so many steps on in a list that goes round. Confirm, which is 0, goes forward.
pub(in crate::ui) fn cycle(place: usize, by: i32, length: usize) -> usize {
    (place + if by < 0 { length - 1 } else { 1 }) % length
}
