//! The way that a plate takes through the air, as pure geometry.

use std::f32::consts::{PI, TAU};

use super::layout::{Layout, Spot};
use crate::app::engine::canvas::by_distance;
use crate::app::gameplay::prelude::*;

const ARC_POINTS: usize = 40;
/// In radians.
pub(super) const MOST_TILT: f32 = 0.11;
/// In seconds: a flight across the whole board, a slide, a shake and a bounce.
const FLIGHT: f32 = 0.5;
const SLIDE: f32 = 0.15;
const SHAKE: f32 = 0.3;
const BOUNCE: f32 = 0.09;

/// One stretch of a plate's motion. It holds no lengths, so it outlasts a change of layout.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leg {
    pub(super) shape: Shape,
    pub(super) end: Spot,
    pub(super) seconds: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// From here, to a stop in the air.
    Rise(Spot),
    /// From here, to a landing.
    Fall(Spot),
    /// From here along its peg, to make room for another plate or to close a gap.
    Slide(Spot),
    Shake,
    Bounce,
}

impl Leg {
    pub(super) fn rise(start: Spot, end: Spot, layout: &Layout) -> Self {
        Self { shape: Shape::Rise(start), end, seconds: flight_time(start, end, layout) * 0.6 }
    }

    pub(super) fn fall(start: Spot, end: Spot, layout: &Layout) -> Self {
        Self { shape: Shape::Fall(start), end, seconds: flight_time(start, end, layout) }
    }

    pub(super) fn slide(start: Spot, end: Spot) -> Self {
        Self { shape: Shape::Slide(start), end, seconds: SLIDE }
    }

    pub(super) fn shake(end: Spot) -> Self {
        Self { shape: Shape::Shake, end, seconds: SHAKE }
    }

    pub(super) fn bounce(end: Spot) -> Self {
        Self { shape: Shape::Bounce, end, seconds: BOUNCE }
    }

    /// Where the plate is, and how far it would like to tilt, with `progress` from 0 to 1.
    pub(super) fn at(&self, progress: f32, layout: &Layout) -> (Vec2, f32) {
        let end = layout.point(self.end);
        let (start, travelled) = match self.shape {
            Shape::Rise(start) | Shape::Slide(start) => {
                (start, EaseFunction::QuadraticOut.sample_clamped(progress))
            }
            // It sets off gently, and is still falling when it lands.
            Shape::Fall(start) => (start, progress * progress * (2.1 - 1.1 * progress)),
            Shape::Shake => {
                let sway = (progress * 3.0 * TAU).sin() * (1.0 - progress);
                let reach = layout.column_width * 0.04 + 4.0;
                return (end + Vec2::X * reach * sway, -sway * MOST_TILT / 2.0);
            }
            Shape::Bounce => {
                let height = (layout.pitch * 0.11).min(4.0 * layout.unit);
                return (end + Vec2::Y * height * 4.0 * progress * (1.0 - progress), 0.0);
            }
        };
        let start = layout.point(start);
        let point = by_distance(&path(layout, start, end))
            .map_or(end, |(curve, length)| curve.sample_clamped(travelled * length));
        let across = end.x - start.x;
        let swing =
            if across.abs() < 0.5 { 0.0 } else { (PI * (point.x - start.x) / across).sin() };
        (point, -MOST_TILT * swing * (across / layout.column_width).clamp(-1.0, 1.0))
    }
}

fn flight_time(start: Spot, end: Spot, layout: &Layout) -> f32 {
    let path = path(layout, layout.point(start), layout.point(end));
    let length = by_distance(&path).map_or(0.0, |(_, length)| length);
    let long_way = layout.column_width * 2.0 + layout.lane - layout.base.max.y;
    FLIGHT * (length / long_way).sqrt().min(1.0)
}

/// From anywhere that a plate can be to anywhere else: up until it is clear of the pegs, over
/// in an arc, and down.
fn path(layout: &Layout, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let across = (to.x - from.x).abs();
    if across < 0.5 {
        return vec![from, to];
    }
    let (start, end) = (from.with_y(from.y.max(layout.lane)), to.with_y(to.y.max(layout.lane)));
    let crest = (layout.lane + across * 0.2).min(layout.ceiling()).max(start.y);
    let arc = CubicSegment::new_bezier([start, start.with_y(crest), end.with_y(crest), end]);
    [from].into_iter().chain(arc.iter_positions(ARC_POINTS)).chain([to]).collect()
}
