// The floor and its edge.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{LAMP, cover, fill, finish, hash_sign, measure_pixel, over, rounded_box}

struct FloorMaterial {
    cell: vec4<f32>,
    line: vec4<f32>,
    edge: vec4<f32>,
    size: vec2<f32>,
    corner_radius: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: FloorMaterial;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    let outside = rounded_box(in.uv - material.size / 2.0, material.size / 2.0, material.corner_radius);
    let ground = fill(mix(material.cell.rgb, material.line.rgb, saturate(lines(in.uv, pixel))), outside);
    return finish(over(ground, edge(in.uv, outside)));
}

fn lines(at: vec2<f32>, pixel: f32) -> f32 {
    let p = fract(at) - 0.5;
#ifdef STYLE_LEDS
    return cover(rounded_box(p, LAMP, 0.08));
#else ifdef FLOOR_CHECKER
    return (floor(at.x) + floor(at.y)) % 2.0;
#else ifdef FLOOR_GRID
    return cover(0.5 - max(abs(p.x), abs(p.y)) - max(0.015, 0.6 * pixel));
#else
    return 0.0;
#endif
}

fn edge(at: vec2<f32>, outside: f32) -> vec4<f32> {
    let p = fract(at) - 0.5;
#ifdef EDGE_DASHES
    let along = select(p.x, p.y, at.x < 0.0 || at.x > material.size.x);
    return fill(material.edge.rgb, max(abs(outside - 0.13) - 0.035, abs(along) - 0.16));
#else ifdef EDGE_MARGIN
    return vec4(material.cell.rgb, 1.0);
#else ifdef EDGE_GLYPHS
    return fill(material.edge.rgb, hash_sign(p)) * step(0.0, outside);
#else ifdef EDGE_SQUARE
    let square = abs(at - material.size / 2.0) - material.size / 2.0;
    return fill(material.edge.rgb, max(square.x, square.y) - 0.14);
#else ifdef EDGE_LINE
    return fill(material.edge.rgb, outside - 0.14);
#else
    return vec4(0.0);
#endif
}
