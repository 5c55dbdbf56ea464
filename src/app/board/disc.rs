//! The picture of a plate: a disc with a hole, seen from a little above.
//!
//! It comes in two parts. The far half of its top goes behind the pegs and the rest in front, so
//! a peg passes through the hole wherever on it the plate is.

use std::f32::consts::PI;

use crate::app::engine::canvas::{Vertex, shade};
use crate::app::gameplay::prelude::*;

/// On a plate fewer pixels thick than this, a shadow or a fine line could not be seen.
const THINNEST_DETAILED: f32 = 9.0;
/// A hole is drawn rounder than its plate, or it would be a mere line.
const HOLE_SQUASH: f32 = 0.3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Disc {
    pub(super) centre: Vec2,
    pub(super) radius: f32,
    pub(super) thickness: f32,
    pub(super) squash: f32,
    /// How far the next larger plate reaches out from under it.
    pub(super) ledge: f32,
}

/// What a disc is made of.
#[derive(Debug, Clone, Copy)]
pub(super) struct Glaze {
    pub(super) colour: Color,
    pub(super) edge: Option<Color>,
    /// The width of the peg that it must fit.
    pub(super) bore: f32,
}

impl Glaze {
    /// The top's colour, from -1 at its near edge to 1 at its far one.
    fn top(self, depth: f32) -> Srgba {
        blend(self.colour, Color::WHITE, 0.3 - 0.1 * depth).into()
    }

    fn dark(self, part: f32) -> Color {
        blend(self.colour, Color::BLACK, part)
    }

    fn glint(self) -> Color {
        blend(self.colour, Color::WHITE, 0.58)
    }
}

/// Half of the unit circle from left to right, in enough steps for this radius in pixels.
fn half_turn(radius: f32) -> impl DoubleEndedIterator<Item = Vec2> + Clone {
    let steps = (radius.sqrt() * 0.7).ceil().clamp(3.0, 16.0) * 2.0;
    (0..=steps as u8).map(move |step| Vec2::from_angle(PI - PI * f32::from(step) / steps))
}

/// The unit circle's height, so far across it.
fn arc(across: f32) -> f32 {
    (1.0 - across * across).max(0.0).sqrt()
}

impl Disc {
    fn top(self) -> Vec2 {
        self.centre + Vec2::Y * self.thickness / 2.0
    }

    fn bottom(self) -> Vec2 {
        self.centre - Vec2::Y * self.thickness / 2.0
    }

    /// How far the middle of the near side lies below the centre.
    pub(super) fn lip(self) -> f32 {
        self.radius * self.squash
    }

    /// The hole's half width and half depth.
    fn hole(self, glaze: Glaze) -> Vec2 {
        let radius = glaze.bore * 0.7;
        Vec2::new(radius, (radius * HOLE_SQUASH).min(self.lip() * 0.5))
    }

    /// Half a rim from left to right: the far half if `side` is 1, and the near one if it is -1.
    fn rim(self, middle: Vec2, side: f32) -> impl DoubleEndedIterator<Item = Vec2> {
        let reach = Vec2::new(self.radius, self.lip() * side);
        half_turn(self.radius * 2.0).map(move |turn| middle + turn * reach)
    }

    pub(super) fn far_rim(self) -> Vec<Vec2> {
        self.rim(self.top(), 1.0).collect()
    }

    pub(super) fn near_rim(self) -> Vec<Vec2> {
        self.rim(self.top(), -1.0).collect()
    }

    /// Down the left side, round the bottom and up the right.
    pub(super) fn underside(self) -> Vec<Vec2> {
        let [left, right] = [-1.0, 1.0].map(|side| self.top() + Vec2::X * side * self.radius);
        [left].into_iter().chain(self.rim(self.bottom(), -1.0)).chain([right]).collect()
    }

    pub(super) fn silhouette(self) -> Vec<Vec2> {
        let mut path = self.underside();
        path.extend(self.rim(self.top(), 1.0).rev());
        path.dedup_by(|a, b| a.distance(*b) < 0.01);
        path
    }

    /// Fills the silhouette with one colour, for a ghost.
    pub(super) fn tint(self, canvas: &mut Canvas, colour: Color) {
        let columns = self.rim(self.bottom(), -1.0).zip(self.rim(self.top(), 1.0));
        canvas.ribbons(columns.map(|(low, high)| [low, high].map(|point| (point, colour.into()))));
    }

    pub(super) fn is_detailed(self, canvas: &Canvas) -> bool {
        self.thickness >= THINNEST_DETAILED * canvas.pixel()
    }

    /// The points of the unit circle that its columns stand on. A tall tower has many plates to
    /// draw, and each shows little of its curve.
    fn turns(self, canvas: &Canvas) -> impl Iterator<Item = Vec2> + use<> {
        half_turn(self.radius / canvas.pixel() * if self.is_detailed(canvas) { 1.5 } else { 0.5 })
    }

    pub(super) fn draw_back(self, canvas: &mut Canvas, glaze: Glaze) {
        let (top, pixel) = (self.top(), canvas.pixel());
        canvas.ribbons(self.turns(canvas).map(|turn| {
            let (far, colour) =
                (top + turn * Vec2::new(self.radius, self.lip()), glaze.top(turn.y));
            [
                (far.with_y(top.y), glaze.top(0.0)),
                (far, colour),
                (far + Vec2::new(turn.x.powi(15), 1.0) * pixel, colour.with_alpha(0.0)),
            ]
        }));
        canvas.ellipse(top, self.hole(glaze), glaze.dark(0.68));
        if self.is_detailed(canvas) {
            canvas.stroke(&self.far_rim(), pixel, glaze.edge.unwrap_or(glaze.glint()));
        }
    }

    /// A column of the near side, from its foot up to the rim. `across` is from -1 to 1.
    fn side(self, across: f32, glaze: Glaze, pixel: f32) -> [Vertex; 4] {
        let lit = blend(glaze.colour, Color::WHITE, 0.14);
        let round = [
            (-1.0, glaze.dark(0.34)),
            (-0.72, glaze.dark(0.08)),
            (-0.3, lit),
            (0.35, glaze.dark(0.08)),
            (1.0, glaze.dark(0.42)),
        ];
        let colour = shade(&round, across);
        let low = colour.mix(&Srgba::BLACK, 0.06);
        let rim = self.top() + Vec2::new(self.radius * across, -self.lip() * arc(across));
        let (foot, fine) = (rim - Vec2::Y * self.thickness, pixel.min(self.thickness * 0.3));
        [
            (foot - Vec2::Y * pixel / 2.0, low.with_alpha(0.0)),
            (foot + Vec2::Y * fine / 2.0, low),
            (rim - Vec2::Y * fine, colour),
            (rim, colour.mix(&glaze.glint().into(), 0.85)),
        ]
    }

    /// Smooths the two upright edges.
    fn draw_ends(self, canvas: &mut Canvas, glaze: Glaze) {
        let pixel = canvas.pixel();
        for end in [-1.0, 1.0] {
            let [_, (_, colour), ..] = self.side(end, glaze, pixel);
            canvas.ribbons([self.bottom(), self.top()].map(|middle| {
                let at = |reach: f32| middle + Vec2::X * end * reach;
                [(at(self.radius), colour), (at(self.radius + pixel), colour.with_alpha(0.0))]
            }));
        }
    }

    pub(super) fn draw_front(self, canvas: &mut Canvas, glaze: Glaze) {
        let (top, pixel, hole) = (self.top(), canvas.pixel(), self.hole(glaze));
        let across_hole = [-1.0, -0.7, 0.7, 1.0].map(|part| part * hole.x / self.radius);
        let mut columns: Vec<f32> =
            self.turns(canvas).map(|turn| turn.x).chain(across_hole).collect();
        columns.sort_by(f32::total_cmp);
        canvas.ribbons(columns.into_iter().map(|across| {
            let [fringe, foot, side, rim] = self.side(across, glaze, pixel);
            // The top runs back to the plate's middle, or to the hole.
            let middle = (top.y - hole.y * arc(across * self.radius / hole.x)).max(rim.0.y);
            let near = (rim.0.with_y((rim.0.y + pixel * 1.5).min(middle)), glaze.top(-arc(across)));
            [fringe, foot, side, rim, near, (rim.0.with_y(middle), glaze.top(0.0))]
        }));
        self.draw_ends(canvas, glaze);

        if self.is_detailed(canvas) {
            let notch: Vec<Vec2> = half_turn(hole.x).map(|turn| top - turn * hole).collect();
            canvas.stroke(&notch, pixel * 1.2, glaze.dark(0.55));
            if let Some(edge) = glaze.edge {
                canvas.stroke(&self.underside(), pixel, edge);
            }
        }
    }

    /// In place of both parts, all that shows under the next smaller plate.
    /// Most of a tall tower is like this, and it is far quicker to draw.
    pub(super) fn draw_covered(self, canvas: &mut Canvas, glaze: Glaze) {
        let (top, pixel, ledge) = (self.top(), canvas.pixel(), self.ledge);
        let inner = self.radius - ledge - pixel;
        let columns = self.turns(canvas).map(|turn| (turn, self.side(turn.x, glaze, pixel)));
        let columns: Vec<_> = columns.collect();
        canvas.band(
            columns
                .iter()
                .map(|&(_, [(foot, _), (_, low), (_, side), (rim, _)])| [(foot, low), (rim, side)]),
        );
        canvas.band(columns.iter().map(|&(turn, [.., (edge, _), (_, glint)])| {
            let hidden = top + turn * Vec2::new(inner, pixel / 2.0 - inner * self.squash);
            [(edge - Vec2::Y * pixel * 0.2, glint), (hidden, glaze.top(-turn.y))]
        }));
        self.draw_ends(canvas, glaze);
        for end in [-1.0, 1.0] {
            canvas.ribbons([self.radius, self.radius - ledge * 0.4, inner].map(|reach| {
                let (middle, colour) = (top + Vec2::X * end * reach, glaze.top(0.0));
                let far = middle + Vec2::Y * self.lip() * arc(reach / self.radius);
                [
                    (middle, colour),
                    (far, colour),
                    (far + Vec2::new(end, 1.0) * pixel * 0.7, colour.with_alpha(0.0)),
                ]
            }));
        }
    }

    /// The shade that it casts on what it rests on. It stays within the narrowest ledge.
    pub(super) fn draw_shadow(self, canvas: &mut Canvas) {
        let spread = (self.thickness * 0.26).min(self.ledge);
        let dark = Srgba::BLACK.with_alpha(0.42);
        let inner = Vec2::new(self.radius, self.lip()) - canvas.pixel();
        let outer = inner + Vec2::new(spread, spread * 0.45) + canvas.pixel();
        let [left, right] = [-1.0, 1.0].map(|side| Vec2::new(side * 0.97, -0.3));
        let turns = [left].into_iter().chain(self.turns(canvas)).chain([right]);
        canvas.ribbons(turns.map(|turn| {
            let at = |reach: Vec2| self.bottom() + turn * reach * Vec2::new(1.0, -1.0);
            [(at(inner), dark), (at(outer), Srgba::BLACK.with_alpha(0.0))]
        }));
    }
}
