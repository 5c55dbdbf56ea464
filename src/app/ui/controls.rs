//! What a control is, to the pointer, the keyboard and a screen reader alike.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::slider::Slider;
use crate::app::{preferences::Preferences, request::Request, validation::OnScreen};

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub enum Control {
    Button(Request),
    Slider(Slider),
}

/// A control's name, for those who cannot see it.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Label(pub String);

/// A node that a press does not go through.
#[derive(Component, Default)]
pub struct Solid;

#[derive(Component, Default, PartialEq)]
pub(super) struct Shown(pub bool);

#[derive(Component, Default, PartialEq)]
pub(super) struct Enabled(pub bool);

#[derive(Component, Default, PartialEq)]
pub struct Selected(pub bool);

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    controls: Query<'w, 's, (&'static Control, Option<&'static Enabled>)>,
    nodes: Query<'w, 's, (Option<&'static Shown>, Option<&'static ChildOf>)>,
    groups: Query<'w, 's, (Entity, &'static TabGroup)>,
    game: Res<'w, OnScreen>,
    preferences: Res<'w, Preferences>,
}

impl Controls<'_, '_> {
    pub fn get(&self, entity: Entity) -> Option<Control> {
        self.controls.get(entity).ok().map(|(control, _)| *control)
    }

    pub fn is_enabled(&self, entity: Entity) -> bool {
        !matches!(self.controls.get(entity), Ok((_, Some(Enabled(false)))))
    }

    /// Whether it is on show, and not under a page.
    pub fn is_reachable(&self, mut entity: Entity) -> bool {
        loop {
            match self.nodes.get(entity) {
                Err(_) | Ok((Some(Shown(false)), _)) => return false,
                Ok((_, Some(child_of))) => entity = child_of.parent(),
                Ok((_, None)) => {
                    return self.groups.iter().all(|(page, group)| !group.modal || page == entity);
                }
            }
        }
    }

    /// The request that puts `slider` at a fraction of its length.
    pub fn slide(&self, slider: Slider, fraction: f32) -> Request {
        slider.request_at(fraction, &self.game, &self.preferences)
    }
}
