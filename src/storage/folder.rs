//! Storage on the desktop: files in a data folder.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::PathBuf,
    thread::sleep,
    time::Duration,
};

use bevy::prelude::*;
use coil_rules::{
    catalog::{DataFolder, FileStore},
    localization::{Phrase, phrase},
};

use super::files::{is_half_written, write_atomically};

/// How often the lock is tried. A window holds it for one write, so one that holds it through all
/// these attempts has hung.
const LOCK_ATTEMPTS: u32 = 200;
const LOCK_WAIT: Duration = Duration::from_millis(5);

/// The files of the data folder, by their names. Each is replaced whole or not at all.
#[derive(Resource, Clone)]
pub(crate) struct Storage(DataFolder);

impl Storage {
    /// How often a run in progress is saved. No more than this is lost if the program is killed.
    pub const SAVE_INTERVAL: Duration = Duration::from_secs(2);

    /// Opens the given folder, or else the platform's usual one.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self(DataFolder::open(folder))
    }

    /// Replaces a file. A `durable` write also waits for the disk.
    pub fn write(&self, name: &str, text: &str, durable: bool) -> io::Result<()> {
        let path = self.0.locate(name)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        write_atomically(&path, text, durable)
    }

    pub fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        fs::copy(self.0.locate(from)?, self.0.locate(to)?)?;
        Ok(())
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.locate(name)?)
    }

    /// Runs `change` while no other window can, so that neither overwrites the other.
    pub fn exclusively<T>(&self, change: impl FnOnce() -> T) -> io::Result<T> {
        fs::create_dir_all(self.0.locate("")?)?;
        // The file is opened to write, since Windows cannot lock one that is open only to append.
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.0.locate(".lock")?)?;
        for _ in 0..LOCK_ATTEMPTS {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => sleep(LOCK_WAIT),
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => {
                    return Err(error);
                }
                // Some network folders have no locks, and saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(change()),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }

    /// Removes the half-written files that are left when the program is killed during a write.
    pub fn tidy(&self) {
        for folder in ["", "modes", "themes"] {
            let Some(path) = self.path(folder) else {
                return;
            };
            for name in self.list(folder) {
                if is_half_written(&name) {
                    // This takes the lock, since another window may be writing the file. If it
                    // fails, the next start tries again.
                    let _ = self.exclusively(|| fs::remove_file(path.join(&name)));
                }
            }
        }
    }

    /// Says why saving fails, in a player's words.
    pub fn explain(failure: ErrorKind) -> Phrase {
        match failure {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "disk-full".into()
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "folder-read-only".into()
            }
            ErrorKind::WouldBlock => "folder-locked".into(),
            ErrorKind::AddrNotAvailable => "no-home-folder".into(),
            other => phrase!("folder-unusable", reason = other),
        }
    }
}

impl FileStore for Storage {
    fn path(&self, name: &str) -> Option<PathBuf> {
        self.0.path(name)
    }

    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name, limit)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }
}
