// Draws a mesh in the colours of its vertices. They are in sRGB, which the camera blends in.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
#ifdef GRAIN
    // A grain of one step of the screen's colours hides the bands in a dark sky.
    let grain = fract(dot(mesh.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(mesh.color.rgb + grain / 255.0, mesh.color.a);
#else
    return saturate(mesh.color);
#endif
}
