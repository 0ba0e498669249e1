//! The engine as Coil's own page needs it. Only what is named here is downloaded.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{NoopPluginGroup, PanicHandlerPlugin, PluginGroupBuilder},
    audio::AudioPlugin,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::{DiagnosticsPlugin, FrameCountPlugin},
    image::TextureAtlasPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::tracing_subscriber::{filter::filter_fn, layer::SubscriberExt, registry},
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

use super::{ONLY_FOR_3D, configure};

/// `DefaultPlugins` in their order, without sprites, tile maps, text in the world and log filters.
/// Disabling those would leave their code in.
pub(crate) fn without_sprites() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(log_to_console)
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
        .add(CorePipelinePlugin)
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

fn log_to_console(_: &mut App) {
    let is_about_coil =
        filter_fn(|event| !ONLY_FOR_3D.iter().any(|target| event.target().starts_with(target)));
    let console = tracing_wasm::WASMLayer::default();
    // Each fails only if the page has a logger already.
    let _ = tracing::subscriber::set_global_default(registry().with(is_about_coil).with(console));
    let _ = tracing_log::LogTracer::init();
}

/// The UI's renderer leaves this to the one for sprites.
fn tell_ui_of_images(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, extract_sprite_events);
    }
}
