//! The engine as Coil's own page needs it. Only what is named here is downloaded.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{NoopPluginGroup, PanicHandlerPlugin, PluginGroupBuilder},
    audio::AudioPlugin,
    camera::CameraPlugin,
    diagnostic::{DiagnosticsPlugin, FrameCountPlugin},
    image::TextureAtlasPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{RenderApp, RenderPlugin},
    sprite_render::{Mesh2dRenderPlugin, SpriteAssetEvents, extract_sprite_events},
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use super::{console, pipeline};
use crate::platform::configure;

/// `DefaultPlugins` in their order, without 3D, sprites, tile maps, text in the world and `LogPlugin`.
/// Disabling those would leave their code in.
pub(crate) fn plugins() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(console::plugin)
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(DiagnosticsPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(pipeline::plugin)
        .add(TextureAtlasPlugin)
        .add(Mesh2dRenderPlugin)
        .add(tell_ui_of_images)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(AudioPlugin::default())
        .add(GilrsPlugin)
        .add(StatesPlugin);
    configure(plugins)
}

/// The UI's renderer leaves this to the one for sprites.
fn tell_ui_of_images(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, extract_sprite_events);
    }
}
