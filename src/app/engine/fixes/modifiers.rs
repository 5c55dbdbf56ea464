//! Bevy knows of Ctrl and Shift only by their presses and releases, and a system shortcut, such
//! as a screenshot on a Mac, swallows the release. Winit's own report sets that right.
//!
//! This can go when Bevy's `KeyboardInput` carries the modifiers.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

use crate::app::engine::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().init_resource::<ModifierKeys>();
    app.add_systems(Update, read_reports.in_set(Phase::Elapse));
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
}

#[derive(Resource, Default)]
pub struct ModifierKeys {
    held: Modifiers,
    /// This frame's reports, each with the number of its key events that came before it.
    reports: VecDeque<(usize, Modifiers)>,
    keys_read: usize,
    /// Reports know better than presses: a sticky key is still in force after its release.
    is_reported: bool,
}

impl ModifierKeys {
    /// Takes each of the frame's key events in turn, and gives what was held with it.
    /// A modifier's own event gives nothing.
    pub fn read(&mut self, input: &KeyboardInput) -> Option<Modifiers> {
        use KeyCode::*;
        while let Some((_, report)) =
            self.reports.pop_front_if(|(after, _)| *after <= self.keys_read)
        {
            self.held = report;
        }
        self.keys_read += 1;
        // A release may come with another label than its press did, so the place counts too.
        let modifier = match (&input.logical_key, input.key_code) {
            (Key::Shift, _) | (_, ShiftLeft | ShiftRight) => &mut self.held.shift,
            (Key::Control | Key::Super, _)
            | (_, ControlLeft | ControlRight | SuperLeft | SuperRight) => &mut self.held.command,
            (_, AltLeft) => &mut self.held.alt,
            _ => return Some(self.held),
        };
        if !self.is_reported {
            *modifier = input.state.is_pressed();
        }
        None
    }

    pub fn release_all(&mut self) {
        self.held = Modifiers::default();
    }
}

fn read_reports(mut events: MessageReader<RawWinitWindowEvent>, mut keys: ResMut<ModifierKeys>) {
    let held = keys.reports.back().map_or(keys.held, |(_, last)| *last);
    *keys = ModifierKeys { held, is_reported: keys.is_reported, ..default() };
    let mut key_events = 0;
    for raw in events.read() {
        match &raw.event {
            WindowEvent::KeyboardInput { is_synthetic: false, .. } => key_events += 1,
            WindowEvent::ModifiersChanged(report) => {
                let state = report.state();
                let command = state.control_key() || state.super_key();
                let held = Modifiers { shift: state.shift_key(), command, alt: state.alt_key() };
                keys.reports.push_back((key_events, held));
                keys.is_reported = true;
            }
            _ => {}
        }
    }
}
