//! Which screen and page are showing.

use bevy::state::state::FreelyMutableState;
use serde::{Deserialize, Serialize};

use super::hand::Gesture;
use crate::app::theme::prelude::*;
use crate::app::theme::rebuild::rebuild_now;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Page>().add_observer(show_page);
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Screen {
    #[default]
    Menu,
    Levels,
    Progress,
    Editor,
    Game,
}

/// What lies over the screen, and blocks its keys.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Page {
    #[default]
    None,
    Help,
    Settings,
    Language,
    Games,
    Variations,
    GoTo,
    More,
}

impl Page {
    /// What closing this page leads back to.
    pub fn parent(self) -> Self {
        if self == Self::Language { Self::Settings } else { Self::None }
    }
}

/// Opens a page in place of any other.
#[derive(Event, Debug, Clone, Copy)]
pub struct Show(pub Page);

/// Whether `screen` is showing with no page over it. It suits a key binding's `when`.
pub fn is_at(screen: Screen) -> impl Fn(&State<Screen>, &State<Page>) -> bool + Copy {
    move |shown, page| *shown == screen && *page == Page::None
}

/// Changes state at once and not at the next frame, because the very next input may be
/// meant for the new screen.
pub(super) fn enter<S: FreelyMutableState>(commands: &mut Commands, state: S) {
    commands.queue(move |world: &mut World| {
        NextState::set_if_neq(&mut world.resource_mut::<NextState<S>>(), state);
        world.run_schedule(StateTransition);
        rebuild_now(world);
        world.resource_mut::<Wake>().settle();
    });
}

fn show_page(show: On<Show>, mut commands: Commands) {
    if show.0 != Page::None {
        // The page would leave no way to put a held plate down.
        commands.trigger(Gesture::Cancel);
    }
    enter(&mut commands, show.0);
}
