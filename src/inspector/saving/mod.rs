//! Saves the running mode, the theme or the position: as new files, or over the developer's own.

// A page has no files of its own to save over.
#[cfg(not(target_arch = "wasm32"))]
mod over;

use std::{io, path::Path};

use bevy::prelude::*;
use coil_rules::{
    catalog::{Catalog, FileStore, MODES, OwnFiles, THEMES, free_name},
    game::{Position, PositionFile},
    history::History,
    keyfile,
    mode::{Mode, Theme},
};

use super::{Refusable, edits, rules::Baseline, travel};
use crate::{session::Session, storage::CatalogMut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSave>();
}

/// What to save. Each text is the name that has been typed for the file, which may be empty.
pub(super) enum Save {
    Mode(String),
    Theme(String),
    Position(String),
    /// Writes the changed keys into the mode's own file.
    OverOwnFile,
}

/// What has come of the latest save.
#[derive(Resource, Default)]
pub(super) struct LastSave {
    pub message: String,
    /// The position that was saved, if one was.
    pub position: Option<PositionFile>,
}

/// The file of the running mode, if it is one of the developer's own.
pub(super) fn own_file<'a>(session: &Session, catalog: &'a Catalog) -> Option<&'a Path> {
    // A party has put its own snakes into the mode.
    if session.kind.is_match() {
        return None;
    }
    catalog.find(session.listing.as_ref()?)?.path.as_deref()
}

pub(super) fn save(world: &mut World, what: Save) {
    let result = match what {
        Save::Mode(name) => save_mode(world, &name),
        Save::Theme(name) => run(world, write_theme, file_name(&name, "my-theme")),
        Save::Position(name) => save_position(world, &name),
        Save::OverOwnFile => save_over(world),
    };
    world.insert_resource(result.unwrap_or_else(|reason| LastSave {
        message: format!("Not saved: {reason}"),
        position: None,
    }));
}

/// Runs a system that writes files.
fn run<T: 'static, M>(
    world: &mut World,
    write: impl IntoSystem<In<T>, io::Result<LastSave>, M> + 'static,
    input: T,
) -> Refusable<LastSave> {
    let result = world.run_system_cached_with(write, input);
    let saved = result.expect("`CoilPlugin` adds the catalog and the storage");
    saved.map_err(|error| error.to_string())
}

/// The mode that a file is to have, and the position that it starts at if that is a new one.
struct Contents {
    mode: Mode,
    position: Option<PositionFile>,
}

impl Contents {
    fn of_position(position: &Position) -> Refusable<Self> {
        let file = position.to_file()?;
        Ok(Self {
            mode: file.mode.clone(),
            position: Some(file),
        })
    }

    /// The running rules. If snakes or food have been set up by hand, they start as they were left.
    fn of_rules(world: &mut World) -> Refusable<Self> {
        let mode = world.resource::<Mode>().clone();
        if travel::catch_up(world).is_ok()
            && let Some(set_up) = world.resource::<History>().set_up_by_hand()
        {
            return Self::of_position(&Position {
                mode: mode.into(),
                snapshot: set_up.snapshot.clone(),
            });
        }
        Ok(Self {
            mode,
            position: None,
        })
    }
}

fn save_mode(world: &mut World, name: &str) -> Refusable<LastSave> {
    let contents = Contents::of_rules(world)?;
    run(world, write_mode, (file_name(name, "my-mode"), contents))
}

fn save_position(world: &mut World, name: &str) -> Refusable<LastSave> {
    edits::check_is_between_ticks(world)?;
    let contents = Contents::of_position(&Position::of(world))?;
    run(
        world,
        write_mode,
        (file_name(name, "my-position"), contents),
    )
}

fn save_over(world: &mut World) -> Refusable<LastSave> {
    cfg_select! {
        target_arch = "wasm32" => save_mode(world, ""),
        _ => {
            let contents = Contents::of_rules(world)?;
            run(world, over::write, contents)
        }
    }
}

/// Writes a new mode file, and a theme file for it if the theme has been changed.
fn write_mode(
    In((name, contents)): In<(String, Contents)>,
    theme: Res<Theme>,
    baseline: Res<Baseline>,
    mut files: CatalogMut,
) -> io::Result<LastSave> {
    let Contents {
        mut mode,
        mut position,
    } = contents;
    files.reload();
    let id = free_id(&name, &files.catalog);

    // The old description was of other rules.
    if mode != baseline.mode && mode.about == baseline.mode.about {
        mode.about.clear();
    }
    let mut listings = files.catalog.modes.iter();
    let is_name_taken =
        listings.any(|listing| listing.mode.as_ref().is_ok_and(|own| own.name == mode.name));
    if is_name_taken {
        mode.name.clone_from(&id);
    }
    if *theme != baseline.theme {
        write_new_theme(&id, &theme, &files)?;
        mode.theme = Some(id.clone());
    }

    let text = match &mut position {
        Some(position) => {
            position.mode = mode;
            position.to_toml()
        }
        None => mode.to_toml(),
    };
    let file = files.storage.write_own_file(MODES, &id, &text)?;
    files.reload();
    Ok(LastSave {
        message: saved_as(MODES, &file, &files),
        position,
    })
}

fn write_theme(
    In(name): In<String>,
    theme: Res<Theme>,
    mut files: CatalogMut,
) -> io::Result<LastSave> {
    files.reload();
    let id = free_id(&name, &files.catalog);
    let file = write_new_theme(&id, &theme, &files)?;
    files.reload();
    Ok(LastSave {
        message: saved_as(THEMES, &file, &files),
        position: None,
    })
}

/// Returns the name of the file.
fn write_new_theme(id: &str, theme: &Theme, files: &CatalogMut) -> io::Result<String> {
    let text = format!("format = {}\n{}", theme.format, keyfile::write(theme));
    files.storage.write_own_file(THEMES, id, &text)
}

/// Says where a file is: by its path, or in a browser by its name in the storage.
fn saved_as(folder: OwnFiles, file: &str, files: &CatalogMut) -> String {
    let name = folder.name_in_storage(file);
    match files.storage.path(&name) {
        Some(path) => format!("Saved as {}", path.display()),
        None => format!("Saved as {name}"),
    }
}

/// Makes what has been typed safe as a file's name, without its ending.
fn file_name(typed: &str, default: &str) -> String {
    let stem = typed.trim().trim_end_matches(".toml");
    if stem.is_empty() {
        return default.into();
    }
    stem.replace(|letter: char| !letter.is_alphanumeric(), "-")
}

/// A save never replaces a file: a name that is taken gets a number.
fn free_id(name: &str, catalog: &Catalog) -> String {
    free_name(name, |id| {
        catalog.find(id).is_some() || catalog.find_theme(Some(id)).is_some()
    })
}
