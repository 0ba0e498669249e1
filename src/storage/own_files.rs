//! Writes the player's own mode and theme files.

use std::io;

use coil_rules::{catalog::OwnFiles, localization::Phrase};

use super::Storage;

impl Storage {
    /// Writes a file under a name that is safe and that the catalog will read, and returns that
    /// name.
    pub fn write_own_file(&self, folder: OwnFiles, file: &str, text: &str) -> io::Result<String> {
        let file = OwnFiles::safe_name(file);
        self.write(&folder.name_in_storage(&file), text, true)?;
        Ok(file)
    }

    /// Writes a file under a name that is not taken, and returns that name.
    pub fn add_own_file(&self, folder: OwnFiles, file: &str, text: &str) -> Result<String, Phrase> {
        let file = folder.unused_name(self, file)?;
        self.write_own_file(folder, &file, text)
            .map_err(|error| Self::explain(error.kind()))
    }
}
