//! Grounds for large parts of the UI, drawn as meshes.
//!
//! The UI lies over every mesh, so this lets the Learn panel's map show on its ground. It is
//! also much quicker to draw than a UI node of that size.

use bevy::prelude::*;

use super::controls::Solid;
use crate::app::{
    Phase,
    canvas::{Easel, Layer, Sketch, outline},
    preferences::Preferences,
    theme::Theme,
    window::world_rect,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_backings.in_set(Phase::Show));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Solid)]
pub(super) enum Backed {
    Bar,
    Panel,
}

fn draw_backings(
    window: Single<&Window>,
    nodes: Query<(&Backed, &ComputedNode, &UiGlobalTransform)>,
    preferences: Res<Preferences>,
    scale: Res<UiScale>,
    mut sketch: Local<Sketch<(Vec<(Backed, Rect)>, &'static Theme)>>,
    mut easel: Easel,
    mut commands: Commands,
) {
    let theme = preferences.colours();
    let shown = nodes.iter().filter(|(_, node, _)| !node.is_empty());
    let grounds: Vec<_> = shown
        .map(|(kind, node, transform)| (*kind, world_rect(&window, node, transform)))
        .collect();
    sketch.update(&mut commands, Some((grounds, theme)), |(grounds, _), entity| {
        let (mut canvas, radius) = (easel.canvas(), 14.0 * scale.0);
        for &(kind, rect) in grounds {
            canvas.rounded(rect, if kind == Backed::Panel { radius } else { 0.0 }, theme.panel);
            if kind == Backed::Panel {
                canvas.stroke(&outline(rect, radius), scale.0, theme.panel_edge);
            }
        }
        entity.insert((Name::new("Backings"), easel.drawing(canvas), Layer::Panel.at(Vec2::ZERO)));
    });
}
