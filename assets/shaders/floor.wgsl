// Draws the ground. It covers most of the window, so it is opaque and does little work for each pixel.
// `in.uv` is in cells from the board's top left corner.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{cover, measure_pixel, rounded_box}

// This must match the uniform fields of `FloorMaterial` in src/view/floor/material.rs, which explains them.
struct FloorMaterial {
    tiles: array<vec4<f32>, 2>,
    joint: vec4<f32>,
    tile_reach: vec2<f32>,
    tile_radius: f32,
    relief_cells: f32,
    relief_light: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: FloorMaterial;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var relief: texture_2d<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let is_odd = 2.0 * fract((floor(in.uv.x) + floor(in.uv.y)) / 2.0);
    var colour = mix(material.tiles[0].rgb, material.tiles[1].rgb, is_odd);
#ifdef DETAILED
    colour = mix(colour, material.joint.rgb, joint_at(in.uv) * material.joint.a);
    colour *= 1.0 + material.relief_light * relief_at(in.uv);
#endif
    return vec4(colour, 1.0);
}

// How much of this pixel lies between the tiles.
fn joint_at(at: vec2<f32>) -> f32 {
    let pixel = measure_pixel(at);
    // However small the cells are, a joint stays about a pixel wide.
    let reach = min(material.tile_reach, vec2(0.5 - 0.6 * pixel));
    return 1.0 - cover(rounded_box(fract(at) - 0.5, reach, material.tile_radius));
}

// The relief is faint, so its nearest pixel is good enough, and quicker to read than a blend of four.
fn relief_at(at: vec2<f32>) -> f32 {
    let texel = fract(at / material.relief_cells) * vec2<f32>(textureDimensions(relief));
    return textureLoad(relief, vec2<i32>(texel), 0).a;
}
