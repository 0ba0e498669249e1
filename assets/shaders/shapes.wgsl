// The helpers that the other shaders import.
//
// The snake and the floor are drawn from signed distances, so that they are sharp at any size. A shape is a function that
// says how far a point is outside its outline, with a negative number for a point inside. `fill` makes a colour of that.
//
// Lengths are in cells, and y points down. Colours are multiplied by their alpha until `finish`.

const WHITE = vec3<f32>(1.0);
const INK = vec3<f32>(0.004, 0.009, 0.014);
const TAU: f32 = 6.2831853;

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
