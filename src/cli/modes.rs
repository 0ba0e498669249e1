//! `coil modes`, `coil check` and `coil import`.

use std::{io::Write, path::Path};

use super::{Failure, read_file, refuse};
use crate::{
    keyfile::clip,
    language::{is_translation, read_translation},
    mode::{self, Imported, Unreachable},
    storage::Catalog,
};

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

pub(super) fn check(file: &Path, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let name = file.display().to_string();
    if is_translation(&name) {
        return check_translation(&name, &read_file(file)?, out);
    }
    let mode = catalog.twists.parse_mode(&name, read_file(file)?).map_err(refuse)?;
    if let Err(reason) = catalog.theme(mode.theme.as_deref()) {
        eprintln!("coil: {name} will wear the default theme, because {reason}");
    }
    writeln!(out, "{name}: ok. {}, {} by {}", mode.name(), mode.board.width, mode.board.height)?;
    if let unreachable @ [first, ..] = &mode.unreachable_floor()[..] {
        let result = match mode.board.unreachable {
            Unreachable::Wall => "They get no food, and need not be filled",
            Unreachable::Floor => "Food can fall there, since `board.unreachable` is \"floor\"",
        };
        let (count, first) = (unreachable.len(), mode.grid().cell(*first));
        writeln!(
            out,
            "Floor cells that no snake can reach: {count}, the first at {first}. {result}."
        )?;
    }
    Ok(())
}

fn check_translation(name: &str, contents: &[u8], out: &mut impl Write) -> Result<(), Failure> {
    let locale = read_translation(name, contents).map_err(refuse)?;
    writeln!(out, "{name}: ok. {}, {}", clip(&locale.own_name().to_string(), 40), locale.tag())?;
    if let lacking @ [_, ..] = &locale.lacks()[..] {
        writeln!(out, "Messages that stay English: {}", lacking.join(", "))?;
    }
    Ok(())
}

pub(super) fn import(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let Imported { mode, changes } =
        mode::import(&file.display().to_string(), &read_file(file)?).map_err(refuse)?;
    changes.iter().for_each(|change| eprintln!("coil: {change}"));
    Ok(write!(out, "{}", mode.to_toml())?)
}
