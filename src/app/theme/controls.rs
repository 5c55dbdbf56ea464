//! What a control is, to the pointer, the keyboard and a screen reader alike.

use accesskit::Role;
use bevy::input_focus::tab_navigation::{TabGroup, TabIndex};
use bevy::ui::{Checkable, Checked, InteractionDisabled};
use bevy::{a11y::AccessibilityNode, picking::hover::Hovered};

use super::live::{Flag, Live, Source, live};
use super::text::Words;
use crate::app::engine::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // With a node for every container, a screen reader's tree keeps the order of the screen.
    app.register_required_components_with::<Node, AccessibilityNode>(|| {
        role(Role::GenericContainer)
    });
}

/// What using this entity does.
#[derive(Component, Clone)]
pub enum Control {
    Button(Signal),
    Slider(Slider),
}

/// The events that a slider sends.
#[derive(Clone)]
pub struct Slider {
    slide: Arc<dyn Fn(f32) -> Signal + Send + Sync>,
    pub down: Signal,
    pub up: Signal,
}

impl Slider {
    /// `slide` takes a fraction of the length. The other two are for the arrow keys.
    pub fn new<E: Into<Signal>>(
        slide: impl Fn(f32) -> E + Send + Sync + 'static,
        down: impl Into<Signal>,
        up: impl Into<Signal>,
    ) -> Self {
        Self {
            slide: Arc::new(move |fraction| slide(fraction).into()),
            down: down.into(),
            up: up.into(),
        }
    }

    pub fn slide(&self, fraction: f32) -> Signal {
        (self.slide)(fraction.clamp(0.0, 1.0))
    }
}

/// A button that acts as it goes down, and again and again while it is held.
#[derive(Component)]
pub struct Repeats;

/// A node that a press does not go through.
#[derive(Component, Default)]
pub struct BlocksPointer;

#[derive(Component, PartialEq)]
pub struct Displayed(bool);

/// A name, for those who cannot see the node. It becomes its `AccessibleLabel`.
#[derive(Component, PartialEq)]
pub struct AccessibleName(pub Phrase);

pub fn role(role: Role) -> AccessibilityNode {
    accesskit::Node::new(role).into()
}

/// What every control that the player can see has.
pub fn control(control: Control, kind: Role) -> impl Bundle {
    (
        control,
        role(kind),
        BlocksPointer,
        Hovered::default(),
        TabIndex(0),
        Outline::new(px(2), px(1), Color::NONE),
    )
}

pub fn accessible_name<I>(name: impl Source<Phrase, I>) -> Live<AccessibleName> {
    live(name).map(AccessibleName)
}

/// A named part of the screen.
pub fn group<I>(name: impl Source<Phrase, I>) -> (Live<AccessibleName>, AccessibilityNode) {
    (accessible_name(name), role(Role::Group))
}

pub fn shown_if<I>(condition: impl Source<bool, I>) -> Live<Displayed> {
    live(condition).map(Displayed)
}

pub fn enabled_if<I>(condition: impl Source<bool, I>) -> Live<Flag<InteractionDisabled>> {
    live(condition).map(|is_enabled| Flag::from(!is_enabled))
}

pub fn checked_if<I>(condition: impl Source<bool, I>) -> (Checkable, Live<Flag<Checked>>) {
    (Checkable, live(condition).map(Flag::from))
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    controls: Query<'w, 's, &'static Control, Without<InteractionDisabled>>,
    nodes: Query<'w, 's, (Option<&'static Displayed>, Option<&'static ChildOf>)>,
    groups: Query<'w, 's, (Entity, &'static TabGroup)>,
}

impl Controls<'_, '_> {
    /// The control, if it can be used now.
    pub fn usable(&self, entity: Entity) -> Option<&Control> {
        self.controls.get(entity).ok().filter(|_| self.is_reachable(entity))
    }

    /// Whether it is on show, and not under a page.
    pub fn is_reachable(&self, mut entity: Entity) -> bool {
        loop {
            match self.nodes.get(entity) {
                Err(_) | Ok((Some(Displayed(false)), _)) => return false,
                Ok((_, Some(child_of))) => entity = child_of.parent(),
                Ok((_, None)) => {
                    return self.groups.iter().all(|(page, group)| !group.modal || page == entity);
                }
            }
        }
    }
}

pub(super) fn hide_and_show(nodes: Query<(&Displayed, &mut Node), Changed<Displayed>>) {
    for (shown, mut node) in nodes {
        node.display = if shown.0 { Display::Flex } else { Display::None };
    }
}

pub(super) fn write_names(
    words: Res<Words>,
    names: Query<(Entity, Ref<AccessibleName>)>,
    mut commands: Commands,
) {
    for (entity, name) in names.iter().filter(|(_, name)| name.is_changed() || words.is_changed()) {
        commands.entity(entity).insert(AccessibleLabel(words.say(&name.0)));
    }
}
