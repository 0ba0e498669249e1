//! What a backup holds, in each of its formats.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    session::{SavedRunV1, SavedRuns},
    storage::{
        Challenges, LastRun, Levels, Parsed, Records, RecordsV1, Settings, Versioned, read_data,
    },
};

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    pub records: Records,
    pub settings: Settings,
    pub last_run: LastRun,
    pub saved_runs: SavedRuns,
    /// The text of each file, by its name.
    pub modes: BTreeMap<String, String>,
    pub themes: BTreeMap<String, String>,
    #[serde(default)]
    pub levels: Levels,
    #[serde(default)]
    pub challenges: Challenges,
}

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
        })
    }
}
