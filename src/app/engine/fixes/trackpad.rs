//! A trackpad scrolls in physical pixels, and `ScrollArea` takes them for the interface's own, so on
//! a dense screen the page outruns the fingers.
//!
//! This can go when `ScrollArea` applies its node's scale factor.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, scale_scrolling.in_set(PickingSystems::PostInput));
}

fn scale_scrolling(
    mut inputs: MessageMutator<PointerInput>,
    window: Single<&Window>,
    interface: Res<UiScale>,
) {
    let scale = window.scale_factor() * interface.0;
    for input in inputs.read() {
        if let PointerAction::Scroll { unit: MouseScrollUnit::Pixel, x, y, .. } = &mut input.action
        {
            *x /= scale;
            *y /= scale;
        }
    }
}
