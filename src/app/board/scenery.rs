//! The sky, stars and hills behind the board.

use bevy::prelude::*;

use super::{Dressing, Layout, Redraw};
use crate::app::{
    engine::canvas::{Canvas, Meshes, Layer},
    engine::canvas::blend,
};

/// Each hill is where it stands across the window, how wide it is and how tall.
const FAR_HILLS: [(f32, f32, f32); 4] =
    [(0.1, 0.13, 0.55), (0.47, 0.14, 0.72), (0.74, 0.07, 0.25), (0.91, 0.09, 0.95)];
const NEAR_HILLS: [(f32, f32, f32); 2] = [(0.2, 0.15, 0.2), (0.78, 0.22, 0.3)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_scenery.in_set(Redraw));
}

#[derive(Component)]
struct Scenery;

fn draw_scenery(
    layout: Res<Layout>,
    dressing: Res<Dressing>,
    old: Query<Entity, With<Scenery>>,
    mut meshes: Meshes,
    mut clear_colour: ResMut<ClearColor>,
    mut commands: Commands,
) {
    let Dressing { window, theme, .. } = *dressing;
    let horizon = layout.base.max.y;
    // The ground is the colour that the screen is cleared to, which costs nothing to draw.
    clear_colour.0 = theme.ground;

    let mut canvas = meshes.canvas();
    let [glow, middle, zenith] = theme.sky;
    let sky = Rect::new(-2.0, horizon, window.x + 2.0, window.y.max(horizon) + 2.0);
    let shading = [
        (0.05, glow),
        (0.18, blend(glow, middle, 0.65)),
        (0.3, middle),
        (0.65, blend(middle, zenith, 0.55)),
        (1.0, zenith),
    ];
    canvas.shaded(sky, 0.0, &shading);
    if theme.has_stars {
        draw_stars(
            &mut canvas,
            sky.intersect(Rect::new(0.0, 0.0, window.x, layout.stage.max.y)),
            layout.unit,
            theme.text,
        );
    }
    let tallest = (sky.height() * 0.36).min(window.x * 0.2);
    let skyline = |hills: &[(f32, f32, f32)]| -> Vec<Vec2> {
        let height = |x: f32| {
            hills
                .iter()
                .map(|(at, wide, tall)| tall * (-((x - at) / wide).powi(2)).exp())
                .sum::<f32>()
        };
        (0..=80u8)
            .map(|step| f32::from(step) / 80.0)
            .map(|x| Vec2::new(x * window.x, horizon + tallest * height(x)))
            .collect()
    };
    canvas.silhouette(
        &skyline(&FAR_HILLS),
        horizon,
        theme.hills[0],
        blend(theme.hills[0], glow, 0.3),
    );
    canvas.silhouette(&skyline(&NEAR_HILLS), horizon - 1.0, theme.hills[1], theme.ground);

    old.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.spawn((
        Name::new("Scenery"),
        Scenery,
        meshes.drawing(canvas),
        Layer::Sky.at(Vec2::ZERO),
    ));
}

fn draw_stars(canvas: &mut Canvas, sky: Rect, unit: f32, colour: Color) {
    let count = (sky.size().element_product() / (120.0 * unit).powi(2)).min(60.0) as u8;
    for star in (1..=count).map(f32::from) {
        // Squares of irrational steps scatter the stars, the same way every time.
        let scatter = |step: f32| (star * star * step).fract();
        let height = 0.4 + 0.6 * scatter(0.569_84);
        let place = sky.min + sky.size() * Vec2::new(scatter(0.754_88), height);
        let brightness = scatter(0.414_21);
        canvas.disc(
            place,
            (0.6 + 0.6 * brightness) * unit,
            colour.with_alpha((0.15 + 0.45 * brightness) * height),
        );
    }
}
