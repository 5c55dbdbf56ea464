//! The picture of a lake at Hanoi: the sky, limestone peaks, and their reflections.
//!
//! All that is bright or busy lies between `shore` and `crest`, behind the board. Text stands
//! above and below.

use std::f32::consts::{FRAC_PI_2, PI};

use super::islet::draw_islet;
use crate::app::engine::canvas::{noise, scatter, shade};
use crate::app::gameplay::prelude::*;
use crate::app::theme::skies::Sky;

/// How much shorter a reflection is than what casts it.
const FORESHORTENING: f32 = 0.8;

/// A line of peaks. Its lengths are shares of the tallest peak's height.
struct Range {
    height: f32,
    spacing: f32,
    /// From 0, which is lost in the haze, to 1.
    nearness: f32,
}

const RANGES: [Range; 4] = [
    Range { height: 0.82, spacing: 0.43, nearness: 0.2 },
    Range { height: 1.0, spacing: 0.83, nearness: 0.42 },
    Range { height: 0.62, spacing: 0.61, nearness: 0.64 },
    Range { height: 0.4, spacing: 0.57, nearness: 0.9 },
];

/// Heights are from the bottom of the window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Landscape {
    pub(super) window: Vec2,
    /// Where the reflections have faded out.
    pub(super) shore: f32,
    pub(super) horizon: f32,
    /// No peak is higher.
    pub(super) crest: f32,
    pub(super) islet_x: f32,
    pub(super) sun_x: f32,
    pub(super) sky: Sky,
    /// Each seed gives other peaks and clouds.
    pub(super) seed: f32,
}

impl Landscape {
    /// The canvas must be empty, since all that is on it is reflected.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.fill(canvas, self.air().map(|(y, colour)| (y, colour.into())));
        self.draw_stars(canvas);
        self.draw_sun(canvas);
        self.draw_clouds(canvas);
        for (index, range) in (0u8..).zip(&RANGES) {
            self.draw_range(canvas, range, self.seed * 40.0 + f32::from(index) * 9.0);
        }
        canvas.paste(&canvas.clone(), 1.0, |point| self.reflected(point, self.horizon));
        self.draw_water(canvas);

        let foot = Vec2::new(self.islet_x, self.horizon - self.scale() * 0.06);
        let mut islet = Canvas::new(canvas.pixel().recip());
        draw_islet(&mut islet, foot, self.scale() * 0.56, &self.sky);
        canvas.paste(&islet, 0.3, |point| self.reflected(point, foot.y));
        canvas.paste(&islet, 1.0, |point| point);
        // A short window has the islet's reflection reach the shore.
        let water = Srgba::from(self.sky.water);
        let fade = (self.horizon - self.shore) * 0.4;
        let rows = [(0.0, water), (self.shore, water), (self.shore + fade, water.with_alpha(0.0))];
        self.fill(canvas, rows);
    }

    /// The height of the tallest peak. A narrow window has lower ones, and so sees several.
    fn scale(&self) -> f32 {
        (self.crest - self.horizon).min(self.window.x * 0.36).max(1.0)
    }

    fn air(&self) -> [(f32, Color); 13] {
        let Self { horizon, crest, sky, .. } = *self;
        let top = self.window.y.max(crest + 1.0);
        std::array::from_fn(|row| {
            // Each of the two gradients eases out, so that no line shows where they meet.
            let eased = |part: f32| part * (1.45 - 0.45 * part);
            let (low, high) = ((row as f32 / 6.0).min(1.0), (row as f32 / 6.0 - 1.0).max(0.0));
            let colour = blend(blend(sky.glow, sky.middle, eased(low)), sky.zenith, eased(high));
            (horizon.lerp(crest, low).lerp(top, high), colour)
        })
    }

    /// A gradient right across the window, through these heights.
    fn fill(&self, canvas: &mut Canvas, rows: impl IntoIterator<Item = (f32, Srgba)>) {
        let across = |(y, colour)| [-8.0, self.window.x + 8.0].map(|x| (Vec2::new(x, y), colour));
        canvas.ribbons(rows.into_iter().map(across));
    }

    fn reflected(&self, point: Vec2, waterline: f32) -> Vec2 {
        let depth = (point.y - waterline) / self.scale();
        let ripple = (depth * 70.0).sin() * (depth * self.scale() * 0.035).min(3.0);
        Vec2::new(point.x + ripple, waterline - (point.y - waterline) * FORESHORTENING)
    }

    fn draw_sun(&self, canvas: &mut Canvas) {
        let (scale, light) = (self.scale(), self.sky.light);
        let centre = Vec2::new(self.sun_x, self.horizon + scale * 0.64);
        let low = centre.with_y(self.horizon + scale * 0.5);
        canvas.glow(low, Vec2::new(2.6, 0.5) * scale, light.with_alpha(0.3));
        canvas.glow(centre, Vec2::splat(scale * 0.44), light.with_alpha(0.65));
        canvas.disc(centre, scale * 0.135, light);
    }

    /// Streaks that catch the light low down, and are barely there where text stands.
    fn draw_clouds(&self, canvas: &mut Canvas) {
        let (scale, sky) = (self.scale(), self.sky);
        let colour = blend(sky.light, sky.glow, sky.darkness.sqrt());
        for cloud in (0..(self.window.x / scale * 1.6) as u8).map(f32::from) {
            let random = |salt: f32| scatter(self.seed * 31.0 + cloud * 7.0 + salt);
            let height = 0.5 + random(1.0) * 1.2;
            let centre = Vec2::new(self.window.x * random(0.0), self.horizon + scale * height);
            let strength =
                if height < 0.85 { 0.4 } else { 0.5_f32.lerp(0.06, sky.darkness.ceil()) };
            for wisp in [2.0, 4.0, 6.0] {
                let offset = Vec2::new(random(wisp) - 0.5, (wisp - 4.0) * 0.02) * scale;
                let size = Vec2::new(0.5 + random(wisp + 1.0) * 0.7, 0.045) * scale;
                canvas.glow(centre + offset, size, colour.with_alpha(strength));
            }
        }
    }

    fn draw_range(&self, canvas: &mut Canvas, range: &Range, seed: f32) {
        let scale = self.scale();
        let reach = (self.window.x / 2.0 / (scale * range.spacing)).min(60.0) as i8 + 1;
        for index in (-reach..=reach).map(f32::from) {
            let seed = seed + index * 3.7;
            let x = self.window.x / 2.0 + (index + scatter(seed) - 0.5) * range.spacing * scale;
            // The peaks stand back from the islet and the sun, so that both are seen.
            let clearing = |from: f32| ((x - from).abs() / scale * 1.1).clamp(0.0, 1.0);
            let room = clearing(self.sun_x).max(0.52 / range.height).min(1.0)
                * 1.0_f32.lerp(clearing(self.islet_x).powi(2), range.nearness.powi(2));
            let height = range.height * (0.42 + 0.58 * scatter(seed + 1.0)) * room;
            let half_width = (0.11 + 0.22 * height) * (0.8 + 0.6 * scatter(seed + 2.0));
            self.draw_peak(canvas, x, Vec2::new(half_width, height) * scale, range.nearness, seed);
        }
        let mist = Srgba::from(self.sky.glow).with_alpha(0.6 - 0.42 * range.nearness);
        let top = self.horizon + scale * range.height * 0.5;
        self.fill(canvas, [(self.horizon, mist), (top, mist.with_alpha(0.0))]);
    }

    /// A tower of rock, with a ridge between its lit face and its shaded one.
    fn draw_peak(&self, canvas: &mut Canvas, x: f32, size: Vec2, nearness: f32, seed: f32) {
        let (pixel, air) = (canvas.pixel(), self.air());
        let (lean, to_sun) = (scatter(seed + 3.0) - 0.5, (self.sun_x - x).signum());
        let rows = (size.y * 0.2).clamp(9.0, 32.0).round();
        canvas.ribbons((0..=rows as u8).map(|row| {
            let turn = f32::from(row) / rows * FRAC_PI_2;
            let (up, y) = (turn.sin(), self.horizon + turn.sin() * size.y);
            let middle = x + lean * up * up * size.x * 0.6;
            let width =
                size.x * turn.cos().max(0.0).powf(0.72) * (0.68 + 0.62 * (1.0 - up).powi(3));
            let rough = |salt: f32| {
                let at = |rate: f32| noise(seed * 5.0 + salt + turn * rate);
                0.22 * at(3.0) + 0.1 * at(9.0) + 0.05 * at(23.0)
            };
            let edge = |side: f32| Vec2::new(middle + side * width * (1.0 + rough(side * 50.0)), y);
            let ridge = Vec2::new(middle + to_sun * width * (0.3 + 1.6 * rough(0.0)).min(0.6), y);
            let haze = shade(&air, y.lerp(self.crest, 0.25));
            let dark = haze.mix(&self.sky.rock.into(), nearness);
            let lit = dark.mix(&self.sky.glow.into(), 0.16 * (up * PI * 0.6).sin());
            let fringe = |side: f32| edge(side) + Vec2::new(side, up.powi(4)) * pixel * 1.2;
            [
                (fringe(-to_sun), dark.with_alpha(0.0)),
                (edge(-to_sun), dark),
                (ridge - Vec2::X * to_sun * pixel.min(width * 0.1), dark),
                (ridge, dark.mix(&lit, 0.6)),
                (edge(to_sun), lit),
                (fringe(to_sun), lit.with_alpha(0.0)),
            ]
        }));
    }

    /// Tints the reflections, and lays ripples and the sun's path over them.
    fn draw_water(&self, canvas: &mut Canvas) {
        let Self { shore, horizon, sky, .. } = *self;
        let (water, scale) = (Srgba::from(sky.water), self.scale());
        self.fill(canvas, [(shore, water), (horizon, water.with_alpha(0.22))]);
        let line = Vec2::new(self.window.x, 1.5);
        canvas.glint(Vec2::new(self.sun_x, horizon), line, sky.light.with_alpha(0.4));
        for ripple in (0..150u8).map(f32::from) {
            let random = |salt: f32| scatter(ripple * 5.0 + salt);
            let near = random(0.0).powf(1.5);
            let y = horizon.lerp(shore, 0.02 + near * 0.8);
            let (x, length, strength) = if ripple < 50.0 {
                (self.sun_x + (random(1.0) - 0.5) * scale * (0.22 + near * 0.6), 0.16, 0.75)
            } else {
                (self.window.x * random(1.0), 0.42, 0.24)
            };
            let size = Vec2::new(scale * length * (0.3 + random(2.0) * 0.6 + near), 1.2 + near);
            let colour = sky.light.with_alpha(strength * (1.0 - near * 0.8));
            canvas.glint(Vec2::new(x, y), size, colour);
        }
    }

    fn draw_stars(&self, canvas: &mut Canvas) {
        let field = Rect::new(0.0, self.crest - self.scale() * 0.3, self.window.x, self.window.y);
        let count = self.sky.darkness.powi(2) * field.size().element_product().sqrt() * 0.3;
        for star in (0..count as u8).map(f32::from) {
            let random = |salt: f32| scatter(self.seed + star * 3.0 + salt);
            let (place, size) = (Vec2::new(random(0.0), random(1.0)), random(2.0).powi(4));
            // Stars are faint at the top, where a bright one among words would pass for a dot.
            let strength = ((0.62 - place.y) * 8.0).clamp(0.25, 1.0).min(place.y * 4.0);
            let colour = self.sky.light.with_alpha((0.45 + 0.55 * size) * strength);
            canvas.glint(field.min + field.size() * place, Vec2::splat(1.8 + 1.2 * size), colour);
        }
    }
}
