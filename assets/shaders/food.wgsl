// Draws one food, with a ring around it if it is timed.
// The vertex colour's x is the share of its time that is left, and is negative for food that stays.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}
#import "embedded://coil/shaders/shapes.wgsl"::{TAU, fill, finish, glyph, measure_pixel, over}

// This must match the uniform fields of `FoodMaterial` in src/view/food.rs, which explains them.
struct FoodMaterial {
    fruit: vec4<f32>,
    breath: f32,
}
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: FoodMaterial;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    let time_left = in.color.x;
    let is_timed = time_left >= 0.0;
    // A timed food is smaller, to leave room for its ring.
    var colour = fruit(in.uv / (select(1.0, 0.72, is_timed) + material.breath * sin(globals.time * 4.0)));
    if is_timed {
        let turned = fract(atan2(in.uv.x, -in.uv.y) / TAU + 1.0);
        let ring = fill(material.fruit.rgb, abs(length(in.uv) - 0.42) - 0.045);
        colour = over(colour, ring * select(0.15, 1.0, turned <= time_left));
    }
    return finish(colour);
}

// The food itself, as the theme's style draws it.
fn fruit(p: vec2<f32>) -> vec4<f32> {
#ifdef STYLE_GLYPHS
    return fill(material.fruit.rgb, glyph(p, vec3(0u, 21u, 14u), vec3(31u, 14u, 21u)));
#else ifdef STYLE_BARS
    return diamond(p);
#else ifdef STYLE_DOTS
    return diamond(p);
#else
    return painted(p);
#endif
}

fn diamond(p: vec2<f32>) -> vec4<f32> {
    return fill(material.fruit.rgb, (abs(p.x) + abs(p.y) - 0.45) * 0.7);
}

// The food's picture, which fills one cell.
fn painted(p: vec2<f32>) -> vec4<f32> {
    let colour = textureSampleLevel(picture, picture_sampler, p + 0.5, 0.0);
    return vec4(colour.rgb, 1.0) * colour.a * step(max(abs(p.x), abs(p.y)), 0.5);
}
