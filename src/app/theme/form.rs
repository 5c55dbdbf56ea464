//! The form that the window's size gives the interface, and the sizes that go with each.

use crate::app::engine::prelude::*;
use crate::settings::InterfaceSize;

/// The least room that every screen fits in, either way up.
const SMALLEST: Vec2 = Vec2::new(640.0, 360.0);
/// The size that the interface is drawn for. In a larger window it grows.
const NATURAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The least room for the wide form.
const ROOMY: Vec2 = Vec2::new(980.0, 560.0);
/// The least side of something to be tapped.
pub const FINGER: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().insert_resource(SlideScale(1.0)).insert_resource(TypeGrowth(1.0));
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
        // A slide needs the natural window's height, but only a projector's width.
        let share = ((room / NATURAL.with_x(1024.0)).min_element() * 32.0).ceil() / 32.0;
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

/// From 1 up: the part of the chosen interface size that the window has no room for. Type alone
/// grows by this much, and the board gives way.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct TypeGrowth(pub f32);

/// How the interface suits a window.
pub struct Fit {
    pub form: Form,
    pub scale: f32,
    pub type_growth: TypeGrowth,
}

impl Fit {
    /// For a window of this logical size.
    pub fn new(window: Vec2, size: InterfaceSize) -> Self {
        let sides = Vec2::new(window.max_element(), window.min_element());
        let natural = (sides / NATURAL).min_element().max(1.0);
        let form = match window / natural {
            room if room.y > room.x => Form::Narrow,
            room if room.cmpge(ROOMY).all() => Form::Wide,
            _ => Form::Short,
        };
        let wish = match size {
            InterfaceSize::Small => 0.875,
            InterfaceSize::Normal => 1.0,
            InterfaceSize::Large => 1.125,
            InterfaceSize::Largest => 1.5,
        };
        // The size never changes the form, whose smaller type would undo it.
        let least = if form == Form::Wide { ROOMY } else { SMALLEST };
        let most = (sides / least).min_element();
        // Each exact text size costs an atlas, so the scale goes in steps.
        let stepped = |scale: f32| ((scale * 16.0).floor() / 16.0).max(0.25);
        let scale = stepped((wish * natural).min(most));
        let wished = stepped(wish * natural.min(most));
        Self { form, scale, type_growth: TypeGrowth((wished / scale).max(1.0)) }
    }
}

impl Form {
    /// Whichever of the three is for this form.
    pub fn pick<T>(self, wide: T, short: T, narrow: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Short => short,
            Self::Narrow => narrow,
        }
    }

    pub fn sizes(self) -> Sizes {
        self.pick(
            Sizes { control: FINGER, gap: 8.0, space: 14.0, padding: 24.0, margin: 24.0 },
            Sizes { control: FINGER, gap: 6.0, space: 8.0, padding: 10.0, margin: 8.0 },
            Sizes { control: FINGER, gap: 6.0, space: 10.0, padding: 12.0, margin: 8.0 },
        )
    }
}
