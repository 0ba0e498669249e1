//! All the places that a backup is made from, and added to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    editor::Library,
    session::SavedRuns,
    storage::{CatalogMut, Challenges, LastRun, Records, Stored},
};

#[derive(SystemParam)]
pub(in crate::platform) struct Stores<'w> {
    pub records: ResMut<'w, Stored<Records>>,
    pub last_run: ResMut<'w, Stored<LastRun>>,
    pub saved_runs: ResMut<'w, Stored<SavedRuns>>,
    pub challenges: ResMut<'w, Stored<Challenges>>,
    pub library: Library<'w>,
    /// The settings, and the player's mode and theme files.
    pub files: CatalogMut<'w>,
}

impl Stores<'_> {
    /// Takes in what other windows have saved.
    pub fn sync(&mut self) {
        self.records.sync();
        self.last_run.sync();
        self.saved_runs.sync();
        self.challenges.sync();
        self.library.file_drafts();
    }
}
