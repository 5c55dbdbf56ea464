//! A sleeping Bevy app cannot be told when to wake without drawing again at once, as any change
//! to `WinitSettings` asks for a frame. Nor does a screen reader's request wake it. So a thread
//! watches for both.
//!
//! This can go when `RequestRedraw` takes a delay, and AccessKit's handlers wake the event loop.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::app::engine::wake::Alarm;

const SCREEN_READER_POLL: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_alarm);
}

fn start_alarm(
    proxy: Res<EventLoopProxyWrapper>,
    screen_reader: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut commands: Commands,
) {
    let (proxy, screen_reader) = ((**proxy).clone(), screen_reader.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (sender, deadlines) = mpsc::channel::<Option<Instant>>();
    commands.insert_resource(Alarm(Box::new(move |delay| {
        let _ = sender.send(delay.map(|delay| Instant::now() + delay));
    })));

    thread::spawn(move || {
        let mut deadline: Option<Instant> = None;
        let mut was_listening = false;
        loop {
            let wait =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            match deadlines.recv_timeout(wait.min(SCREEN_READER_POLL)) {
                Ok(newer) => deadline = newer,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let is_due = deadline.take_if(|at| *at <= Instant::now()).is_some();
            let began_listening =
                screen_reader.get() && !std::mem::replace(&mut was_listening, true);
            let has_request =
                queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if is_due || began_listening || has_request {
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}
