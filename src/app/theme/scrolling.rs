//! A column that scrolls when it has too little room, with Bevy's scrollbar beside it.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{
    colours::Paint,
    controls::BlocksPointer,
    nodes::{Builder, column},
    style::Fill,
};

/// Room for the focus ring of a control at the edge.
const MARGIN: f32 = 4.0;

pub fn scrolling(ui: &mut Builder, gap: f32, contents: impl FnOnce(&mut Builder)) {
    let shrinking = |node: Node| Node { flex_shrink: 1.0, min_height: px(0), ..node };
    ui.spawn(Node { margin: px(-MARGIN).all(), ..shrinking(column(0.0)) }).with_children(|ui| {
        let node = Node {
            overflow: Overflow::scroll_y(),
            padding: px(MARGIN).all(),
            ..shrinking(column(0.0))
        };
        let area = ui
            .spawn((node, ScrollArea, BlocksPointer))
            .with_children(|ui| _ = ui.spawn(column(gap)).with_children(contents))
            .id();
        let bar = Node {
            position_type: PositionType::Absolute,
            right: px(-MARGIN),
            width: px(7),
            height: percent(100),
            ..default()
        };
        ui.spawn((
            bar,
            Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
            Visibility::Hidden,
        ))
        .with_child((
            ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() },
            Fill(Paint::Track),
        ));
    });
}

/// In the interface's pixels.
pub fn hidden_height(area: &ComputedNode) -> f32 {
    let hidden = (area.content_size().y - area.size().y) * area.inverse_scale_factor();
    if hidden > 1.0 { hidden } else { 0.0 }
}

/// Says whether the area has anything to scroll to.
pub fn scroll_by(area: &ComputedNode, position: &mut ScrollPosition, distance: f32) -> bool {
    position.y = (position.y + distance).clamp(0.0, hidden_height(area));
    hidden_height(area) > 0.0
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
