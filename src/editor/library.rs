//! My levels: opens them, and keeps every change.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Draft, Paint, TO_EDITOR, draft::Edited};
use crate::{
    keyfile::clip,
    locale::{Locale, Phrase, phrase},
    mode::{LONGEST_NAME, Mode},
    notice::Notify,
    screen::{Menu, Navigate},
    session::unique_id,
    storage::{Drafts, Levels, OwnLevel, Stored},
};

pub(super) fn plugin(app: &mut App) {
    let file_drafts = |mut library: Library| library.file_drafts();
    app.init_resource::<Deleted>()
        .add_observer(open)
        .add_observer(change)
        .add_observer(|_: On<Edited>, draft: Res<Draft>, mut library: Library| library.save(&draft))
        .add_systems(Startup, file_drafts)
        .add_systems(OnEnter(Menu::Levels), file_drafts)
        .add_systems(OnEnter(Menu::Level), file_drafts)
        .add_systems(OnEnter(Menu::Title), file_drafts);
}

#[derive(Event, Clone)]
pub(crate) enum OpenLevel {
    New,
    /// In the editor, under this name.
    CopyOf(Mode, Phrase),
    /// By its id.
    Own(u64, Mode),
    /// From a link.
    Received(Mode),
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

#[derive(SystemParam)]
struct Library<'w> {
    levels: ResMut<'w, Stored<Levels>>,
    drafts: ResMut<'w, Stored<Drafts>>,
}

impl Library<'_> {
    fn save(&mut self, draft: &Draft) {
        let level = OwnLevel { id: draft.id, text: draft.mode.to_toml() };
        self.drafts.edit(move |drafts| drafts.0.put(&level));
    }

    /// A draft goes only once its level is safe.
    fn file_drafts(&mut self) {
        self.drafts.sync();
        for level in self.drafts.0.levels.clone().into_iter().rev() {
            let filed = level.clone();
            if self.levels.find(level.id) != Some(&level) {
                self.levels.edit(move |levels| levels.put(&level));
            }
            if self.levels.is_saved() {
                self.drafts.edit(move |drafts| drafts.0.levels.retain(|own| *own != filed));
            }
        }
    }

    fn has_room(&self, commands: &mut Commands) -> bool {
        let has_room = self.levels.levels.len() < Levels::MOST;
        if !has_room {
            commands.notify(phrase!("my-levels.full", most = Levels::MOST));
        }
        has_room
    }
}

fn named(mode: &Mode, name: &Phrase, locale: &Locale) -> Mode {
    Mode { name: clip(&locale.say(name), LONGEST_NAME), ..mode.clone() }
}

fn copy_of(mode: &Mode, title: Phrase, locale: &Locale) -> Mode {
    // The editor cannot change it, and it would soon be untrue.
    let about = String::new();
    Mode { about, ..named(mode, &phrase!("my-levels.copy-of", level = title), locale) }
}

fn open(open: On<OpenLevel>, locale: Res<Locale>, mut library: Library, mut commands: Commands) {
    library.file_drafts();
    let to_level = Navigate::Path(&[Menu::Levels, Menu::Level]);
    let (draft, to) = match &*open {
        OpenLevel::Own(id, mode) => (Draft::new(Some(*id), mode), to_level),
        OpenLevel::Received(mode) => (Draft::new(None, mode), to_level),
        _ if !library.has_room(&mut commands) => return,
        OpenLevel::CopyOf(mode, title) => {
            (Draft::new(None, &copy_of(mode, title.clone(), &locale)), TO_EDITOR)
        }
        OpenLevel::New => {
            let name = phrase!("my-levels.unnamed", number = library.levels.levels.len() + 1);
            (Draft::new(None, &named(&Draft::blank(), &name, &locale)), TO_EDITOR)
        }
    };
    // A link may come in the middle of a stroke.
    commands.trigger(Paint::End);
    commands.insert_resource(draft);
    commands.trigger(to);
}

fn change(
    change: On<ChangeLibrary>,
    (draft, locale): (Res<Draft>, Res<Locale>),
    (mut library, mut deleted): (Library, ResMut<Deleted>),
    mut commands: Commands,
) {
    library.file_drafts();
    let to_list = Navigate::Path(&[Menu::Levels]);
    match *change {
        ChangeLibrary::Delete(id) => {
            let mut levels = library.levels.levels.iter().cloned().enumerate();
            deleted.0.extend(levels.find(|(_, level)| level.id == id));
            library.levels.edit(move |levels| levels.remove(id));
            library.drafts.edit(move |drafts| drafts.0.remove(id));
            commands.notify("my-levels.deleted");
            commands.trigger(to_list);
        }
        ChangeLibrary::UndoDelete => {
            if let Some((place, level)) = deleted.0.pop() {
                library.levels.edit(move |Levels { levels }| {
                    levels.insert(place.min(levels.len()), level.clone())
                });
            }
        }
        _ if !library.has_room(&mut commands) => {}
        ChangeLibrary::Keep => {
            library.save(&draft);
            library.file_drafts();
            commands.notify("my-levels.kept");
        }
        ChangeLibrary::Copy => {
            let text = copy_of(&draft.mode, draft.mode.title(), &locale).to_toml();
            let copy = OwnLevel { id: unique_id(), text };
            library.levels.edit(move |levels| levels.put(&copy));
            commands.trigger(to_list);
        }
    }
}
