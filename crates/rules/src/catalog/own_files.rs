//! Finds, reads and names the player's own mode and theme files in storage.

use std::collections::BTreeMap;

use super::FileStore;
use crate::{
    keyfile::{self, FileError, MAX_BYTES},
    localization::{Phrase, phrase, verbatim},
    mode::file_stem,
};

/// The player's own modes.
pub const MODES: OwnFiles = OwnFiles { folder: "modes" };
/// The player's own themes.
pub const THEMES: OwnFiles = OwnFiles { folder: "themes" };
/// The most files that are read from one folder, so that start-up stays quick.
const MAX_FILES: usize = 200;
/// The endings of the files that are read. Notepad adds `.txt` unasked, and Windows then hides it.
const ENDINGS: [&str; 2] = [".toml", ".toml.txt"];
/// The endings that text editors use by default. Such a file was meant to be read, so it is listed
/// with an error that says how to rename it.
const WRONG_ENDINGS: [&str; 2] = [".txt", ".rtf"];

/// One folder of the player's files in storage.
#[derive(Clone, Copy)]
pub struct OwnFiles {
    folder: &'static str,
}

impl OwnFiles {
    /// Returns the name by which a [`FileStore`] knows a file of this folder.
    pub fn name_in_storage(self, file: &str) -> String {
        format!("{}/{file}", self.folder)
    }

    /// Returns each file's name, with what `parse` makes of it or with why it was not read.
    pub(super) fn read<T>(
        self,
        storage: &dyn FileStore,
        parse: impl Fn(&str, Vec<u8>) -> Result<T, FileError>,
    ) -> Vec<(String, Result<T, FileError>)> {
        let mut results = Vec::new();

        let files = self.names(storage, &ENDINGS);
        for file in files.iter().take(MAX_FILES) {
            let result = match storage.read(&self.name_in_storage(file), MAX_BYTES) {
                Ok(Some(bytes)) => parse(file, bytes),
                Ok(None) => continue,
                Err(error) => Err(FileError::new(file, None, error.kind())),
            };
            results.push((file.clone(), result));
        }

        if let Some(first_unread) = files.get(MAX_FILES) {
            let folder = verbatim(self.folder);
            let count = files.len();
            let reason = phrase!("file-past-limit", most = MAX_FILES, count, folder);
            let error = FileError::new(first_unread, None, reason);
            results.push((first_unread.clone(), Err(error)));
        }

        let mut misnamed = self.names(storage, &WRONG_ENDINGS);
        misnamed.retain(|file| !has_ending(file, &ENDINGS));
        for file in misnamed.into_iter().take(MAX_FILES) {
            let error = FileError::new(&file, None, "file-misnamed");
            results.push((file, Err(error)));
        }
        results
    }

    /// Reads every file of the folder as text.
    pub fn texts(self, storage: &dyn FileStore) -> Texts {
        let mut texts = Texts::default();
        for file in self.names(storage, &ENDINGS) {
            let text = match storage.read(&self.name_in_storage(&file), MAX_BYTES) {
                Ok(Some(bytes)) => keyfile::decode(&file, &bytes),
                Ok(None) => continue,
                Err(error) => Err(FileError::new(&file, None, error.kind())),
            };
            match text {
                Ok(text) => {
                    texts.by_name.insert(file, text);
                }
                Err(error) => texts.unread.push(error),
            }
        }
        texts
    }

    /// Turns any name into one that is safe to write to, and has an ending that will be read.
    pub fn safe_name(file: &str) -> String {
        format!("{}.toml", safe_stem(file))
    }

    /// Returns a [safe name](Self::safe_name) that is not taken, or fails if the folder is full.
    pub fn unused_name(self, storage: &dyn FileStore, file: &str) -> Result<String, Phrase> {
        let names = self.names(storage, &ENDINGS);
        // One more file would push another out of those that are read.
        if names.len() >= MAX_FILES {
            let folder = verbatim(self.folder);
            return Err(phrase!("folder-at-limit", most = MAX_FILES, folder));
        }

        let taken: Vec<String> = names
            .iter()
            .map(|name| id_of(name).to_lowercase())
            .collect();
        let stem = free_name(&safe_stem(file), |id| taken.contains(&id.to_lowercase()));
        Ok(format!("{stem}.toml"))
    }

    /// Returns the sorted names of the folder's files that have one of these endings.
    fn names(self, storage: &dyn FileStore, endings: &[&str]) -> Vec<String> {
        let mut files = storage.list(self.folder);
        files.retain(|file| has_ending(file, endings));
        files.sort_unstable();
        files
    }
}

/// The contents of a folder's files.
#[derive(Default)]
pub struct Texts {
    /// The text of each file, by the file's name.
    pub by_name: BTreeMap<String, String>,
    /// An error for each file that could not be read as text.
    pub unread: Vec<FileError>,
}

impl Texts {
    /// Finds the file that has this text and this name. A number at the end of a name is ignored.
    pub fn find_copy(&self, file: &str, text: &str) -> Option<&String> {
        let stem = unnumbered_stem(file);
        for (own_file, own_text) in &self.by_name {
            if own_text == text && unnumbered_stem(own_file) == stem {
                return Some(own_file);
            }
        }
        None
    }

    /// Returns the name and the text of each of the `others` that has no copy here.
    ///
    /// Each file here counts as the copy of only one of them.
    pub fn missing_from(mut self, others: &BTreeMap<String, String>) -> Vec<(&String, &String)> {
        // Files with the very same name are paired off first, so that no renamed file takes them.
        let mut unpaired = Vec::new();
        for (file, text) in others {
            if self.by_name.get(file) == Some(text) {
                self.by_name.remove(file);
            } else {
                unpaired.push((file, text));
            }
        }

        let mut lacking = Vec::new();
        for (file, text) in unpaired {
            if let Some(copy) = self.find_copy(file, text).cloned() {
                self.by_name.remove(&copy);
            } else {
                lacking.push((file, text));
            }
        }
        lacking
    }
}

/// Returns the name itself, or else the first of `name-2`, `name-3` and so on that is not taken.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while is_taken(&candidate) {
        number += 1;
        candidate = format!("{name}-{number}");
    }
    candidate
}

/// Returns a file's id in the catalog. A misnamed file keeps its ending, so that it hides no other.
pub(super) fn id_of(file: &str) -> String {
    if has_ending(file, &ENDINGS) {
        file_stem(file)
    } else {
        file.into()
    }
}

/// Returns whether a file has one of these endings, in any letter case. A hidden file never does.
fn has_ending(file: &str, endings: &[&str]) -> bool {
    let file = file.to_lowercase();
    let is_hidden = file.starts_with('.');
    !is_hidden && endings.iter().any(|ending| file.ends_with(ending))
}

/// Returns a file's stem without what is added to the name of a copy, such as `-2` or ` (1)`.
fn unnumbered_stem(file: &str) -> String {
    let is_added = |letter: char| letter.is_ascii_digit() || "-() ".contains(letter);
    safe_stem(file).trim_end_matches(is_added).to_lowercase()
}

/// Returns a file's stem without anything that would lead out of its folder, or hide the file.
fn safe_stem(file: &str) -> String {
    let stem = file_stem(file).replace(['/', '\\', ':'], "-");
    let stem = stem.trim_start_matches('.');
    if stem.is_empty() {
        "unnamed".into()
    } else {
        stem.into()
    }
}
