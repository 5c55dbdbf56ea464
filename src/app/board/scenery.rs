//! The sky, stars and hills behind the board.
//!
//! It covers most of the window, so it is opaque and paints each pixel once: an edge is smoothed
//! by fading to the colour of what would be behind it.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;

use super::Layout;
use crate::app::{
    engine::canvas::{Canvas, Layer, Meshes, Sketch, blend, shade},
    theme::colours::Theme,
};

/// Each hill is where it stands across the view, how wide it is and how tall.
type Hills = [(f32, f32, f32); 7];
const FAR_HILLS: Hills = [
    (0.03, 0.05, 0.42),
    (0.25, 0.04, 0.4),
    (0.34, 0.055, 0.74),
    (0.47, 0.045, 1.0),
    (0.58, 0.075, 0.7),
    (0.84, 0.07, 0.64),
    (0.99, 0.06, 0.8),
];
const NEAR_HILLS: Hills = [
    (0.08, 0.06, 0.46),
    (0.19, 0.042, 0.68),
    (0.37, 0.04, 0.48),
    (0.46, 0.06, 0.26),
    (0.6, 0.055, 0.52),
    (0.81, 0.045, 0.6),
    (0.93, 0.075, 0.66),
];

#[derive(PartialEq)]
pub(super) struct Scenery {
    window: Vec2,
    horizon: f32,
    unit: f32,
    theme: Theme,
}

pub(super) fn draw_scenery(
    window: Single<&Window>,
    (layout, theme): (Res<Layout>, Res<Theme>),
    mut clear_colour: ResMut<ClearColor>,
    mut sketch: Local<Sketch<Scenery>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let window = window.size().max(Vec2::ONE);
    let horizon =
        if layout.is_shown { layout.base.max.y + layout.depth * 1.2 } else { window.y * 0.11 };
    let scenery = Scenery { window, horizon: horizon.round(), unit: layout.unit, theme: *theme };
    sketch.update(&mut commands, Some(scenery), |scenery, entity| {
        // The ground is the colour that the screen is cleared to, which costs nothing.
        clear_colour.0 = theme.ground;
        let mut canvas = meshes.canvas();
        scenery.draw(&mut canvas);
        entity.insert((Name::new("Scenery"), meshes.opaque(canvas), Layer::Sky.at(Vec2::ZERO)));
    });
}

impl Scenery {
    fn draw(&self, canvas: &mut Canvas) {
        let Self { window, horizon, theme, .. } = *self;
        let height = (window.y - horizon).max(1.0);
        let tallest = (height.min(window.x) * 0.38).min(190.0 * self.unit);
        let (summits, [glow, middle, zenith]) = (horizon + tallest * 1.1, theme.sky);
        let sky = [
            (horizon, glow),
            (summits, middle),
            (summits.midpoint(horizon + height), blend(middle, zenith, 0.55)),
            (horizon + height + 1.0, zenith),
        ];
        let across =
            |(y, colour): (f32, Color)| [0.0, window.x].map(|x| (Vec2::new(x, y), colour.into()));
        canvas.ribbons(sky[1..].iter().copied().map(across));

        // A narrow window sees a part of the view, not all of it squeezed.
        let view = window.x.max(tallest * 4.5);
        let skyline = |hills: &Hills, x: f32| {
            let along = (x - window.x / 2.0) / view + 0.5;
            let heights =
                hills.iter().map(|(at, wide, tall)| tall * (-((along - at) / wide).powi(2)).exp());
            horizon + tallest * (0.04 + heights.map(|height| height * height).sum::<f32>().sqrt())
        };
        let (rim, steps) = (canvas.pixel(), (window.x / view * 160.0).ceil());
        canvas.ribbons((0..=steps as u8).map(|step| {
            let x = f32::from(step) / steps * window.x;
            // On a slope an edge is as wide only if it is taller.
            let edge = |hills| {
                let y = skyline(hills, x);
                (y, y + rim * 1.2 * (skyline(hills, x + 1.0) - y).hypot(1.0))
            };
            let ((near, past_near), (far, past_far)) = (edge(&NEAR_HILLS), edge(&FAR_HILLS));
            let (far, past_far) = (far.max(past_near), past_far.max(past_near));
            let air = |y: f32| shade(&sky, y);
            let distant = |y: f32| {
                air(y).mix(&theme.hills[0].into(), ((past_far - past_near) / rim).min(1.0) * 0.75)
            };
            let close = |y: f32| {
                blend(theme.ground, theme.hills[1], 0.5 + (y - horizon) / tallest * 0.6).into()
            };
            [
                (horizon, close(horizon)),
                (near, close(near)),
                (past_near, distant(past_near)),
                (far, distant(far)),
                (past_far, air(past_far)),
                (summits, air(summits)),
            ]
            .map(|(y, colour)| (Vec2::new(x, y), colour))
        }));
        if theme.has_stars {
            self.draw_stars(canvas, Rect::new(0.0, summits, window.x, window.y), &sky);
        }
    }

    fn draw_stars(&self, canvas: &mut Canvas, field: Rect, sky: &[(f32, Color)]) {
        let count = (field.size().element_product() / (90.0 * self.unit).powi(2)).min(70.0) as u8;
        for star in (1..=count).map(f32::from) {
            // Squares of irrational steps scatter the stars, the same way every time.
            let scatter = |step: f32| (star * star * step).fract();
            let place = field.min + field.size() * Vec2::new(scatter(0.754_88), scatter(0.569_84));
            let (brightness, air) = (scatter(0.414_21).powi(2), shade(sky, place.y));
            let light = air.mix(&self.theme.text.into(), 0.22 + 0.55 * brightness);
            let radius = (1.3 + 0.7 * brightness) * self.unit;
            canvas.ribbons((0..=6u8).map(|corner| {
                [
                    (place, light),
                    (place + Vec2::from_angle(f32::from(corner) * FRAC_PI_3) * radius, air),
                ]
            }));
        }
    }
}
