// One triangle over the whole canvas, by the names that the engine's last pass asks for. Only the page needs it.

#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let at = vec2(select(-1.0, 3.0, corner == 2u), select(1.0, -3.0, corner == 1u));
    return FullscreenVertexOutput(vec4(at, 0.0, 1.0), vec2(at.x + 1.0, 1.0 - at.y) / 2.0);
}
