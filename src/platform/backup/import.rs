//! Adds a backup to what is stored on this device, once the player has seen what it holds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use coil_rules::{
    catalog::{MODES, OwnFiles, THEMES},
    localization::{Phrase, phrase},
};

use super::{
    format::Backup,
    stores::Stores,
    undo::{AddedFile, ImportLog, Imports},
};
use crate::{
    screen::Menu,
    session::{SavedRuns, events::ApplyTheme},
    storage::{
        Challenges, Document, Friends, Levels, MAX_DOCUMENT_BYTES, Matches, Parsed, Records,
        Settings, Stored, from_json,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_backup)
        .add_systems(OnExit(Menu::Import), withdraw_offer);
}

/// A backup that has arrived. The resource exists while the player is asked whether to import it.
#[derive(Resource)]
pub(crate) struct OfferedBackup {
    /// The name of its file, or words which say that it came in a link.
    pub source: Phrase,
    /// Whether a part of it could not be read.
    pub is_damaged: bool,
    backup: Backup,
}

/// Imports the [`OfferedBackup`].
#[derive(Event, Clone, Copy)]
pub(crate) struct AddBackup {
    /// Whether the backup's settings replace those of this device.
    pub takes_settings: bool,
}

impl OfferedBackup {
    /// Reads a backup's file. The error says why it cannot be imported.
    pub fn read(source: Phrase, contents: &[u8]) -> Result<Self, Phrase> {
        if contents.len() > MAX_DOCUMENT_BYTES {
            return Err("backup-too-large".into());
        }
        let (backup, is_damaged) = match from_json(contents) {
            Parsed::Whole(backup) => (backup, false),
            Parsed::Repaired(backup) => (backup, true),
            Parsed::Newer => return Err("backup-newer".into()),
            Parsed::Unreadable => return Err("backup-unreadable".into()),
        };
        Ok(Self {
            source,
            is_damaged,
            backup,
        })
    }

    /// Counts each kind of thing in the backup. Each count comes with the id of the message
    /// that names its kind.
    pub fn contents(&self) -> [(&'static str, usize); 8] {
        let backup = &self.backup;
        [
            ("import.runs", backup.records.totals().runs as usize),
            ("unfinished", backup.saved_runs.runs.len()),
            ("import.levels", backup.levels.levels.len()),
            ("challenges", backup.challenges.challenges.len()),
            ("matches", backup.matches.matches.len()),
            ("friends", backup.friends.friends.len()),
            ("modes", backup.modes.len()),
            ("import.themes", backup.themes.len()),
        ]
    }

    /// Whether taking the backup's settings would change anything on this device.
    pub fn has_other_settings(&self, own: &Settings) -> bool {
        self.backup.settings.on_device_of(own) != *own
    }
}

fn withdraw_offer(mut commands: Commands) {
    commands.remove_resource::<OfferedBackup>();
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
        log: ImportLog::default(),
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
    import.add_matches(&backup.matches);
    import.add_friends(&backup.friends);
    import.stores.files.reload();

    imports.0.push(import.log);
    commands.remove_resource::<OfferedBackup>();
    commands.trigger(ApplyTheme);
}

/// An import under way. It logs all that it does, so that this can be reported and undone.
struct Import<'w> {
    stores: Stores<'w>,
    log: ImportLog,
}

impl Import<'_> {
    /// Merges the records. The last run is taken only if this device has none.
    fn add_records(&mut self, backup: &Backup) {
        let records = &mut self.stores.records;
        self.log.records_before = Records::clone(records);
        let theirs = backup.records.clone();
        let has_room = records.edit_if_room(move |own| own.absorb(&theirs));
        self.log.records_after = Records::clone(records);
        if !has_room {
            let runs = backup.records.totals().runs as usize;
            self.leave_out("import.runs", runs, no_room());
        }

        if self.stores.last_run.replay.is_none() && backup.last_run.replay.is_some() {
            self.stores.last_run.replace(backup.last_run.clone());
            self.log.has_set_last_run = true;
        }
    }

    /// Adds each unfinished run that this device has neither finished nor played as far.
    fn add_unfinished_runs(&mut self, theirs: &SavedRuns) {
        let twists = &self.stores.files.catalog.twists;
        let own_runs = &self.stores.saved_runs.runs;
        let mut new = Vec::new();
        for run in &theirs.runs {
            let counted_score = self.stores.records.counted_score(run.id());
            let is_finished = counted_score.is_some_and(|score| score >= run.score);
            let is_here = own_runs.iter().any(|own| own.continues(run, twists));
            if !is_finished && !is_here {
                new.push(run.in_new_slot());
            }
        }

        let count = new.len();
        self.log.unfinished = add_what_fits(&mut self.stores.saved_runs, new, |saved, run| {
            saved.runs.push(run.clone());
        });
        self.remove_overtaken_runs();
        self.leave_out("unfinished", count - self.log.unfinished.len(), no_room());
    }

    /// Removes each unfinished run that was played further on the other device. The imported run
    /// holds all of it.
    fn remove_overtaken_runs(&mut self) {
        let twists = &self.stores.files.catalog.twists;
        let saved_runs = &mut self.stores.saved_runs;
        for own in saved_runs.runs.clone() {
            let mut imported = self.log.unfinished.iter();
            if imported.any(|new| new.slot != own.slot && new.continues(&own, twists)) {
                self.log.overtaken.push(own.clone());
                saved_runs.edit(move |saved| saved.remove(own.slot));
            }
        }
    }

    fn take_settings(&mut self, theirs: &Settings) {
        let settings = &mut self.stores.files.settings;
        self.log.settings_before = Some(Settings::clone(settings));
        let theirs = theirs.clone();
        settings.edit(move |own| *own = theirs.on_device_of(own));
    }

    fn add_levels(&mut self, theirs: &Levels) {
        let levels = &mut self.stores.library.levels;
        let mut new = theirs.levels.clone();
        new.retain(|level| !levels.has_text(&level.text));
        let past_limit = cut_to_limit(&mut new, Levels::MOST, levels.levels.len());
        let count = new.len();
        self.log.levels = add_what_fits(levels, new, Levels::add);

        let at_limit = phrase!("no-room.levels", most = Levels::MOST);
        self.leave_out("import.levels", past_limit, at_limit);
        self.leave_out("import.levels", count - self.log.levels.len(), no_room());
    }

    fn add_challenges(&mut self, theirs: &Challenges) {
        let challenges = &mut self.stores.challenges;
        let mut new = theirs.challenges.clone();
        new.retain(|challenge| challenges.find(&challenge.code).is_none());
        let past_limit = cut_to_limit(&mut new, Challenges::MOST, challenges.challenges.len());
        let count = new.len();
        self.log.challenges = add_what_fits(challenges, new, Challenges::add);

        let at_limit = phrase!("no-room.challenges", most = Challenges::MOST);
        self.leave_out("challenges", past_limit, at_limit);
        self.leave_out("challenges", count - self.log.challenges.len(), no_room());
    }

    fn add_matches(&mut self, theirs: &Matches) {
        let matches = &mut self.stores.matches;
        let mut new = theirs.matches.clone();
        new.retain(|other| matches.find(other.id).is_none());
        let past_limit = cut_to_limit(&mut new, Matches::MOST, matches.matches.len());
        let count = new.len();
        self.log.matches = add_what_fits(matches, new, Matches::add);

        let at_limit = phrase!("no-room.matches", most = Matches::MOST);
        self.leave_out("matches", past_limit, at_limit);
        self.leave_out("matches", count - self.log.matches.len(), no_room());
    }

    /// Merges the friends and their runs. They come last, so that they take no room from the
    /// player's own things.
    fn add_friends(&mut self, theirs: &Friends) {
        let friends = &mut self.stores.friends;
        self.log.friends_before = Friends::clone(friends);
        let mut merged = Friends::clone(friends);
        let mut reasons = merged.absorb(theirs);
        let all = theirs.clone();
        let absorb = move |own: &mut Friends| {
            own.absorb(&all);
        };
        if merged != self.log.friends_before && !friends.edit_if_room(absorb) {
            reasons = vec![no_room(); theirs.runs().count()];
        }
        self.log.friends_after = Friends::clone(friends);
        self.leave_out_each("friends.runs", &reasons);
    }

    /// Adds the mode or theme files that the folder lacks. `kind` is the id of the message that
    /// names them.
    fn add_files(
        &mut self,
        folder: OwnFiles,
        theirs: &BTreeMap<String, String>,
        kind: &'static str,
    ) {
        let storage = &self.stores.files.storage;
        let mut reasons = Vec::new();
        for (file, text) in folder.texts(&**storage).missing_from(theirs) {
            match storage.add_own_file(folder, file, text) {
                Ok(file) => self.log.files.push(AddedFile {
                    name: folder.name_in_storage(&file),
                    text: text.clone(),
                }),
                Err(reason) => reasons.push(reason),
            }
        }
        self.leave_out_each(kind, &reasons);
    }

    /// Logs why each of some things was not added. Those in a row with the same reason share a line.
    fn leave_out_each(&mut self, kind: &'static str, reasons: &[Phrase]) {
        for alike in reasons.chunk_by(Phrase::eq) {
            self.leave_out(kind, alike.len(), alike[0].clone());
        }
    }

    /// Logs that so many things of one kind were not added, if there are any.
    fn leave_out(&mut self, kind: &'static str, count: usize, reason: Phrase) {
        if count > 0 {
            let what = phrase!("labelled", label = kind, value = count);
            self.log
                .left_out
                .push(phrase!("import.left-out", what, reason));
        }
    }
}

fn no_room() -> Phrase {
    "no-room.storage".into()
}

/// Drops the items that would pass a limit, and returns how many those were.
fn cut_to_limit<Item>(new: &mut Vec<Item>, most: usize, present: usize) -> usize {
    let room = most.saturating_sub(present).min(new.len());
    new.split_off(room).len()
}

/// Adds all the items with one write or, where there is no room for that, each that fits. Returns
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
