//! Gathers the resources that a backup is made from, and that an import adds to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    editor::Library,
    session::SavedRuns,
    storage::{CatalogMut, Challenges, Friends, LastRun, Matches, Records, Stored},
};

/// Everything that the game stores, as one parameter for the systems that export, import and undo.
#[derive(SystemParam)]
pub(in crate::platform) struct Stores<'w> {
    /// The scores and totals of finished runs.
    pub records: ResMut<'w, Stored<Records>>,
    /// The replay of the latest run.
    pub last_run: ResMut<'w, Stored<LastRun>>,
    /// The unfinished runs that Continue offers.
    pub saved_runs: ResMut<'w, Stored<SavedRuns>>,
    /// The replays that others have sent.
    pub challenges: ResMut<'w, Stored<Challenges>>,
    /// The latest matches.
    pub matches: ResMut<'w, Stored<Matches>>,
    /// The friends, and their runs.
    pub friends: ResMut<'w, Stored<Friends>>,
    /// The player's levels.
    pub library: Library<'w>,
    /// The settings, and the player's mode and theme files.
    pub files: CatalogMut<'w>,
}

impl Stores<'_> {
    /// Takes in what other windows have saved, and the editor's drafts.
    pub fn sync(&mut self) {
        self.records.sync();
        self.last_run.sync();
        self.saved_runs.sync();
        self.challenges.sync();
        self.matches.sync();
        self.friends.sync();
        self.library.file_drafts();
    }
}
