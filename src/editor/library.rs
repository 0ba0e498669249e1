//! My levels: opens, copies and deletes them.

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
        .add_observer(open)
        .add_observer(change);
}

#[derive(Event, Clone)]
pub(crate) enum OpenLevel {
    New,
    /// In the editor, named after this title.
    CopyOf(Mode, Phrase),
    /// By its id.
    Kept(u64),
    /// The same, but straight into the editor.
    ToMend(u64),
    /// Someone else's, for which there was no room.
    Unkept(Mode),
}

#[derive(Event, Clone, Copy)]
pub(crate) enum ChangeLibrary {
    Keep,
    Copy,
    Delete(u64),
    UndoDelete,
}

/// What has been deleted since the game started, with the place that each had.
#[derive(Resource, Default)]
pub(crate) struct Deleted(pub Vec<(usize, OwnLevel)>);

fn copy_of(mode: &Mode, title: Phrase, library: &Library, locale: &Locale) -> Mode {
    let name = naming::of_copy(title, library, locale);
    // The editor cannot change what it is about, and that would soon be untrue.
    Mode {
        name,
        about: String::new(),
        ..mode.clone()
    }
}

fn open(open: On<OpenLevel>, locale: Res<Locale>, mut library: Library, mut commands: Commands) {
    library.file_drafts();
    let is_new = matches!(*open, OpenLevel::New | OpenLevel::CopyOf(..));
    if is_new && library.levels.is_full() {
        commands.notify(phrase!("my-levels.full", most = Levels::MOST));
        return;
    }
    let draft = match &*open {
        OpenLevel::New => {
            let name = naming::of_new_level(&library, &locale);
            Some(Draft::new(&Mode {
                name,
                ..Draft::blank()
            }))
        }
        OpenLevel::CopyOf(mode, title) => {
            Some(Draft::new(&copy_of(mode, title.clone(), &library, &locale)))
        }
        OpenLevel::Kept(id) | OpenLevel::ToMend(id) => library
            .levels
            .find(*id)
            .and_then(|level| Draft::of_stored(level, &library.twists)),
        OpenLevel::Unkept(mode) => Some(Draft::of_received(mode)),
    };
    // Another window may have deleted it.
    let Some(draft) = draft else {
        commands.trigger(TO_LIST);
        return;
    };
    let is_to_edit = is_new || matches!(*open, OpenLevel::ToMend(_)) && draft.received.is_none();
    // A link may come in the middle of a stroke.
    commands.trigger(Paint::End);
    commands.insert_resource(draft);
    commands.trigger(if is_to_edit { TO_EDITOR } else { TO_LEVEL });
}

fn change(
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
            let mut levels = library.levels.levels.iter().cloned().enumerate();
            deleted.0.extend(levels.find(|(_, level)| level.id == id));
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
            match library.add(draft.playable().to_toml(), draft.received.is_some()) {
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
            match library.add(copy.to_toml(), false) {
                Ok(_) => commands.trigger(TO_LIST),
                Err(reason) => commands.notify(phrase!("not-kept", reason)),
            }
        }
    }
}
