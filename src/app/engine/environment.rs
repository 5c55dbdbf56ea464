//! What the player's machine is like. The platform fills it in, and keeps it true.

use bevy::{platform::collections::HashSet, prelude::*, window::WindowTheme};

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Environment {
    /// The system's theme, where the platform reports one.
    pub theme: Option<WindowTheme>,
    pub reduced_motion: bool,
    /// Language tags, the most wanted first.
    pub languages: Vec<String>,
    pub can_fill_screen: bool,
    /// What notches and rounded corners take from each edge, in logical pixels.
    pub unsafe_edges: BorderRect,
    /// Whether the latest press was a finger's or, before any, whether one is likely.
    pub uses_touch: bool,
    /// Whether a key has been pressed.
    pub uses_keyboard: bool,
    /// Whether shortcuts are made with Cmd, as on Apple's keyboards, rather than Ctrl.
    pub has_cmd_key: bool,
    /// Whether a browser has fetched a newer release than the one that is running.
    pub has_new_release: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            theme: None,
            reduced_motion: false,
            languages: Vec::new(),
            can_fill_screen: true,
            unsafe_edges: BorderRect::ZERO,
            uses_touch: false,
            uses_keyboard: false,
            has_cmd_key: false,
            has_new_release: false,
        }
    }
}

/// The player has done something, whatever it turns out to mean. It comes before that meaning.
#[derive(Event, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Key,
    Click,
    Tap,
    Motion,
}

pub(super) fn note_device(activity: On<Activity>, environment: ResMut<Environment>) {
    match *activity {
        Activity::Key => environment.map_unchanged(|it| &mut it.uses_keyboard).set_if_neq(true),
        Activity::Click | Activity::Tap => environment
            .map_unchanged(|it| &mut it.uses_touch)
            .set_if_neq(*activity == Activity::Tap),
        Activity::Motion => false,
    };
}

/// The fonts of `assets/fonts` that are in use. It also changes when a browser has fetched one.
#[derive(Resource, Default)]
pub struct LoadedFonts(pub HashSet<&'static str>);
