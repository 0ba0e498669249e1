//! A nearly empty Bevy app, against which Coil's download size and start-up time are measured.

mod scene;

use bevy::{asset::AssetMetaCheck, prelude::*};

// Nothing of Coil is named here, so that none of it is linked in.
fn main() -> AppExit {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        });
    App::new().add_plugins((engine, scene::plugin)).run()
}
