// Food, Crashy Bird's lamps and the mark of a crash.

const LAMP = vec2<f32>(0.2, 0.3);

// main: the food. second: its leaf. span.x: how much it breathes.
// `time_left` runs from 1 to 0 for timed food, and is negative for food that stays.
fn food(at: vec2<f32>, time_left: f32) -> vec4<f32> {
    let is_timed = time_left >= 0.0;
    let p = at / (select(1.0, 0.72, is_timed) + paint.span.x * 0.035 * sin(globals.time * 4.0));
    var colour = NOTHING;
    if style == GLYPHS {
        colour = fill(paint.main.rgb, glyph(p, vec3(0u, 21u, 14u), vec3(31u, 14u, 21u)));
    } else if style == BARS || style == DOTS {
        colour = fill(paint.main.rgb, (abs(p.x) + abs(p.y) - 0.45) * 0.7);
    } else {
        colour = apple(p);
    }
    if is_timed {
        let turned = fract(atan2(at.x, -at.y) / TAU + 1.0);
        let ring = fill(paint.main.rgb, abs(length(at) - 0.42) - 0.045);
        colour = over(colour, ring * select(0.15, 1.0, turned <= time_left));
    }
    return colour;
}

fn apple(p: vec2<f32>) -> vec4<f32> {
    let centre = p - vec2(0.0, 0.05);
    let lobes = length(vec2(abs(centre.x) - 0.04, centre.y)) - 0.31;
    let shade = 1.0 - 0.3 * (1.0 - cover(length(centre + vec2(0.05, 0.07)) - 0.33));
    let stalk = p - vec2(0.11, -0.35);
    let leaf = ellipse(vec2(stalk.x - stalk.y, stalk.x + stalk.y) * 0.707, vec2(0.15, 0.07));
    var colour = over(fill(paint.main.rgb * shade, lobes), fill(INK, length(centre - vec2(0.0, 0.07)) - 0.32) * 0.35);
    colour = over(fill(WHITE, length(centre + vec2(0.12, 0.11)) - 0.065) * 0.5, colour);
    return over(fill(paint.second.rgb, leaf), colour);
}

// `roundness` is 1 for the bird, so that it differs from a pillar in shape too.
fn lamp(p: vec2<f32>, roundness: f32) -> vec4<f32> {
    let outside = mix(rounded_box(p, LAMP, 0.08), length(p) - 0.31, roundness);
    let glow = vec4(paint.main.rgb, 1.0) * 0.3 * pow(saturate(1.0 - outside / 0.19), 3.0);
    return over(fill(paint.main.rgb, outside), glow);
}

fn impact(p: vec2<f32>) -> vec4<f32> {
    let spike = abs(fract(atan2(p.y, p.x) / TAU * 8.0) - 0.5) * 2.0;
    let outside = (length(p) - mix(0.24, 0.46, spike)) * 0.6;
    return over(fill(paint.main.rgb, outside + 0.035), fill(INK, outside));
}
