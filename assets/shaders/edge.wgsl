// Draws the rim around the floor, wherever no scenery's picture stands there.
// `shader_def` in src/view/edge.rs chooses which of the rims below is compiled.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{fill, finish, hash_sign, measure_pixel, over, rounded_box}

// This must match `EdgeMaterial` in src/view/edge.rs.
struct EdgeMaterial {
    wall: vec4<f32>,
    ground: vec4<f32>,
    size: vec2<f32>,
    corner_radius: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: EdgeMaterial;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    return finish(edge(in.uv, pixel));
}

// The rim's colour at a point, which is given in cells from the board's top left corner.
fn edge(at: vec2<f32>, pixel: f32) -> vec4<f32> {
    let wall = material.wall.rgb;
    let from_middle = at - material.size / 2.0;
    let outside = rounded_box(from_middle, material.size / 2.0, material.corner_radius);
    // `p` is measured from the middle of the cell, and `along` runs parallel to the nearest side.
    let p = fract(at) - 0.5;
    let along = abs(select(p.x, p.y, at.x < 0.0 || at.x > material.size.x));
#ifdef EDGE_DASHES
    return fill(wall, max(abs(outside - 0.13) - 0.035, along - 0.16));
#else ifdef EDGE_ARROWS
    let arrow = fill(mix(wall, vec3(1.0), 0.2), max(abs(outside + along - 0.46) * 0.7 - 0.04, along - 0.19));
    return over(arrow, vec4(material.ground.rgb, 1.0) * pow(saturate(1.0 - outside / 0.7), 2.0));
#else ifdef EDGE_RAIL
    let rail = abs(rounded_box(from_middle, material.size / 2.0 + 0.13, 0.13)) - 0.13;
    return fill(wall * (0.55 + 0.75 * sqrt(saturate(-rail / 0.13))), rail);
#else ifdef EDGE_HAIRLINE
    return fill(wall, abs(outside - 0.14) - 0.5 * max(pixel, 0.02));
#else ifdef EDGE_MARGIN
    return vec4(material.ground.rgb, 1.0);
#else ifdef EDGE_GLYPHS
    return fill(wall, hash_sign(p)) * step(0.0, outside);
#else ifdef EDGE_SQUARE
    let square = abs(from_middle) - material.size / 2.0;
    return fill(wall, abs(max(square.x, square.y) - 0.09) - 0.09);
#else
    return fill(wall, abs(outside - 0.09) - 0.09);
#endif
}
