//! Buttons, checkboxes and rows of options. Each takes its words and the event that it sends.

use accesskit::Role;
use bevy::text::LineBreak;
use lucide_icons::Icon;

use super::controls::{AccessibleName, Control, accessible_name, checked_if, control, role};
use super::live::{Flag, Live, Source, live};
use super::nodes::{Builder, CONTROL_RADIUS, EditNode, NodeLayout, rigid, row};
use super::style::{Edge, Fill, Look};
use super::text::{Decoration, LocalizedText, Type, icon};
use super::{colours::Paint, form::Form};
use crate::app::engine::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Beside,
    /// The picture over smaller words.
    Stacked,
    /// The picture alone. The words are for a screen reader.
    Wordless,
}

#[must_use = "a button does nothing until it is spawned"]
pub struct ButtonPlan {
    words: Live<Phrase>,
    signal: Signal,
    picture: Option<Live<Icon>>,
    look: Look,
    face: Face,
    role: Role,
}

pub fn button<I>(words: impl Source<Phrase, I>, event: impl Into<Signal>) -> ButtonPlan {
    let (look, face, role) = (Look::Plain, Face::Beside, Role::Button);
    ButtonPlan { words: live(words), signal: event.into(), picture: None, look, face, role }
}

/// The picture alone. The words are for a screen reader.
pub fn icon_button(words: Phrase, picture: Icon, event: impl Into<Signal>) -> ButtonPlan {
    button(words, event).icon(picture).wordless()
}

impl ButtonPlan {
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn primary(self) -> Self {
        self.look(Look::Primary)
    }

    pub fn quiet(self) -> Self {
        self.look(Look::Quiet)
    }

    pub fn icon<I>(self, picture: impl Source<Icon, I>) -> Self {
        Self { picture: Some(live(picture)), ..self }
    }

    pub fn stacked(self) -> Self {
        Self { face: Face::Stacked, ..self }
    }

    pub fn wordless(self) -> Self {
        Self { face: Face::Wordless, ..self }
    }

    pub fn wordless_if(self, is_wordless: bool) -> Self {
        if is_wordless { self.wordless() } else { self }
    }

    /// With `wordless` and no icon, the button is empty, to be given children of any kind.
    pub fn spawn<'a>(self, ui: &'a mut Builder) -> EntityCommands<'a> {
        let (padding, kind, flex_direction, flex_shrink) = match self.face {
            Face::Beside => (UiRect::axes(px(14), px(2)), Type::Strong, FlexDirection::Row, 1.0),
            Face::Stacked => {
                (UiRect::axes(px(2), px(5)), Type::SmallStrong, FlexDirection::Column, 1.0)
            }
            Face::Wordless => (UiRect::ZERO, Type::Strong, FlexDirection::Row, 0.0),
        };
        let frame = row(8.0).centred().bordered(1.0).rounded(CONTROL_RADIUS);
        let node = Node { padding, flex_direction, flex_shrink, row_gap: px(2), ..frame };
        let control = control(Control::Button(self.signal), self.role);
        let mut button = ui.spawn((node, self.look, control, self.words.map(AccessibleName)));
        if let Some(picture) = self.picture {
            button.with_child((icon(picture), rigid()));
        }
        if self.face != Face::Wordless {
            // Longer languages wrap, and the button grows to hold them.
            let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
            let words = self.words.map(LocalizedText);
            button.with_child((LocalizedText::default(), words, kind, layout, Decoration));
        }
        button
    }
}

/// A button that is on or off, and shows which by a box.
pub fn checkbox<'a, I>(
    ui: &'a mut Builder,
    words: Phrase,
    is_on: impl Source<bool, I> + Clone,
    event: impl Into<Signal>,
) -> EntityCommands<'a> {
    let tick =
        live(is_on.clone()).map(|is_on| if is_on { Icon::SquareCheck } else { Icon::Square });
    let mut checkbox =
        ButtonPlan { picture: Some(tick), role: Role::CheckBox, ..button(words, event) }.spawn(ui);
    checkbox.insert(checked_if(is_on));
    checkbox
}

/// A row of options, of which `chosen` says which one is selected. It wraps if it must.
pub fn radio_row<'a, T: Copy + PartialEq + Send + Sync + 'static, I, E: Into<Signal>>(
    ui: &'a mut Builder,
    name: Phrase,
    options: impl IntoIterator<Item = (T, Phrase)>,
    chosen: impl Source<T, I>,
    event: impl Fn(T) -> E,
) -> EntityCommands<'a> {
    let node = row(0.0).wrapping().bordered(1.0).rounded(CONTROL_RADIUS);
    let chosen = live(chosen);
    let paints = (Fill(Paint::Control), Edge(Paint::Edge));
    let mut frame = ui.spawn((node, paints, accessible_name(name), role(Role::RadioGroup)));
    frame.with_children(|ui| {
        for (option, words) in options {
            let is_chosen =
                chosen.map(move |chosen| Flag::<bevy::ui::Checked>::from(chosen == option));
            ButtonPlan { role: Role::RadioButton, ..button(words, event(option)).quiet() }
                .spawn(ui)
                .insert((bevy::ui::Checkable, is_chosen))
                .growing()
                .with_padding(UiRect::axes(px(8), px(2)));
        }
    });
    frame
}

/// A button is at least as large as a finger needs, unless it was given a size.
pub(super) fn size_buttons(form: Res<Form>, buttons: Query<&mut Node, Added<Look>>) {
    for mut node in buttons {
        if node.min_height == auto() && node.height == auto() {
            node.min_height = px(form.sizes().control);
        }
        // A least width would let words be squeezed, so only a wordless button has one.
        if node.min_width == auto() && node.width == auto() && node.flex_shrink == 0.0 {
            node.min_width = px(form.sizes().control);
        }
    }
}
