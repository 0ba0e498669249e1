// Draws one cell of wall in a theme without scenery, for mark.wgsl.

#import "embedded://coil/shaders/shapes.wgsl"::{INK, WHITE, cover, fill, hash_sign, over, rounded_box}

// `data.x` has a bit for each neighbour that is wall too, clockwise from above. `data.y` says how light this stone is.
fn wall(p: vec2<f32>, data: vec4<f32>, colour: vec3<f32>) -> vec4<f32> {
    let joins = u32(round(data.x));
    let across = (joins & select(8u, 2u, p.x > 0.0)) != 0u;
    let upright = (joins & select(1u, 4u, p.y > 0.0)) != 0u;
    // Towards a neighbour the box reaches far beyond the cell, so that no rounded corner shows there.
    let reach = vec2(select(0.5, 2.0, across), select(0.5, 2.0, upright));
#ifdef STYLE_GLYPHS
    return fill(colour, hash_sign(p));
#else ifdef LIVELY
    // The wall is seen a little from the front. It has a top and, where no wall stands below it, a face and a shadow.
    let outside = rounded_box(p, reach, 0.16);
    let is_foot = (joins & 4u) == 0u && p.y > 0.0;
    let face = select(0.0, 1.0 - cover(rounded_box(p + vec2(0.0, 0.26), reach, 0.16)), is_foot);
    let light = select(0.0, 1.0 - cover(rounded_box(p - vec2(0.0, 0.07), reach, 0.16)), p.y < 0.0 && !upright);
    let seam = cover(0.485 - max(abs(p.x), abs(p.y)));
    let stone = mix(colour * data.y, WHITE, 0.16 * light) * (1.0 - 0.58 * face) * (1.0 - 0.3 * seam);
    let shadow = fill(INK, rounded_box(p - vec2(0.0, 0.14), reach, 0.16)) * select(0.0, 0.45, is_foot);
    return over(fill(stone, outside), shadow);
#else ifdef STYLE_ROUND
    let lip = select(0.0, 1.0 - cover(rounded_box(p + vec2(0.0, 0.1), reach, 0.22)), p.y > 0.0 && !upright);
    return fill(colour * (1.0 - 0.4 * lip), rounded_box(p, reach, 0.22));
#else
    return fill(colour, rounded_box(p, reach, 0.0));
#endif
}
