//! Reads the desktop's data folder. The commands need no more, and the game adds writing to it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::FileStore;

/// The folder with the player's modes and records. A system with no home folder has none.
#[derive(Clone)]
pub struct DataFolder(Option<PathBuf>);

impl DataFolder {
    /// The given folder, or the platform's.
    pub fn open(folder: Option<PathBuf>) -> Self {
        if folder.is_some() {
            return Self(folder);
        }
        let platforms = directories::ProjectDirs::from("", "", "coil");
        Self(platforms.map(|folders| folders.data_dir().into()))
    }

    /// As [`FileStore::path`], but it is an error if there is no folder.
    pub fn locate(&self, name: &str) -> io::Result<PathBuf> {
        self.path(name)
            .ok_or_else(|| ErrorKind::AddrNotAvailable.into())
    }
}

impl FileStore for DataFolder {
    fn path(&self, name: &str) -> Option<PathBuf> {
        self.0.as_ref().map(|folder| folder.join(name))
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match read_at_most(&self.locate(name)?, limit) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self
            .locate(folder)
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten();
        entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }
}

/// Stops one byte past `limit`, so that a huge or endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
