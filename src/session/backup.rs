//! Everything that is stored, as one file to keep safe or to take to another device.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Calendar, SavedRun, dress, resume};
use crate::storage::{
    Catalog, LastRun, MAX_DOCUMENT_BYTES, MODES, Parsed, Records, Settings, Shelf, Stored, THEMES,
    from_json, to_json,
};

pub(crate) const FILE_PREFIX: &str = "coil-backup-";

#[derive(Serialize, Deserialize)]
struct Backup {
    records: Records,
    settings: Settings,
    last_run: LastRun,
    saved_run: SavedRun,
    /// The text of each file, by its name.
    modes: BTreeMap<String, String>,
    themes: BTreeMap<String, String>,
}

/// The file's name and its text. It includes what could not be saved.
pub(crate) fn export(world: &mut World) -> (String, String) {
    world.resource_mut::<Stored<Records>>().sync();
    let backup = Backup {
        records: Records::clone(world.resource::<Stored<Records>>()),
        settings: Settings::clone(world.resource::<Stored<Settings>>()),
        last_run: LastRun::clone(world.resource::<Stored<LastRun>>()),
        saved_run: SavedRun::clone(world.resource::<Stored<SavedRun>>()),
        modes: MODES.texts(world.resource()),
        themes: THEMES.texts(world.resource()),
    };
    (format!("{FILE_PREFIX}{}.json", world.resource::<Calendar>().local_date()), to_json(&backup))
}

/// Takes the file's settings, and adds the rest to what is here. Gives what to tell the player.
pub(super) fn import(world: &mut World, contents: &[u8]) -> Result<&'static str, String> {
    let (backup, news): (Backup, _) = match from_json(contents) {
        _ if contents.len() > MAX_DOCUMENT_BYTES => {
            return Err("the backup is larger than the limit of 64 MiB".into());
        }
        Parsed::Whole(backup) => (backup, "Imported. Its records have joined yours."),
        Parsed::Repaired(backup) => (backup, "Imported, but for a part that could not be read."),
        Parsed::Newer => return Err("the backup is from a newer Coil; update Coil".into()),
        Parsed::Unreadable => {
            return Err("this is no whole backup of Coil; make one with Export, in Settings".into());
        }
    };
    let Backup { records, settings, last_run, saved_run, modes, themes } = backup;
    world.resource_mut::<Stored<Records>>().edit(move |own| own.absorb(&records));
    world.resource_mut::<Stored<Settings>>().edit(move |own| {
        // These belong to the device.
        let (fullscreen, keyboard) = (own.fullscreen, own.keyboard.take());
        *own = Settings { fullscreen, keyboard, ..settings.clone() };
    });
    if world.resource::<Stored<LastRun>>().replay.is_none() {
        world.resource_mut::<Stored<LastRun>>().replace(last_run);
    }
    if let Some(run) = saved_run.run {
        resume::adopt(world, run);
    }
    let shelf = world.resource::<Shelf>();
    let written = MODES.add_all(shelf, &modes).and_then(|()| THEMES.add_all(shelf, &themes));
    Catalog::reload(world);
    dress(world);
    written.map(|()| news).map_err(|error| {
        format!("its modes and themes were left out, because {}", Shelf::explain(error.kind()))
    })
}
