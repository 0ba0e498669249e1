//! What every menu is described with: the words for it, the facts that it reads, and common items.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
pub(super) use bevy::prelude::*;

pub(super) use crate::{
    keyfile::clip,
    notice::Notify,
    screen::{Menu, Navigate},
    ui::{
        menu::{Describe, Item, Page, cycle, outdate_menu},
        wording,
    },
};
use crate::{
    mode::Mode,
    platform::{Request, WebAddress},
    replay::Replay,
    session::{
        Calendar,
        events::Launch,
        kinds::{Race, viewer::OpenReplay},
    },
    storage::{Catalog, Entry, Ranking, Records, Settings, Stored},
};

#[derive(SystemParam)]
pub(super) struct Facts<'w> {
    pub catalog: Res<'w, Catalog>,
    pub settings: Res<'w, Stored<Settings>>,
    pub records: Res<'w, Stored<Records>>,
    pub calendar: Res<'w, Calendar>,
    address: Res<'w, WebAddress>,
}

impl Facts<'_> {
    pub fn best_of(&self, mode: &Mode) -> Option<&Entry> {
        self.records.best(Ranking::Table { mode, pace: self.settings.pace() })
    }

    /// An item that offers a stored replay, if there is one.
    pub fn offer(&self, label: impl Into<String>, code: Option<&String>) -> Option<Item> {
        self.with_replay(label, code?, |commands, replay| {
            commands.trigger(OpenReplay::to_offer(replay))
        })
    }

    pub fn race_best(&self, best: Option<&Entry>) -> Option<Item> {
        self.with_replay("Race your best", best?.replay.as_ref()?, |commands, replay| {
            commands.trigger(Launch::of_replay(Race, replay.into()))
        })
    }

    fn with_replay(
        &self,
        label: impl Into<String>,
        code: &str,
        act: fn(&mut Commands, Replay),
    ) -> Option<Item> {
        let (code, twists) = (code.to_owned(), self.catalog.twists.clone());
        Some(Item::action(label, move |commands| match twists.decode_replay(&code) {
            Ok(replay) => act(commands, replay),
            Err(error) => commands.notify(format!("Cannot open that: {error}.")),
        }))
    }

    /// Copies a link to the replay, or its bare code where the web build has no known address.
    pub fn share(&self, preface: &str, replay: Arc<Replay>) -> Item {
        let (label, start) = match &self.address.0 {
            Some(address) => ("Copy a challenge link", format!("{preface}{address}#")),
            None => ("Copy a challenge code", preface.into()),
        };
        Item::action(label, move |commands| match replay.encode() {
            Ok(code) => commands.trigger(Request::Copy(format!("{start}{code}"))),
            Err(error) => commands.notify(format!("Cannot copy that: {error}.")),
        })
    }
}

/// A page has nothing to quit to.
pub(super) fn quit() -> Option<Item> {
    let quit = Item::action("Quit", |commands| _ = commands.write_message(AppExit::Success));
    cfg!(not(target_arch = "wasm32")).then_some(quit)
}
