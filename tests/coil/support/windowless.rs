//! The engine without its window, its renderer and its real pads. The benchmarks use it too.

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    audio::{AudioPlugin, Volume},
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

/// Returns the engine's plugins, silenced and without those that need hardware or that only one app
/// of a process can have.
pub fn engine() -> PluginGroupBuilder {
    coil_snake::engine_plugins()
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .set(AudioPlugin {
            global_volume: Volume::SILENT.into(),
            ..default()
        })
        // With no backends, the renderer registers its asset types but looks for no GPU.
        .set(RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        })
}
