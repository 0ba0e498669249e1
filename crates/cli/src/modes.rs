//! `coil modes` and `coil import`.

use std::{io::Write, path::Path};

use coil_rules::{
    catalog::Catalog,
    keyfile::clip,
    mode::{self, Imported},
};

use super::{Failure, read_file, refuse};

pub(super) fn list(catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    for listing in &catalog.modes {
        let summary = match &listing.mode {
            Ok(mode) if mode.about.is_empty() => mode.name(),
            Ok(mode) => format!("{}: {}", mode.name(), clip(&mode.about, 200)),
            Err(error) => format!("broken: {}", clip(&error.to_string(), 400)),
        };
        writeln!(out, "{:<11} {summary}", clip(&listing.id, 255))?;
    }
    Ok(())
}

pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let Imported { mode, changes } =
        mode::import(&file.display().to_string(), &read_file(file)?).map_err(refuse)?;
    for change in changes {
        eprintln!("coil: {change}");
    }
    Ok(write!(out, "{}", mode.to_toml())?)
}
