// The helpers that the other shaders import.
//
// Everything on the board is drawn from signed distances, so that it is sharp at any size. A shape is a function that
// says how far a point is outside its outline, with a negative number for a point inside. `fill` makes a colour of that.
//
// Lengths are in cells, and y points down. Colours are multiplied by their alpha until `finish`.

const NOTHING = vec4<f32>(0.0);
const WHITE = vec3<f32>(1.0);
const INK = vec3<f32>(0.004, 0.009, 0.014);
const TAU: f32 = 6.2831853;
// Half the width and half the height of one of Crashy Bird's lamps.
const LAMP = vec2<f32>(0.2, 0.3);

// The width of a pixel, in cells.
var<private> pixel_width: f32;

// Measures the width of a pixel. A fragment shader must call this before it uses `fill` or `cover`.
fn measure_pixel(at: vec2<f32>) -> f32 {
    pixel_width = fwidth(at.x);
    return pixel_width;
}

// Divides a colour by its alpha again, as Bevy's blending expects it. A fragment shader calls this last.
fn finish(colour: vec4<f32>) -> vec4<f32> {
    return vec4(colour.rgb / max(colour.a, 0.0001), colour.a);
}

// The colour of a pixel that is this far outside a shape.
fn fill(colour: vec3<f32>, outside: f32) -> vec4<f32> {
    return vec4(colour, 1.0) * cover(outside);
}

// How much of a pixel a shape covers, from 0 to 1. This is what smooths the edges.
fn cover(outside: f32) -> f32 {
    return saturate(0.5 - outside / pixel_width);
}

// Lays one colour over another.
fn over(top: vec4<f32>, under: vec4<f32>) -> vec4<f32> {
    return top + under * (1.0 - top.a);
}

// The distance to a box around the origin, which reaches this far each way and has rounded corners.
fn rounded_box(p: vec2<f32>, reach: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - reach + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// Roughly the distance to an ellipse around the origin.
fn ellipse(p: vec2<f32>, radii: vec2<f32>) -> f32 {
    return (length(p / radii) - 1.0) * min(radii.x, radii.y);
}

// The distance to a cross of two diagonal strokes.
fn saltire(p: vec2<f32>, reach: f32, width: f32) -> f32 {
    let q = abs(p);
    return length(q - min(q.x + q.y, 2.0 * reach) * 0.5) - width;
}

// A character of five by six dots, in a cell whose middle is at the origin. Each row is given as five bits.
// The result is -1 on a dot and 1 elsewhere.
fn glyph(p: vec2<f32>, top: vec3<u32>, bottom: vec3<u32>) -> f32 {
    let spot = vec2<i32>(floor((p + 0.5) * 7.0 - vec2(1.0, 0.5)));
    if spot.x < 0 || spot.x > 4 || spot.y < 0 || spot.y > 5 {
        return 1.0;
    }
    let rows = select(top, bottom, spot.y > 2);
    let row = select(select(rows.x, rows.y, spot.y % 3 == 1), rows.z, spot.y % 3 == 2);
    return select(1.0, -1.0, ((row >> u32(4 - spot.x)) & 1u) == 1u);
}

// The hash sign, which stands for a wall in the style that is drawn in characters.
fn hash_sign(p: vec2<f32>) -> f32 {
    return glyph(p, vec3(10u, 31u, 10u), vec3(10u, 31u, 10u));
}
