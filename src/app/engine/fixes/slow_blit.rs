//! Bevy's last pass turns the camera's sRGB into linear light with three powers a pixel, only for
//! the window to turn it back. Without a GPU that is a large part of the frame, so the pass is
//! given a cheaper shader.
//!
//! This can go when Bevy copies an sRGB picture to the window as it is.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    core_pipeline::blit::{BlitPipeline, init_blit_pipeline},
    prelude::*,
    render::{RenderApp, RenderStartup},
};

const SHADER: Handle<Shader> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d0e");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../../assets/shaders/blit.wgsl", Shader::from_wgsl);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        let replace = |mut blit: ResMut<BlitPipeline>| blit.fragment_shader = SHADER;
        render_app.add_systems(RenderStartup, replace.after(init_blit_pipeline));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shaders_curve_keeps_every_colour() {
        let shader = include_str!("../../../../assets/shaders/blit.wgsl");
        let (terms, _) = shader.split_once("array(").unwrap().1.split_once(')').unwrap();
        let terms: Vec<f32> = terms.split(", ").map(|term| term.parse().unwrap()).collect();
        // Below these the curve is a straight line.
        for step in (11..=255u8).map(f32::from) {
            let linear = terms.iter().rfold(0.0, |sum, term| sum * step / 255.0 + term);
            assert!((Srgba::gamma_function_inverse(linear) * 255.0 - step).abs() < 0.1, "{step}");
        }
    }
}
