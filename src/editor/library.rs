//! Opens, keeps, copies and deletes the player's levels, which the menus call My levels.

use bevy::prelude::*;
use coil_rules::{
    localization::{Locale, Phrase, phrase},
    mode::Mode,
};

use super::{Draft, Library, Paint, TO_EDITOR, naming};
use crate::{
    notice::Notify,
    screen::{Menu, Navigate},
    storage::{Levels, OwnLevel},
};

const TO_LIST: Navigate = Navigate::Path(&[Menu::Levels]);
const TO_LEVEL: Navigate = Navigate::Path(&[Menu::Levels, Menu::Level]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deleted>()
        .add_observer(open_level)
        .add_observer(change_library);
}

/// Makes a level the [`Draft`], and shows it in the editor or on its own page.
#[derive(Event, Clone)]
pub(crate) enum OpenLevel {
    /// A new level, in the editor.
    New,
    /// A copy of this mode, in the editor, named after this title.
    CopyOf(Mode, Phrase),
    /// The player's level with this id, on its page.
    Kept(u64),
    /// The player's level with this id, in the editor unless it is someone else's work.
    ToMend(u64),
    /// Someone else's level for which there was no room, on its page.
    Unkept(Mode),
}

/// Adds a level to My levels, or takes one away.
#[derive(Event, Clone, Copy)]
pub(crate) enum ChangeLibrary {
    /// Adds the draft itself.
    Keep,
    /// Adds a copy of the draft.
    Copy,
    /// Deletes the level with this id.
    Delete(u64),
    /// Puts back the level that was deleted last.
    UndoDelete,
}

/// What has been deleted since the game started, with the place that each had.
#[derive(Resource, Default)]
pub(crate) struct Deleted(pub Vec<(usize, OwnLevel)>);

fn copy_of(mode: &Mode, title: Phrase, library: &Library, locale: &Locale) -> Mode {
    let name = naming::of_copy(title, library, locale);
    // The copy loses its description, which the editor cannot change and would soon make untrue.
    Mode {
        name,
        about: String::new(),
        ..mode.clone()
    }
}

fn open_level(
    wanted: On<OpenLevel>,
    locale: Res<Locale>,
    mut library: Library,
    mut commands: Commands,
) {
    library.file_drafts();
    let is_new = matches!(*wanted, OpenLevel::New | OpenLevel::CopyOf(..));
    if is_new && library.levels.is_full() {
        commands.notify(phrase!("my-levels.full", most = Levels::MOST));
        return;
    }
    // Another window may have deleted the level.
    let Some(draft) = draft_for(&wanted, &library, &locale) else {
        commands.trigger(TO_LIST);
        return;
    };

    let is_to_mend = matches!(*wanted, OpenLevel::ToMend(_)) && draft.received.is_none();
    // A link may come in the middle of a stroke, which belongs to the old draft.
    commands.trigger(Paint::End);
    commands.insert_resource(draft);
    if is_new || is_to_mend {
        commands.trigger(TO_EDITOR);
    } else {
        commands.trigger(TO_LEVEL);
    }
}

fn draft_for(wanted: &OpenLevel, library: &Library, locale: &Locale) -> Option<Draft> {
    match wanted {
        OpenLevel::New => {
            let blank = Mode {
                name: naming::of_new_level(library, locale),
                ..Draft::blank()
            };
            Some(Draft::new(&blank))
        }
        OpenLevel::CopyOf(mode, title) => {
            let copy = copy_of(mode, title.clone(), library, locale);
            Some(Draft::new(&copy))
        }
        OpenLevel::Kept(id) | OpenLevel::ToMend(id) => {
            Draft::of_stored(library.levels.find(*id)?, &library.twists)
        }
        OpenLevel::Unkept(mode) => Some(Draft::of_received(mode)),
    }
}

fn change_library(
    change: On<ChangeLibrary>,
    mut draft: ResMut<Draft>,
    mut library: Library,
    mut deleted: ResMut<Deleted>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    library.file_drafts();
    match *change {
        ChangeLibrary::Delete(id) => {
            let all = &library.levels.levels;
            if let Some(place) = all.iter().position(|level| level.id == id) {
                deleted.0.push((place, all[place].clone()));
            }
            library.levels.edit(move |levels| levels.remove(id));
            library.drafts.edit(move |drafts| drafts.0.remove(id));
            commands.notify("my-levels.deleted");
            commands.trigger(TO_LIST);
        }
        ChangeLibrary::UndoDelete => {
            if let Some((place, level)) = deleted.0.pop() {
                library
                    .levels
                    .edit(move |levels| levels.put_back(&level, place));
            }
        }
        ChangeLibrary::Keep => {
            let is_received = draft.received.is_some();
            match library.add(draft.playable().to_toml(), is_received) {
                Ok(id) => {
                    draft.id = id;
                    draft.stored = library.levels.find(id).cloned();
                    commands.notify("my-levels.kept");
                }
                Err(reason) => commands.notify(phrase!("not-kept", reason)),
            }
        }
        ChangeLibrary::Copy => {
            let copy = copy_of(&draft.mode, draft.mode.title(), &library, &locale);
            // A copy is the player's own, even if the level was someone else's.
            let is_received = false;
            match library.add(copy.to_toml(), is_received) {
                Ok(_) => commands.trigger(TO_LIST),
                Err(reason) => commands.notify(phrase!("not-kept", reason)),
            }
        }
    }
}
