//! What every menu is described with: the words for it, the facts that it reads, and common items.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
pub(super) use bevy::prelude::*;
pub(super) use coil_rules::localization::{Phrase, phrase, verbatim};
use coil_rules::{
    catalog::Catalog,
    localization::Locale,
    mode::{Medal, Mode},
    replay::Replay,
};

use crate::{
    editor::OpenLevel,
    platform::{Request, WebAddress},
    rewards::medal_held,
    session::{Calendar, PlayKind, events::Launch, kinds::viewer::OpenReplay},
    storage::{Entry, Ranking, Records, Settings, Stored},
};
pub(super) use crate::{
    notice::Notify,
    picture::Picture,
    screen::{Menu, Navigate},
    ui::{
        menu::{AddMenu, Beside, Item, ItemKind, Page, cycle},
        wording,
    },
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
        self.records.best(Ranking::Table {
            mode,
            pace: self.settings.pace_in(mode),
        })
    }

    /// The best that the player holds by these rules. An option may have changed them into another mode's.
    pub fn medal(&self, fingerprint: u32, name: &str) -> Option<Medal> {
        medal_held(
            &self.records,
            fingerprint,
            &self.catalog.medals(fingerprint, name)?,
        )
    }

    pub fn medal_of(&self, mode: &Mode) -> Option<Medal> {
        self.medal(mode.fingerprint(), &mode.name())
    }

    /// An item that offers a stored replay, if there is one.
    pub fn offer(&self, label: impl Into<Phrase>, code: Option<&String>) -> Option<Item> {
        Some(self.offer_code(label, code?))
    }

    pub fn offer_code(&self, label: impl Into<Phrase>, code: &str) -> Item {
        self.with_replay(label, code, |commands, replay| {
            commands.trigger(OpenReplay::to_offer(replay))
        })
    }

    pub fn race_best(&self, best: Option<&Entry>) -> Option<Item> {
        Some(
            self.with_replay("race-best", best?.replay.as_ref()?, |commands, replay| {
                commands.trigger(Launch::of_replay(PlayKind::Race, replay.into()))
            }),
        )
    }

    fn with_replay(
        &self,
        label: impl Into<Phrase>,
        code: &str,
        act: fn(&mut Commands, Replay),
    ) -> Item {
        let (code, twists) = (code.to_owned(), self.catalog.twists.clone());
        Item::action(label, move |commands| match twists.read_replay(&code) {
            Ok(replay) => act(commands, replay),
            Err(refusal) => commands.notify(phrase!("cannot-open", reason = refusal.reason)),
        })
    }

    /// Whether what is shared is a link, and not a bare code.
    pub fn has_web_address(&self) -> bool {
        self.address.0.is_some()
    }

    /// Copies a link to the replay, or its bare code where the web build has no known address.
    pub fn share(&self, preface: Phrase, replay: Arc<Replay>) -> Item {
        self.share_code(preface, move || {
            replay.encode().map_err(|error| error.phrase())
        })
    }

    pub fn share_code(
        &self,
        preface: Phrase,
        encode: impl Fn() -> Result<String, Phrase> + Send + Sync + 'static,
    ) -> Item {
        let (label, start) = match &self.address.0 {
            Some(address) => ("copy-link", format!("{address}#")),
            None => ("copy-code", String::new()),
        };
        Item::action(label, move |commands| match encode() {
            Ok(code) => {
                commands.run_system_cached_with(copy, (preface.clone(), start.clone() + &code))
            }
            Err(reason) => commands.notify(phrase!("cannot-copy", reason)),
        })
    }
}

fn copy(In((preface, link)): In<(Phrase, String)>, locale: Res<Locale>, mut commands: Commands) {
    let text = if preface.is_empty() {
        link
    } else {
        locale.say(&preface) + "\n" + &link
    };
    commands.trigger(Request::Copy(text));
}

pub(super) fn edit_copy(mode: &Mode) -> Item {
    Item::event("edit-copy", OpenLevel::CopyOf(mode.clone(), mode.title()))
}

pub(super) fn main_menu() -> Item {
    Item::event("main-menu", Navigate::Title)
}

/// A page has nothing to quit to.
pub(super) fn quit() -> Option<Item> {
    let quit = Item::action("quit", |commands| {
        _ = commands.write_message(AppExit::Success)
    });
    cfg!(not(target_arch = "wasm32")).then_some(quit)
}
