// Food. The vertex colour's x runs from 1 to 0 for timed food, and is negative for food that stays.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}
#import "embedded://coil/shaders/shapes.wgsl"::{INK, TAU, WHITE, cover, ellipse, fill, finish, glyph, measure_pixel, over}

struct FoodMaterial {
    fruit: vec4<f32>,
    leaf: vec4<f32>,
    breath: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: FoodMaterial;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    let time_left = in.color.x;
    let is_timed = time_left >= 0.0;
    var colour = fruit(in.uv / (select(1.0, 0.72, is_timed) + material.breath * sin(globals.time * 4.0)));
    if is_timed {
        let turned = fract(atan2(in.uv.x, -in.uv.y) / TAU + 1.0);
        let ring = fill(material.fruit.rgb, abs(length(in.uv) - 0.42) - 0.045);
        colour = over(colour, ring * select(0.15, 1.0, turned <= time_left));
    }
    return finish(colour);
}

fn fruit(p: vec2<f32>) -> vec4<f32> {
#ifdef STYLE_GLYPHS
    return fill(material.fruit.rgb, glyph(p, vec3(0u, 21u, 14u), vec3(31u, 14u, 21u)));
#else ifdef STYLE_BARS
    return diamond(p);
#else ifdef STYLE_DOTS
    return diamond(p);
#else
    return apple(p);
#endif
}

fn diamond(p: vec2<f32>) -> vec4<f32> {
    return fill(material.fruit.rgb, (abs(p.x) + abs(p.y) - 0.45) * 0.7);
}

fn apple(p: vec2<f32>) -> vec4<f32> {
    let centre = p - vec2(0.0, 0.05);
    let lobes = length(vec2(abs(centre.x) - 0.04, centre.y)) - 0.31;
    let shade = 1.0 - 0.3 * (1.0 - cover(length(centre + vec2(0.05, 0.07)) - 0.33));
    let stalk = p - vec2(0.11, -0.35);
    let leaf = ellipse(vec2(stalk.x - stalk.y, stalk.x + stalk.y) * 0.707, vec2(0.15, 0.07));
    var colour = over(fill(material.fruit.rgb * shade, lobes), fill(INK, length(centre - vec2(0.0, 0.07)) - 0.32) * 0.35);
    colour = over(fill(WHITE, length(centre + vec2(0.12, 0.11)) - 0.065) * 0.5, colour);
    return over(fill(material.leaf.rgb, leaf), colour);
}
