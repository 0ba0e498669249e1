//! `coil check`.

mod winning;

use std::{io::Write, path::Path};

use coil_rules::{
    catalog::Catalog,
    keyfile::clip,
    mode::{Mode, Problems, Unreachable},
    translation::{is_translation, read_translation},
};

use super::{Failure, read_file, refuse};

pub(super) fn check(file: &Path, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let name = file.display().to_string();
    let contents = read_file(file)?;
    if is_translation(&name) {
        return check_translation(&name, &contents, out);
    }
    let mode = catalog
        .external(&name, &contents, None)
        .mode
        .map_err(refuse)?;
    if let Err(reason) = catalog.theme(mode.theme.as_deref()) {
        eprintln!("coil: {name} will wear the default theme, because {reason}");
    }

    let problems = Problems::of(&mode);
    let faults = winning::faults(&mode, &problems);
    if faults.is_empty() {
        let (width, height) = (mode.board.width, mode.board.height);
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
    let result = match mode.board.unreachable {
        Unreachable::Wall => "They get no food, and need not be filled",
        Unreachable::Floor => "Food can fall there, since `board.unreachable` is \"floor\"",
    };
    let (count, first) = (unreachable.len(), mode.grid().cell(first));
    writeln!(
        out,
        "Floor cells that no snake can reach: {count}, the first at {first}. {result}."
    )?;
    Ok(())
}

fn check_translation(name: &str, contents: &[u8], out: &mut impl Write) -> Result<(), Failure> {
    let locale = read_translation(name, contents).map_err(refuse)?;
    writeln!(
        out,
        "{name}: ok. {}, {}",
        clip(&locale.own_name().to_string(), 40),
        locale.tag()
    )?;
    let lacking = locale.lacks();
    if !lacking.is_empty() {
        writeln!(out, "Messages that stay English: {}", lacking.join(", "))?;
    }
    Ok(())
}
