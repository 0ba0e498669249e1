// Draws a mark in one colour: a disc, a lamp, the star of a crash, darkness, or a wall.
// `MarkShape` in src/view/mark.rs says what the vertex colour means for each.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{INK, LAMP, TAU, fill, finish, measure_pixel, over, rounded_box}
#import "embedded://coil/shaders/wall.wgsl"::wall

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colour: vec4<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    let p = in.uv;
#ifdef SHAPE_LAMP
    let roundness = in.color.x;
    let outside = mix(rounded_box(p, LAMP, 0.08), length(p) - 0.31, roundness);
    let glow = vec4(colour.rgb, 1.0) * 0.3 * pow(saturate(1.0 - outside / 0.19), 3.0);
    return finish(over(fill(colour.rgb, outside), glow));
#else ifdef SHAPE_STAR
    let spike = abs(fract(atan2(p.y, p.x) / TAU * 8.0) - 0.5) * 2.0;
    let outside = (length(p) - mix(0.24, 0.46, spike)) * 0.6;
    return finish(over(fill(colour.rgb, outside + 0.035), fill(INK, outside)));
#else ifdef SHAPE_SHADE
    let corners = in.color;
    let shade = mix(mix(corners.x, corners.y, p.x), mix(corners.z, corners.w, p.x), p.y);
    // The GPU blends in linear light, where half of the alpha looks far less than half as dark.
    // This curve makes up for that. It is close to a power of 2.2, and cheaper for a shader that covers the board.
    let light = 1.0 - shade;
    return vec4(colour.rgb, 1.0 - light * light * (0.8 + 0.2 * light));
#else ifdef SHAPE_WALL
    return finish(wall(p, in.color, colour.rgb));
#else
    let radius = in.color.x;
    return finish(fill(colour.rgb, length(p) - radius) * colour.a);
#endif
}
