//! Backups. A backup is everything that is stored, as one file to keep safe or to take to another
//! device.

mod format;
mod import;
pub(super) mod link;
mod stores;
mod undo;

use bevy::prelude::*;
use coil_rules::{
    catalog::{MODES, THEMES},
    localization::phrase,
};

use self::{format::Backup, stores::Stores};
pub(crate) use self::{
    import::{AddBackup, OfferedBackup},
    undo::{Imports, UndoImport},
};
use crate::{
    notice::Notify,
    session::{Calendar, SavedRuns},
    storage::{Challenges, Friends, LastRun, Levels, Matches, Records, Settings, to_json},
};

/// The start of a backup's file name, which goes on with its date.
pub(super) const FILE_PREFIX: &str = "coil-backup-";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, undo::plugin));
}

/// A file for the player to keep.
#[derive(Clone)]
pub(crate) struct OutgoingFile {
    pub name: String,
    pub text: String,
}

/// Makes a backup, which also holds any changes that could not be saved.
///
/// Each platform pipes this system's output into one that hands the file to the player.
pub(super) fn export(
    mut stores: Stores,
    calendar: Res<Calendar>,
    mut commands: Commands,
) -> OutgoingFile {
    stores.sync();
    let modes = MODES.texts(&*stores.files.storage);
    let themes = THEMES.texts(&*stores.files.storage);
    for error in modes.unread.iter().chain(&themes.unread) {
        commands.notify(phrase!("export.left-out", reason = error.phrase()));
    }

    let backup = Backup {
        records: Records::clone(&stores.records),
        settings: Settings::clone(&stores.files.settings),
        last_run: LastRun::clone(&stores.last_run),
        saved_runs: SavedRuns::clone(&stores.saved_runs),
        modes: modes.by_name,
        themes: themes.by_name,
        levels: Levels::clone(&stores.library.levels),
        challenges: Challenges::clone(&stores.challenges),
        matches: Matches::clone(&stores.matches),
        friends: Friends::clone(&stores.friends),
    };
    OutgoingFile {
        name: format!("{FILE_PREFIX}{}.json", calendar.local_date()),
        text: to_json(&backup),
    }
}
