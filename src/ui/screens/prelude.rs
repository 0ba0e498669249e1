//! What every menu's file imports: the types that describe a menu, the resources that most menus
//! read, and common items.

use bevy::ecs::system::SystemParam;
pub(super) use bevy::prelude::*;
pub(super) use coil_rules::localization::{Phrase, phrase, verbatim};
use coil_rules::{
    catalog::Catalog,
    mode::{Medal, Mode},
    replay::Replay,
};

use crate::{
    editor::OpenLevel,
    friends::Circle,
    platform::WebAddress,
    rewards::medal_held,
    session::{Calendar, PlayKind, events::Launch, kinds::viewer::OpenReplay},
    storage::{Entry, Friends, Ranking, Records, Settings, Stored},
};
pub(super) use crate::{
    notice::Notify,
    picture::Picture,
    screen::{Menu, Navigate},
    session::kinds::viewer::Author,
    ui::{
        menu::{AddMenu, Beside, Item, ItemKind, Lead, Page, cycle},
        wording,
    },
};

/// The resources that most menus read, as one parameter.
#[derive(SystemParam)]
pub(super) struct Facts<'w> {
    pub catalog: Res<'w, Catalog>,
    pub settings: Res<'w, Stored<Settings>>,
    pub records: Res<'w, Stored<Records>>,
    pub friends: Res<'w, Stored<Friends>>,
    pub calendar: Res<'w, Calendar>,
    address: Res<'w, WebAddress>,
}

impl Facts<'_> {
    /// Returns the player and their friends, to be compared.
    pub fn circle(&self) -> Circle<'_> {
        Circle {
            records: &self.records,
            friends: &self.friends,
            own_id: self.settings.player_id,
        }
    }

    /// Returns the best run by a mode's rules, at the game speed that is set.
    pub fn best_of(&self, mode: &Mode) -> Option<&Entry> {
        let pace = self.settings.pace_in(mode);
        self.records.best(Ranking::Table { mode, pace })
    }

    /// Returns the best medal that the player holds for these rules. It goes by their fingerprint,
    /// since an option may have turned one mode's rules into another's.
    pub fn medal(&self, fingerprint: u32, name: &str) -> Option<Medal> {
        let medals = self.catalog.medals(fingerprint, name)?;
        medal_held(&self.records, fingerprint, &medals)
    }

    /// Returns the best medal that the player holds for a mode's rules.
    pub fn medal_of(&self, mode: &Mode) -> Option<Medal> {
        self.medal(mode.fingerprint(), &mode.name())
    }

    /// Makes an item that offers to watch or race the replay with this code.
    pub fn offer(&self, label: impl Into<Phrase>, code: &str, author: Author) -> Item {
        self.replay_item(label, code, move |commands, replay| {
            commands.trigger(OpenReplay::to_offer(replay).by(author.clone()));
        })
    }

    /// Makes an item that races the best run, if that has a replay.
    pub fn race_best(&self, best: Option<&Entry>) -> Option<Item> {
        let code = best?.replay.as_ref()?;
        Some(self.race("race-best", code).button("icons/ghost"))
    }

    /// Makes an item that races the ghost of the replay with this code.
    pub fn race(&self, label: impl Into<Phrase>, code: &str) -> Item {
        self.replay_item(label, code, |commands, replay| {
            commands.trigger(Launch::of_replay(PlayKind::Race, replay.into()));
        })
    }

    /// Makes an item that acts on a replay. The code is read only when the item is chosen.
    pub fn replay_item(
        &self,
        label: impl Into<Phrase>,
        code: &str,
        act: impl Fn(&mut Commands, Replay) + Send + Sync + 'static,
    ) -> Item {
        let code = code.to_owned();
        let twists = self.catalog.twists.clone();
        Item::action(label, move |commands| match twists.read_replay(&code) {
            Ok(replay) => act(commands, replay),
            Err(refusal) => commands.notify(phrase!("cannot-open", reason = refusal.reason)),
        })
    }

    /// Whether what is shared is a link, and not a bare code.
    pub fn has_web_address(&self) -> bool {
        self.address.0.is_some()
    }
}

/// Makes an item that opens a copy of a mode in the editor.
pub(super) fn edit_copy(mode: &Mode) -> Item {
    Item::event("edit-copy", OpenLevel::CopyOf(mode.clone(), mode.title()))
}

/// Makes an item that goes to the title.
pub(super) fn main_menu() -> Item {
    Item::event("main-menu", Navigate::Title)
}

/// Makes the same item as one of a result's buttons.
pub(super) fn main_menu_button() -> Item {
    main_menu().button("icons/home")
}

/// Makes an item that quits the game. A web page has none.
pub(super) fn quit() -> Option<Item> {
    if cfg!(target_arch = "wasm32") {
        return None;
    }
    Some(Item::action("quit", |commands| {
        commands.write_message(AppExit::Success);
    }))
}
