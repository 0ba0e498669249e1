// One cell of a snake. Cells are numbered along the body, and each draws only the part of the snake
// that lies in it, so a wrapped edge needs no special care.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{INK, NOTHING, TAU, WHITE, cover, ellipse, fill, finish, glyph, measure_pixel, over, rounded_box, saltire}

// `SnakeMaterial` in src/view/snake/material.rs explains the fields.
struct SnakeMaterial {
    head_colour: vec4<f32>,
    tail_colour: vec4<f32>,
    ends: vec2<f32>,
    forward: vec2<f32>,
    look: vec2<f32>,
    gape: f32,
    blink: f32,
    pattern: u32,
    digestion: f32,
    death: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: SnakeMaterial;

var<private> snake: SnakeMaterial;

const GIRTH = 0.33;
const TIP = 0.15;

struct Bead {
    number: f32,
    // Towards the neighbours on the side of the tail and of the head.
    back: vec2<f32>,
    ahead: vec2<f32>,
    // Whether the cell behind, this one and the one ahead hold a meal.
    lumps: vec3<f32>,
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    // Mesa's software Vulkan compiles a shader that branches on a uniform again at every draw, and never
    // frees the result. Adding a zero that comes from the pixel hides those uniforms from it.
    let zero = min(in.position.x, 0.0);
    snake = material;
    snake.ends += zero;
    snake.gape += zero;
    snake.pattern += u32(zero);

    let data = round(in.color);
    let lumps = vec3(u32(data.w)) & vec3(1u, 2u, 4u);
    let bead = Bead(data.x, way(data.y), way(data.z), min(vec3<f32>(lumps), vec3(1.0)));
    return finish(body(in.uv, bead) * snake.head_colour.a);
}

fn body(p: vec2<f32>, bead: Bead) -> vec4<f32> {
    let to_head = snake.ends.y - bead.number;
    let towards_head = select(bead.ahead, -bead.back, to_head < 0.0);
#ifdef GLIDES
    let place = along(p, bead);
    let outside = outline(p, bead);
    let marked = cover(pattern(fract(snake.ends.y - place + 0.5) - 0.5, outside + girth(place, bead)));
    var colour = fill(skin(place) * (1.0 - 0.65 * marked * step(0.55, snake.ends.y - place)), outside);
#ifdef STYLE_ROUND
#ifndef GHOST
    colour = over(colour, fill(INK, outline(p - vec2(0.0, 0.07), bead)) * 0.45);
#endif
#endif
    // The face reaches into the next cell, unless the head has jumped there.
    let face_reach = select(1.0, 0.5, all(towards_head == vec2(0.0)));
#else
    if to_head < -0.5 || bead.number < snake.ends.x - 0.5 {
        return NOTHING;
    }
    let is_head = to_head < 0.5;
    let marked = select(cover(pattern(p.x, abs(p.y))), 0.0, is_head);
    let outside = stamp(p, is_head, bead.lumps.y * (1.0 - snake.digestion));
    var colour = fill(skin(bead.number) * (1.0 - 0.65 * marked), outside);
    let face_reach = 0.5;
#endif
#ifdef FACE
    if abs(to_head) <= face_reach {
        colour = face(p - towards_head * to_head, colour);
    }
#endif
    return colour;
}

fn skin(place: f32) -> vec3<f32> {
    let fade = saturate((snake.ends.y - place) / max(snake.ends.y - snake.ends.x, 6.0));
    return mix(snake.head_colour.rgb, snake.tail_colour.rgb, fade);
}

// Directions come clockwise from up, and 4 is none.
fn way(code: f32) -> vec2<f32> {
    return vec2(f32(code == 1.0) - f32(code == 3.0), f32(code == 2.0) - f32(code == 0.0));
}

// How far along the body a point is. In a bend, that is its angle about the inner corner.
fn along(p: vec2<f32>, bead: Bead) -> f32 {
    let ahead = select(bead.ahead, -bead.back, all(bead.ahead == vec2(0.0)));
    let back = select(bead.back, -ahead, all(bead.back == vec2(0.0)));
    if dot(back, ahead) != 0.0 {
        return bead.number - dot(p, back);
    }
    let from_corner = (back + ahead) / 2.0 - p;
    return bead.number - 0.5 + atan2(dot(from_corner, back), max(dot(from_corner, ahead), 0.0001)) * 4.0 / TAU;
}

fn girth(place: f32, bead: Bead) -> f32 {
#ifdef STYLE_BARS
    return 0.36;
#else
    let to_head = snake.ends.y - place;
    let taper = saturate((place - snake.ends.x) / clamp(0.7 * (snake.ends.y - snake.ends.x), 1.0, 6.0));
    let near = 1.0 - smoothstep(vec3(0.0), vec3(0.85), abs(place - bead.number + vec3(1.0, 0.0, -1.0)));
    let meal = min(dot(near, bead.lumps), 1.0) * (1.0 - snake.digestion * smoothstep(4.0, 22.0, to_head));
    let skull = 1.0 - smoothstep(0.0, 0.9, to_head);
    return mix(TIP, GIRTH, taper * (2.0 - taper)) + max(0.1 * meal, 0.05 * skull);
#endif
}

fn outline(p: vec2<f32>, bead: Bead) -> f32 {
    return min(limb(p, bead, bead.back, -1.0), limb(p, bead, bead.ahead, 1.0));
}

// The stretch from the middle of the cell to a neighbour's, as far as the snake covers it.
fn limb(p: vec2<f32>, bead: Bead, towards: vec2<f32>, sense: f32) -> f32 {
    let ends = (snake.ends - bead.number) * sense;
    let first = max(min(ends.x, ends.y), 0.0);
    // Across a jump there is no neighbour to reach into.
    let last = min(max(ends.x, ends.y), select(1.0, 0.5, all(towards == vec2(0.0))));
    if first > last {
        return 1.0;
    }
    let reach = clamp(dot(p, towards), first, last);
    let offset = abs(p - towards * reach);
#ifdef STYLE_BARS
    let distance = max(offset.x, offset.y);
#else
    let distance = length(offset);
#endif
    return distance - girth(bead.number + sense * reach, bead);
}

// Tells players apart without colour. Repeats every cell along the body, mirrored across it.
fn pattern(lengthwise: f32, aside: f32) -> f32 {
    let p = vec2(lengthwise, abs(aside));
    switch snake.pattern {
        case 1u: { return length(p) - 0.11; }
        case 2u: { return abs(p.x) - 0.07; }
        case 3u: { return max(abs(p.x - p.y + 0.1) * 0.7 - 0.045, p.y - 0.2); }
        case 4u: { return p.y - 0.05; }
        case 5u: { return saltire(p, 0.12, 0.04); }
        case 6u: { return abs(length(p) - 0.15) - 0.035; }
        case 7u: { return abs(p.y - 0.16) - 0.035; }
        default: { return 1.0; }
    }
}

// A segment in the styles that step from cell to cell.
fn stamp(p: vec2<f32>, is_head: bool, lump: f32) -> f32 {
#ifdef STYLE_GLYPHS
    let head = glyph(p, vec3(14u, 17u, 23u), vec3(23u, 16u, 15u));
    return select(glyph(p * 1.25, vec3(0u, 14u, 17u), vec3(17u, 17u, 14u)), head, is_head);
#else ifdef STYLE_DOTS
    return select(length(p) - 0.42 - 0.07 * lump, abs(length(p) - 0.38) - 0.09, is_head);
#else
    let tile = rounded_box(p, vec2(select(0.39 + 0.08 * lump, 0.45, is_head)), 0.1);
    return select(max(tile, 0.17 * lump - length(p) - 0.1 * (1.0 - lump)), tile, is_head);
#endif
}

fn face(from_head: vec2<f32>, under: vec4<f32>) -> vec4<f32> {
    let forward = snake.forward;
    let sideways = vec2(-forward.y, forward.x);
    let p = vec2(dot(from_head, forward), dot(from_head, sideways));
    let gape = snake.gape;
    var colour = under;
    if gape > 0.05 {
        let mouth = ellipse(p - vec2(0.3, 0.0), vec2(0.2, 0.23) * gape);
        colour = over(fill(vec3(0.16, 0.01, 0.03), mouth) * under.a, colour);
    }

    let socket = p - vec2(0.07 - 0.14 * gape, select(-0.19, 0.19, p.y > 0.0));
    let eye = socket / vec2(max(1.0 - snake.blink, 0.15), 1.0);
    let look = vec2(dot(snake.look, forward), dot(snake.look, sideways));
#ifdef STYLE_BARS
    let corner = 0.2;
#else
    let corner = 1.0;
#endif
    let white = rounded_box(eye, vec2(0.16), 0.16 * corner);
    let pupil = select(rounded_box(eye - 0.062 * look, vec2(0.085), 0.085 * corner), saltire(eye, 0.065, 0.03), snake.death > 0.0);
    return over(fill(INK, pupil), over(fill(WHITE, white), colour));
}
