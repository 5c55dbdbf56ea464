//! Keys, the mouse and fingers become events, in the order made.

pub mod bindings;
mod cursor;
mod double_click;
mod focus;
mod gliding;
mod keyboard;
mod picking;
pub mod prelude;
mod targets;

use bevy::input::{ButtonState, touch::TouchPhase};
use bevy::window::WindowEvent;

pub use self::bindings::{Bind, Binding, Chord, Precedence};
pub use self::focus::Scroll;
use self::keyboard::KeyPress;
use self::picking::{Finger, PointerAction, PointerEvent};
use super::engine::{environment::Activity, fixes::modifiers::ModifierKeys};
use crate::app::gameplay::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<bindings::Bindings>().add_observer(keyboard::obey_key);
    app.add_plugins((focus::plugin, picking::plugin, double_click::plugin, cursor::plugin));
    app.add_systems(
        Update,
        (read_window_events, picking::repeat_held_button, gliding::glide_on)
            .chain()
            .in_set(WindowInput)
            .in_set(Phase::Input),
    );
}

/// Whatever else is input comes after this.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct WindowInput;

/// `WindowEvent` is the one stream that keeps keys, buttons and touches in order.
fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut presence: ResMut<Presence>,
    mut modifiers: ResMut<ModifierKeys>,
    mut mouse: Local<Vec2>,
    mut commands: Commands,
) {
    for event in events.read() {
        let (finger, action, position) = match event {
            WindowEvent::KeyboardInput(input) => {
                if let Some(modifiers) = modifiers.read(input).filter(|_| input.state.is_pressed())
                {
                    commands.trigger(Activity::Key);
                    commands.trigger(KeyPress::new(input, modifiers));
                }
                continue;
            }
            WindowEvent::WindowFocused(change) => {
                presence.set_if_neq(Presence { has_focus: change.focused, ..*presence });
                if change.focused {
                    continue;
                }
                modifiers.release_all();
                (Finger::Mouse, PointerAction::LoseFocus, *mouse)
            }
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                (Finger::Mouse, PointerAction::Move, *mouse)
            }
            WindowEvent::MouseWheel(_) => (Finger::Mouse, PointerAction::Move, *mouse),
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
        match (action, finger) {
            (PointerAction::Press, Finger::Mouse) => commands.trigger(Activity::Click),
            (PointerAction::Press, Finger::Touch(_)) => commands.trigger(Activity::Tap),
            (PointerAction::Move, _) => commands.trigger(Activity::Motion),
            _ => {}
        }
        commands.trigger(PointerEvent { finger, action, position });
    }
}
