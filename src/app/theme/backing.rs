//! Grounds for large panels, drawn as meshes.
//!
//! The UI lies over every mesh, so this lets a drawing show on a panel's ground. It is also much
//! quicker to draw than a UI node of that size.

use super::{colours::Theme, controls::BlocksPointer, nodes::PANEL_RADIUS};
use crate::app::engine::prelude::*;
use crate::app::engine::{canvas::outline, window::world_rect};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_backings.in_set(Phase::Show));
}

#[derive(Component, Default)]
#[require(BlocksPointer)]
pub struct Backed;

fn draw_backings(
    window: Single<&Window>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform), With<Backed>>,
    theme: Res<Theme>,
    scale: Res<UiScale>,
    mut sketch: Sketch<(Vec<Rect>, Theme)>,
) {
    let shown = nodes.iter().filter(|(node, _)| !node.is_empty());
    let grounds: Vec<Rect> = shown.map(|(node, place)| world_rect(&window, node, place)).collect();
    let key = (!grounds.is_empty()).then_some((grounds, *theme));
    sketch.update("Backings", Layer::Panel, key, |(grounds, theme), canvas, _| {
        let radius = PANEL_RADIUS * scale.0;
        for &rect in grounds {
            canvas.rounded(rect, radius, theme.panel);
            canvas.stroke(&outline(rect, radius), scale.0, theme.panel_edge);
        }
    });
}
