//! A column that scrolls when it has too little room, with a bar that shows so.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{
    controls::Solid,
    style::Fill,
    widgets::{Builder, column},
};
use crate::app::{Phase, theme::Paint};

/// Room for the focus ring of a control at the edge.
const MARGIN: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_bars.in_set(Phase::Style));
}

/// The bar of this area.
#[derive(Component)]
struct Bar(Entity);

pub(super) fn scrolling(ui: &mut Builder, gap: f32, contents: impl FnOnce(&mut Builder)) {
    let shrinking = |node: Node| Node { flex_shrink: 1.0, min_height: px(0), ..node };
    ui.spawn(Node { margin: px(-MARGIN).all(), ..shrinking(column(0.0)) }).with_children(|ui| {
        let node = Node {
            overflow: Overflow::scroll_y(),
            padding: px(MARGIN).all(),
            ..shrinking(column(0.0))
        };
        let area = ui
            .spawn((node, ScrollArea, Solid))
            .with_children(|ui| _ = ui.spawn(column(gap)).with_children(contents))
            .id();
        let bar = Node {
            position_type: PositionType::Absolute,
            right: px(-2),
            width: px(3),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        ui.spawn((bar, Bar(area), Fill(Paint::DimText)));
    });
}

/// In the interface's pixels.
fn hidden_height(area: &ComputedNode) -> f32 {
    ((area.content_size().y - area.size().y) * area.inverse_scale_factor()).max(0.0)
}

/// Says whether the area has anything to scroll to.
pub fn scroll_by(area: &ComputedNode, position: &mut ScrollPosition, distance: f32) -> bool {
    position.y = (position.y + distance).clamp(0.0, hidden_height(area));
    hidden_height(area) > 1.0
}

fn place_bars(areas: Query<(&ComputedNode, &ScrollPosition)>, mut bars: Query<(&Bar, &mut Node)>) {
    for (bar, mut node) in &mut bars {
        let Ok((area, position)) = areas.get(bar.0) else { continue };
        let whole = area.content_size().y * area.inverse_scale_factor();
        let (top, height) = match hidden_height(area) {
            hidden if hidden > 1.0 => (position.y.min(hidden) / whole, 1.0 - hidden / whole),
            _ => (0.0, 0.0),
        };
        let placed =
            Node { top: percent(top * 100.0), height: percent(height * 100.0), ..node.clone() };
        node.set_if_neq(placed);
    }
}
