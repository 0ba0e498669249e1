// Draws one cell of a snake. Each cell draws only the part of the snake that lies in it, so a wrapped edge needs no
// special care.
//
// The cells are called beads, and are numbered from the tail to the head. A `place` is a point along the body in those
// numbers, and `p` is a point of the cell, measured from its middle.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{INK, NOTHING, TAU, WHITE, cover, ellipse, fill, finish, glyph, measure_pixel, over, rounded_box, saltire}

// This must match `SnakeMaterial` in src/view/snake/material.rs, which explains the fields.
struct SnakeMaterial {
    head_colour: vec4<f32>,
    tail_colour: vec4<f32>,
    mark_colour: vec4<f32>,
    ends: vec2<f32>,
    forward: vec2<f32>,
    look: vec2<f32>,
    gape: f32,
    blink: f32,
    pattern: u32,
    digestion: f32,
    death: f32,
    fright: f32,
    blush: f32,
    swell: f32,
    triumph: f32,
    sunk: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: SnakeMaterial;

// This is the copy of the material that the functions read. `fragment` explains why there is one.
var<private> snake: SnakeMaterial;

// `GIRTH` is the body's radius and `TIP` the tail's, in cells. `SHADE` is the opacity of the shadow.
#ifdef LIVELY
const GIRTH = 0.31;
const TIP = 0.1;
const SHADE = 0.72;
#else
const GIRTH = 0.33;
const TIP = 0.15;
const SHADE = 0.45;
#endif
// How far the shadow falls from the snake.
const SHADOW = vec2<f32>(0.0, 0.07);

// One cell of the snake, as `Ribbon::quad` in src/view/snake/ribbon.rs packs it into the vertex colour.
struct Bead {
    number: f32,
    // The steps to the neighbours on the side of the tail and of the head. Each is zero where there is none.
    back: vec2<f32>,
    ahead: vec2<f32>,
    // Whether the cell behind, this one and the one ahead hold a meal.
    lumps: vec3<f32>,
    // This is 1 where a head may cross the body, -1 next to such a cell, and otherwise 0.
    thinness: f32,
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
    snake.sunk += zero;
    snake.pattern += u32(zero);

    let data = round(in.color);
    let lumps = vec3(u32(data.w)) & vec3(1u, 2u, 4u);
    let thinness = f32((u32(data.w) >> 3u) & 1u) - f32(u32(data.w) >> 4u);
    let bead = Bead(data.x, way(data.y), way(data.z), min(vec3<f32>(lumps), vec3(1.0)), thinness);
    return finish(body(in.uv, bead) * snake.head_colour.a);
}

// The colour of the snake at a point of the cell, with its pattern, its shadow and its face.
fn body(p: vec2<f32>, bead: Bead) -> vec4<f32> {
    let to_head = snake.ends.y - bead.number;
    let towards_head = select(bead.ahead, -bead.back, to_head < 0.0);
#ifdef GLIDES
    let place = along(p, bead);
    let outside = outline(p, bead);
    let marked = cover(pattern(fract(snake.ends.y + snake.sunk - place + 0.5) - 0.5, across(p, bead, outside + girth(place, bead))));
    var colour = fill(skin(place, marked * step(0.55, snake.ends.y - place)) * rounding(outside), outside);
#ifdef STYLE_ROUND
#ifndef GHOST
    colour = over(colour, fill(INK, outline(p - SHADOW, bead)) * SHADE);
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
    let outside = stamp(p * select(1.0 + 1.5 * max(bead.thinness, 0.0), 1.0, is_head), is_head, bead.lumps.y * (1.0 - snake.digestion));
    var colour = fill(skin(bead.number, marked), outside);
    let face_reach = 0.5;
#endif
#ifdef FACE
    // The head shrinks as it goes down into the exit, and is gone once it is as narrow as the neck.
    let head_size = 1.0 - snake.sunk;
    if abs(to_head) <= face_reach && head_size > 0.4 {
        colour = face((p - towards_head * to_head) / head_size, colour);
    }
#endif
    return colour;
}

// The colour at a place along the body. It fades from head to tail, and `marked` says how much pattern lies on it.
fn skin(place: f32, marked: f32) -> vec3<f32> {
    let fade = saturate((snake.ends.y - place) / max(snake.ends.y - snake.ends.x, 6.0));
    return mix(mix(snake.head_colour.rgb, snake.tail_colour.rgb, fade), snake.mark_colour.rgb, marked * snake.mark_colour.a);
}

// How light the skin is at this distance from the outline. A lively snake's flanks are darker than its back.
fn rounding(outside: f32) -> f32 {
#ifdef LIVELY
    return 1.0 - 0.3 * saturate(1.0 + outside / 0.11);
#else
    return 1.0;
#endif
}

// The step for the code of a direction. The codes go clockwise from 0 for up, and 4 is no direction.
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

// How far a point is from the spine. The spine turns sharply, which would kink the pattern, so a bend uses a curve.
fn across(p: vec2<f32>, bead: Bead, from_spine: f32) -> f32 {
    let from_corner = (bead.back + bead.ahead) / 2.0 - p;
    let radius = max(length(from_corner), 0.0001);
    let bend = 2.0 * from_corner.x * from_corner.y / (radius * radius);
    let is_bent = all(bead.back + bead.ahead != vec2(0.0));
    return select(from_spine, radius - 0.5 - 0.13 * bend * bend, is_bent);
}

// The share of its girth that the body has at a place. Where a head may cross it, it looks like beads on a string.
fn beading(place: f32, bead: Bead) -> f32 {
    let from_bead = mix(abs(place - bead.number), 1.0 - abs(place - bead.number), step(0.0, bead.thinness));
    let size = max(1.25 * sqrt(saturate(1.0 - from_bead * from_bead / 0.2)), 0.26);
    return mix(1.0, size, abs(bead.thinness) * smoothstep(0.3, 0.7, snake.ends.y - place));
}

// The radius of the body at a place. It tapers towards the tail, and bulges around a meal.
fn girth(place: f32, bead: Bead) -> f32 {
#ifdef STYLE_BARS
    return 0.36 * beading(place, bead);
#else
    let to_head = snake.ends.y - place;
    let taper = saturate((place - snake.ends.x) / clamp(0.7 * (snake.ends.y - snake.ends.x), 1.0, 6.0));
    let near = 1.0 - smoothstep(vec3(0.0), vec3(0.85), abs(place - bead.number + vec3(1.0, 0.0, -1.0)));
    let meal = min(dot(near, bead.lumps), 1.0) * (1.0 - snake.digestion * smoothstep(4.0, 22.0, to_head));
#ifdef LIVELY
    let skull = 0.0;
#else
    let skull = 1.0 - smoothstep(0.0, 0.9, to_head);
#endif
    return (mix(TIP, GIRTH, taper * (2.0 - taper)) + max(0.1 * meal, 0.05 * skull)) * beading(place, bead);
#endif
}

// The distance from a point of the cell to the body's outline.
fn outline(p: vec2<f32>, bead: Bead) -> f32 {
    return min(limb(p, bead, bead.back, -1.0), limb(p, bead, bead.ahead, 1.0));
}

// The distance to the stretch of body between the middle of the cell and a neighbour's, as far as the snake covers it.
// `sense` is 1 for the neighbour ahead, and -1 for the one behind.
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
    let place = bead.number + sense * reach;
    // A body that goes into the exit narrows towards it.
    let funnel = 1.0 - 0.6 * saturate(snake.sunk) * saturate(1.0 - (snake.ends.y - place) / 0.7);
    return distance - girth(place, bead) * funnel;
}

// The distance to the markings of a `Pattern`, which tell players apart without colour.
// They repeat in every cell along the body, and are mirrored across it.
fn pattern(lengthwise: f32, aside: f32) -> f32 {
    let p = vec2(lengthwise, abs(aside));
    switch snake.pattern {
        case 1u: { return length(p) - 0.11; }
        case 2u: { return abs(p.x) - 0.1; }
        case 3u: { return max(abs(p.x - p.y + 0.1) * 0.7 - 0.045, p.y - 0.2); }
        case 4u: { return p.y - 0.05; }
        case 5u: { return saltire(p, 0.12, 0.04); }
        case 6u: { return abs(length(p) - 0.15) - 0.035; }
        case 7u: { return abs(p.y - 0.16) - 0.035; }
#ifdef LIVELY
        default: { return (abs(p.x) * 0.75 + p.y - 0.165) * 0.8; }
#else
        default: { return 1.0; }
#endif
    }
}

// The distance to a segment, in the styles in which a snake steps from cell to cell and does not glide.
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

// Turns an offset from the middle of the head so that its x points forward.
fn on_head(from_head: vec2<f32>) -> vec2<f32> {
    return vec2(dot(from_head, snake.forward), dot(from_head, vec2(-snake.forward.y, snake.forward.x)));
}

// The distance to the head, which is an egg with its point forward. Even its shadow stays within the body's cells.
fn skull(p: vec2<f32>) -> f32 {
    return ellipse(p, vec2(0.49, 0.43 + 0.04 * snake.swell - 0.1 * p.x));
}

// Draws the head, the mouth and the eyes over the colour of the body.
fn face(from_head: vec2<f32>, under: vec4<f32>) -> vec4<f32> {
    let p = on_head(from_head);
    let mirrored = vec2(p.x, abs(p.y));
    let gape = snake.gape;
    var colour = under;
#ifdef LIVELY
    let outside = skull(p);
    // The head's flank is not darkened where the neck joins it.
    let shade = mix(rounding(outside), 1.0, step(p.x, 0.0) * saturate((0.3 - mirrored.y) / 0.1));
    var hide = snake.head_colour.rgb * shade * (1.0 - 0.7 * cover(length(mirrored - vec2(0.36, 0.075)) - 0.025));
    hide = mix(hide, vec3(1.0, 0.16, 0.22), 0.8 * snake.blush * cover(ellipse(mirrored - vec2(-0.2, 0.29), vec2(0.12, 0.085))));
    colour = over(fill(hide, outside), over(colour, fill(INK, skull(on_head(from_head - SHADOW))) * SHADE * step(colour.a, 0.4)));
    let snout = 0.38;
    let eye_size = 0.165 + 0.04 * snake.fright;
#else
    let snout = 0.3;
    let eye_size = 0.16;
#endif
    if gape > 0.05 {
        let mouth = ellipse(p - vec2(snout, 0.0), vec2(0.2, 0.23) * gape);
        colour = over(fill(vec3(0.16, 0.01, 0.03), mouth) * step(0.5, colour.a) * colour.a, colour);
    }

    let socket = p - vec2(0.07 - 0.14 * gape, select(-0.19, 0.19, p.y > 0.0));
    let eye = socket / vec2(max(1.0 - snake.blink, 0.15), 1.0);
#ifdef STYLE_BARS
    let corner = 0.2;
#else
    let corner = 1.0;
#endif
    let pupil_size = 0.085 - 0.035 * snake.fright;
    let white = rounded_box(eye, vec2(eye_size), eye_size * corner);
    let living = rounded_box(eye - 0.062 * on_head(snake.look), vec2(pupil_size), pupil_size * corner);
    let pupil = mix(living, saltire(eye, 0.065, 0.03), snake.death);
    let eyeball = over(fill(INK, pupil), fill(WHITE, white));
#ifdef LIVELY
    // Each eye gets a dark rim, without which a pale snake would seem to have only pupils.
    let open = over(eyeball, over(fill(INK, white - 0.02) * 0.55, colour));
    let smiling = max(abs(length(socket + vec2(0.04, 0.0)) - 0.11) - 0.035, -socket.x - 0.04);
    return mix(open, over(fill(INK, smiling), colour), snake.triumph);
#else
    return over(eyeball, colour);
#endif
}
