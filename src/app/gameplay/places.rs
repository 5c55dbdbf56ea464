//! Where the player is, and the way back from there to the menu, as Back follows it.

use serde::{Deserialize, Serialize};

use super::review::{BeginReview, EndReview};
use super::screen::{Page, Screen, Show};
use super::{current_game::CurrentGame, opening::Open};
use crate::app::theme::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SidePanel>().add_observer(go_to);
}

/// Whether a panel, which is Learn, is open beside the board. The panel's plugin writes it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct SidePanel {
    pub is_open: bool,
}

/// Asks the panel's plugin to open or close it.
#[derive(Event, Debug, Clone, Copy)]
pub struct ToggleSidePanel;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub screen: Screen,
    pub has_side_panel: bool,
    pub is_reviewing: bool,
    pub page: Page,
}

/// Opens or closes whatever differs. A game must be open already, if the place is in one.
#[derive(Event, Debug, Clone, Copy)]
pub struct GoTo(pub Place);

#[derive(SystemParam)]
pub struct Whereabouts<'w> {
    screen: Res<'w, State<Screen>>,
    page: Res<'w, State<Page>>,
    current: Res<'w, CurrentGame>,
    side_panel: Res<'w, SidePanel>,
}

impl Whereabouts<'_> {
    /// The places from the menu to the present one. Each has one more thing open than the last.
    pub fn trail(&self) -> Vec<Place> {
        let mut place = Place::default();
        let mut trail = vec![place];
        let mut open = |change: &dyn Fn(&mut Place)| {
            change(&mut place);
            trail.push(place);
        };
        open(&|place| place.screen = self.current.opened_from());
        open(&|place| place.screen = **self.screen);
        open(&|place| place.has_side_panel = self.side_panel.is_open);
        open(&|place| place.is_reviewing = self.current.reviewing().is_some());
        open(&|place| place.page = self.page.parent());
        open(&|place| place.page = **self.page);
        trail.dedup();
        trail
    }
}

fn go_to(go_to: On<GoTo>, here: Whereabouts, mut commands: Commands) {
    let GoTo(place) = *go_to;
    match place.screen {
        Screen::Game => {
            if place.has_side_panel != here.side_panel.is_open {
                commands.trigger(ToggleSidePanel);
            }
            if place.is_reviewing {
                commands.trigger(BeginReview);
            } else {
                commands.trigger(EndReview::Done);
            }
        }
        same if *here.screen == same => {}
        Screen::Menu => commands.trigger(Open::Menu),
        Screen::Editor => commands.trigger(Open::Editor),
        Screen::Levels => commands.trigger(Open::Levels),
        Screen::Progress => commands.trigger(Open::Progress),
    }
    commands.trigger(Show(place.page));
}
