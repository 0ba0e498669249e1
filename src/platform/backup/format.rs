//! What a backup holds, in each version of its format. The names of the fields are the file's keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    session::{SavedRunV1, SavedRuns},
    storage::{
        Challenges, Friends, LastRun, Levels, Matches, Parsed, Records, RecordsV1, Settings,
        Versioned, read_data,
    },
};

/// Everything that the game stores, as it is written to a backup.
#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    pub records: Records,
    pub settings: Settings,
    pub last_run: LastRun,
    pub saved_runs: SavedRuns,
    /// The text of each of the player's mode files, by its name.
    pub modes: BTreeMap<String, String>,
    /// The text of each of the player's theme files, by its name.
    pub themes: BTreeMap<String, String>,
    #[serde(default)]
    pub levels: Levels,
    #[serde(default)]
    pub challenges: Challenges,
    #[serde(default)]
    pub matches: Matches,
    #[serde(default)]
    pub friends: Friends,
}

/// A backup of format 1, which can still be imported.
#[derive(Deserialize)]
struct BackupV1 {
    records: RecordsV1,
    settings: Settings,
    last_run: LastRun,
    saved_run: SavedRunV1,
    modes: BTreeMap<String, String>,
    themes: BTreeMap<String, String>,
    #[serde(default)]
    levels: Levels,
}

impl Versioned for Backup {
    const FORMAT: u64 = 2;

    fn migrate(data: serde_json::Value) -> Parsed<Self> {
        read_data(data).map(|old: BackupV1| Self {
            records: old.records.into(),
            settings: old.settings,
            last_run: old.last_run,
            saved_runs: old.saved_run.into(),
            modes: old.modes,
            themes: old.themes,
            levels: old.levels,
            challenges: Challenges::default(),
            matches: Matches::default(),
            friends: Friends::default(),
        })
    }
}
