//! Follows files as they are saved: the running mode, its theme, and a developer's shaders.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    asset::io::{embedded::EmbeddedAssetRegistry, file::FileAssetReader},
    prelude::*,
    time::common_conditions::on_real_timer,
};
use coil_rules::{
    catalog::{Listing, read_at_most},
    keyfile::MAX_BYTES,
    localization::phrase,
    mode::{Mode, Theme},
};

use crate::{
    assets,
    notice::Notify,
    screen::Screen,
    session::{
        Session,
        events::{ApplyTheme, Launch, Pause},
    },
    storage::CatalogMut,
};

const LOOK_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    let for_developers = reload_assets.run_if(|| cfg!(debug_assertions));
    app.add_systems(
        Last,
        (reload_mode, reload_theme, for_developers).run_if(on_real_timer(LOOK_EVERY)),
    );
}

/// Reading a small file works where change notifications do not, as with editors that save by
/// renaming. The engine's own watcher would also bring its thread pool along.
#[derive(Default)]
struct FileWatcher {
    /// What the last look found.
    glimpsed: Option<(PathBuf, Vec<u8>)>,
    /// What was last given out.
    settled: Option<(PathBuf, Vec<u8>)>,
}

impl FileWatcher {
    /// The file's contents, once at first and again after each save.
    fn poll(&mut self, path: &Path) -> Option<Vec<u8>> {
        let now = read_at_most(path, MAX_BYTES)
            .ok()
            .map(|contents| (path.into(), contents));
        // The same twice running, because an editor may empty the file before it writes.
        if self.settled == now || std::mem::replace(&mut self.glimpsed, now.clone()) != now {
            return None;
        }
        self.settled.clone_from(&now);
        now.map(|(_, contents)| contents)
    }
}

fn reload_mode(
    session: Res<Session>,
    mut modes: CatalogMut,
    mut watcher: Local<FileWatcher>,
    mut commands: Commands,
) {
    let can_restart = session.kind.screen() != Screen::Menus && !session.kind.is_match();
    let id = session.listing.as_deref().filter(|_| can_restart);
    let Some(
        listing @ Listing {
            path: Some(path), ..
        },
    ) = id.and_then(|id| modes.catalog.find(id))
    else {
        return;
    };
    let parse = |contents| {
        modes
            .catalog
            .twists
            .parse_mode(&path.display().to_string(), contents)
    };
    match watcher.poll(path).map(parse) {
        Some(Ok(mode)) if listing.mode.as_ref() != Ok(&mode) => {
            let id = listing.id.clone();
            modes.put(listing.with_mode(mode));
            if let Ok(setup) = modes.catalog.chosen(&id, &modes.settings.choices) {
                commands.trigger(Launch::new(
                    setup.mode,
                    Session {
                        tweaked: false,
                        ..session.clone()
                    },
                ));
                commands.notify("rules-reloaded");
            }
        }
        Some(Err(error)) => {
            commands.trigger(Pause);
            commands.notify(phrase!("rules-stay", reason = error.phrase()));
        }
        _ => {}
    }
}

fn reload_theme(
    mode: Res<Mode>,
    mut files: CatalogMut,
    mut watcher: Local<FileWatcher>,
    mut commands: Commands,
) {
    let listing = files.catalog.find_theme(files.settings.theme_for(&mode));
    let Some((listing, path)) = listing.and_then(|listing| Some((listing, listing.path.clone()?)))
    else {
        return;
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match watcher
        .poll(&path)
        .map(|contents| Theme::parse(&name, contents))
    {
        Some(saved) if saved == listing.theme => {}
        Some(Ok(theme)) => {
            for listing in files
                .catalog
                .themes
                .iter_mut()
                .filter(|other| other.path.as_ref() == Some(&path))
            {
                listing.theme = Ok(theme.clone());
            }
            commands.trigger(ApplyTheme);
        }
        Some(Err(error)) => commands.notify(phrase!("theme-stays", reason = error.phrase())),
        None => {}
    }
}

/// Looks where `cargo run` has Coil's own `assets/`. Another program's file of the same name is not
/// what was embedded, and is left alone.
fn reload_assets(
    (registry, server): (Res<EmbeddedAssetRegistry>, Res<AssetServer>),
    mut watched: Local<Option<Vec<(&'static str, PathBuf, FileWatcher)>>>,
) {
    let find_own = || {
        let own = |&(file, embedded): &(&'static str, &[u8])| {
            let path = FileAssetReader::get_base_path().join("assets").join(file);
            let found = Some((
                path.clone(),
                read_at_most(&path, MAX_BYTES)
                    .ok()
                    .filter(|bytes| bytes == embedded)?,
            ));
            Some((
                file,
                path,
                FileWatcher {
                    glimpsed: None,
                    settled: found,
                },
            ))
        };
        assets::EMBEDDED.iter().filter_map(own).collect()
    };
    for (file, path, watcher) in watched.get_or_insert_with(find_own) {
        if let Some(contents) = watcher.poll(path) {
            registry.insert_asset(path.clone(), assets::path(file).path(), contents);
            server.reload(assets::path(file));
        }
    }
}
