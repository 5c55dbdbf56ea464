//! The form that the window's size gives the interface, and the sizes that go with each.

use bevy::prelude::*;

use crate::settings::InterfaceSize;

/// The least room that every screen fits in, either way up.
const SMALLEST: Vec2 = Vec2::new(640.0, 360.0);
/// The size that the interface is drawn for. In a larger window it grows.
const NATURAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The least room for the wide form.
const ROOMY: Vec2 = Vec2::new(980.0, 560.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().insert_resource(SlideScale(1.0));
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Wide,
    /// Landscape, with little room.
    Short,
    /// Portrait.
    Narrow,
}

/// From 1 down: how much of its drawn size a slide has room for in the wide form. A slide is set
/// to fill the natural window, so a larger interface must leave its large type as it is.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct SlideScale(pub f32);

impl SlideScale {
    /// For so much room, in the interface's pixels.
    pub fn fitting(room: Vec2, form: Form) -> Self {
        let share = ((room / NATURAL).min_element() * 32.0).ceil() / 32.0;
        Self(if form == Form::Wide { share.min(1.0) } else { 1.0 })
    }
}

/// Lengths by their job, in the interface's pixels.
#[derive(Debug, Clone, Copy)]
pub struct Sizes {
    /// The least height and width of a button.
    pub control: f32,
    /// Between controls that belong together.
    pub gap: f32,
    /// Between groups.
    pub space: f32,
    /// Inside a panel.
    pub padding: f32,
    /// From the window's edge.
    pub margin: f32,
}

impl Form {
    /// The form and the scale for a window of this logical size.
    pub fn fitting(window: Vec2, size: InterfaceSize) -> (Self, f32) {
        let sides = Vec2::new(window.max_element(), window.min_element());
        let natural = (sides / NATURAL).min_element().max(1.0);
        let form = match window / natural {
            room if room.y > room.x => Self::Narrow,
            room if room.cmpge(ROOMY).all() => Self::Wide,
            _ => Self::Short,
        };
        let wish = match size {
            InterfaceSize::Small => 0.875,
            InterfaceSize::Normal => 1.0,
            InterfaceSize::Large => 1.125,
            InterfaceSize::Largest => 1.5,
        };
        // The size never changes the form, whose smaller type would undo it.
        let least = if form == Self::Wide { ROOMY } else { SMALLEST };
        let scale = (wish * natural).min((sides / least).min_element());
        // Each exact text size costs an atlas, so the scale goes in steps.
        (form, ((scale * 16.0).floor() / 16.0).max(0.25))
    }

    pub const fn sizes(self) -> Sizes {
        match self {
            Self::Wide => {
                Sizes { control: 44.0, gap: 8.0, space: 14.0, padding: 24.0, margin: 24.0 }
            }
            Self::Short => {
                Sizes { control: 36.0, gap: 6.0, space: 8.0, padding: 10.0, margin: 8.0 }
            }
            Self::Narrow => {
                Sizes { control: 42.0, gap: 6.0, space: 10.0, padding: 12.0, margin: 8.0 }
            }
        }
    }
}
