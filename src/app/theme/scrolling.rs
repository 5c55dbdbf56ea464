//! A column that scrolls when it has too little room, with Bevy's scrollbar beside it.

use std::{collections::HashMap, mem};

use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

use super::nodes::{Builder, NodeLayout, WholeWindow, column, floating};
use super::{colours::Paint, controls::BlocksPointer, form::Form, style::Fill};
use crate::app::engine::prelude::*;

/// Room for the focus ring of a control at the edge.
const MARGIN: f32 = 4.0;

pub fn scrolling(ui: &mut Builder, gap: f32, contents: impl FnOnce(&mut Builder)) {
    let shrinking = |node: Node| Node { flex_shrink: 1.0, min_height: px(0), ..node };
    ui.spawn(Node { margin: px(-MARGIN).all(), ..shrinking(column(0.0)) }).with_children(|ui| {
        let node = Node { overflow: Overflow::scroll_y(), ..shrinking(column(0.0)) };
        let area = ui
            .spawn((node.padded(px(MARGIN).all()), ScrollArea, BlocksPointer))
            .with_children(|ui| _ = ui.spawn(column(gap)).with_children(contents))
            .id();
        let node = Node { right: px(-MARGIN), ..floating().sized(px(7), percent(100)) };
        let bar = Scrollbar::new(area, ControlOrientation::Vertical, 24.0);
        let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
        ui.spawn((node, bar, Visibility::Hidden)).with_child((thumb, Fill(Paint::Track)));
    });
}

/// In the interface's pixels.
pub fn hidden_height(area: &ComputedNode) -> f32 {
    let hidden = (area.content_size().y - area.size().y) * area.inverse_scale_factor();
    if hidden > 1.0 { hidden } else { 0.0 }
}

/// Gives how much further it could go that way, unless the area has nothing to scroll to.
pub fn scroll_by(area: &ComputedNode, position: &mut ScrollPosition, distance: f32) -> Option<f32> {
    let hidden = hidden_height(area);
    position.y = (position.y + distance).clamp(0.0, hidden);
    (hidden > 0.0).then_some(if distance < 0.0 { position.y } else { hidden - position.y })
}

/// A change of form, as when a phone is turned, builds every column again. Each is then scrolled
/// as far down as the one that it replaces, which is known by its screen and its turn there.
pub(super) fn keep_places(
    form: Res<Form>,
    (screens, children): (Query<Entity, With<WholeWindow>>, Query<&Children>),
    mut areas: Query<(Ref<ComputedNode>, &mut ScrollPosition), With<ScrollArea>>,
    mut shares: Local<HashMap<(Entity, usize), f32>>,
    mut was_rebuilt: Local<bool>,
) {
    // The new columns have no size until the end of the frame.
    let is_due = mem::replace(&mut *was_rebuilt, form.is_changed());
    let has_moved = areas.iter_mut().any(|(area, place)| area.is_changed() || place.is_changed());
    if *was_rebuilt || !(is_due || has_moved) {
        return;
    }
    shares.retain(|(screen, _), _| screens.contains(*screen));
    for screen in screens {
        let mut columns = areas.iter_many_mut(children.iter_descendants(screen));
        for turn in 0.. {
            let Some((area, mut position)) = columns.fetch_next() else { break };
            let hidden = hidden_height(&area);
            match shares.get(&(screen, turn)) {
                Some(share) if is_due => position.y = share * hidden,
                _ if hidden > 0.0 => _ = shares.insert((screen, turn), position.y / hidden),
                _ => {}
            }
        }
    }
}

pub(super) fn hide_idle_bars(
    areas: Query<&ComputedNode>,
    bars: Query<(&Scrollbar, &mut Visibility)>,
) {
    for (bar, mut visibility) in bars {
        let is_needed = areas.get(bar.target).is_ok_and(|area| hidden_height(area) > 0.0);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
}
