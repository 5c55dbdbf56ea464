//! Picking: follows each press of the mouse or a finger until it ends.
//!
//! Bevy's picking gives hover, the wheel and the scrollbars. It cannot give presses: it looks under
//! each pointer once a frame, so it loses a tap that begins and ends within one.

use std::mem;

use bevy::ui::Pressed;

use super::targets::{Target, Targets};
use super::{double_click::UnderPointer, gliding::Glide};
use crate::app::gameplay::prelude::*;
use crate::app::{gameplay::Aim, theme::controls::Repeats};

/// A press that travels no further than this, in logical pixels, is a click.
const CLICK_SLOP: f32 = 10.0;
/// A button that repeats waits this long for its first repeat, and then this long for each.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>().init_resource::<Glide>().add_observer(pick);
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

#[derive(Resource, Default)]
struct Presses {
    first: Option<Press>,
    /// A finger that came down beside the first. If either then travels it is a pinch, and if
    /// neither does it is the other thumb's tap, which takes its turn after the first.
    second: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    finger: Finger,
    target: Target,
    began: Vec2,
    last: Vec2,
    dragged: bool,
    /// A finger drops a held plate only as it lifts, since it may yet become half of a pinch.
    is_deferred: bool,
    repeats_at: Option<Duration>,
}

impl Press {
    /// Says whether it has only now gone too far to be a click.
    fn travel(&mut self, position: Vec2) -> bool {
        self.last = position;
        self.began.distance(position) > CLICK_SLOP && !mem::replace(&mut self.dragged, true)
    }
}

#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    presses: ResMut<'w, Presses>,
    glide: ResMut<'w, Glide>,
    targets: Targets<'w, 's>,
    game: Res<'w, CurrentGame>,
    under_pointer: ResMut<'w, UnderPointer>,
    time: Res<'w, Time<Real>>,
    repeating: Query<'w, 's, (), With<Repeats>>,
    focus: ResMut<'w, InputFocus>,
    commands: Commands<'w, 's>,
}

fn pick(event: On<PointerEvent>, mut picker: Picker, mut aim: ResMut<Aim>) {
    let PointerEvent { finger, action, position } = *event;
    if action != PointerAction::LoseFocus
        && picker.presses.first.is_some_and(|first| first.finger != finger)
    {
        return picker.follow_second(*event);
    }
    let is_present =
        finger == Finger::Mouse || matches!(action, PointerAction::Press | PointerAction::Move);
    aim.bypass_change_detection().point = is_present.then(|| picker.targets.in_world(position));
    aim.bypass_change_detection().plate = picker.targets.plate_at(picker.game.board(), position);
    aim.map_unchanged(|aim| &mut aim.peg)
        .set_if_neq(picker.targets.peg_at(position).filter(|_| is_present));
    if action == PointerAction::Move {
        picker.under_pointer.follow(position, &picker.targets);
    }
    match action {
        PointerAction::Press => picker.press(finger, position),
        PointerAction::Move => picker.drag(position),
        PointerAction::Release => picker.release(position),
        PointerAction::Cancel | PointerAction::LoseFocus => picker.cancel(),
    }
}

pub(super) fn repeat_held_button(mut picker: Picker, mut wake: ResMut<Wake>) {
    let now = picker.time.elapsed();
    let Some(press @ Press { target: Target::Button(button), repeats_at: Some(due), .. }) =
        picker.presses.first
    else {
        return;
    };
    if now >= due {
        picker.presses.first = Some(Press { repeats_at: Some(now + REPEAT_INTERVAL), ..press });
        if picker.targets.target_at(press.last) == press.target {
            picker.send(button, press.last);
        }
    }
    wake.after(due.checked_sub(now).unwrap_or(REPEAT_INTERVAL));
}

impl Picker<'_, '_> {
    fn begun(&self, finger: Finger, position: Vec2) -> Press {
        let target = self.targets.target_at(position);
        Press {
            finger,
            target,
            began: position,
            last: position,
            dragged: false,
            is_deferred: false,
            repeats_at: None,
        }
    }

    fn press(&mut self, finger: Finger, position: Vec2) {
        // Left on a control, the focus would change what Space does.
        self.focus.clear();
        self.end_first();
        let mut press = self.begun(finger, position);
        // A finger that catches a gliding list does not press what happens to be passing.
        if self.glide.stop()
            && let Some(node) = press.target.entity()
            && self.targets.scroll(node, 0.0).is_some()
        {
            press.target = Target::Panel(node);
        } else if !self.under_pointer.admits_press(position, &self.targets, self.time.elapsed()) {
            return;
        }
        match press.target {
            Target::Peg(peg)
                if finger != Finger::Mouse
                    && self.game.hand().held().is_some_and(|(_, from)| from != peg) =>
            {
                press.is_deferred = true;
            }
            Target::Peg(peg) => self.commands.trigger(Gesture::Press(peg)),
            Target::Slider(slider) => self.send(slider, position),
            Target::Button(button) if self.repeating.contains(button) => {
                press.repeats_at = Some(self.time.elapsed() + REPEAT_DELAY);
                self.send(button, position);
            }
            _ => {}
        }
        if let Target::Button(control) | Target::Slider(control) = press.target {
            self.commands.entity(control).try_insert(Pressed);
        }
        self.presses.first = Some(press);
    }

    fn drag(&mut self, position: Vec2) {
        let Some(press) = &mut self.presses.first else { return };
        let rise = press.last.y - position.y;
        let (sets_off, press) = (press.travel(position), *press);
        match press.target {
            _ if sets_off && self.presses.second.is_some() => self.cancel(),
            Target::Slider(slider) => self.send(slider, position),
            Target::Button(node) | Target::Panel(node)
                if press.dragged && self.targets.scroll(node, rise).is_some() =>
            {
                self.glide.follow(rise, self.time.elapsed());
                self.end_first();
                self.presses.first = Some(Press { target: Target::Panel(node), ..press });
            }
            _ => {}
        }
    }

    fn release(&mut self, position: Vec2) {
        let Some(mut press) = self.end_first() else { return };
        press.travel(position);
        let over = self.targets.peg_at(position);
        match (press.target, over) {
            (Target::Peg(_), Some(peg)) if press.is_deferred => {
                self.commands.trigger(Gesture::Press(peg))
            }
            (Target::Peg(_), _) => {
                self.commands.trigger(Gesture::Release { over, dragged: press.dragged })
            }
            (Target::Button(button), _)
                if press.repeats_at.is_none()
                    && self.targets.target_at(position) == press.target =>
            {
                self.send(button, position);
            }
            (Target::Panel(node), _) if press.finger != Finger::Mouse => {
                self.glide.let_go(node, self.time.elapsed())
            }
            _ => {}
        }
        // Beside a drag, another finger was only a resting hand.
        if let Some(Press { finger, began: position, .. }) =
            self.presses.second.take().filter(|_| !press.dragged)
        {
            self.commands.trigger(PointerEvent { finger, action: PointerAction::Press, position });
        }
    }

    fn cancel(&mut self) {
        self.end_first();
        self.presses.second = None;
        self.commands.trigger(Gesture::Cancel);
    }

    fn follow_second(&mut self, event: PointerEvent) {
        let PointerEvent { finger, action, position } = event;
        let Some(first) = self.presses.first else { return };
        match (action, self.presses.second.as_mut().filter(|second| second.finger == finger)) {
            (PointerAction::Press, _) if finger != Finger::Mouse => {
                self.presses.second = Some(self.begun(finger, position))
            }
            (PointerAction::Move, Some(second)) if second.began.distance(position) > CLICK_SLOP => {
                self.cancel()
            }
            (PointerAction::Release, Some(_)) if !first.dragged => {
                // The first thumb's tap is over, though it has not lifted.
                self.release(first.last);
                self.commands.trigger(event);
            }
            (PointerAction::Release | PointerAction::Cancel, Some(_)) => self.presses.second = None,
            _ => {}
        }
    }

    fn end_first(&mut self) -> Option<Press> {
        let press = self.presses.first.take()?;
        if let Target::Button(control) | Target::Slider(control) = press.target
            && let Ok(mut control) = self.commands.get_entity(control)
        {
            control.try_remove::<Pressed>();
        }
        Some(press)
    }

    fn send(&mut self, control: Entity, position: Vec2) {
        if let Some(signal) = self.targets.signal(control, position) {
            self.commands.queue(signal);
        }
    }
}
