// Draws everything on the board from distances to its outline, so that it is sharp at any size.
// This file comes first; board.wgsl, snake.wgsl and pieces.wgsl are joined on behind it.
// Lengths are in cells, and y points down.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}

// As in src/view/paint.rs.
struct Paint {
    main: vec4<f32>,
    second: vec4<f32>,
    third: vec4<f32>,
    span: vec4<f32>,
    face: vec4<f32>,
    mood: vec4<f32>,
    kind: vec4<u32>,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: Paint;

const ROUND = 0u;
const BARS = 1u;
const TILES = 2u;
const DOTS = 3u;
const GLYPHS = 4u;
const LEDS = 5u;

const NOTHING = vec4<f32>(0.0);
const WHITE = vec3<f32>(1.0);
const INK = vec3<f32>(0.004, 0.009, 0.014);
const TAU = 6.2831853;

var<private> paint: Paint;
var<private> pixel: f32;
var<private> style: u32;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    paint = per_pixel(material, in.position.x);
    pixel = fwidth(in.uv.x);
    style = paint.kind.y;
    var colour = NOTHING;
    switch paint.kind.x {
        case 0u: { colour = board(in.uv); }
        case 1u: { colour = wall(in.uv, u32(round(in.color.x))); }
        case 2u: { colour = snake(in.uv, round(in.color)); }
        case 3u: { colour = food(in.uv, in.color.x); }
        case 4u: { colour = lamp(in.uv, in.color.x); }
        case 5u: { colour = impact(in.uv); }
        default: { colour = fill(paint.main.rgb, length(in.uv) - in.color.x) * paint.main.a; }
    }
    return vec4(colour.rgb / max(colour.a, 0.0001), colour.a);
}

// Mesa's software Vulkan compiles a shader that branches on a uniform again at every draw, and never
// frees the result. Adding a zero that comes from the pixel hides the uniform from it.
fn per_pixel(m: Paint, pixel_x: f32) -> Paint {
    let zero = min(pixel_x, 0.0);
    return Paint(m.main + zero, m.second + zero, m.third + zero, m.span + zero, m.face + zero, m.mood + zero, m.kind + u32(zero));
}

// Colours are multiplied by their alpha until the end.
fn fill(colour: vec3<f32>, outside: f32) -> vec4<f32> {
    return vec4(colour, 1.0) * cover(outside);
}

fn cover(outside: f32) -> f32 {
    return saturate(0.5 - outside / pixel);
}

fn over(top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    return top + under * (1.0 - top.a);
}

fn rounded_box(p: vec2<f32>, reach: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - reach + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

fn ellipse(p: vec2<f32>, radii: vec2<f32>) -> f32 {
    return (length(p / radii) - 1.0) * min(radii.x, radii.y);
}

// Two diagonal strokes.
fn saltire(p: vec2<f32>, reach: f32, width: f32) -> f32 {
    let q = abs(p);
    return length(q - min(q.x + q.y, 2.0 * reach) * 0.5) - width;
}

// A character of five by six dots, given as its rows, in a cell whose middle is at the origin.
fn glyph(p: vec2<f32>, top: vec3<u32>, bottom: vec3<u32>) -> f32 {
    let spot = vec2<i32>(floor((p + 0.5) * 7.0 - vec2(1.0, 0.5)));
    if spot.x < 0 || spot.x > 4 || spot.y < 0 || spot.y > 5 {
        return 1.0;
    }
    let rows = select(top, bottom, spot.y > 2);
    let row = select(select(rows.x, rows.y, spot.y % 3 == 1), rows.z, spot.y % 3 == 2);
    return select(1.0, -1.0, ((row >> u32(4 - spot.x)) & 1u) == 1u);
}
