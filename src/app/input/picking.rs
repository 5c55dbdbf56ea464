//! Follows each press of the mouse or a finger until it ends.
//!
//! Bevy's picking gives hover and the wheel. It cannot give presses: it looks under each
//! pointer once a frame, so it loses a tap that begins and ends within one.

use bevy::{input_focus::InputFocus, prelude::*, ui::Pressed};

use super::targets::{Target, Targets};
use crate::{
    app::request::{Gesture, Request},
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

fn pick(
    event: On<PointerEvent>,
    mut targets: Targets,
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
    aim.point = is_present.then(|| targets.in_world(position));
    aim.peg = targets.peg_at(position).filter(|_| is_present);

    let request = match action {
        PointerAction::Move => {
            press.as_mut().and_then(|press| drag(press, position, &mut targets, &mut commands))
        }
        PointerAction::Press => {
            // Left on a control, the focus would change what Space does.
            focus.clear();
            let target = targets.target_at(position);
            let begun = Press { finger, target, began: position, last: position, dragged: false };
            if let Some(unreleased) = press.replace(begun) {
                show_pressed(unreleased.target, false, &mut commands);
            }
            show_pressed(target, true, &mut commands);
            match target {
                Target::Peg(peg) => Some(Gesture::Press(peg).into()),
                Target::Slider(entity, slider) => targets.slide(entity, slider, position),
                _ => None,
            }
        }
        PointerAction::Release => press.take().and_then(|press| {
            show_pressed(press.target, false, &mut commands);
            release(&press, position, &targets)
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
    targets: &mut Targets,
    commands: &mut Commands,
) -> Option<Request> {
    let rise = std::mem::replace(&mut press.last, position).y - position.y;
    press.dragged |= press.began.distance(position) > CLICK_SLOP;
    match press.target {
        Target::Slider(entity, slider) => return targets.slide(entity, slider, position),
        Target::Button(entity, _) | Target::Panel(entity)
            if press.dragged && targets.scroll(entity, rise) =>
        {
            show_pressed(press.target, false, commands);
            press.target = Target::Panel(entity);
        }
        _ => {}
    }
    None
}

fn release(press: &Press, position: Vec2, targets: &Targets) -> Option<Request> {
    match press.target {
        Target::Peg(_) => {
            let dragged = press.dragged || press.began.distance(position) > CLICK_SLOP;
            Some(Gesture::Release { over: targets.peg_at(position), dragged }.into())
        }
        Target::Button(_, request) => {
            (targets.target_at(position) == press.target).then_some(request)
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
