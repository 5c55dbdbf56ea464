//! The picture of a small tiered tower on its islet, after the Turtle Tower in Hoan Kiem Lake.

use crate::app::engine::canvas::scatter;
use crate::app::gameplay::prelude::*;
use crate::app::theme::skies::{LAMPLIGHT, Sky, rgb};

const PLASTER: Color = rgb(0xe6c9a0);

/// Lengths are shares of the whole height.
struct Tier {
    half_width: f32,
    height: f32,
    arches: u8,
}

const TIERS: [Tier; 3] = [
    Tier { half_width: 0.3, height: 0.27, arches: 3 },
    Tier { half_width: 0.22, height: 0.24, arches: 3 },
    Tier { half_width: 0.12, height: 0.21, arches: 1 },
];

/// `foot` is on the waterline.
pub(super) fn draw_islet(canvas: &mut Canvas, foot: Vec2, height: f32, sky: &Sky) {
    let at = |x: f32, y: f32| foot + Vec2::new(x, y) * height;
    let is_night = sky.darkness > 0.0;
    let dark = blend(sky.rock, Color::BLACK, 0.36);
    let wall = if is_night { blend(dark, LAMPLIGHT, 0.12) } else { blend(PLASTER, dark, 0.22) };
    let opening = if is_night { LAMPLIGHT } else { dark };

    // A tree stands on each side, and its crown is a heap of small discs.
    for (x, size) in [(-0.56, 0.2), (0.52, 0.14), (0.68, 0.08)] {
        canvas.stroke(&[at(x, 0.0), at(x + 0.02, size * 1.3)], size * height * 0.14, dark);
        for leaf in (0..16u8).map(f32::from) {
            let reach = Vec2::from_angle(leaf * 2.4) * (leaf / 16.0).sqrt() * size;
            let centre = at(x + reach.x * 0.85, size * 1.35 + reach.y * 0.5);
            let colour = blend(dark, sky.rock, scatter(leaf) * 0.45);
            canvas.ellipse(centre, Vec2::new(0.34, 0.24) * size * height, colour);
        }
    }
    let mut floor = 0.07;
    for tier in &TIERS {
        let (half, top) = (tier.half_width, floor + tier.height);
        let walls = Rect::from_corners(at(-half, floor), at(half, top));
        canvas.shaded(walls, 0.0, &[(0.3, wall), (1.0, blend(wall, dark, 0.55))]);
        for arch in 0..tier.arches {
            let x = (f32::from(arch) - f32::from(tier.arches - 1) / 2.0) * half * 0.6;
            let reach = 0.02 + half * 0.09;
            let arch = Rect::from_corners(at(x - reach, floor - reach), at(x + reach, top - 0.09));
            canvas.rounded(arch, reach * height, opening);
        }
        floor = top;
    }
    // Each roof hides the foot of the arches above it.
    for (index, tier) in TIERS.iter().rev().enumerate() {
        let (reach, rise) = (tier.half_width + 0.11, if index == 0 { 0.15 } else { 0.05 });
        canvas.strip(dark, |across| {
            let eave = floor - 0.035 + 0.07 * across.powi(6);
            let ridge = (0.03 * (1.0 - across.powi(6))).max(rise * (1.0 - across.abs()).powi(2));
            [at(across * reach, eave), at(across * reach, eave + 0.012 + ridge * 1.3)]
        });
        floor -= tier.height;
    }
    canvas
        .strip(dark, |across| [0.0, 0.085 * (1.0 - across.powi(4))].map(|y| at(across * 0.85, y)));
    if is_night {
        canvas.glow(at(0.0, 0.36), Vec2::new(0.6, 0.4) * height, LAMPLIGHT.with_alpha(0.16));
    }
}
