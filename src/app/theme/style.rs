//! Gives widgets their theme's colours, and controls their hover, pressed, focus and disabled looks.

use bevy::ui::{Checked, InteractionDisabled, Pressed};
use bevy::{ecs::query::QueryData, input_focus::InputFocus, picking::hover::Hovered};

use super::colours::{Paint, Theme};
use super::live::{Live, Source, live};
use crate::app::engine::fixes::ui_colours::for_ui;
use crate::app::engine::prelude::*;

#[derive(Component, PartialEq)]
pub struct Fill(pub Paint);

/// The colour of the node's border.
#[derive(Component)]
pub struct Edge(pub Paint);

#[derive(Component, PartialEq)]
pub struct Ink(pub Paint);

/// Fades a node and all that is in it.
#[derive(Component, PartialEq)]
pub struct Opacity(pub f32);

/// How much a button stands out. Its text takes its colour from this, unless it has an `Ink`.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// With no ground until it is pointed at.
    Quiet,
    /// A panel that can be pressed.
    Tile,
}

pub fn fill<I>(paint: impl Source<Paint, I>) -> Live<Fill> {
    live(paint).map(Fill)
}

pub fn ink<I>(paint: impl Source<Paint, I>) -> Live<Ink> {
    live(paint).map(Ink)
}

#[derive(QueryData)]
pub(super) struct Widget {
    /// A scrollbar's thumb has none.
    node: Option<&'static Node>,
    paints: (Option<&'static Fill>, Option<&'static Edge>, Option<&'static Ink>),
    opacity: Option<&'static Opacity>,
    button: Option<(&'static Look, &'static Hovered)>,
    is_pressed: Has<Pressed>,
    is_checked: Has<Checked>,
    is_disabled: Has<InteractionDisabled>,
    children: Option<&'static Children>,
}

type Colours = (
    &'static mut BackgroundColor,
    &'static mut BorderColor,
    Option<&'static mut TextColor>,
    Option<&'static mut Outline>,
);

pub(super) fn paint_widgets(
    theme: Res<Theme>,
    focus: Res<InputFocus>,
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    widgets: Query<Widget>,
    mut colours: Query<Colours>,
) {
    // Each entry is a widget, and the ink and opacity that it inherits.
    let mut to_paint: Vec<(Entity, Color, f32)> =
        roots.iter().map(|root| (root, theme.text, 1.0)).collect();
    while let Some((entity, ink, opacity)) = to_paint.pop() {
        let is_displayed = |node: &Node| node.display != Display::None;
        let widget = widgets.get(entity).ok().filter(|it| it.node.is_none_or(is_displayed));
        let (Some(widget), Ok((mut background, mut border, text, outline))) =
            (widget, colours.get_mut(entity))
        else {
            continue;
        };
        let opacity = opacity * widget.opacity.map_or(1.0, |own| own.0);
        let shown = |colour: Color| for_ui(colour.with_alpha(colour.alpha() * opacity));
        let button = button_colours(&widget, &theme);
        let own = |paint: Paint| theme.colour(paint);
        let (fill, edge, own_ink) = widget.paints;
        let ink = own_ink.map(|it| own(it.0)).or(button.map(|[.., ink]| ink)).unwrap_or(ink);

        // Most nodes only arrange others, and have no colour to work out.
        if let Some(fill) = fill.map(|it| own(it.0)).or(button.map(|[fill, ..]| fill)) {
            background.set_if_neq(BackgroundColor(shown(fill)));
        }
        if let Some(edge) = edge.map(|it| own(it.0)).or(button.map(|[_, edge, _]| edge)) {
            border.set_if_neq(BorderColor::all(shown(edge)));
        }
        if let Some(mut text) = text {
            text.set_if_neq(TextColor(shown(ink)));
        }
        if let Some(outline) = outline {
            let ring = if focus.get() == Some(entity) { theme.text } else { Color::NONE };
            outline.map_unchanged(|outline| &mut outline.color).set_if_neq(shown(ring));
        }
        to_paint.extend(widget.children.into_iter().flatten().map(|&child| (child, ink, opacity)));
    }
}

/// A button's fill, edge and ink.
fn button_colours(widget: &WidgetItem, theme: &Theme) -> Option<[Color; 3]> {
    let (look, hovered) = widget.button?;
    let is_touched = (hovered.get() || widget.is_pressed) && !widget.is_disabled;
    let [fill, edge, ink] = match look {
        _ if widget.is_checked => [theme.selected, theme.edge, theme.text],
        Look::Primary => [theme.accent, theme.edge, theme.on_accent],
        Look::Quiet if !is_touched => {
            [Color::NONE, Color::NONE, blend(theme.dim_text, theme.text, 0.35)]
        }
        Look::Plain | Look::Quiet => [theme.control, theme.edge, theme.text],
        Look::Tile => [theme.panel, theme.panel_edge, theme.text],
    };
    Some(match (widget.is_disabled, widget.is_pressed, is_touched) {
        (true, ..) => [
            theme.control.with_alpha(fill.alpha() * 0.45),
            edge.with_alpha(edge.alpha() * 0.4),
            theme.dim_text.with_alpha(0.4),
        ],
        (_, true, _) => [theme.pressed(fill), edge, ink],
        (.., true) => [theme.hovered(fill), edge, ink],
        _ => [fill, edge, ink],
    })
}
