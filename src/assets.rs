//! Builds the files that the `AssetServer` loads into the program, so that the game is one file.

use bevy::{
    asset::{AssetPath, io::embedded::EmbeddedAssetRegistry},
    prelude::*,
};

/// Pairs each path under `assets/` with the bytes of its file.
macro_rules! embed {
    ($($file:literal),+ $(,)?) => {
        &[$(($file, include_bytes!(concat!("../assets/", $file)))),+]
    };
}

/// The path under `assets/` and the contents of each embedded file.
pub(crate) const EMBEDDED: &[(&str, &[u8])] = embed!(
    "shaders/floor.wgsl",
    "shaders/picture.wgsl",
    "shaders/shapes.wgsl",
    "shaders/snake.wgsl",
);

/// Puts the files into Bevy's `embedded://` source of assets.
pub(crate) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for &(file, contents) in EMBEDDED {
        registry.insert_asset(file.into(), path(file).path(), contents);
    }
}

/// The path by which the `AssetServer` knows one of the [`EMBEDDED`] files.
pub(crate) fn path(file: &str) -> AssetPath<'static> {
    AssetPath::from(format!("embedded://coil/{file}"))
}
