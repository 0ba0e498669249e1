//! The commands `coil modes`, which lists the modes, and `coil import`, which makes one from
//! another game's level.

use std::{io::Write, path::Path};

use coil_rules::{
    catalog::Catalog,
    keyfile::clip,
    mode::{self, Imported},
};

use super::{Failure, read_file, refuse};

// A player's own files can hold text of any length, so the list cuts it to this many characters.
const MAX_ID_CHARS: usize = 255;
const MAX_ABOUT_CHARS: usize = 200;
const MAX_ERROR_CHARS: usize = 400;

/// Prints a line for each mode in the catalog.
pub(super) fn list(catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    for listing in &catalog.modes {
        let summary = match &listing.mode {
            Ok(mode) if mode.about.is_empty() => mode.name(),
            Ok(mode) => format!("{}: {}", mode.name(), clip(&mode.about, MAX_ABOUT_CHARS)),
            Err(error) => format!("broken: {}", clip(&error.to_string(), MAX_ERROR_CHARS)),
        };
        writeln!(out, "{:<11} {summary}", clip(&listing.id, MAX_ID_CHARS))?;
    }
    Ok(())
}

/// Prints a level as a mode file, and says on standard error what had to be changed in it.
pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let name = file.display().to_string();
    let contents = read_file(file)?;
    let Imported { mode, changes } = mode::import(&name, &contents).map_err(refuse)?;
    for change in changes {
        eprintln!("coil: {change}");
    }
    write!(out, "{}", mode.to_toml())?;
    Ok(())
}
