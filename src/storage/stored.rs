//! Keeps one JSON document in storage without ever losing what is there, or what it holds.

use std::{io, ops::Deref};

use bevy::prelude::*;
use coil_rules::{
    catalog::FileStore,
    ids::unique_id,
    localization::{Phrase, phrase, verbatim},
};

use super::{
    MAX_DOCUMENT_BYTES, Parsed, Storage, Versioned,
    document::{from_json_with_revision, to_json_with_revision},
    revision::{Revision, Write},
    trouble::is_lack_of_room,
};

pub(crate) trait Document: Versioned + Default + Send + Sync + 'static {
    const FILE: &str;
    /// Whether a write waits for the disk. What is written during play cannot afford to.
    const DURABLE: bool = true;
    /// Whether what another window has saved shows as soon as the player comes back to this one.
    const FOLLOWS_OTHER_WINDOWS: bool = true;
    /// How a document that collects things takes in another. With it, a window puts back what it
    /// holds when its file has been damaged or replaced.
    const ABSORB: Option<fn(&mut Self, &Self)> = None;
}

#[derive(Resource)]
pub(crate) struct Stored<T: Document> {
    value: T,
    unsaved: Vec<Edit<T>>,
    storage: Storage,
    /// The file as this window last read or wrote it.
    seen: Option<Seen>,
    last_write: Write,
    /// Why the latest try at the storage failed.
    pub(super) failure: Option<io::ErrorKind>,
    /// What the player should know of the file, each thing once.
    pub(super) notices: Vec<Phrase>,
}

/// It is kept as a function, to be made again on whatever another window has saved since.
struct Edit<T> {
    part: Option<u64>,
    change: Box<dyn Fn(&mut T) + Send + Sync>,
}

struct Seen {
    checksum: u32,
    revision: Revision,
}

/// How the file compares with what this window has seen of it.
enum Found<T> {
    Unchanged,
    /// Another window has saved it since.
    Later(T, Seen),
    /// It is whole, but may lack what this window holds.
    Replaced(T, Revision),
    Repaired(T),
    Unreadable,
    Missing,
    Newer,
}

impl<T: Document> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Stored<T> {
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

    /// An edit that sets the whole of one part, so that an unsaved edit of that part can be forgotten.
    pub fn edit_part(&mut self, part: u64, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.unsaved.retain(|edit| edit.part != Some(part));
        self.apply(Edit {
            part: Some(part),
            change: Box::new(change),
        });
    }

    /// An edit that is taken back if the storage has no room for it. Says whether it stands.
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
        // Only a write needs the lock.
        if self.is_saved() {
            match self.look()? {
                Found::Unchanged => return Ok(()),
                Found::Later(value, seen) => {
                    self.value = value;
                    self.seen = Some(seen);
                    return Ok(());
                }
                _ => {}
            }
        }
        self.storage
            .clone()
            .exclusively(|| self.merge_and_write())?
    }

    fn look(&self) -> io::Result<Found<T>> {
        let Some(bytes) = self.storage.read(T::FILE, MAX_DOCUMENT_BYTES)? else {
            return Ok(if self.seen.is_some() {
                Found::Missing
            } else {
                Found::Unchanged
            });
        };
        let checksum = crc32fast::hash(&bytes);
        if self
            .seen
            .as_ref()
            .is_some_and(|seen| seen.checksum == checksum)
        {
            return Ok(Found::Unchanged);
        }
        let (parsed, revision) = from_json_with_revision(&bytes);
        let has_grown = self
            .seen
            .as_ref()
            .is_none_or(|seen| revision.follows(&seen.revision));
        Ok(match parsed {
            Parsed::Whole(value) if has_grown || T::ABSORB.is_none() => {
                Found::Later(value, Seen { checksum, revision })
            }
            Parsed::Whole(value) => Found::Replaced(value, revision),
            Parsed::Repaired(value) => Found::Repaired(value),
            Parsed::Unreadable => Found::Unreadable,
            Parsed::Newer => Found::Newer,
        })
    }

    fn merge_and_write(&mut self) -> io::Result<()> {
        let file = verbatim(T::FILE);
        let grows_from = match self.look()? {
            Found::Unchanged => self.seen.as_ref().map(|seen| seen.revision.clone()),
            Found::Later(value, seen) => {
                self.redo_edits_on(value);
                Some(seen.revision)
            }
            Found::Replaced(value, revision) => {
                self.join_with(value);
                Some(revision)
            }
            Found::Repaired(value) => {
                // First, so that what could be read is in use even where nothing can be written.
                self.join_with(value);
                let aside = verbatim(self.copy_aside()?);
                self.tell(phrase!("stored-repaired", file, aside));
                None
            }
            Found::Unreadable => {
                let aside = verbatim(self.copy_aside()?);
                self.tell(phrase!("stored-unreadable", file, aside));
                None
            }
            Found::Missing => None,
            Found::Newer => {
                self.tell(phrase!("stored-newer", file));
                return Ok(());
            }
        };
        self.write(grows_from.unwrap_or_default())
    }

    /// Takes this value with the unsaved edits made on it, and gives what was held before.
    fn redo_edits_on(&mut self, mut value: T) -> T {
        for edit in &self.unsaved {
            (edit.change)(&mut value);
        }
        std::mem::replace(&mut self.value, value)
    }

    fn join_with(&mut self, value: T) {
        let held = self.redo_edits_on(value);
        if let Some(absorb) = T::ABSORB {
            absorb(&mut self.value, &held);
        }
    }

    fn write(&mut self, grows_from: Revision) -> io::Result<()> {
        self.last_write.number += 1;
        let revision = grows_from.with(self.last_write);
        let text = to_json_with_revision(&self.value, T::ABSORB.is_some().then_some(&revision));
        // A larger file could not be read again.
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.storage.write(T::FILE, &text, T::DURABLE)?;
        self.seen = Some(Seen {
            checksum: crc32fast::hash(text.as_bytes()),
            revision,
        });
        self.unsaved.clear();
        Ok(())
    }

    /// Keeps a damaged file under another name, and gives that name. The file may be a link, so it
    /// is copied and not moved.
    fn copy_aside(&self) -> io::Result<String> {
        let damaged = self.storage.read(T::FILE, MAX_DOCUMENT_BYTES)?;
        let mut number = 1;
        loop {
            let aside = format!("{}.unreadable-{number}", T::FILE);
            let there = self.storage.read(&aside, MAX_DOCUMENT_BYTES)?;
            if there.is_none() {
                self.storage.copy(T::FILE, &aside)?;
                return Ok(aside);
            }
            // An earlier try got this far, and then failed to write.
            if there == damaged {
                return Ok(aside);
            }
            number += 1;
        }
    }

    fn tell(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
