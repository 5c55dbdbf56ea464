//! Gives widgets their theme's colours, and controls their hover, pressed, focus and disabled looks.

use bevy::{
    input_focus::InputFocus,
    picking::hover::Hovered,
    prelude::*,
    ui::Pressed,
    window::{CursorIcon, SystemCursorIcon},
};

use super::controls::{Control, Enabled, Selected, Shown};
use crate::app::{
    Phase,
    preferences::Preferences,
    theme::{Paint, blend},
    validation::Hand,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (hide_and_show, paint_fills, paint_text, paint_buttons, ring_the_focus, shape_the_cursor)
            .in_set(Phase::Style),
    );
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Fill(pub Paint);

/// The colour of the node's border.
#[derive(Component)]
pub(super) struct Edge(pub Paint);

#[derive(Component, Default, PartialEq)]
pub(super) struct Ink(pub Paint);

/// How much a button stands out. Its text takes its colour from this, unless it has an [`Ink`].
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Edge(Paint::Edge))]
pub(super) enum Look {
    Primary,
    Plain,
    /// One of a set, which is dim unless it is selected.
    Option,
}

/// The camera blends in sRGB, but Bevy's UI writes its colours' linear values regardless. So
/// it is handed a colour whose linear values are the sRGB ones.
fn for_ui(colour: Color) -> Color {
    LinearRgba::from_f32_array(colour.to_srgba().to_f32_array()).into()
}

fn hide_and_show(mut nodes: Query<(&Shown, &mut Node), Changed<Shown>>) {
    for (shown, mut node) in &mut nodes {
        node.display = if shown.0 { Display::Flex } else { Display::None };
    }
}

fn paint_fills(
    preferences: Res<Preferences>,
    mut fills: Query<(&Fill, &mut BackgroundColor)>,
    mut edges: Query<(&Edge, &mut BorderColor)>,
) {
    let theme = preferences.colours();
    for (fill, mut background) in &mut fills {
        background.set_if_neq(BackgroundColor(for_ui(theme.colour(fill.0))));
    }
    for (edge, mut border) in &mut edges {
        border.set_if_neq(BorderColor::all(for_ui(theme.colour(edge.0))));
    }
}

fn paint_text(preferences: Res<Preferences>, mut texts: Query<(&Ink, &mut TextColor)>) {
    for (ink, mut colour) in &mut texts {
        colour.set_if_neq(TextColor(for_ui(preferences.colours().colour(ink.0))));
    }
}

fn paint_buttons(
    preferences: Res<Preferences>,
    mut buttons: Query<(
        &Look,
        &Hovered,
        Has<Pressed>,
        Option<&Enabled>,
        Option<&Selected>,
        Option<&Children>,
        &mut BackgroundColor,
    )>,
    mut texts: Query<&mut TextColor, Without<Ink>>,
) {
    let theme = preferences.colours();
    for (look, hovered, is_pressed, enabled, selected, children, mut background) in &mut buttons {
        let (fill, ink) = match look {
            _ if matches!(selected, Some(Selected(true))) => (theme.selected, theme.text),
            Look::Primary => (theme.accent, theme.on_accent),
            Look::Plain => (theme.control, theme.text),
            Look::Option => (theme.control, theme.dim_text),
        };
        let (fill, ink) = match enabled {
            Some(Enabled(false)) => {
                (blend(theme.control, theme.panel, 0.55), blend(theme.dim_text, theme.panel, 0.55))
            }
            _ if is_pressed => (theme.pressed(fill), ink),
            _ if hovered.get() => (theme.hovered(fill), ink),
            _ => (fill, ink),
        };
        background.set_if_neq(BackgroundColor(for_ui(fill)));
        let mut captions = texts.iter_many_mut(children.into_iter().flatten());
        while let Some(mut colour) = captions.fetch_next() {
            colour.set_if_neq(TextColor(for_ui(ink)));
        }
    }
}

fn ring_the_focus(
    focus: Res<InputFocus>,
    preferences: Res<Preferences>,
    mut controls: Query<(Entity, &mut Outline), With<Control>>,
) {
    for (entity, mut outline) in &mut controls {
        let colour =
            if focus.get() == Some(entity) { preferences.colours().text } else { Color::NONE };
        outline.set_if_neq(Outline::new(px(2), px(1), for_ui(colour)));
    }
}

fn shape_the_cursor(
    hand: Res<Hand>,
    controls: Query<(&Hovered, Option<&Enabled>), With<Control>>,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    mut commands: Commands,
) {
    let is_on_control = controls
        .iter()
        .any(|(hovered, enabled)| hovered.get() && enabled.is_none_or(|enabled| enabled.0));
    let icon = CursorIcon::from(match (is_on_control, hand.follows_pointer()) {
        (true, _) => SystemCursorIcon::Pointer,
        (_, true) => SystemCursorIcon::Grabbing,
        _ => SystemCursorIcon::Default,
    });
    if window.1 != Some(&icon) {
        commands.entity(window.0).try_insert(icon);
    }
}
