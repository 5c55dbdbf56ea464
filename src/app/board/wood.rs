//! The picture of the lacquered plank, with its pegs, their brass sockets and their shadows.

use super::layout::Layout;
use crate::app::gameplay::prelude::*;

pub(super) fn draw_wood(canvas: &mut Canvas, layout: &Layout, theme: &Theme) {
    let (face, pixel) = (layout.near_face(), canvas.pixel());
    let [near, far] = theme.wood_top;
    let blur = face.height() * 0.8;
    for spread in [0.3, 0.6, 1.0] {
        let shadow = Rect { min: face.min - Vec2::Y * blur * spread, ..face };
        let fading = [(0.0, Color::NONE), (1.0, Color::BLACK.with_alpha(0.26))];
        canvas.shaded(shadow, blur * spread, &fading);
    }

    // A point of the top: `across` is from -1 to 1, and `back` from 0 at the near edge to 1.
    let narrowing = (layout.depth * 1.1).min(layout.column_width * 0.07);
    let on_top = |across: f32, back: f32| {
        let x = face.center().x + across * (face.half_size().x - narrowing * back);
        Vec2::new(x, face.max.y + layout.depth * 2.0 * back)
    };
    let rows = [(-0.02, near), (0.55, blend(near, far, 0.7)), (1.0, far)];
    canvas.ribbons(
        rows.map(|(back, colour)| [-1.0, 1.0].map(|across| (on_top(across, back), colour.into()))),
    );
    let rim = [(-1.0, 0.0), (-1.0, 1.0), (1.0, 1.0), (1.0, 0.0)].map(|(x, y)| on_top(x, y));
    canvas.stroke(&rim, pixel * 1.5, blend(far, theme.brass, 0.3));

    for foot in layout.peg_feet() {
        draw_socket(canvas, foot, layout, theme);
    }
    let lacquer = [(0.0, blend(theme.wood, Color::BLACK, 0.4)), (1.0, theme.wood)];
    canvas.shaded(face, face.height() * 0.1, &lacquer);
    let line = (1.6 * layout.unit).max(pixel);
    canvas.stroke(&[on_top(-1.0, 0.0), on_top(1.0, 0.0)], line, theme.brass);
    // With no scenery the board is plain too.
    if theme.time_of_day.is_none() {
        return;
    }
    let sheen = blend(near, theme.peg, 0.55).with_alpha(0.3);
    canvas.glow(on_top(0.25, 0.55), Vec2::new(face.width() * 0.36, layout.depth * 0.9), sheen);
    // A brass fret marks each corner.
    for (x, inward) in [(face.min.x, 1.0), (face.max.x, -1.0)] {
        let at = |across: f32, up: f32| {
            Vec2::new(x, face.min.y) + Vec2::new(across * inward, up) * face.height()
        };
        let fret =
            [(1.1, 0.25), (0.25, 0.25), (0.25, 0.72), (0.72, 0.72), (0.72, 0.48), (0.48, 0.48)];
        canvas.stroke(&fret.map(|(x, y)| at(x, y)), line * 0.7, theme.brass.with_alpha(0.55));
    }
}

/// With the shadow of the peg that stands in it. The light is behind the board, on the right.
fn draw_socket(canvas: &mut Canvas, foot: Vec2, layout: &Layout, theme: &Theme) {
    let half = layout.peg_width / 2.0;
    canvas.ribbons([(0.0, 0.42), (1.0, 0.14)].map(|(along, strength): (f32, f32)| {
        let middle = foot - Vec2::new(2.2, 1.0) * layout.depth * along;
        [(-2.2, 0.0), (-1.2, strength), (1.2, strength), (2.2, 0.0)].map(|(across, alpha)| {
            (middle + Vec2::X * across * half * (1.0 + along * 0.5), Srgba::BLACK.with_alpha(alpha))
        })
    }));
    let ring = Vec2::new(half * 3.0, (half * 0.95).min(layout.depth * 0.5));
    canvas.glow(foot - Vec2::Y * ring.y * 0.5, ring * 1.8, Color::BLACK.with_alpha(0.6));
    canvas.ellipse(foot - Vec2::Y * ring.y * 0.4, ring, blend(theme.brass, Color::BLACK, 0.42));
    canvas.ellipse(foot, ring, theme.brass);
    canvas.ellipse(foot, ring * 0.52, blend(theme.brass, Color::BLACK, 0.7));
}

pub(super) fn draw_peg(canvas: &mut Canvas, foot: Vec2, layout: &Layout, theme: &Theme) {
    let half = layout.peg_width / 2.0;
    let dark = |part: f32| blend(theme.peg, Color::BLACK, part);
    let round = [(0.0, dark(0.3)), (0.36, blend(theme.peg, Color::WHITE, 0.35)), (1.0, dark(0.48))];
    let top = foot.y + layout.peg_top - layout.base.max.y;
    // The foot is flatter than the tip, and must not show under the narrowest plate.
    let sunk = (half * 0.35).min(layout.pitch * 0.2);
    let rod = |low: f32, high: f32| Rect::new(foot.x - half, low, foot.x + half, high);
    canvas.shaded_across(rod(foot.y - sunk, foot.y + half * 2.0), sunk, &round);
    canvas.shaded_across(rod(foot.y, top), half, &round);
}
