//! Reads the desktop's data folder. The commands only ever read it, so writing is left to the game.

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
    /// Uses the given folder, or else the place where this platform keeps a program's data.
    pub fn open(folder: Option<PathBuf>) -> Self {
        if folder.is_some() {
            return Self(folder);
        }
        let platform_folders = directories::ProjectDirs::from("", "", "coil");
        Self(platform_folders.map(|folders| folders.data_dir().into()))
    }

    /// Returns a file's path like [`FileStore::path`], but fails if there is no folder.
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
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = self.locate(folder).and_then(fs::read_dir) else {
            return Vec::new();
        };
        entries
            .filter_map(Result::ok)
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect()
    }
}

/// Reads a file, but stops one byte past `limit`, so that a huge or endless one is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
