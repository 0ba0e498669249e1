// Draws one cell of a snake. Each cell draws only the part of the snake that lies in it, so a wrapped edge needs no
// special care.
//
// The cells are called beads, and are numbered from the tail to the head. A `place` is a point along the body in those
// numbers, and `p` is a point of the cell, measured from its middle.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{INK, TAU, WHITE, cover, ellipse, fill, finish, measure_pixel, over, rounded_box, saltire}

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
    style: u32,
    liveliness: f32,
    ghost: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: SnakeMaterial;

// This is the copy of the material that the functions read. `fragment` explains why there is one.
var<private> snake: SnakeMaterial;

// These are the numbers of `Style` in crates/rules/src/mode/theme.rs. The last style, `Leds`, has tiles with no face.
const ROUND = 0u;
const BARS = 1u;
const TILES = 2u;
const DOTS = 3u;
const GLYPHS = 4u;

// How far the shadow falls from the snake.
const SHADOW = vec2<f32>(0.0, 0.07);
// A distance that is outside any shape.
const FAR = 9.0;
// These characters have a bit for each dot, row by row from the top left.
const AT_SIGN = 0x3c1ef62eu;
const LETTER_O = 0x1d18c5c0u;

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

// The point of the spine that is nearest to a point of the cell.
struct Nearest {
    place: f32,
    distance: f32,
}

// The body as it is at one point of a cell.
struct Part {
    // The distance to its outline.
    outside: f32,
    place: f32,
    // Where the point lies in the pattern, lengthwise and across, and how much of the pattern shows there.
    on_pattern: vec2<f32>,
    pattern_share: f32,
    // The opacity of its shadow.
    shadow: f32,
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
    snake.style += u32(zero);
    snake.liveliness += zero;
    snake.ghost += zero;

    let data = round(in.color);
    let lumps = vec3(u32(data.w)) & vec3(1u, 2u, 4u);
    let thinness = f32((u32(data.w) >> 3u) & 1u) - f32(u32(data.w) >> 4u);
    let bead = Bead(data.x, way(data.y), way(data.z), min(vec3<f32>(lumps), vec3(1.0)), thinness);
    return finish(body(in.uv, bead) * snake.head_colour.a);
}

// The colour of the snake at a point of the cell, with its pattern, its shadow and its face.
fn body(p: vec2<f32>, bead: Bead) -> vec4<f32> {
    let glides = snake.style <= BARS;
    var part: Part;
    if glides {
        part = stretch(p, bead);
    } else {
        part = stamp(p, bead);
    }
    let marked = cover(pattern(part.on_pattern)) * part.pattern_share;
    let lit_skin = skin(part.place, marked) * rounding(part.outside);
    var colour = over(fill(lit_skin, part.outside), vec4(INK, 1.0) * part.shadow);

    let to_head = snake.ends.y - bead.number;
    let towards_head = select(bead.ahead, -bead.back, to_head < 0.0);
    // A face that glides reaches into the next cell, unless the head has jumped there.
    let face_reach = select(0.5, 1.0, glides && any(towards_head != vec2(0.0)));
    // The head shrinks as it goes down into the exit, and is gone once it is as narrow as the neck.
    let head_size = 1.0 - snake.sunk;
    let has_face = snake.style <= TILES && snake.ghost == 0.0;
    if has_face && abs(to_head) <= face_reach && head_size > 0.4 {
        colour = face((p - towards_head * to_head) / head_size, colour);
    }
    return colour;
}

// The body in the styles in which it is one smooth shape that glides.
fn stretch(p: vec2<f32>, bead: Bead) -> Part {
    let behind = nearest_on_limb(p, bead, bead.back, -1.0);
    let ahead = nearest_on_limb(p, bead, bead.ahead, 1.0);
    let girths = vec2(girth(behind.place, bead), girth(ahead.place, bead));
    let outside = min(behind.distance - girths.x, ahead.distance - girths.y);

    let shadow_behind = nearest_on_limb(p - SHADOW, bead, bead.back, -1.0).distance - girths.x;
    let shadow_ahead = nearest_on_limb(p - SHADOW, bead, bead.ahead, 1.0).distance - girths.y;
    let shadow = cover(min(shadow_behind, shadow_ahead)) * shadow_opacity();

    let place = along(p, bead);
    let lengthwise = fract(snake.ends.y + snake.sunk - place + 0.5) - 0.5;
    let on_pattern = vec2(lengthwise, across(p, bead, min(behind.distance, ahead.distance)));
    return Part(outside, place, on_pattern, step(0.55, snake.ends.y - place), shadow);
}

// The body in the styles in which it is a mark on each cell, and steps from one to the next.
fn stamp(point: vec2<f32>, bead: Bead) -> Part {
    let to_head = snake.ends.y - bead.number;
    let is_head = to_head < 0.5;
    let lump = bead.lumps.y * (1.0 - snake.digestion);
    let p = point * select(1.0 + 1.5 * max(bead.thinness, 0.0), 1.0, is_head);

    var outside: f32;
    if snake.style == GLYPHS {
        outside = glyph(p * select(1.25, 1.0, is_head), select(LETTER_O, AT_SIGN, is_head));
    } else if snake.style == DOTS {
        outside = select(length(p) - 0.42 - 0.07 * lump, abs(length(p) - 0.38) - 0.09, is_head);
    } else {
        let tile = rounded_box(p, vec2(select(0.39 + 0.08 * lump, 0.45, is_head)), 0.1);
        outside = select(max(tile, 0.17 * lump - length(p) - 0.1 * (1.0 - lump)), tile, is_head);
    }

    let is_beyond_ends = to_head < -0.5 || bead.number < snake.ends.x - 0.5;
    return Part(select(outside, FAR, is_beyond_ends), bead.number, point, f32(!is_head), 0.0);
}

// A character of five by six dots, in a cell whose middle is at the origin. The result is -1 on a dot and 1 elsewhere.
fn glyph(p: vec2<f32>, dots: u32) -> f32 {
    let spot = vec2<i32>(floor((p + 0.5) * 7.0 - vec2(1.0, 0.5)));
    let is_within = spot.x >= 0 && spot.x < 5 && spot.y >= 0 && spot.y < 6;
    let bit = u32(clamp(5 * spot.y + spot.x, 0, 29));
    return select(1.0, -1.0, is_within && ((dots >> bit) & 1u) == 1u);
}

// The colour at a place along the body. It fades from head to tail, and `marked` says how much pattern lies on it.
fn skin(place: f32, marked: f32) -> vec3<f32> {
    let fade = saturate((snake.ends.y - place) / max(snake.ends.y - snake.ends.x, 6.0));
    return mix(mix(snake.head_colour.rgb, snake.tail_colour.rgb, fade), snake.mark_colour.rgb, marked * snake.mark_colour.a);
}

// How light the skin is at this distance from the outline. A lively snake's flanks are darker than its back.
fn rounding(outside: f32) -> f32 {
    return 1.0 - 0.3 * snake.liveliness * saturate(1.0 + outside / 0.11);
}

fn shadow_opacity() -> f32 {
    let has_shadow = snake.style == ROUND && snake.ghost == 0.0;
    return select(0.0, mix(0.45, 0.72, snake.liveliness), has_shadow);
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
    let to_head = snake.ends.y - place;
    let taper = saturate((place - snake.ends.x) / clamp(0.7 * (snake.ends.y - snake.ends.x), 1.0, 6.0));
    let tip = mix(0.15, 0.1, snake.liveliness);
    let full = mix(0.33, 0.31, snake.liveliness);
    let near = 1.0 - smoothstep(vec3(0.0), vec3(0.85), abs(place - bead.number + vec3(1.0, 0.0, -1.0)));
    let meal = min(dot(near, bead.lumps), 1.0) * (1.0 - snake.digestion * smoothstep(4.0, 22.0, to_head));
    // A lively snake's head is drawn with its face.
    let head = (1.0 - smoothstep(0.0, 0.9, to_head)) * (1.0 - snake.liveliness);
    let rounded = mix(tip, full, taper * (2.0 - taper)) + max(0.1 * meal, 0.05 * head);

    // A body that goes into the exit narrows towards it.
    let funnel = 1.0 - 0.6 * saturate(snake.sunk) * saturate(1.0 - to_head / 0.7);
    return select(rounded, 0.36, snake.style == BARS) * beading(place, bead) * funnel;
}

// The nearest point of the spine between the middle of the cell and a neighbour's, as far as the snake covers that.
// `sense` is 1 for the neighbour ahead, and -1 for the one behind.
fn nearest_on_limb(p: vec2<f32>, bead: Bead, towards: vec2<f32>, sense: f32) -> Nearest {
    let ends = (snake.ends - bead.number) * sense;
    let first = max(min(ends.x, ends.y), 0.0);
    // Across a jump there is no neighbour to reach into.
    let last = min(max(ends.x, ends.y), select(1.0, 0.5, all(towards == vec2(0.0))));
    let reach = min(max(dot(p, towards), first), last);
    let offset = abs(p - towards * reach);
    let distance = select(length(offset), max(offset.x, offset.y), snake.style == BARS);
    return Nearest(bead.number + sense * reach, select(distance, FAR, first > last));
}

// The distance to the markings of a `Pattern`, which tell players apart without colour.
// They repeat in every cell along the body, and are mirrored across it.
fn pattern(on_pattern: vec2<f32>) -> f32 {
    let p = vec2(on_pattern.x, abs(on_pattern.y));
    switch snake.pattern {
        case 1u: { return length(p) - 0.11; }
        case 2u: { return abs(p.x) - 0.1; }
        case 3u: { return max(abs(p.x - p.y + 0.1) * 0.7 - 0.045, p.y - 0.2); }
        case 4u: { return p.y - 0.05; }
        case 5u: { return saltire(p, 0.12, 0.04); }
        case 6u: { return abs(length(p) - 0.15) - 0.035; }
        case 7u: { return abs(p.y - 0.16) - 0.035; }
        // A lively snake has diamonds where a plain one has no pattern.
        default: { return mix(FAR, (abs(p.x) * 0.75 + p.y - 0.165) * 0.8, snake.liveliness); }
    }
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
    var colour = under;
    if snake.liveliness > 0.0 {
        colour = lively_head(from_head, colour);
    }
    if snake.gape > 0.05 {
        let snout = mix(0.3, 0.38, snake.liveliness);
        let mouth = ellipse(p - vec2(snout, 0.0), vec2(0.2, 0.23) * snake.gape);
        colour = over(fill(vec3(0.16, 0.01, 0.03), mouth) * step(0.5, colour.a) * colour.a, colour);
    }
    return eyes(p, colour);
}

// Draws the skull with its nostrils, its cheeks and its shadow.
fn lively_head(from_head: vec2<f32>, under: vec4<f32>) -> vec4<f32> {
    let p = on_head(from_head);
    let mirrored = vec2(p.x, abs(p.y));
    let outside = skull(p);
    // The head's flank is not darkened where the neck joins it.
    let shade = mix(rounding(outside), 1.0, step(p.x, 0.0) * saturate((0.3 - mirrored.y) / 0.1));
    var hide = snake.head_colour.rgb * shade * (1.0 - 0.7 * cover(length(mirrored - vec2(0.36, 0.075)) - 0.025));
    hide = mix(hide, vec3(1.0, 0.16, 0.22), 0.8 * snake.blush * cover(ellipse(mirrored - vec2(-0.2, 0.29), vec2(0.12, 0.085))));
    let shadow = fill(INK, skull(on_head(from_head - SHADOW))) * shadow_opacity() * step(under.a, 0.4);
    return over(fill(hide, outside), over(under, shadow));
}

fn eyes(p: vec2<f32>, under: vec4<f32>) -> vec4<f32> {
    let socket = p - vec2(0.07 - 0.14 * snake.gape, select(-0.19, 0.19, p.y > 0.0));
    let eye = socket / vec2(max(1.0 - snake.blink, 0.15), 1.0);
    let roundness = select(1.0, 0.2, snake.style == BARS);
    let eye_size = mix(0.16, 0.165 + 0.04 * snake.fright, snake.liveliness);
    let pupil_size = 0.085 - 0.035 * snake.fright;
    let white = rounded_box(eye, vec2(eye_size), eye_size * roundness);
    let living = rounded_box(eye - 0.062 * on_head(snake.look), vec2(pupil_size), pupil_size * roundness);
    let pupil = mix(living, saltire(eye, 0.065, 0.03), snake.death);

    // A lively eye gets a dark rim, without which a pale snake would seem to have only pupils.
    let rim = fill(INK, white - 0.02) * 0.55 * snake.liveliness;
    let open = over(over(fill(INK, pupil), fill(WHITE, white)), over(rim, under));
    let smiling = max(abs(length(socket + vec2(0.04, 0.0)) - 0.11) - 0.035, -socket.x - 0.04);
    return mix(open, over(fill(INK, smiling), under), snake.triumph * snake.liveliness);
}
