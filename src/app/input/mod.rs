//! Gestures become requests, in the order made. Nothing here reads the board.

mod focus;
mod keyboard;
mod picking;
mod targets;

use bevy::{
    input::{ButtonState, keyboard::KeyboardInput, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

pub use picking::Aim;

use super::{Phase, validation::WindowHasFocus};
use keyboard::{KeyPress, Modifiers};
use picking::{Finger, PointerAction, PointerEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus::plugin, keyboard::plugin, picking::plugin));
    app.add_systems(Update, read_window_events.in_set(Phase::Input));
}

/// `WindowEvent` is the one stream that keeps keys, buttons and touches in order.
fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut has_focus: ResMut<WindowHasFocus>,
    mut modifiers: Local<Modifiers>,
    mut mouse: Local<Vec2>,
    mut commands: Commands,
) {
    for event in events.read() {
        let (finger, action, position) = match event {
            WindowEvent::KeyboardInput(input) => {
                read_key(input, &mut modifiers, &mut commands);
                continue;
            }
            WindowEvent::WindowFocused(change) => {
                has_focus.set_if_neq(WindowHasFocus(change.focused));
                if change.focused {
                    continue;
                }
                *modifiers = default();
                (Finger::Mouse, PointerAction::LoseFocus, *mouse)
            }
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                (Finger::Mouse, PointerAction::Move, *mouse)
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                match input.state {
                    ButtonState::Pressed => (Finger::Mouse, PointerAction::Press, *mouse),
                    ButtonState::Released => (Finger::Mouse, PointerAction::Release, *mouse),
                }
            }
            WindowEvent::TouchInput(touch) => {
                let action = match touch.phase {
                    TouchPhase::Started => PointerAction::Press,
                    TouchPhase::Moved => PointerAction::Move,
                    TouchPhase::Ended => PointerAction::Release,
                    TouchPhase::Canceled => PointerAction::Cancel,
                };
                (Finger::Touch(touch.id), action, touch.position)
            }
            _ => continue,
        };
        commands.trigger(PointerEvent { finger, action, position });
    }
}

fn read_key(input: &KeyboardInput, modifiers: &mut Modifiers, commands: &mut Commands) {
    let is_down = input.state.is_pressed();
    if !modifiers.note(input, is_down) && is_down {
        commands.trigger(KeyPress {
            place: input.key_code,
            label: input.logical_key.clone(),
            modifiers: *modifiers,
            is_repeat: input.repeat,
        });
    }
}
