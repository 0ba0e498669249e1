//! Writes changed keys into a file that exists, and keeps its comments and its layout.

use std::{io, path::Path};

use bevy::{prelude::*, reflect::Typed};
use coil_rules::{
    catalog::read_at_most,
    keyfile::{self, FileError, Key, MAX_BYTES},
    mode::{Mode, Theme, file_stem},
};
use toml_edit::{DocumentMut, Item, Value};

use super::{Contents, LastSave, file_name, free_id, write_new_theme};
use crate::{
    inspector::rules::{Baseline, setting_in},
    session::Session,
    storage::{CatalogMut, write_atomically},
};

/// A key that is to get another value. With none, it is to be taken out.
struct KeyChange {
    table: Option<String>,
    name: String,
    toml: Option<String>,
}

/// Writes the mode over its own file. A changed theme goes over its own file too, or into a new one
/// if it is shipped.
pub(super) fn write(
    In(contents): In<Contents>,
    theme: Res<Theme>,
    session: Res<Session>,
    mut baseline: ResMut<Baseline>,
    mut files: CatalogMut,
) -> io::Result<LastSave> {
    let Contents { mut mode, position } = contents;
    let listing = session
        .listing
        .as_ref()
        .and_then(|id| files.catalog.find(id));
    let listing = listing.ok_or(io::ErrorKind::NotFound)?.clone();
    let path = listing.path.clone().ok_or(io::ErrorKind::NotFound)?;

    if *theme != baseline.theme {
        let worn = files.catalog.find_theme(files.settings.theme_for(&mode));
        if let Some(theme_path) = worn.and_then(|worn| worn.path.as_deref()) {
            rewrite(theme_path, Theme::parse, |old| changed_keys(old, &theme))?;
        } else {
            let name = file_name(&format!("{}-theme", file_stem(&listing.id)), "my-theme");
            let id = free_id(&name, &files.catalog);
            write_new_theme(&id, &theme, &files)?;
            mode.theme = Some(id);
        }
    }
    let parse = |file: &str, text| files.catalog.twists.parse_mode(file, text);
    rewrite(&path, parse, |old| changed_mode_keys(old, &mode))?;

    // The run stays tweaked, but a key is marked only if it differs from the file.
    baseline.follow_save(&mode, &theme);
    files.reload();
    // A reload does not read a file from outside the data folder again.
    let reloaded = files.catalog.find(&listing.id);
    if reloaded.is_some_and(|reloaded| reloaded.mode.as_ref() != Ok(&mode)) {
        files.put(listing.with_mode(mode));
    }
    Ok(LastSave {
        message: format!("Saved as {}", path.display()),
        position,
    })
}

/// Reads a file, changes the keys that `find_changes` lists, and writes it back if it still parses.
fn rewrite<T>(
    path: &Path,
    parse: impl Fn(&str, String) -> Result<T, FileError>,
    find_changes: impl Fn(&T) -> Vec<KeyChange>,
) -> io::Result<()> {
    let file = path.display().to_string();
    let bytes = read_at_most(path, MAX_BYTES)?;
    let text = keyfile::decode(&file, &bytes).map_err(io::Error::other)?;
    let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;

    let old = parse(&file, text).map_err(io::Error::other)?;
    for change in find_changes(&old) {
        change.apply(&mut document);
    }

    let text = document.to_string();
    parse(&file, text.clone()).map_err(io::Error::other)?;
    write_atomically(path, &text, true)
}

fn changed_keys<T: Reflect + Typed>(old: &T, new: &T) -> Vec<KeyChange> {
    let mut changes = Vec::new();
    for key in Key::all::<T>() {
        if key.get(old) != key.get(new) {
            changes.push(KeyChange::new(&key.name, key.get(new)));
        }
    }
    changes
}

fn changed_mode_keys(old: &Mode, new: &Mode) -> Vec<KeyChange> {
    let mut changes = changed_keys(old, new);
    // A map that goes takes along the size that it gave.
    if old.board.map.is_some() && new.board.map.is_none() {
        changes.push(KeyChange::new(
            "board.width",
            Some(new.board.width.to_string()),
        ));
        changes.push(KeyChange::new(
            "board.height",
            Some(new.board.height.to_string()),
        ));
    }

    // A file may have a table only for a twist that is on.
    for twist in &old.twists {
        if !new.twists.contains(twist) {
            changes.push(KeyChange {
                table: None,
                name: twist.clone(),
                toml: None,
            });
        }
    }
    for setting in new.twist_settings() {
        if setting.value != setting_in(old, &setting) {
            changes.push(KeyChange {
                table: Some(setting.twist.into()),
                name: setting.name.into(),
                toml: Some(setting.value.to_string()),
            });
        }
    }
    changes
}

impl KeyChange {
    /// Takes a dotted name, such as `board.width`.
    fn new(key: &str, toml: Option<String>) -> Self {
        let (table, name) = match key.split_once('.') {
            Some((table, name)) => (Some(table.into()), name.into()),
            None => (None, key.into()),
        };
        Self { table, name, toml }
    }

    fn apply(&self, document: &mut DocumentMut) {
        let table = match &self.table {
            Some(table) => document.entry(table).or_insert_with(toml_edit::table),
            None => document.as_item_mut(),
        };
        let Some(table) = table.as_table_like_mut() else {
            return;
        };
        let Some(mut new) = self
            .toml
            .as_ref()
            .and_then(|toml| toml.parse::<Value>().ok())
        else {
            table.remove(&self.name);
            return;
        };

        if let Some(old) = table.get_mut(&self.name).and_then(Item::as_value_mut) {
            // The decor is the spaces and the comment around a value.
            *new.decor_mut() = old.decor().clone();
            *old = new;
        } else {
            table.insert(&self.name, Item::Value(new));
        }
    }
}
