//! The pieces that every screen is built from.

use std::sync::Arc;

use bevy::{
    asset::uuid_handle,
    input_focus::tab_navigation::TabIndex,
    picking::hover::Hovered,
    prelude::*,
    text::{FontFeatureTag, LineBreak},
};
use lucide_icons::Icon;
use parley::fontique::Blob;

use super::{
    controls::{Control, Label, Solid},
    live::{Source, View, named, says, selected_if},
    style::{Edge, Fill, Ink, Look},
};
use crate::app::{
    request::Request,
    screen::{Form, Page},
    theme::Paint,
};

/// Text sizes. Each costs an atlas, so there are few.
pub(super) const TINY: f32 = 12.0;
pub(super) const SMALL: f32 = 13.0;
pub(super) const BODY: f32 = 15.0;
pub(super) const LARGE: f32 = 19.0;
pub(super) const HEADING: f32 = 26.0;
pub(super) const TITLE: f32 = 36.0;

const ICONS: Handle<Font> = uuid_handle!("6d0f3c52-7a41-4b8e-9c35-1f2e8b7a9d12");

pub(super) type Builder<'a> = ChildSpawnerCommands<'a>;

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in
        [(Handle::default(), ttf_inter::REGULAR), (ICONS, lucide_icons::LUCIDE_FONT_BYTES)]
    {
        // `Font::from_bytes` would copy megabytes that are in memory already.
        let font = Font { data: Blob::new(Arc::new(bytes)), alias: String::new() };
        // Only a handle that counts references can be stale, and these are fixed ones.
        let _ = fonts.insert(&handle, font);
    }
}

/// Text that a screen reader passes over, because its control's name says the same.
#[derive(Component)]
pub struct Decoration;

impl Form {
    pub(super) fn button_height(self) -> f32 {
        self.pick(44.0, 38.0)
    }

    pub(super) fn gap(self) -> f32 {
        self.pick(8.0, 6.0)
    }

    pub(super) fn body(self) -> f32 {
        self.pick(BODY, SMALL)
    }

    pub(super) fn small(self) -> f32 {
        self.pick(SMALL, TINY)
    }
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// Takes an equal share of the room that is left, whatever is in it.
pub(super) fn stretched(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

pub(super) fn whole_window(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

pub(super) fn panel(node: Node, padding: f32) -> impl Bundle {
    let node = Node {
        padding: px(padding).all(),
        border: px(1).all(),
        border_radius: BorderRadius::all(px(14)),
        ..node
    };
    (node, Solid, Fill(Paint::Panel), Edge(Paint::PanelEdge))
}

pub(super) fn regular(size: f32) -> TextFont {
    TextFont::from_font_size(size)
}

pub(super) fn bold(size: f32) -> TextFont {
    regular(size).with_font_weight(FontWeight::SEMIBOLD)
}

/// Bold, with digits of one width so that a changing number does not jitter.
pub(super) fn figures(size: f32) -> TextFont {
    TextFont { font_features: [FontFeatureTag::TABULAR_FIGURES].into(), ..bold(size) }
}

pub(super) fn centred() -> TextLayout {
    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
}

pub(super) fn text(words: impl Into<String>, font: TextFont, ink: Paint) -> impl Bundle {
    (Text::new(words), font, Ink(ink))
}

pub(super) fn live_text(words: impl Source<String>, font: TextFont, ink: Paint) -> impl Bundle {
    (says(words), font, Ink(ink))
}

/// Text on a button.
pub(super) fn caption(font: TextFont) -> impl Bundle {
    (font, TextLayout::no_wrap(), Decoration)
}

pub(super) fn icon_font(size: f32) -> impl Bundle {
    caption(regular(size).with_font(ICONS))
}

pub(super) fn icon(icon: Icon, size: f32) -> impl Bundle {
    (Text::new(icon.unicode()), icon_font(size))
}

/// What every control has.
pub(super) fn control(control: Control) -> impl Bundle {
    (control, Solid, Hovered::default(), TabIndex(0), Outline::new(px(2), px(1), Color::NONE))
}

pub(super) fn button_node(height: f32) -> Node {
    Node {
        height: px(height),
        min_width: px(height),
        padding: px(height * 0.36).horizontal(),
        justify_content: JustifyContent::Center,
        border: px(1).all(),
        border_radius: BorderRadius::all(px(height * 0.22)),
        ..row(8.0)
    }
}

/// A button that shares a row with others.
pub(super) fn shared_button_node(height: f32) -> Node {
    Node { flex_grow: 1.0, padding: px(4).horizontal(), ..button_node(height) }
}

/// A button with nothing on it yet.
pub(super) fn bare_button(node: Node, look: Look, request: impl Into<Request>) -> impl Bundle {
    (node, look, control(Control::Button(request.into())))
}

pub(super) fn button<R: Into<Request>>(
    node: Node,
    look: Look,
    size: f32,
    words: &str,
    request: R,
) -> impl Bundle + use<R> {
    (
        bare_button(node, look, request),
        Label(words.to_owned()),
        children![(Text::new(words), caption(bold(size)))],
    )
}

pub(super) fn live_button(
    node: Node,
    look: Look,
    size: f32,
    words: impl Source<String> + Clone,
    request: impl Into<Request>,
) -> impl Bundle {
    (
        bare_button(node, look, request),
        named(words.clone()),
        children![(says(words), caption(bold(size)))],
    )
}

pub(super) fn icon_button(
    side: f32,
    picture: Icon,
    name: &'static str,
    request: Request,
) -> impl Bundle {
    let node = Node { width: px(side), padding: UiRect::ZERO, ..button_node(side) };
    (
        bare_button(node, Look::Plain, request),
        Label(name.to_owned()),
        children![icon(picture, LARGE)],
    )
}

/// The two buttons that every screen has.
pub(super) fn full_screen_and_help(ui: &mut Builder, side: f32) {
    ui.spawn(icon_button(side, Icon::Maximize, "Full screen", Request::FullScreen));
    ui.spawn(icon_button(side, Icon::CircleQuestionMark, "Help", Request::Show(Page::Help)));
}

/// A row of options, of which `chosen` says which one is selected.
pub(super) fn options<'a, T: Copy + PartialEq + Send + Sync + 'static>(
    ui: &'a mut Builder,
    (height, size): (f32, f32),
    group: &str,
    choices: &[(T, &str)],
    chosen: fn(&View) -> T,
    request: fn(T) -> Request,
) -> EntityCommands<'a> {
    let node = Node {
        padding: px(2).all(),
        border_radius: BorderRadius::all(px(height * 0.25)),
        ..row(2.0)
    };
    let mut frame = ui.spawn((node, Fill(Paint::Control), Label(group.to_owned())));
    for &(choice, words) in choices {
        let node = Node { min_width: px(0), ..shared_button_node(height - 4.0) };
        frame.with_child((
            button(node, Look::Option, size, words, request(choice)),
            selected_if(move |view: &View| chosen(view) == choice),
        ));
    }
    frame
}

/// A button that is on or off, and shows which by a box as well as by its colour.
pub(super) fn toggle(
    node: Node,
    size: f32,
    words: &'static str,
    is_on: fn(&View) -> bool,
    request: Request,
) -> impl Bundle {
    let tick = says(move |view: &View| {
        (if is_on(view) { Icon::SquareCheck } else { Icon::Square }).unicode().into()
    });
    (
        bare_button(node, Look::Plain, request),
        Label(words.to_owned()),
        selected_if(is_on),
        children![(tick, icon_font(BODY)), (Text::new(words), caption(bold(size)))],
    )
}
