// One cell of a snake. Cells are numbered along the body, and each draws only the part of the snake
// that lies in it, so a wrapped edge needs no special care.
//
// main, second: the colours at head and tail, and the opacity.
// span: the tail's number, the head's number, the pattern, and whether lumps fade.
// face: where the head points, and where the pupils look.
// mood: how open the mouth is, how shut the eyes are, whether it is dead, whether it has a face.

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

fn snake(p: vec2<f32>, data: vec4<f32>) -> vec4<f32> {
    let lumps = vec3(u32(data.w)) & vec3(1u, 2u, 4u);
    let bead = Bead(data.x, way(data.y), way(data.z), min(vec3<f32>(lumps), vec3(1.0)));
    let to_head = paint.span.y - bead.number;
    let is_smooth = style == ROUND || style == BARS;
    if !is_smooth && (to_head < -0.5 || bead.number < paint.span.x - 0.5) {
        return NOTHING;
    }

    let place = select(bead.number, along(p, bead), is_smooth);
    let fade = saturate((paint.span.y - place) / max(paint.span.y - paint.span.x, 6.0));
    var skin = mix(paint.main.rgb, paint.second.rgb, fade);
    var colour = NOTHING;
    if is_smooth {
        let outside = outline(p, bead);
        let aside = outside + girth(place, bead);
        let marked = cover(pattern(fract(paint.span.y - place + 0.5) - 0.5, aside));
        skin *= 1.0 - 0.65 * marked * step(0.55, paint.span.y - place);
        colour = fill(skin, outside);
        if style == ROUND && paint.mood.w > 0.0 {
            colour = over(colour, fill(INK, outline(p - vec2(0.0, 0.07), bead)) * 0.45);
        }
    } else {
        let is_head = to_head < 0.5;
        let marked = select(cover(pattern(p.x, abs(p.y))), 0.0, is_head);
        colour = fill(skin * (1.0 - 0.65 * marked), stamp(p, is_head, bead.lumps.y * (1.0 - paint.span.w)));
    }
    if abs(to_head) <= select(0.5, 1.0, is_smooth) && paint.mood.w > 0.0 && style <= TILES {
        colour = face(p - select(bead.ahead * to_head, bead.back * -to_head, to_head < 0.0), colour);
    }
    return colour * paint.main.a;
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
    if style == BARS {
        return 0.36;
    }
    let to_head = paint.span.y - place;
    let taper = saturate((place - paint.span.x) / clamp(0.7 * (paint.span.y - paint.span.x), 1.0, 6.0));
    let near = 1.0 - smoothstep(vec3(0.0), vec3(0.85), abs(place - bead.number + vec3(1.0, 0.0, -1.0)));
    let meal = min(dot(near, bead.lumps), 1.0) * (1.0 - paint.span.w * smoothstep(4.0, 22.0, to_head));
    let skull = 1.0 - smoothstep(0.0, 0.9, to_head);
    return mix(TIP, GIRTH, taper * (2.0 - taper)) + max(0.1 * meal, 0.05 * skull);
}

fn outline(p: vec2<f32>, bead: Bead) -> f32 {
    return min(limb(p, bead, bead.back, -1.0), limb(p, bead, bead.ahead, 1.0));
}

// The stretch from the middle of the cell to a neighbour's, as far as the snake covers it.
fn limb(p: vec2<f32>, bead: Bead, towards: vec2<f32>, sense: f32) -> f32 {
    let ends = (paint.span.xy - bead.number) * sense;
    let first = max(min(ends.x, ends.y), 0.0);
    let last = min(max(ends.x, ends.y), 1.0);
    if first > last {
        return 1.0;
    }
    let reach = clamp(dot(p, towards), first, last);
    let offset = abs(p - towards * reach);
    return select(length(offset), max(offset.x, offset.y), style == BARS) - girth(bead.number + sense * reach, bead);
}

// Tells players apart without colour. Repeats every cell along the body, mirrored across it.
fn pattern(lengthwise: f32, aside: f32) -> f32 {
    let p = vec2(lengthwise, abs(aside));
    switch u32(paint.span.z) {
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
    if style == GLYPHS {
        let head = glyph(p, vec3(14u, 17u, 23u), vec3(23u, 16u, 15u));
        return select(glyph(p * 1.25, vec3(0u, 14u, 17u), vec3(17u, 17u, 14u)), head, is_head);
    }
    if style == DOTS {
        return select(length(p) - 0.42 - 0.07 * lump, abs(length(p) - 0.38) - 0.09, is_head);
    }
    let tile = rounded_box(p, vec2(select(0.39 + 0.08 * lump, 0.45, is_head)), 0.1);
    return select(max(tile, 0.17 * lump - length(p) - 0.1 * (1.0 - lump)), tile, is_head);
}

fn face(from_head: vec2<f32>, body: vec4<f32>) -> vec4<f32> {
    let forward = paint.face.xy;
    let sideways = vec2(-forward.y, forward.x);
    let p = vec2(dot(from_head, forward), dot(from_head, sideways));
    let gape = paint.mood.x;
    var colour = body;
    if gape > 0.05 {
        let mouth = ellipse(p - vec2(0.3, 0.0), vec2(0.2, 0.23) * gape);
        colour = over(fill(vec3(0.16, 0.01, 0.03), mouth) * body.a, colour);
    }

    let socket = p - vec2(0.07 - 0.14 * gape, select(-0.19, 0.19, p.y > 0.0));
    let eye = socket / vec2(max(1.0 - paint.mood.y, 0.15), 1.0);
    let look = vec2(dot(paint.face.zw, forward), dot(paint.face.zw, sideways));
    let corner = select(1.0, 0.2, style == BARS);
    let white = rounded_box(eye, vec2(0.16), 0.16 * corner);
    let pupil = select(rounded_box(eye - 0.062 * look, vec2(0.085), 0.085 * corner), saltire(eye, 0.065, 0.03), paint.mood.z > 0.0);
    return over(fill(INK, pupil), over(fill(WHITE, white), colour));
}
