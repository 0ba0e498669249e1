//! A menu as data. Each screen only describes its own.

mod drawing;
mod navigation;
mod scrolling;

use std::sync::Arc;

use bevy::prelude::*;

pub(crate) use navigation::MenuSound;
pub(super) use navigation::{OpenMenu, refresh_menu};

use super::thumbnail::Thumbnail;
use crate::{
    input::Input,
    session::{Screen, go},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, drawing::plugin, scrolling::plugin));
}

type Act = Arc<dyn Fn(&mut World) + Send + Sync>;

#[derive(Default)]
pub(super) struct Menu {
    pub heading: String,
    /// A large number under the heading.
    pub figure: Option<String>,
    pub lines: Vec<String>,
    /// A bar under the lines, filled from 0 to 1.
    pub progress: Option<f32>,
    pub items: Vec<Item>,
    /// Keeps room for an item that comes and goes, so that the others stay where they are.
    pub spare_row: bool,
    pub back: Option<Act>,
    /// Sees each input first, and says whether it has used it.
    pub intercept: Option<fn(&mut World, Input) -> bool>,
    /// How much of an upright window it takes from the board.
    pub portrait_share: f32,
}

#[derive(Default, Clone)]
pub(super) struct Item {
    pub label: String,
    pub value: String,
    /// A second line, in small type.
    pub note: String,
    pub swatch: Option<Color>,
    pub picture: Option<Thumbnail>,
    pub act: Option<Act>,
    /// Takes -1 for left, 1 for right and 0 for Confirm.
    pub adjust: Option<Arc<dyn Fn(&mut World, i32) + Send + Sync>>,
    pub on_focus: Option<Act>,
}

impl Menu {
    pub fn new(heading: impl Into<String>, portrait_share: f32) -> Self {
        Self { heading: heading.into(), portrait_share, ..default() }
    }

    pub fn back_to(self, screen: Screen) -> Self {
        Self { back: Some(Arc::new(move |world| go(world, screen))), ..self }
    }
}

impl Item {
    pub fn action(
        label: impl Into<String>,
        act: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.into(), act: Some(Arc::new(act)), ..default() }
    }

    pub fn link(label: impl Into<String>, screen: Screen) -> Self {
        Self::action(label, move |world| go(world, screen))
    }

    pub fn choice(
        label: impl Into<String>,
        value: impl Into<String>,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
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

    pub fn on_focus(self, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { on_focus: Some(Arc::new(act)), ..self }
    }
}

/// The place so many steps on in a list that goes round. Confirm, which is 0, goes forward.
pub(super) fn cycle(place: usize, by: i32, length: usize) -> usize {
    (place + if by < 0 { length - 1 } else { 1 }) % length
}
