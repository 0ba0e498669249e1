//! Adds a backup to what is here, once the player has seen what it holds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use coil_rules::{
    catalog::{MODES, OwnFiles, THEMES},
    localization::{Phrase, phrase},
};

use super::{
    format::Backup,
    stores::Stores,
    undo::{Added, Imports},
};
use crate::{
    screen::Menu,
    session::{SavedRuns, Unfinished, events::ApplyTheme},
    storage::{
        Challenges, Document, Levels, MAX_DOCUMENT_BYTES, Parsed, Records, Settings, Stored,
        from_json,
    },
};

pub(super) fn plugin(app: &mut App) {
    let decline = |mut commands: Commands| commands.remove_resource::<OfferedBackup>();
    app.add_observer(add_backup)
        .add_systems(OnExit(Menu::Import), decline);
}

/// It exists while the player is being asked about it.
#[derive(Resource)]
pub(crate) struct OfferedBackup {
    /// The name of its file.
    pub source: Phrase,
    /// Whether a part of it could not be read.
    pub is_damaged: bool,
    backup: Backup,
}

#[derive(Event, Clone, Copy)]
pub(crate) struct AddBackup {
    pub takes_settings: bool,
}

impl OfferedBackup {
    pub fn read(source: Phrase, contents: &[u8]) -> Result<Self, Phrase> {
        if contents.len() > MAX_DOCUMENT_BYTES {
            return Err("backup-too-large".into());
        }
        match from_json(contents) {
            Parsed::Whole(backup) => Ok(Self {
                source,
                is_damaged: false,
                backup,
            }),
            Parsed::Repaired(backup) => Ok(Self {
                source,
                is_damaged: true,
                backup,
            }),
            Parsed::Newer => Err("backup-newer".into()),
            Parsed::Unreadable => Err("backup-unreadable".into()),
        }
    }

    /// How many it holds of each kind of thing, by the id of that kind's name.
    pub fn contents(&self) -> [(&'static str, usize); 6] {
        let Backup {
            records,
            saved_runs,
            modes,
            themes,
            levels,
            challenges,
            ..
        } = &self.backup;
        [
            ("import.runs", records.totals().runs as usize),
            ("unfinished", saved_runs.runs.len()),
            ("import.levels", levels.levels.len()),
            ("challenges", challenges.challenges.len()),
            ("modes", modes.len()),
            ("import.themes", themes.len()),
        ]
    }

    pub fn has_other_settings(&self, own: &Settings) -> bool {
        self.backup.settings.on_device_of(own) != *own
    }
}

fn add_backup(
    add: On<AddBackup>,
    offered: If<Res<OfferedBackup>>,
    stores: Stores,
    mut imports: ResMut<Imports>,
    mut commands: Commands,
) {
    let backup = &offered.backup;
    let mut import = Import {
        stores,
        added: Added::default(),
    };
    import.stores.sync();
    // The records come first, so that they have the first claim on what room there is.
    import.add_records(backup);
    import.add_unfinished_runs(&backup.saved_runs);
    if add.takes_settings {
        import.take_settings(&backup.settings);
    }
    import.add_levels(&backup.levels);
    import.add_files(MODES, &backup.modes, "modes");
    import.add_files(THEMES, &backup.themes, "import.themes");
    import.add_challenges(&backup.challenges);
    import.stores.files.reload();

    imports.0.push(import.added);
    commands.remove_resource::<OfferedBackup>();
    commands.trigger(ApplyTheme);
}

/// An import under way, which notes all that it does so that it can be told and undone.
struct Import<'w> {
    stores: Stores<'w>,
    added: Added,
}

impl Import<'_> {
    fn add_records(&mut self, backup: &Backup) {
        let records = &mut self.stores.records;
        self.added.records_before = Records::clone(records);
        let theirs = backup.records.clone();
        let has_room = records.edit_if_room(move |own| own.absorb(&theirs));
        self.added.records_after = Records::clone(records);
        if !has_room {
            self.leave_out(
                "import.runs",
                backup.records.totals().runs as usize,
                no_room(),
            );
        }
        if self.stores.last_run.replay.is_none() && backup.last_run.replay.is_some() {
            self.stores.last_run.replace(backup.last_run.clone());
            self.added.has_set_last_run = true;
        }
    }

    fn add_unfinished_runs(&mut self, theirs: &SavedRuns) {
        let twists = &self.stores.files.catalog.twists;
        let own_runs = &self.stores.saved_runs.runs;
        let mut new = Vec::new();
        for run in &theirs.runs {
            let counted_score = self.stores.records.counted_score(run.id());
            let is_finished = counted_score.is_some_and(|score| score >= run.score);
            let is_here = own_runs.iter().any(|own| own.goes_on_from(run, twists));
            if !is_finished && !is_here {
                new.push(run.in_new_slot());
            }
        }
        let count = new.len();
        let push = |saved: &mut SavedRuns, run: &Unfinished| saved.runs.push(run.clone());
        self.added.unfinished = add_what_fits(&mut self.stores.saved_runs, new, push);

        // A run that was played on at the other device holds all of what waits here.
        for own in self.stores.saved_runs.runs.clone() {
            let is_overtaken_by =
                |new: &Unfinished| new.slot != own.slot && new.goes_on_from(&own, twists);
            if self.added.unfinished.iter().any(is_overtaken_by) {
                self.added.overtaken.push(own.clone());
                self.stores
                    .saved_runs
                    .edit(move |saved| saved.remove(own.slot));
            }
        }
        self.leave_out("unfinished", count - self.added.unfinished.len(), no_room());
    }

    fn take_settings(&mut self, theirs: &Settings) {
        let settings = &mut self.stores.files.settings;
        self.added.settings_before = Some(Settings::clone(settings));
        let theirs = theirs.clone();
        settings.edit(move |own| *own = theirs.on_device_of(own));
    }

    fn add_levels(&mut self, theirs: &Levels) {
        let levels = &mut self.stores.library.levels;
        let mut new = theirs.levels.clone();
        new.retain(|level| !levels.has_text(&level.text));
        let past_limit = cut_to_limit(&mut new, Levels::MOST, levels.levels.len());
        let count = new.len();
        self.added.levels = add_what_fits(levels, new, Levels::add);
        self.leave_out(
            "import.levels",
            past_limit,
            phrase!("no-room.levels", most = Levels::MOST),
        );
        self.leave_out("import.levels", count - self.added.levels.len(), no_room());
    }

    fn add_challenges(&mut self, theirs: &Challenges) {
        let challenges = &mut self.stores.challenges;
        let mut new = theirs.challenges.clone();
        new.retain(|challenge| challenges.find(&challenge.code).is_none());
        let past_limit = cut_to_limit(&mut new, Challenges::MOST, challenges.challenges.len());
        let count = new.len();
        self.added.challenges = add_what_fits(challenges, new, Challenges::add);
        let at_limit = phrase!("no-room.challenges", most = Challenges::MOST);
        self.leave_out("challenges", past_limit, at_limit);
        self.leave_out("challenges", count - self.added.challenges.len(), no_room());
    }

    fn add_files(
        &mut self,
        folder: OwnFiles,
        theirs: &BTreeMap<String, String>,
        kind: &'static str,
    ) {
        let storage = &self.stores.files.storage;
        let mut reasons = Vec::new();
        for (file, text) in folder.texts(&**storage).lacking_of(theirs) {
            match storage.add_own_file(folder, file, text) {
                Ok(file) => self
                    .added
                    .files
                    .push((folder.name_in_storage(&file), text.clone())),
                Err(reason) => reasons.push(reason),
            }
        }
        for alike in reasons.chunk_by(Phrase::eq) {
            self.leave_out(kind, alike.len(), alike[0].clone());
        }
    }

    fn leave_out(&mut self, kind: &'static str, count: usize, reason: Phrase) {
        if count > 0 {
            let what = phrase!("labelled", label = kind, value = count);
            self.added
                .left_out
                .push(phrase!("import.left-out", what, reason));
        }
    }
}

fn no_room() -> Phrase {
    "no-room.storage".into()
}

/// Drops the items that would pass a limit, and says how many those were.
fn cut_to_limit<Item>(new: &mut Vec<Item>, most: usize, present: usize) -> usize {
    let room = most.saturating_sub(present).min(new.len());
    new.split_off(room).len()
}

/// Adds all the items with one write or, where there is no room for that, each that fits. Gives
/// those that were added.
fn add_what_fits<T: Document + Clone, Item: Clone + Send + Sync + 'static>(
    stored: &mut Stored<T>,
    mut items: Vec<Item>,
    add: fn(&mut T, &Item),
) -> Vec<Item> {
    let all = items.clone();
    let add_all = move |document: &mut T| {
        for item in &all {
            add(document, item);
        }
    };
    if items.is_empty() || stored.edit_if_room(add_all) {
        return items;
    }
    items.retain(|item| {
        let item = item.clone();
        stored.edit_if_room(move |document| add(document, &item))
    });
    items
}
