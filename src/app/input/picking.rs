//! Finds the control or peg under each press, and follows that press until it ends.
//!
//! Bevy's picking gives hover and the wheel. It cannot give presses: it looks under each
//! pointer once a frame, so it loses a tap that begins and ends within one.

use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocus,
    prelude::*,
    ui::{CalculatedClip, Pressed, UiStack},
    ui_widgets::ScrollArea,
};

use crate::{
    app::{
        board::{BoardPeg, Layout},
        request::{Gesture, Request},
        screen::Page,
        ui::{Control, Controls, Slider, Solid, scroll_by},
        window::to_world,
    },
    puzzle::Peg,
};

/// A press that travels no further than this, in logical pixels, is a click.
const CLICK_SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    app.add_observer(pick);
}

#[derive(Event, Debug, Clone, Copy)]
pub(super) struct PointerEvent {
    pub(super) finger: Finger,
    pub(super) action: PointerAction,
    /// In the window's logical pixels.
    pub(super) position: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finger {
    Mouse,
    Touch(u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PointerAction {
    Press,
    Move,
    Release,
    Cancel,
    LoseFocus,
}

/// Where the pointer is. Between touches it is nowhere.
#[derive(Resource, Debug, Default)]
pub struct Aim {
    /// In the world.
    pub point: Option<Vec2>,
    /// The column that it is in.
    pub peg: Option<Peg>,
}

/// The one press in progress. Any other finger is ignored until it ends.
struct Press {
    finger: Finger,
    target: Target,
    began: Vec2,
    last: Vec2,
    dragged: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Target {
    Peg(Peg),
    Button(Entity, Request),
    Slider(Entity, Slider),
    Panel(Entity),
    Nothing,
}

#[derive(SystemParam)]
struct Scene<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    page: Res<'w, State<Page>>,
    layout: Res<'w, Layout>,
    pegs: Query<'w, 's, (&'static BoardPeg, &'static Transform)>,
    stack: Res<'w, UiStack>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
        With<Solid>,
    >,
    controls: Controls<'w, 's>,
    parents: Query<'w, 's, &'static ChildOf>,
    areas: Query<'w, 's, (&'static ComputedNode, &'static mut ScrollPosition), With<ScrollArea>>,
}

impl Scene<'_, '_> {
    fn target_at(&self, position: Vec2) -> Target {
        let point = position * self.window.scale_factor();
        let topmost = self.stack.uinodes.iter().rev().copied().find(|&entity| {
            self.nodes.get(entity).is_ok_and(|(node, transform, clip)| {
                node.contains_point(*transform, point)
                    && clip.is_none_or(|clip| clip.clip.contains(point))
            })
        });
        let Some(entity) = topmost else {
            let is_open = *self.page.get() == Page::None
                && self.layout.stage.contains(to_world(&self.window, position));
            return self.peg_at(position).filter(|_| is_open).map_or(Target::Nothing, Target::Peg);
        };
        match self
            .controls
            .get(entity)
            .filter(|_| self.controls.is_enabled(entity) && self.controls.is_reachable(entity))
        {
            Some(Control::Button(request)) => Target::Button(entity, request),
            Some(Control::Slider(slider)) => Target::Slider(entity, slider),
            None => Target::Panel(entity),
        }
    }

    /// For a plate in hand, a peg's column is as tall as the window.
    fn peg_at(&self, position: Vec2) -> Option<Peg> {
        let columns =
            Rect::new(self.layout.stage.min.x, 0.0, self.layout.stage.max.x, self.window.height());
        let distance = |transform: &Transform| (transform.translation.x - position.x).abs();
        let (peg, _) = self.pegs.iter().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
        columns.contains(position).then_some(peg.0)
    }

    fn slide(&self, entity: Entity, slider: Slider, position: Vec2) -> Option<Request> {
        let (node, transform, _) = self.nodes.get(entity).ok()?;
        let offset = position.x * self.window.scale_factor() - transform.translation.x;
        Some(self.controls.slide(slider, Slider::fraction_at(node, offset)))
    }

    /// Drags whatever scrolls around `entity`, and says whether anything does.
    fn scroll(&mut self, entity: Entity, distance: f32) -> bool {
        let area = [entity]
            .into_iter()
            .chain(self.parents.iter_ancestors(entity))
            .find(|&area| self.areas.contains(area));
        let Some((node, mut position)) = area.and_then(|area| self.areas.get_mut(area).ok()) else {
            return false;
        };
        scroll_by(
            node,
            &mut position,
            distance * self.window.scale_factor() * node.inverse_scale_factor(),
        )
    }
}

fn pick(
    event: On<PointerEvent>,
    mut scene: Scene,
    mut press: Local<Option<Press>>,
    mut aim: ResMut<Aim>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let PointerEvent { finger, action, position } = *event;
    if action != PointerAction::LoseFocus
        && press.as_ref().is_some_and(|press| press.finger != finger)
    {
        return;
    }
    let is_present =
        finger == Finger::Mouse || matches!(action, PointerAction::Press | PointerAction::Move);
    aim.point = is_present.then(|| to_world(&scene.window, position));
    aim.peg = scene.peg_at(position).filter(|_| is_present);

    let request = match action {
        PointerAction::Move => {
            press.as_mut().and_then(|press| drag(press, position, &mut scene, &mut commands))
        }
        PointerAction::Press => {
            // The pointer never leaves the focus on a control, or a click would change what Space does.
            focus.clear();
            let target = scene.target_at(position);
            if let Some(unreleased) = press.replace(Press {
                finger,
                target,
                began: position,
                last: position,
                dragged: false,
            }) {
                show_pressed(unreleased.target, false, &mut commands);
            }
            show_pressed(target, true, &mut commands);
            match target {
                Target::Peg(peg) => Some(Gesture::Press(peg).into()),
                Target::Slider(entity, slider) => scene.slide(entity, slider, position),
                _ => None,
            }
        }
        PointerAction::Release => press.take().and_then(|press| {
            show_pressed(press.target, false, &mut commands);
            release(&press, position, &scene)
        }),
        PointerAction::Cancel | PointerAction::LoseFocus => {
            if let Some(press) = press.take() {
                show_pressed(press.target, false, &mut commands);
            }
            Some(Gesture::Cancel.into())
        }
    };
    if let Some(request) = request {
        commands.trigger(request);
    }
}

fn drag(
    press: &mut Press,
    position: Vec2,
    scene: &mut Scene,
    commands: &mut Commands,
) -> Option<Request> {
    let rise = std::mem::replace(&mut press.last, position).y - position.y;
    press.dragged |= press.began.distance(position) > CLICK_SLOP;
    match press.target {
        Target::Slider(entity, slider) => return scene.slide(entity, slider, position),
        Target::Button(entity, _) | Target::Panel(entity)
            if press.dragged && scene.scroll(entity, rise) =>
        {
            show_pressed(press.target, false, commands);
            press.target = Target::Panel(entity);
        }
        _ => {}
    }
    None
}

fn release(press: &Press, position: Vec2, scene: &Scene) -> Option<Request> {
    match press.target {
        Target::Peg(_) => {
            let dragged = press.dragged || press.began.distance(position) > CLICK_SLOP;
            Some(Gesture::Release { over: scene.peg_at(position), dragged }.into())
        }
        Target::Button(_, request) => {
            (scene.target_at(position) == press.target).then_some(request)
        }
        _ => None,
    }
}

fn show_pressed(target: Target, is_pressed: bool, commands: &mut Commands) {
    if let Target::Button(entity, _) | Target::Slider(entity, _) = target
        && let Ok(mut control) = commands.get_entity(entity)
    {
        if is_pressed {
            control.try_insert(Pressed)
        } else {
            control.try_remove::<Pressed>()
        };
    }
}
