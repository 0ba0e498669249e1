//! Undoes an import. Whatever the player has changed since stays.

use bevy::prelude::*;
use coil_rules::{catalog::FileStore, keyfile::MAX_BYTES, localization::Phrase};

use super::stores::Stores;
use crate::{
    notice::Notify,
    session::{Unfinished, events::ApplyTheme},
    storage::{Challenge, Friends, KeptMatch, LastRun, OwnLevel, Records, Settings, Storage},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Imports>().add_observer(undo);
}

/// The imports since the game started, with the latest last.
#[derive(Resource, Default)]
pub(crate) struct Imports(pub(super) Vec<ImportLog>);

/// Undoes the latest import, unless it is too late for that.
#[derive(Event, Clone, Copy)]
pub(crate) struct UndoImport;

/// All that one import did.
#[derive(Default)]
pub(super) struct ImportLog {
    pub records_before: Records,
    pub records_after: Records,
    pub has_set_last_run: bool,
    /// The settings that were replaced, if the import took the backup's.
    pub settings_before: Option<Settings>,
    /// The unfinished runs that were added.
    pub unfinished: Vec<Unfinished>,
    /// The unfinished runs that were removed, because the backup had the same runs played further.
    pub overtaken: Vec<Unfinished>,
    pub levels: Vec<OwnLevel>,
    pub challenges: Vec<Challenge>,
    pub matches: Vec<KeptMatch>,
    pub friends_before: Friends,
    pub friends_after: Friends,
    pub files: Vec<AddedFile>,
    /// What it could not add, and why.
    pub left_out: Vec<Phrase>,
}

/// A mode or theme file that an import has written.
pub(super) struct AddedFile {
    /// Its name in storage, with its folder.
    pub name: String,
    pub text: String,
}

impl Imports {
    /// Whether there is an import to undo. It is too late once a run has been played since, because
    /// that would be lost as the old records came back.
    pub fn can_be_undone(&self, records: &Records) -> bool {
        self.0
            .last()
            .is_some_and(|log| log.records_after == *records)
    }

    /// Returns what the latest import could not add, and why.
    pub fn left_out(&self) -> &[Phrase] {
        self.0.last().map_or(&[], |log| &log.left_out)
    }
}

fn undo(
    _: On<UndoImport>,
    mut imports: ResMut<Imports>,
    mut stores: Stores,
    mut commands: Commands,
) {
    stores.sync();
    if !imports.can_be_undone(&stores.records) {
        commands.notify("undo-import.too-late");
        return;
    }
    let Some(log) = imports.0.pop() else {
        return;
    };

    stores.records.replace(log.records_before);
    if log.has_set_last_run {
        stores.last_run.replace(LastRun::default());
    }
    if let Some(before) = log.settings_before {
        stores.files.settings.replace(before);
    }
    stores.saved_runs.edit(move |saved| {
        saved.runs.retain(|run| !log.unfinished.contains(run));
        saved.runs.extend(log.overtaken.iter().cloned());
    });
    stores.library.levels.edit(move |own| {
        for added in &log.levels {
            own.levels.retain(|level| level.text != added.text);
        }
    });
    stores.challenges.edit(move |own| {
        for added in &log.challenges {
            own.remove(&added.code);
        }
    });
    stores
        .matches
        .edit(move |own| own.matches.retain(|kept| !log.matches.contains(kept)));
    if log.friends_before != log.friends_after {
        let friends = &mut stores.friends;
        friends.edit(move |own| restore_friends(own, &log.friends_before, &log.friends_after));
    }
    for file in &log.files {
        remove_if_unchanged(file, &stores.files.storage);
    }

    stores.files.reload();
    commands.trigger(ApplyTheme);
    commands.notify("undo-import.done");
}

/// Puts each friend back as they were before the import, unless they have changed since.
fn restore_friends(own: &mut Friends, before: &Friends, after: &Friends) {
    for (id, imported) in &after.friends {
        if own.friends.get(id) != Some(imported) {
            continue;
        }
        match before.friends.get(id) {
            Some(earlier) => own.friends.insert(*id, earlier.clone()),
            None => own.friends.remove(id),
        };
    }
}

fn remove_if_unchanged(file: &AddedFile, storage: &Storage) {
    if let Ok(Some(contents)) = storage.read(&file.name, MAX_BYTES)
        && contents == file.text.as_bytes()
    {
        // A file that cannot be removed stays in the list of modes, where Delete says why.
        let _ = storage.remove(&file.name);
    }
}
