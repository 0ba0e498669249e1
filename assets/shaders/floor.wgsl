// Draws the ground. It covers most of the window, so it is opaque and does little work for each pixel.
// `in.uv` is in cells from the board's top left corner.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{LAMP, cover, measure_pixel, rounded_box}

// This must match `FloorMaterial` in src/view/floor.rs, which explains the fields.
struct FloorMaterial {
    cell: vec4<f32>,
    line: vec4<f32>,
    background: vec4<f32>,
    size: vec2<f32>,
    corner_radius: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: FloorMaterial;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    var colour = mix(material.cell.rgb, material.line.rgb, lines(in.uv, pixel)) * (1.0 + relief(in.uv));
#ifdef ROUNDED
    let outside = rounded_box(in.uv - material.size / 2.0, material.size / 2.0, material.corner_radius);
    colour = mix(material.background.rgb, colour, cover(outside));
#endif
    return vec4(colour, 1.0);
}

// How much of this pixel has the colour `line`: an unlit lamp, every other square, or a line of the grid.
fn lines(at: vec2<f32>, pixel: f32) -> f32 {
    let p = fract(at) - 0.5;
#ifdef STYLE_LEDS
    return cover(rounded_box(p, LAMP, 0.08));
#else ifdef FLOOR_CHECKER
    return 2.0 * fract((floor(at.x) + floor(at.y)) / 2.0);
#else ifdef FLOOR_GRID
    return cover(0.5 - max(abs(p.x), abs(p.y)) - max(0.015, 0.6 * pixel));
#else
    return 0.0;
#endif
}

// How much lighter or darker a scenery's ground is here.
fn relief(at: vec2<f32>) -> f32 {
    let p = abs(fract(at) - 0.5);
#ifdef GROUND_RIPPLES
    let swell = zigzag(at.x / 3.0);
    return 0.16 * cover(zigzag(at.y / 1.5 + 0.3 * swell * swell * (3.0 - 2.0 * swell)) * 0.75 - 0.16);
#else ifdef GROUND_MOWN
    return 0.16 * step(0.5, fract(at.x / 4.0));
#else ifdef GROUND_PAVED
    return -0.26 * cover(0.475 - max(p.x, p.y));
#else ifdef GROUND_ICE
    return 0.15 * cover(abs(zigzag((at.x + at.y) / 7.0) - 0.16) * 2.5 - 0.26);
#else ifdef GROUND_TILED
    return -0.24 * cover(min(0.485 - max(p.x, p.y), (0.86 - p.x - p.y) * 0.7));
#else ifdef GROUND_SLABS
    let slab = abs(fract((at + vec2(floor(at.y / 2.0), 0.0)) / 2.0) - 0.5);
    return 0.55 * cover((0.488 - max(slab.x, slab.y)) * 2.0);
#else
    return 0.0;
#endif
}

// A triangle wave, which is 1 at each whole number and 0 half way between two.
fn zigzag(x: f32) -> f32 {
    return abs(2.0 * fract(x) - 1.0);
}
