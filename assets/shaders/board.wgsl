// The floor, its edge and the walls.

const CHECKER = 0.0;
const GRID = 1.0;
const WALL_EDGE = 0.0;
const WRAP_EDGE = 1.0;

// main: cells. second: lines. third: walls. span: width, height, floor, edge.
fn board(at: vec2<f32>) -> vec4<f32> {
    let size = paint.span.xy;
    let p = fract(at) - 0.5;
    let cell = floor(at);
    let corner = select(0.0, min(0.4, 0.04 * size.x), style == ROUND || style == LEDS);
    let outside = rounded_box(at - size / 2.0, size / 2.0, corner);

    var lined = 0.0;
    if style == LEDS {
        lined = cover(rounded_box(p, LAMP, 0.08));
    } else if paint.span.z == CHECKER {
        lined = (cell.x + cell.y) % 2.0;
    } else if paint.span.z == GRID {
        lined = cover(0.5 - max(abs(p.x), abs(p.y)) - max(0.015, 0.6 * pixel));
    }
    let ground = fill(mix(paint.main.rgb, paint.second.rgb, saturate(lined)), outside);

    if paint.span.w == WRAP_EDGE {
        // An edge with gaps in it is one to go through.
        let along = select(p.x, p.y, at.x < 0.0 || at.x > size.x);
        let dash = max(abs(outside - 0.13) - 0.035, abs(along) - 0.16);
        return over(ground, fill(paint.third.rgb, dash));
    }
    if paint.span.w != WALL_EDGE && style == DOTS {
        // Small dots along the edge would be lost against the background.
        return over(ground, vec4(paint.main.rgb, 1.0));
    }
    if paint.span.w == WALL_EDGE && style == GLYPHS && outside > 0.0 {
        return wall(p, 0u);
    }
    if paint.span.w == WALL_EDGE && (style == BARS || paint.span.z == GRID) {
        let square = abs(at - size / 2.0) - size / 2.0;
        return over(ground, fill(paint.third.rgb, select(outside, max(square.x, square.y), style == BARS) - 0.14));
    }
    return ground;
}

// third: the colour. `joins` has a bit for each neighbour that is wall too, clockwise from above.
fn wall(p: vec2<f32>, joins: u32) -> vec4<f32> {
    if style == GLYPHS {
        return fill(paint.third.rgb, glyph(p, vec3(10u, 31u, 10u), vec3(10u, 31u, 10u)));
    }
    let across = (joins & select(8u, 2u, p.x > 0.0)) != 0u;
    let upright = (joins & select(1u, 4u, p.y > 0.0)) != 0u;
    let reach = vec2(select(0.5, 2.0, across), select(0.5, 2.0, upright));
    let outside = rounded_box(p, reach, select(0.0, 0.22, style == ROUND));
    let is_lip = style == ROUND && p.y > 0.0 && !upright;
    let lip = select(0.0, 1.0 - cover(rounded_box(p + vec2(0.0, 0.1), reach, 0.22)), is_lip);
    return fill(paint.third.rgb * (1.0 - 0.4 * lip), outside);
}
