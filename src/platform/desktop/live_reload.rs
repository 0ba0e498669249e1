//! Reloads files when they are saved: the running mode, its theme, and a developer's shaders.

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
    catalog::read_at_most,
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

const POLL_EVERY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (
            reload_mode,
            reload_theme,
            reload_assets.run_if(|| cfg!(debug_assertions)),
        )
            .run_if(on_real_timer(POLL_EVERY)),
    );
}

/// Notices that a file has been saved, by reading it again and again. Each system here keeps its
/// own in a `Local`.
///
/// Reading a small file works where change notifications do not, as with editors that save by
/// renaming. The engine's own watcher would also bring its thread pool along.
#[derive(Default)]
struct FileWatcher {
    /// What the file held when it was last seen to differ from `reported`.
    candidate: Option<FileVersion>,
    /// What was last returned.
    reported: Option<FileVersion>,
}

/// What a file held at one moment.
#[derive(Clone, PartialEq)]
struct FileVersion {
    path: PathBuf,
    contents: Vec<u8>,
}

impl FileVersion {
    fn read(path: &Path) -> Option<Self> {
        let contents = read_at_most(path, MAX_BYTES).ok()?;
        Some(Self {
            path: path.into(),
            contents,
        })
    }
}

impl FileWatcher {
    /// Returns the file's contents once at first, and again after each save.
    fn poll(&mut self, path: &Path) -> Option<Vec<u8>> {
        let current = FileVersion::read(path);
        if current == self.reported {
            return None;
        }
        // A change must be seen twice running, because an editor may empty the file before it
        // writes.
        if current != self.candidate {
            self.candidate = current;
            return None;
        }
        self.reported.clone_from(&current);
        current.map(|version| version.contents)
    }
}

/// Restarts the run when its mode's file is saved with other rules. A faulty file pauses it
/// instead.
fn reload_mode(
    session: Res<Session>,
    mut modes: CatalogMut,
    mut watcher: Local<FileWatcher>,
    mut commands: Commands,
) {
    if session.kind.screen() == Screen::Menus || session.kind.is_match() {
        return;
    }
    let Some(listing) = session
        .listing
        .as_deref()
        .and_then(|id| modes.catalog.find(id))
    else {
        return;
    };
    let Some(path) = &listing.path else {
        return;
    };
    let Some(contents) = watcher.poll(path) else {
        return;
    };

    let name = path.display().to_string();
    let mode = match modes.catalog.twists.parse_mode(&name, contents) {
        Ok(mode) => mode,
        Err(error) => {
            commands.trigger(Pause);
            commands.notify(phrase!("rules-stay", reason = error.phrase()));
            return;
        }
    };
    if listing.mode.as_ref() == Ok(&mode) {
        return;
    }

    let id = listing.id.clone();
    modes.put(listing.with_mode(mode));
    if let Ok(setup) = modes.catalog.chosen(&id, &modes.settings.choices) {
        let session = Session {
            tweaked: false,
            ..session.clone()
        };
        commands.trigger(Launch::new(setup.mode, session));
        commands.notify("rules-reloaded");
    }
}

/// Applies the theme that is in use again when its file is saved.
fn reload_theme(
    mode: Res<Mode>,
    mut files: CatalogMut,
    mut watcher: Local<FileWatcher>,
    mut commands: Commands,
) {
    let Some(listing) = files.catalog.find_theme(files.settings.theme_for(&mode)) else {
        return;
    };
    let Some(path) = listing.path.clone() else {
        return;
    };
    let Some(contents) = watcher.poll(&path) else {
        return;
    };

    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let saved = Theme::parse(&name, contents);
    if saved == listing.theme {
        return;
    }
    match saved {
        Ok(theme) => {
            for listing in &mut files.catalog.themes {
                if listing.path.as_ref() == Some(&path) {
                    listing.theme = Ok(theme.clone());
                }
            }
            commands.trigger(ApplyTheme);
        }
        Err(error) => commands.notify(phrase!("theme-stays", reason = error.phrase())),
    }
}

/// An embedded asset whose source file is at hand.
struct WatchedAsset {
    /// Its path inside `assets/`.
    name: &'static str,
    /// The path of its source file.
    path: PathBuf,
    watcher: FileWatcher,
}

/// Replaces an embedded asset, such as a shader, when its source file is saved.
fn reload_assets(
    registry: Res<EmbeddedAssetRegistry>,
    server: Res<AssetServer>,
    mut watched: Local<Option<Vec<WatchedAsset>>>,
) {
    for asset in watched.get_or_insert_with(find_asset_sources) {
        if let Some(contents) = asset.watcher.poll(&asset.path) {
            let asset_path = assets::path(asset.name);
            registry.insert_asset(asset.path.clone(), asset_path.path(), contents);
            server.reload(asset_path);
        }
    }
}

/// Looks for the embedded assets where `cargo run` has Coil's own `assets/`.
///
/// Another program's file of the same name differs from what was embedded, and is left alone.
fn find_asset_sources() -> Vec<WatchedAsset> {
    let folder = FileAssetReader::get_base_path().join("assets");
    let mut found = Vec::new();
    for &(name, embedded) in assets::EMBEDDED {
        let path = folder.join(name);
        if let Some(version) = FileVersion::read(&path)
            && version.contents == embedded
        {
            let watcher = FileWatcher {
                candidate: None,
                reported: Some(version),
            };
            found.push(WatchedAsset {
                name,
                path,
                watcher,
            });
        }
    }
    found
}
