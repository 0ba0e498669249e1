//! What differs between the desktop and the page, and what the window costs when idle.

mod arrivals;
mod backup;
#[cfg_attr(target_arch = "wasm32", path = "page/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
pub(crate) mod host;
mod power;

use std::num::NonZero;

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
};

pub(crate) use self::{
    arrivals::{Arrival, ArrivedTogether, OpenAtStart},
    backup::{AddBackup, Imports, OfferedBackup, OutgoingFile, UndoImport},
    host::can_fill_screen,
};
use crate::input::{Action, Input};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Surroundings>();
    app.add_plugins((
        arrivals::plugin,
        backup::plugin,
        host::plugin,
        power::plugin,
    ))
    .add_observer(|input: On<Input>, mut commands: Commands| {
        // A page hears of a paste by itself, with no need to ask for the clipboard.
        if input.action == Some(Action::Paste) && !input.repeat && cfg!(not(target_arch = "wasm32"))
        {
            commands.trigger(Request::Paste);
        }
    });
}

/// The engine's pad library cannot shake a pad on the web or on macOS.
pub(crate) const CAN_RUMBLE: bool = cfg!(any(target_os = "linux", target_os = "windows"));

/// The engine always adds these, and they warn that WebGL cannot run them.
const ONLY_FOR_3D: [&str; 2] = ["bevy_core_pipeline::oit", "bevy_core_pipeline::prepass"];

/// The engine's plugins, set up as Coil wants them.
pub fn engine_plugins() -> PluginGroupBuilder {
    let mut filter = DEFAULT_FILTER.to_owned();
    for target in ONLY_FOR_3D {
        filter += &format!("{target}=error,");
    }
    // A browser maps pads itself, so the pad library would warn that it has no mapping for each one.
    if cfg!(target_arch = "wasm32") {
        filter += "gilrs::gamepad=error,";
    }
    let window = Window {
        title: "Coil".into(),
        name: Some("coil".into()),
        // The default of two queued frames is a frame of delay on every press.
        desired_maximum_frame_latency: NonZero::new(1),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops the keys that scroll, and leaves F5 and the rest to the browser.
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        .set(LogPlugin {
            level: Level::WARN,
            filter,
            ..default()
        })
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
}

/// Where the web build is hosted, which challenge links lead to.
#[derive(Resource)]
pub(crate) struct WebAddress(pub Option<String>);

#[derive(Event, Clone)]
pub(crate) enum Request {
    Copy(String),
    Paste,
    /// Hands the player a backup to keep.
    Export,
    /// Hands the player a mode file to keep.
    SaveMode(OutgoingFile),
    /// Asks for a backup, which comes as an [`Arrival`].
    Import,
    /// Asks for any files, which come as an [`Arrival`].
    OpenFiles,
    /// Offers a link to the page's own address, with a backup in it.
    LeaveFrame,
}

/// Where the game runs, as far as that bears on its storage.
#[derive(Resource, Default)]
pub(crate) struct Surroundings {
    /// In a frame on another site, WebKit forgets all that was stored when the browser quits.
    pub is_forgetful_frame: bool,
    /// An app on a phone's home screen may have a storage apart from the browser's.
    pub is_installed: bool,
}
