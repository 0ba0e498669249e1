// One cell of wall. The vertex colour's x has a bit for each neighbour that is wall too, clockwise from above.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import "embedded://coil/shaders/shapes.wgsl"::{cover, fill, finish, hash_sign, measure_pixel, rounded_box}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> colour: vec4<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = measure_pixel(in.uv);
    let p = in.uv;
    let joins = u32(round(in.color.x));
    let across = (joins & select(8u, 2u, p.x > 0.0)) != 0u;
    let upright = (joins & select(1u, 4u, p.y > 0.0)) != 0u;
    let reach = vec2(select(0.5, 2.0, across), select(0.5, 2.0, upright));
#ifdef STYLE_GLYPHS
    return finish(fill(colour.rgb, hash_sign(p)));
#else ifdef STYLE_ROUND
    let lip = select(0.0, 1.0 - cover(rounded_box(p + vec2(0.0, 0.1), reach, 0.22)), p.y > 0.0 && !upright);
    return finish(fill(colour.rgb * (1.0 - 0.4 * lip), rounded_box(p, reach, 0.22)));
#else
    return finish(fill(colour.rgb, rounded_box(p, reach, 0.0)));
#endif
}
