//! Which screen and page are showing, and the form that the window's size gives them.

use bevy::{prelude::*, state::state::FreelyMutableState};

use super::{Phase, preferences::Preferences, request::Request};
use crate::settings::InterfaceSize;

/// The least room that every screen fits in, either way up.
const SMALLEST: Vec2 = Vec2::new(640.0, 360.0);
/// The size that the interface is drawn for. In a larger window it grows.
const NATURAL: Vec2 = Vec2::new(1280.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Page>().init_resource::<Form>();
    app.add_observer(show_page);
    app.add_systems(Update, fit_to_window.in_set(Phase::Derive));
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Game,
}

/// What lies over the screen, and blocks its keys.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    None,
    Help,
    Settings,
    Records,
    GoTo,
    More,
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

impl Form {
    fn of(room: Vec2) -> Self {
        match room {
            _ if room.y > room.x => Self::Narrow,
            _ if room.x >= 1180.0 && room.y >= 620.0 => Self::Wide,
            _ => Self::Short,
        }
    }

    /// The first in the wide form, and the second in the other two.
    pub fn pick<T>(self, wide: T, compact: T) -> T {
        if self == Self::Wide { wide } else { compact }
    }
}

/// Changes state at once and not at the next frame, because the very next input may be
/// meant for the new screen.
pub fn enter<S: FreelyMutableState>(commands: &mut Commands, state: S) {
    commands.queue(move |world: &mut World| {
        NextState::set_if_neq(&mut world.resource_mut::<NextState<S>>(), state);
        world.run_schedule(StateTransition);
    });
}

fn show_page(request: On<Request>, mut commands: Commands) {
    if let Request::Show(page) = *request {
        enter(&mut commands, page);
    }
}

fn fit_to_window(
    window: Single<&Window>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    mut ui_scale: ResMut<UiScale>,
    mut form: ResMut<Form>,
    mut commands: Commands,
) {
    // A minimised window has no size.
    if window.size().min_element() < 1.0 {
        return;
    }
    let scale = scale_for(window.size(), preferences.interface_size);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    if form.set_if_neq(Form::of(window.size() / scale)) {
        // Entering the present states again builds them anew, in the new form.
        commands.set_state(*screen.get());
        commands.set_state(*page.get());
        commands.run_schedule(StateTransition);
    }
}

fn scale_for(window: Vec2, size: InterfaceSize) -> f32 {
    let sides = Vec2::new(window.max_element(), window.min_element());
    let wish = match size {
        InterfaceSize::Small => 0.875,
        InterfaceSize::Normal => 1.0,
        InterfaceSize::Large => 1.25,
        InterfaceSize::Largest => 1.5,
    };
    let scale =
        (wish * (sides / NATURAL).min_element().max(1.0)).min((sides / SMALLEST).min_element());
    // Each exact text size costs an atlas, so the scale goes in steps.
    ((scale * 16.0).floor() / 16.0).max(0.25)
}
