//! Finds the control or the peg at a point of the window.

use bevy::ui::{CalculatedClip, UiStack};
use bevy::ui_widgets::{ScrollArea, Scrollbar};

use crate::app::board::{BoardPeg, Layout};
use crate::app::engine::window::to_world;
use crate::app::gameplay::prelude::*;
use crate::app::theme::controls::{AccessibleName, Controls};
use crate::app::theme::{form::FINGER, scrolling::scroll_by, slider::fraction_at};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Target {
    Peg(Peg),
    Button(Entity),
    Slider(Entity),
    Panel(Entity),
    Nothing,
}

impl Target {
    pub(super) fn entity(self) -> Option<Entity> {
        match self {
            Self::Button(entity) | Self::Slider(entity) | Self::Panel(entity) => Some(entity),
            Self::Peg(_) | Self::Nothing => None,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    page: Res<'w, State<Page>>,
    layout: Res<'w, Layout>,
    pegs: Query<'w, 's, (&'static BoardPeg, &'static Transform)>,
    stack: Res<'w, UiStack>,
    nodes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            &'static InheritedVisibility,
        ),
        Or<(With<BlocksPointer>, With<Scrollbar>)>,
    >,
    controls: Controls<'w, 's>,
    names: Query<'w, 's, &'static AccessibleName>,
    is_control: Query<'w, 's, (), With<Control>>,
    environment: Res<'w, Environment>,
    parents: Query<'w, 's, &'static ChildOf>,
    areas: Query<'w, 's, (&'static ComputedNode, &'static mut ScrollPosition), With<ScrollArea>>,
}

impl Targets<'_, '_> {
    pub(super) fn in_world(&self, position: Vec2) -> Vec2 {
        to_world(&self.window, position)
    }

    pub(super) fn target_at(&self, position: Vec2) -> Target {
        // On a touch screen, a control that is drawn smaller than a finger reaches further.
        let mut topmost = self.topmost_at(position, 0.0);
        if self.environment.uses_touch && !topmost.is_some_and(|it| self.is_control.contains(it)) {
            topmost = self.topmost_at(position, FINGER);
        }
        let Some(entity) = topmost else {
            let is_open =
                *self.page == Page::None && self.layout.stage.contains(self.in_world(position));
            return self.peg_at(position).filter(|_| is_open).map_or(Target::Nothing, Target::Peg);
        };
        match self.controls.usable(entity) {
            Some(Control::Button(_)) => Target::Button(entity),
            Some(Control::Slider(_)) => Target::Slider(entity),
            None => Target::Panel(entity),
        }
    }

    pub(super) fn name(&self, target: Target) -> Option<&Phrase> {
        Some(&self.names.get(target.entity()?).ok()?.0)
    }

    /// Each control counts as at least so wide and so high, in logical pixels.
    fn topmost_at(&self, position: Vec2, least_side: f32) -> Option<Entity> {
        let scale = self.window.scale_factor();
        let (point, least) = (position * scale, Vec2::splat(least_side * scale));
        self.stack.uinodes.iter().rev().copied().find(|&entity| {
            self.nodes.get(entity).is_ok_and(|(node, transform, clip, is_visible)| {
                let is_near = self.is_control.contains(entity)
                    && !node.is_empty()
                    && Rect::from_center_size(transform.translation, node.size.max(least))
                        .contains(point);
                is_visible.get()
                    && (is_near || node.contains_point(*transform, point))
                    && clip.is_none_or(|clip| clip.clip.contains(point))
            })
        })
    }

    /// For a plate in hand, a peg's column is as tall as the window.
    pub(super) fn peg_at(&self, position: Vec2) -> Option<Peg> {
        let columns =
            Rect::new(self.layout.stage.min.x, 0.0, self.layout.stage.max.x, self.window.height());
        let distance = |transform: &Transform| (transform.translation.x - position.x).abs();
        let (peg, _) = self.pegs.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        columns.contains(position).then_some(peg.0)
    }

    pub(super) fn plate_at(&self, board: Board, position: Vec2) -> Option<Plate> {
        self.layout.plate_at(board, self.in_world(position))
    }

    /// What the control sends when it is used at `position`.
    pub(super) fn signal(&self, entity: Entity, position: Vec2) -> Option<Signal> {
        let (node, transform, ..) = self.nodes.get(entity).ok()?;
        let offset = position.x * self.window.scale_factor() - transform.translation.x;
        Some(match self.controls.usable(entity)? {
            Control::Button(signal) => signal.clone(),
            Control::Slider(slider) => slider.slide(fraction_at(node, offset)),
        })
    }

    /// Drags whatever scrolls around `entity`, if anything does, and gives how much further it can go.
    pub(super) fn scroll(&mut self, entity: Entity, distance: f32) -> Option<f32> {
        let area = [entity]
            .into_iter()
            .chain(self.parents.iter_ancestors(entity))
            .find(|&area| self.areas.contains(area))?;
        let (node, mut position) = self.areas.get_mut(area).ok()?;
        scroll_by(
            node,
            &mut position,
            distance * self.window.scale_factor() * node.inverse_scale_factor(),
        )
    }
}
