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
    "fonts/CoilRounded-Bold.ttf",
    "shaders/floor.wgsl",
    "shaders/food.wgsl",
    "shaders/mark.wgsl",
    "shaders/shapes.wgsl",
    "shaders/snake.wgsl",
    "shaders/wall.wgsl",
);

pub(crate) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for &(file, contents) in EMBEDDED {
        registry.insert_asset(file.into(), path(file).path(), contents);
    }
    app.add_plugins(default_font);
}

/// Makes Coil's font the engine's default, so that no text has to name it.
fn default_font(app: &mut App) {
    let font: Handle<Font> = app.world().load_asset(path("fonts/CoilRounded-Bold.ttf"));
    let make_default = move |mut events: MessageReader<AssetEvent<Font>>,
                             mut fonts: ResMut<Assets<Font>>| {
        if events.read().any(|event| event.is_loaded_with_dependencies(&font))
            && let Some(loaded) = fonts.get(&font).cloned()
        {
            fonts.insert(AssetId::default(), loaded).expect("the default id is always valid");
        }
    };
    app.add_systems(Update, make_default.run_if(on_message::<AssetEvent<Font>>));
}

pub(crate) fn path(file: &str) -> AssetPath<'static> {
    AssetPath::from(format!("embedded://coil/{file}"))
}
