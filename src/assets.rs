//! The files that the `AssetServer` loads. They are built into the program, so that it is one file.

use bevy::{
    asset::{AssetPath, io::embedded::EmbeddedAssetRegistry},
    prelude::*,
};

macro_rules! embed {
    ($($file:literal),+ $(,)?) => {
        &[$(($file, include_bytes!(concat!("../assets/", $file)))),+]
    };
}

/// Each by its path under `assets/`.
pub(crate) const EMBEDDED: &[(&str, &[u8])] = embed!(
    "shaders/edge.wgsl",
    "shaders/floor.wgsl",
    "shaders/food.wgsl",
    "shaders/mark.wgsl",
    "shaders/picture.wgsl",
    "shaders/shapes.wgsl",
    "shaders/snake.wgsl",
    "shaders/wall.wgsl",
);

pub(crate) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for &(file, contents) in EMBEDDED {
        registry.insert_asset(file.into(), path(file).path(), contents);
    }
}

pub(crate) fn path(file: &str) -> AssetPath<'static> {
    AssetPath::from(format!("embedded://coil/{file}"))
}
