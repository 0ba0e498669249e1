//! Takes an import back. Whatever the player has changed since stays.

use bevy::prelude::*;
use coil_rules::{catalog::FileStore, keyfile::MAX_BYTES, localization::Phrase};

use super::stores::Stores;
use crate::{
    notice::Notify,
    session::{Unfinished, events::ApplyTheme},
    storage::{Challenge, LastRun, OwnLevel, Records, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Imports>().add_observer(undo);
}

/// The imports since the game started, the latest last.
#[derive(Resource, Default)]
pub(crate) struct Imports(pub(super) Vec<Added>);

#[derive(Event, Clone, Copy)]
pub(crate) struct UndoImport;

/// All that one import did.
#[derive(Default)]
pub(super) struct Added {
    pub records_before: Records,
    pub records_after: Records,
    pub has_set_last_run: bool,
    pub settings_before: Option<Settings>,
    pub unfinished: Vec<Unfinished>,
    /// The unfinished runs that gave way to later moments of themselves.
    pub overtaken: Vec<Unfinished>,
    pub levels: Vec<OwnLevel>,
    pub challenges: Vec<Challenge>,
    /// Each with its name in storage and its text.
    pub files: Vec<(String, String)>,
    /// What it could not add, and why.
    pub left_out: Vec<Phrase>,
}

impl Imports {
    /// A run played since would be lost with the old records, so then it is too late.
    pub fn can_be_undone(&self, records: &Records) -> bool {
        self.0
            .last()
            .is_some_and(|added| added.records_after == *records)
    }

    /// Of the latest import.
    pub fn left_out(&self) -> &[Phrase] {
        self.0.last().map_or(&[], |added| &added.left_out)
    }
}

fn undo(
    _: On<UndoImport>,
    mut imports: ResMut<Imports>,
    mut stores: Stores,
    mut commands: Commands,
) {
    stores.sync();
    let can_be_undone = imports.can_be_undone(&stores.records);
    let Some(added) = imports.0.pop_if(|_| can_be_undone) else {
        commands.notify("undo-import.too-late");
        return;
    };
    stores.records.replace(added.records_before);
    if added.has_set_last_run {
        stores.last_run.replace(LastRun::default());
    }
    if let Some(before) = added.settings_before {
        stores.files.settings.replace(before);
    }
    stores.saved_runs.edit(move |saved| {
        saved.runs.retain(|run| !added.unfinished.contains(run));
        saved.runs.extend(added.overtaken.iter().cloned());
    });
    stores.library.levels.edit(move |own| {
        own.levels
            .retain(|level| added.levels.iter().all(|new| new.text != level.text));
    });
    stores.challenges.edit(move |own| {
        for challenge in &added.challenges {
            own.remove(&challenge.code);
        }
    });
    let storage = &stores.files.storage;
    for (name, text) in &added.files {
        let is_unchanged = storage
            .read(name, MAX_BYTES)
            .is_ok_and(|now| now.as_deref() == Some(text.as_bytes()));
        if is_unchanged {
            // One that cannot be removed stays in the list of modes, where Delete says why.
            let _ = storage.remove(name);
        }
    }
    stores.files.reload();
    commands.trigger(ApplyTheme);
    commands.notify("undo-import.done");
}
