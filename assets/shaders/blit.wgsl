// Copies the finished picture to the window. See src/app/engine/fixes/slow_blit.rs.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

// The sRGB curve as a polynomial, from the constant up. It is true to a tenth of an 8-bit step.
const CURVE = array(0.000954, 0.031792, 0.526297, 0.648052, -0.285674, 0.078731);

@fragment
fn fs_main(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let colour = textureSampleLevel(picture, nearest, in.uv, 0.0);
#ifdef SRGB_TO_LINEAR
    let c = colour.rgb;
    let curved = CURVE[0] + c * (CURVE[1] + c * (CURVE[2] + c * (CURVE[3] + c * (CURVE[4] + c * CURVE[5]))));
    return vec4(select(curved, c / 12.92, c <= vec3(0.04045)), colour.a);
#else
    return colour;
#endif
}
