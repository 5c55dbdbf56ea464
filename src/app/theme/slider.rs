//! A slider. What a place on it means is up to the feature that owns it.
//!
//! Bevy's slider takes its presses from picking, which loses a quick tap, and its keys step the
//! value by a fixed amount. Here a key is an event of its own: one move among 2^64, or one speed.

use accesskit::Role;
use bevy::{picking::hover::Hovered, ui::Pressed};

use super::controls::{Control, Slider, accessible_name, control};
use super::live::{Source, live};
use super::nodes::{Builder, NodeLayout, pill, row};
use super::{colours::Paint, style::Fill};
use crate::app::engine::prelude::*;

const THUMB: f32 = 18.0;

/// The fraction under a point that is `offset` physical pixels right of the slider's centre.
pub fn fraction_at(node: &ComputedNode, offset: f32) -> f32 {
    offset / (node.size().x - THUMB / node.inverse_scale_factor()).max(1.0) + 0.5
}

/// How far along the thumb is.
#[derive(Component, PartialEq)]
pub struct Fraction(pub f32);

/// The value in words.
#[derive(Component, PartialEq)]
pub struct ValueText(pub Phrase);

#[derive(Component)]
pub(super) enum Part {
    Travelled,
    Thumb,
}

/// `value` gives the fraction and the reading. Absolute children are placed along the track by
/// [`over_thumb`].
pub fn slider<'a, I>(
    ui: &'a mut Builder,
    name: Phrase,
    events: Slider,
    value: impl Source<(f32, Phrase), I>,
) -> EntityCommands<'a> {
    let bar = Node { height: px(6), left: px(-THUMB / 2.0), ..pill() };
    let thumb = Node { margin: px(-THUMB / 2.0).left(), ..pill().sized(px(THUMB), px(THUMB)) };
    let track = children![
        (Node { right: px(-THUMB / 2.0), ..bar.clone() }, Fill(Paint::Track)),
        (bar, Part::Travelled, Fill(Paint::Accent)),
    ];
    let value = live(value);
    ui.spawn((
        Node { height: px(28), ..row(0.0).rounded(8.0) },
        control(Control::Slider(events), Role::Slider),
        accessible_name(name),
        value.map(|(fraction, _)| Fraction(fraction)),
        value.map(|(_, reading)| ValueText(reading)),
        children![
            (along_track(), track),
            (along_track(), ZIndex(1), children![(thumb, Part::Thumb, Fill(Paint::Text))]),
        ],
    ))
}

/// A child of a slider, in which a percentage is a place that the thumb's centre can be at.
fn along_track() -> Node {
    let (left, right) = (px(THUMB / 2.0), px(THUMB / 2.0));
    Node { position_type: PositionType::Absolute, left, right, height: percent(100), ..row(0.0) }
}

/// Such a child for marks, which the thumb must not hide.
pub fn over_thumb() -> impl Bundle {
    (along_track(), ZIndex(2))
}

/// A line that fills `node` from the left, and takes no input.
pub fn progress_line<I>(node: Node, fraction: impl Source<f32, I>) -> impl Bundle {
    let line = Node { position_type: PositionType::Absolute, left: px(0), ..node.clone() };
    let line = (Node { width: auto(), ..line }, Part::Travelled, Fill(Paint::Accent));
    (node, live(fraction).map(Fraction), Hovered::default(), children![line])
}

pub(super) fn move_thumbs(
    sliders: Query<(Entity, &Fraction, &Hovered, Has<Pressed>)>,
    children: Query<&Children>,
    mut parts: Query<(&Part, &mut Node, &mut UiTransform)>,
) {
    for (slider, fraction, hovered, is_pressed) in sliders {
        let growth = match (is_pressed, hovered.get()) {
            (true, _) => 1.3,
            (false, true) => 1.15,
            (false, false) => 1.0,
        };
        // In steps too fine to see, since each change lays the screen out again.
        let place = (fraction.0 * 2000.0).round() / 20.0;
        let mut parts = parts.iter_many_mut(children.iter_descendants(slider));
        while let Some((part, node, mut transform)) = parts.fetch_next() {
            match part {
                Part::Travelled => {
                    node.map_unchanged(|node| &mut node.right).set_if_neq(percent(100.0 - place));
                }
                Part::Thumb => {
                    node.map_unchanged(|node| &mut node.left).set_if_neq(percent(place));
                    transform.set_if_neq(UiTransform::from_scale(Vec2::splat(growth)));
                }
            }
        }
    }
}
