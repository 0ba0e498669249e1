//! The 2D half of the engine's `CorePipelinePlugin`, which cannot be had without the 3D half.

use std::path::Path;

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where `FullscreenShader` looks for it.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const SHADER: &[u8] = include_bytes!("../../../assets/shaders/fullscreen.wgsl");

pub(super) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    registry.insert_asset(default(), Path::new(SHADER_PATH), SHADER);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    if !pending.is_empty() {
        queue.submit(pending.take());
    }
}
