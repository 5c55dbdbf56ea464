//! The way that a plate takes through the air, as pure geometry.

use bevy::prelude::*;

use super::Layout;

const ARC_POINTS: u8 = 40;

/// From anywhere that a plate can be to anywhere else: up until it is clear of the pegs, over
/// in an arc, and down.
pub(super) fn path(layout: &Layout, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let across = (to.x - from.x).abs();
    if across < 0.5 {
        return vec![from, to];
    }
    let (start, end) = (from.with_y(from.y.max(layout.lane)), to.with_y(to.y.max(layout.lane)));
    let crest = (layout.lane + across * 0.16).min(layout.ceiling()).max(start.y);
    let arc = CubicSegment::new_bezier([start, start.with_y(crest), end.with_y(crest), end]);
    [from].into_iter().chain(arc.iter_positions(ARC_POINTS.into())).chain([to]).collect()
}
