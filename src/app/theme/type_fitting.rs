//! Type that has grown steps back down wherever it no longer fits.
//!
//! So no screen needs a layout of its own for large type, in any language.

use bevy::ui_widgets::ScrollArea;
use bevy::{ecs::entity::EntityHashSet, text::TextLayoutInfo, window::WindowResized};

use super::form::TypeGrowth;
use super::scrolling::hidden_height;
use super::text::{GrowthLimit, Words};
use crate::app::engine::prelude::*;

/// Each step down takes a frame, so there are few.
const STEPS: [f32; 3] = [1.25, 1.125, 1.0];
/// How far a node may stick out, in the interface's pixels. Rounding takes some of it.
const SLACK: f32 = 2.0;
/// Less than this shows too little to read while scrolling.
const LEAST_SCROLLING_HEIGHT: f32 = 60.0;

/// Another window, language or size may leave more room.
pub(super) fn lift_limits(
    mut resizes: MessageReader<WindowResized>,
    words: Res<Words>,
    limits: Query<&mut GrowthLimit>,
    growth: Res<TypeGrowth>,
) {
    if resizes.read().count() > 0 || words.is_changed() || growth.is_changed() {
        limits.into_iter().for_each(|mut limit| limit.0 = growth.0);
    }
}

pub(super) fn limit_growth(
    nodes: Query<(&Node, &ComputedNode, &UiGlobalTransform)>,
    children: Query<(Entity, &ChildOf), With<Node>>,
    (areas, parents): (Query<(Entity, &ComputedNode), With<ScrollArea>>, Query<&ChildOf>),
    texts: Query<(Entity, &ComputedNode, &TextLayoutInfo)>,
    limits: Query<&GrowthLimit>,
    (growth, mut wake): (Res<TypeGrowth>, ResMut<Wake>),
    mut commands: Commands,
) {
    let crowded_parents = children.iter().filter_map(|(child, parent)| {
        let [(node, inner, at), (holder, outer, centre)] =
            nodes.get_many([child, parent.parent()]).ok()?;
        let beyond = (at.translation - centre.translation).abs() + (inner.size - outer.size) / 2.0;
        // A scrolling column reaches out on purpose, by a negative margin.
        let margin = if let Val::Px(margin) = node.margin.left { margin.min(0.0) } else { 0.0 };
        let beyond = beyond * inner.inverse_scale_factor + margin;
        let sticks_out =
            beyond.x > SLACK || beyond.y > SLACK && holder.overflow.y != OverflowAxis::Scroll;
        let takes_room = node.position_type == PositionType::Relative && !inner.is_empty();
        (sticks_out && takes_room).then_some(parent.parent())
    });
    let cut_texts = texts.iter().filter_map(|(text, node, layout)| {
        let edges = layout.glyphs.iter().map(|glyph| glyph.position.x);
        (!node.is_empty() && edges.fold(0.0, f32::max) > node.size.x).then_some(text)
    });
    // What has taken a scrolling area's room may be anywhere on its screen.
    let crowded_screens = areas.iter().filter_map(|(area, node)| {
        let is_squeezed = node.size.y * node.inverse_scale_factor < LEAST_SCROLLING_HEIGHT;
        (is_squeezed && hidden_height(node) > 0.0).then(|| parents.root_ancestor(area))
    });
    for node in crowded_parents.chain(cut_texts).chain(crowded_screens).collect::<EntityHashSet>() {
        let limit = limits.get(node).map_or(growth.0, |limit| limit.0);
        if let Some(step) = STEPS.into_iter().find(|&step| step < limit) {
            commands.entity(node).try_insert(GrowthLimit(step));
            wake.settle();
        }
    }
}
