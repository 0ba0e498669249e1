//! Everything that is stored, as one file to keep safe or to take to another device.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    locale::phrase,
    notice::Notify,
    session::{Calendar, ContinueSlot, SavedRun, events::ApplyTheme},
    storage::{
        CatalogMut, LastRun, Levels, MAX_DOCUMENT_BYTES, MODES, Parsed, Records, Settings, Storage,
        Stored, THEMES, from_json, to_json,
    },
};

pub(super) const FILE_PREFIX: &str = "coil-backup-";

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    records: Records,
    settings: Settings,
    last_run: LastRun,
    saved_run: SavedRun,
    /// The text of each file, by its name.
    modes: BTreeMap<String, String>,
    themes: BTreeMap<String, String>,
    #[serde(default)]
    levels: Levels,
}

/// The file's name and its text. It includes what could not be saved.
pub(super) fn export(
    (mut records, settings): (ResMut<Stored<Records>>, Res<Stored<Settings>>),
    (last_run, saved_run): (Res<Stored<LastRun>>, Res<Stored<SavedRun>>),
    (storage, calendar): (Res<Storage>, Res<Calendar>),
    levels: Res<Stored<Levels>>,
) -> (String, String) {
    records.sync();
    let backup = Backup {
        records: Records::clone(&records),
        settings: Settings::clone(&settings),
        last_run: LastRun::clone(&last_run),
        saved_run: SavedRun::clone(&saved_run),
        modes: MODES.texts(&storage),
        themes: THEMES.texts(&storage),
        levels: Levels::clone(&levels),
    };
    (format!("{FILE_PREFIX}{}.json", calendar.local_date()), to_json(&backup))
}

/// The backup, and what to tell the player once it is imported.
pub(super) fn read(contents: &[u8]) -> Result<(Backup, &'static str), &'static str> {
    if contents.len() > MAX_DOCUMENT_BYTES {
        return Err("backup-too-large");
    }
    match from_json(contents) {
        Parsed::Whole(backup) => Ok((backup, "imported")),
        Parsed::Repaired(backup) => Ok((backup, "imported-in-part")),
        Parsed::Newer => Err("backup-newer"),
        Parsed::Unreadable => Err("backup-unreadable"),
    }
}

/// Takes the backup's settings, and adds the rest to what is here.
pub(super) fn import(
    In((backup, news)): In<(Backup, &'static str)>,
    (mut slot, mut catalog): (ContinueSlot, CatalogMut),
    (mut own_last_run, mut own_levels): (ResMut<Stored<LastRun>>, ResMut<Stored<Levels>>),
    mut commands: Commands,
) {
    let Backup { records, settings, last_run, saved_run, modes, themes, levels } = backup;
    own_levels.edit(move |own| own.absorb(&levels));
    slot.scores.records.edit(move |own| own.absorb(&records));
    catalog.settings.edit(move |own| {
        // These belong to the device.
        let (fullscreen, keyboard) = (own.fullscreen, own.keyboard.take());
        let language = settings.language.clone().or(own.language.take());
        *own = Settings { fullscreen, keyboard, language, ..settings.clone() };
    });
    if own_last_run.replay.is_none() {
        own_last_run.replace(last_run);
    }
    saved_run.run.into_iter().for_each(|run| slot.adopt(run));
    let written = MODES
        .add_all(&catalog.storage, &modes)
        .and_then(|()| THEMES.add_all(&catalog.storage, &themes));
    catalog.reload();
    commands.trigger(ApplyTheme);
    match written.map_err(|error| Storage::explain(error.kind())) {
        Ok(()) => commands.notify(news),
        Err(reason) => commands
            .notify(phrase!("cannot-open", reason = phrase!("backup-files-left-out", reason))),
    }
}
