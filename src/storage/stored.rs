//! Keeps one JSON document in memory and in its file, and loses nothing from either.
//!
//! Several windows may use the same file, and a write may fail. So an edit is kept as a function
//! until it is saved. Saving reads the file again, makes the edits on what it finds there, and
//! writes the result.

use std::{io, ops::Deref};

use bevy::prelude::*;
use coil_rules::{
    catalog::FileStore,
    ids::unique_id,
    localization::{Phrase, phrase, verbatim},
};

use super::{
    MAX_DOCUMENT_BYTES, Parsed, Storage, Versioned,
    document::{from_json_with_revision, to_json, to_json_with_revision},
    revision::{Revision, Write},
    save_failures::is_lack_of_room,
};

/// Data that has a file of its own, and is kept in a [`Stored`] resource.
pub(crate) trait Document: Versioned + Default + Send + Sync + 'static {
    /// The name of the file.
    const FILE: &str;
    /// Whether a write waits for the disk. What is written during play cannot afford to wait.
    const DURABLE: bool = true;
    /// Whether what another window has saved shows as soon as the player comes back to this one.
    const FOLLOWS_OTHER_WINDOWS: bool = true;
    /// For a document that collects things, the function that adds another document's to it. With
    /// this, a window puts back what it holds when its file has been damaged or replaced.
    const ABSORB: Option<fn(&mut Self, &Self)> = None;
}

/// A document that is saved whenever it changes. Read it through `Deref`, and change it with
/// [`Stored::edit`].
#[derive(Resource)]
pub(crate) struct Stored<T: Document> {
    value: T,
    /// The edits that `value` has and the file does not have yet.
    unsaved: Vec<Edit<T>>,
    storage: Storage,
    /// The file as this window last read or wrote it.
    seen: Option<Version>,
    /// This window's id, and the number of its latest write.
    last_write: Write,
    /// Why the latest attempt to read or write failed, if it did.
    pub(super) failure: Option<io::ErrorKind>,
    /// What the player should be told about the file. Each thing is listed once.
    pub(super) notices: Vec<Phrase>,
}

/// An unsaved change. It is a function, so that it can be made again on whatever another window has
/// saved since.
struct Edit<T> {
    /// The part of the document that it sets. See [`Stored::edit_part`].
    part: Option<u64>,
    change: Box<dyn Fn(&mut T) + Send + Sync>,
}

/// Identifies the contents that a file had at one time.
struct Version {
    checksum: u32,
    revision: Revision,
}

/// How the file compares with what this window has seen of it.
enum FileState<T> {
    Unchanged,
    /// Another window has saved it since, building on what this window saw.
    Later(T, Version),
    /// It is whole, but is not built on what this window saw, and may lack some of that.
    Replaced(T, Revision),
    /// It is damaged, and this is what could be read.
    Repaired(T),
    Unreadable,
    /// It has been deleted.
    Missing,
    /// It is in the format of a newer Coil.
    Newer,
}

impl<T: Document> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Stored<T> {
    /// Reads the document from its file, or starts with the default if there is none.
    pub(super) fn load(storage: Storage) -> Self {
        let mut stored = Self {
            value: T::default(),
            unsaved: Vec::new(),
            storage,
            seen: None,
            last_write: Write {
                window: unique_id(),
                number: 0,
            },
            failure: None,
            notices: Vec::new(),
        };
        stored.sync();
        stored
    }

    /// Changes the document and saves it at once, or as soon as it can.
    pub fn edit(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.apply(Edit {
            part: None,
            change: Box::new(change),
        });
    }

    /// Makes an edit that sets the whole of one part of the document. It replaces any unsaved edit
    /// of that part, so edits do not pile up while saving fails.
    pub fn edit_part(&mut self, part: u64, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.unsaved.retain(|edit| edit.part != Some(part));
        self.apply(Edit {
            part: Some(part),
            change: Box::new(change),
        });
    }

    /// Makes an edit, and takes it back if the storage has no room for it. Returns whether it
    /// stands.
    pub fn edit_if_room(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) -> bool
    where
        T: Clone,
    {
        self.sync();
        let before = self.value.clone();
        self.edit(change);
        if !self.failure.is_some_and(is_lack_of_room) {
            return true;
        }

        self.unsaved.pop();
        self.value = before;
        self.sync();
        false
    }

    /// Replaces the whole document, and saves it.
    pub fn replace(&mut self, value: T)
    where
        T: Clone,
    {
        self.unsaved.clear();
        self.edit(move |stored| stored.clone_from(&value));
    }

    /// Takes in what other windows have saved, and saves what this one could not.
    pub fn sync(&mut self) {
        self.failure = self.try_sync().err().map(|error| error.kind());
    }

    /// Whether every edit has reached the storage.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn apply(&mut self, edit: Edit<T>) {
        (edit.change)(&mut self.value);
        self.unsaved.push(edit);
        self.sync();
    }

    fn try_sync(&mut self) -> io::Result<()> {
        // With nothing to save, the file usually needs only to be read, which takes no lock.
        if self.is_saved() {
            match self.check_file()? {
                FileState::Unchanged => return Ok(()),
                FileState::Later(value, version) => {
                    self.value = value;
                    self.seen = Some(version);
                    return Ok(());
                }
                _ => {}
            }
        }
        let storage = self.storage.clone();
        storage.exclusively(|| self.merge_and_write())?
    }

    /// Reads the file, and compares it with what this window has seen of it.
    fn check_file(&self) -> io::Result<FileState<T>> {
        let Some(bytes) = self.storage.read(T::FILE, MAX_DOCUMENT_BYTES)? else {
            return match self.seen {
                Some(_) => Ok(FileState::Missing),
                None => Ok(FileState::Unchanged),
            };
        };
        let checksum = crc32fast::hash(&bytes);
        if let Some(seen) = &self.seen
            && seen.checksum == checksum
        {
            return Ok(FileState::Unchanged);
        }

        let (parsed, revision) = from_json_with_revision(&bytes);
        let builds_on_seen = match &self.seen {
            Some(seen) => revision.follows(&seen.revision),
            None => true,
        };
        Ok(match parsed {
            Parsed::Whole(value) if builds_on_seen || T::ABSORB.is_none() => {
                FileState::Later(value, Version { checksum, revision })
            }
            Parsed::Whole(value) => FileState::Replaced(value, revision),
            Parsed::Repaired(value) => FileState::Repaired(value),
            Parsed::Unreadable => FileState::Unreadable,
            Parsed::Newer => FileState::Newer,
        })
    }

    /// Merges what is in the file with what this window holds, and writes the result.
    fn merge_and_write(&mut self) -> io::Result<()> {
        let file = verbatim(T::FILE);
        let base = match self.check_file()? {
            FileState::Unchanged => self.seen.as_ref().map(|seen| seen.revision.clone()),
            FileState::Later(value, version) => {
                self.redo_edits_on(value);
                Some(version.revision)
            }
            FileState::Replaced(value, revision) => {
                self.merge_with(value);
                Some(revision)
            }
            FileState::Repaired(value) => {
                // The merge comes first, so that what could be read is used even if the copy fails.
                self.merge_with(value);
                let aside = verbatim(self.copy_aside()?);
                self.add_notice(phrase!("stored-repaired", file, aside));
                None
            }
            FileState::Unreadable => {
                let aside = verbatim(self.copy_aside()?);
                self.add_notice(phrase!("stored-unreadable", file, aside));
                None
            }
            FileState::Missing => None,
            FileState::Newer => {
                self.add_notice(phrase!("stored-newer", file));
                return Ok(());
            }
        };
        self.write(base.unwrap_or_default())
    }

    /// Makes the unsaved edits on this value and keeps it. Returns the value that was held before.
    fn redo_edits_on(&mut self, mut value: T) -> T {
        for edit in &self.unsaved {
            (edit.change)(&mut value);
        }
        std::mem::replace(&mut self.value, value)
    }

    /// Keeps this value with the unsaved edits made on it, and adds back what was held before.
    fn merge_with(&mut self, value: T) {
        let held = self.redo_edits_on(value);
        if let Some(absorb) = T::ABSORB {
            absorb(&mut self.value, &held);
        }
    }

    /// Writes the document as the revision that follows `base`.
    fn write(&mut self, base: Revision) -> io::Result<()> {
        self.last_write.number += 1;
        let revision = base.with(self.last_write);
        // Only a document that can be merged has any use for a revision.
        let text = if T::ABSORB.is_some() {
            to_json_with_revision(&self.value, Some(&revision))
        } else {
            to_json(&self.value)
        };
        // A larger file could not be read again.
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }

        self.storage.write(T::FILE, &text, T::DURABLE)?;
        self.seen = Some(Version {
            checksum: crc32fast::hash(text.as_bytes()),
            revision,
        });
        self.unsaved.clear();
        Ok(())
    }

    /// Keeps a damaged file under another name, and returns that name. The file may be a link, so
    /// it is copied and not moved.
    fn copy_aside(&self) -> io::Result<String> {
        let damaged = self.storage.read(T::FILE, MAX_DOCUMENT_BYTES)?;
        let mut number = 1;
        loop {
            let aside = format!("{}.unreadable-{number}", T::FILE);
            let existing = self.storage.read(&aside, MAX_DOCUMENT_BYTES)?;
            if existing.is_none() {
                self.storage.copy(T::FILE, &aside)?;
                return Ok(aside);
            }
            // An earlier attempt may have made this copy, and then failed to write.
            if existing == damaged {
                return Ok(aside);
            }
            number += 1;
        }
    }

    fn add_notice(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
