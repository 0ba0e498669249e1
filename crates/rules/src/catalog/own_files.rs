//! The player's own mode and theme files in storage.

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
/// More files than this in a folder are left unread, so that start-up stays quick.
const MAX_FILES: usize = 200;
/// Notepad adds the second ending unasked, and Windows then hides it.
const ENDINGS: [&str; 2] = [".toml", ".toml.txt"];
/// What editors save as by default. Such a file was meant to be read, so it is listed with the cause.
const WRONG_ENDINGS: [&str; 2] = [".txt", ".rtf"];

/// One folder in storage.
#[derive(Clone, Copy)]
pub struct OwnFiles {
    folder: &'static str,
}

/// What the files of a folder hold.
#[derive(Default)]
pub struct Texts {
    /// The text of each file.
    pub by_name: BTreeMap<String, String>,
    /// Why each of the other files is no text.
    pub unread: Vec<FileError>,
}

impl Texts {
    /// The file that has this text and this name, but for a number that tells namesakes apart.
    pub fn find_copy(&self, file: &str, text: &str) -> Option<&String> {
        let stem = unnumbered_stem(file);
        for (own_file, own_text) in &self.by_name {
            if own_text == text && unnumbered_stem(own_file) == stem {
                return Some(own_file);
            }
        }
        None
    }

    /// Those of the other files that have no copy here. Each file here stands for only one of them.
    pub fn lacking_of(mut self, others: &BTreeMap<String, String>) -> Vec<(&String, &String)> {
        let mut lacking: Vec<_> = others.iter().collect();
        lacking.retain(|&(file, text)| self.by_name.get(file) != Some(text));
        self.by_name
            .retain(|file, text| others.get(file) != Some(text));
        lacking.retain(|(file, text)| {
            let Some(copy) = self.find_copy(file, text).cloned() else {
                return true;
            };
            self.by_name.remove(&copy);
            false
        });
        lacking
    }
}

/// Without what Coil, a browser or a file manager adds to a copy's name, such as `-2` or ` (1)`.
fn unnumbered_stem(file: &str) -> String {
    let is_added = |letter: char| letter.is_ascii_digit() || "-() ".contains(letter);
    safe_stem(file).trim_end_matches(is_added).to_lowercase()
}

fn ends_in(file: &str, endings: &[&str]) -> bool {
    !file.starts_with('.')
        && endings
            .iter()
            .any(|ending| file.to_lowercase().ends_with(ending))
}

/// What a file goes by. A misnamed one keeps its ending, so that it hides no other.
pub(super) fn id_of(file: &str) -> String {
    if ends_in(file, &ENDINGS) {
        file_stem(file)
    } else {
        file.into()
    }
}

/// The name itself, or else the first of `name-2`, `name-3` and so on that is not taken.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(name.into()).chain((2..).map(|n| format!("{name}-{n}")));
    names
        .find(|name: &String| !is_taken(name))
        .unwrap_or_default()
}

impl OwnFiles {
    /// What a [`FileStore`] calls a file of this folder.
    pub fn name_in_storage(self, file: &str) -> String {
        format!("{}/{file}", self.folder)
    }

    /// Each file's name, and what `parse` makes of it.
    pub(super) fn read<T>(
        self,
        storage: &dyn FileStore,
        parse: impl Fn(&str, Vec<u8>) -> Result<T, FileError>,
    ) -> Vec<(String, Result<T, FileError>)> {
        let refused =
            |file: &str, cause: Phrase| (file.into(), Err(FileError::new(file, None, cause)));
        let files = self.names(storage, &ENDINGS);
        let mut read = Vec::new();
        for file in files.iter().take(MAX_FILES) {
            match storage.read(&self.name_in_storage(file), MAX_BYTES) {
                Ok(contents) => {
                    read.extend(contents.map(|bytes| (file.clone(), parse(file, bytes))))
                }
                Err(error) => read.push(refused(file, error.kind().into())),
            }
        }
        if let Some(first) = files.get(MAX_FILES) {
            let (folder, count) = (verbatim(self.folder), files.len());
            let cause = phrase!("file-past-limit", most = MAX_FILES, count, folder);
            read.push(refused(first, cause));
        }
        let misnamed = self.names(storage, &WRONG_ENDINGS);
        let misnamed = misnamed
            .iter()
            .filter(|file| !ends_in(file, &ENDINGS))
            .take(MAX_FILES);
        read.extend(misnamed.map(|file| refused(file, "file-misnamed".into())));
        read
    }

    /// Reads every file of the folder.
    pub fn texts(self, storage: &dyn FileStore) -> Texts {
        let mut texts = Texts::default();
        for file in self.names(storage, &ENDINGS) {
            let text = match storage.read(&self.name_in_storage(&file), MAX_BYTES) {
                Ok(Some(bytes)) => keyfile::decode(&file, &bytes),
                Ok(None) => continue,
                Err(error) => Err(FileError::new(&file, None, error.kind())),
            };
            match text {
                Ok(text) => _ = texts.by_name.insert(file, text),
                Err(error) => texts.unread.push(error),
            }
        }
        texts
    }

    /// A name that is safe and will be read, for a file that is about to be written.
    pub fn safe_name(file: &str) -> String {
        format!("{}.toml", safe_stem(file))
    }

    /// The same, but one that is not taken. It is refused if the folder is full.
    pub fn unused_name(self, storage: &dyn FileStore, file: &str) -> Result<String, Phrase> {
        let names = self.names(storage, &ENDINGS);
        // One more would push another out of what is read.
        if names.len() >= MAX_FILES {
            return Err(phrase!(
                "folder-at-limit",
                most = MAX_FILES,
                folder = verbatim(self.folder)
            ));
        }
        let is_taken = |id: &str| {
            names
                .iter()
                .any(|name| id_of(name).to_lowercase() == id.to_lowercase())
        };
        Ok(format!("{}.toml", free_name(&safe_stem(file), is_taken)))
    }

    fn names(self, storage: &dyn FileStore, endings: &[&str]) -> Vec<String> {
        let mut files = storage.list(self.folder);
        files.retain(|file| ends_in(file, endings));
        files.sort_unstable();
        files
    }
}

/// A name from elsewhere must not lead out of its folder, or hide the file.
fn safe_stem(file: &str) -> String {
    let stem = file_stem(file).replace(['/', '\\', ':'], "-");
    let stem = stem.trim_start_matches('.');
    if stem.is_empty() {
        "unnamed".into()
    } else {
        stem.into()
    }
}
