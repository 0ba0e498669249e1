//! The game's dealings with the system around it: files, links, the clipboard and the window.
//!
//! The rest of the game asks for these with a [`Request`]. The module `host` answers, and is
//! `desktop/` or `page/`, depending on the target.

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
    render::{
        RenderPlugin,
        settings::{WgpuLimits, WgpuSettings},
    },
};

pub(crate) use self::{
    arrivals::{Arrival, ArrivedTogether, OpenAtStart},
    backup::{AddBackup, Imports, OfferedBackup, OutgoingFile, UndoImport},
    host::can_fill_screen,
};
use crate::input::{Action, Input};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Surroundings>()
        .add_plugins((
            arrivals::plugin,
            backup::plugin,
            host::plugin,
            power::plugin,
        ))
        .add_observer(request_paste);
}

fn request_paste(input: On<Input>, mut commands: Commands) {
    // A browser tells its page of a paste by itself, with no need to ask for the clipboard.
    if cfg!(target_arch = "wasm32") {
        return;
    }
    if input.action == Some(Action::Paste) && !input.repeat {
        commands.trigger(Request::Paste);
    }
}

/// Whether pads can rumble. The engine's pad library cannot make them on the web or on macOS.
pub(crate) const CAN_RUMBLE: bool = cfg!(any(target_os = "linux", target_os = "windows"));

/// The log targets of two parts of the 3D renderer. The engine always adds them, and they warn that
/// WebGL cannot run them.
const ONLY_FOR_3D: [&str; 2] = ["bevy_core_pipeline::oit", "bevy_core_pipeline::prepass"];

/// The engine's plugins, set up as Coil wants them.
pub fn engine_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Coil".into(),
        name: Some("coil".into()),
        // The default of two queued frames is a frame of delay on every press.
        desired_maximum_frame_latency: NonZero::new(1),
        // These last three matter only on the page.
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops the keys that scroll, and leaves F5 and the rest to the browser.
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        .set(LogPlugin {
            level: Level::WARN,
            filter: log_filter(),
            ..default()
        })
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: modest_gpu_settings().into(),
            ..default()
        })
        .set(AssetPlugin {
            // No asset has a `.meta` file, so the engine need not look for any.
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
}

/// Asks the GPU for no more than WebGPU's usual limits. With higher ones the engine compiles its
/// shaders for occlusion culling, which take time and memory and serve only 3D.
fn modest_gpu_settings() -> WgpuSettings {
    let limits = WgpuLimits {
        // A window may span several screens.
        max_texture_dimension_2d: u32::MAX,
        ..default()
    };
    WgpuSettings {
        constrained_limits: Some(limits),
        ..default()
    }
}

/// Makes the engine's usual log filter, with the warnings left out that are no fault of Coil's.
fn log_filter() -> String {
    let mut filter = DEFAULT_FILTER.to_owned();
    for target in ONLY_FOR_3D {
        filter += &format!("{target}=error,");
    }
    // A browser maps pads itself, so the pad library would warn that it has no mapping for each
    // one.
    if cfg!(target_arch = "wasm32") {
        filter += "gilrs::gamepad=error,";
    }
    filter
}

/// The address at which the web build is hosted, if that is known. Challenge links lead there.
#[derive(Resource)]
pub(crate) struct WebAddress(pub Option<String>);

/// Asks the platform for something that the desktop and the page each do in their own way.
#[derive(Event, Clone)]
pub(crate) enum Request {
    /// Puts a text on the clipboard.
    Copy(String),
    /// Asks for the text on the clipboard, which comes as an [`Arrival`].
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
    /// Whether the page is in a frame on another site, in WebKit, which forgets all that such a
    /// frame has stored when the browser quits.
    pub is_forgetful_frame: bool,
    /// Whether the page is an app on a phone's home screen, whose storage may be apart from the
    /// browser's.
    pub is_installed: bool,
}
