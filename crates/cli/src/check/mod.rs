//! The command `coil check`, which says what is wrong with a mode file or a translation.

mod winning;

use std::{io::Write, path::Path};

use coil_rules::{
    catalog::Catalog,
    keyfile::clip,
    mode::{Mode, Problems, Unreachable},
    translation::{is_translation, read_translation},
};

use super::{Failure, read_file, refuse};

/// A translation's name for its language is cut to this many characters.
const MAX_LANGUAGE_NAME_CHARS: usize = 40;

/// Carries out `coil check`.
pub(super) fn check(file: &Path, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let name = file.display().to_string();
    let contents = read_file(file)?;
    if is_translation(&name) {
        check_translation(&name, &contents, out)
    } else {
        check_mode(&name, &contents, catalog, out)
    }
}

/// Refuses a mode that cannot be read, and fails for one that cannot be won. Lesser things are only
/// mentioned.
fn check_mode(
    name: &str,
    contents: &[u8],
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let listing = catalog.external(name, contents, None);
    let mode = listing.mode.map_err(refuse)?;
    if let Err(reason) = catalog.theme(mode.theme.as_deref()) {
        eprintln!("coil: {name} will wear the default theme, because {reason}");
    }

    let problems = Problems::of(&mode);
    let faults = winning::faults(&mode, &problems);
    if faults.is_empty() {
        let width = mode.board.width;
        let height = mode.board.height;
        writeln!(out, "{name}: ok. {}, {width} by {height}", mode.name())?;
    }
    mention_unreachable_floor(&mode, out)?;
    if let Some(cell) = problems.first_keyless_door() {
        writeln!(
            out,
            "There is no key, so the door at {cell} is open from the start."
        )?;
    }
    if faults.is_empty() {
        return Ok(());
    }

    // The faults go to standard error, and should come after what has been printed.
    out.flush()?;
    let lines: Vec<_> = faults
        .iter()
        .map(|fault| format!("{name}: {fault}"))
        .collect();
    Err(Failure::Failed(lines.join("\ncoil: ")))
}

fn mention_unreachable_floor(mode: &Mode, out: &mut impl Write) -> Result<(), Failure> {
    let unreachable = mode.unreachable_floor();
    let Some(&first) = unreachable.first() else {
        return Ok(());
    };
    let consequence = match mode.board.unreachable {
        Unreachable::Wall => "They get no food, and need not be filled",
        Unreachable::Floor => "Food can fall there, since `board.unreachable` is \"floor\"",
    };
    let count = unreachable.len();
    let first = mode.grid().cell(first);
    writeln!(
        out,
        "Floor cells that no snake can reach: {count}, the first at {first}. {consequence}."
    )?;
    Ok(())
}

/// Refuses a translation that cannot be read, and lists the messages that it lacks.
fn check_translation(name: &str, contents: &[u8], out: &mut impl Write) -> Result<(), Failure> {
    let locale = read_translation(name, contents).map_err(refuse)?;
    let language = clip(&locale.own_name().to_string(), MAX_LANGUAGE_NAME_CHARS);
    writeln!(out, "{name}: ok. {language}, {}", locale.tag())?;

    let lacking = locale.lacks();
    if !lacking.is_empty() {
        writeln!(out, "Messages that stay English: {}", lacking.join(", "))?;
    }
    Ok(())
}
