//! Where the panel goes: under the board or beside it, whichever leaves the plates larger.

use super::tab::Tab;
use crate::app::input::prelude::*;
use crate::app::theme::form::SlideScale;
use crate::app::{board::Layout, gameplay::places::SidePanel, screens::play::PanelPlace};

/// The height of the bar over the board, near enough to choose a place by.
const TOP_BAR: f32 = 60.0;

/// The panel's height under the board.
fn height(form: Form, scale: SlideScale) -> f32 {
    match form {
        // The buttons keep their size, and the type between them follows the slide.
        Form::Wide => 174.0 + 184.0 * scale.0,
        Form::Short => 246.0,
        Form::Narrow => 420.0,
    }
}

/// The panel's share of the window's width beside the board, in hundredths.
fn share_beside(form: Form) -> f32 {
    if form == Form::Wide { 56.0 } else { 64.0 }
}

pub(super) fn place_panel(
    window: Single<&Window>,
    (panel, game): (Res<SidePanel>, Res<CurrentGame>),
    (form, slide, scale): (Res<Form>, Res<SlideScale>, Res<UiScale>),
    mut place: ResMut<PanelPlace>,
) {
    place.set_if_neq(match panel.is_open {
        true => best_place(game.puzzle(), window.size() / scale.0, *form, *slide),
        false => PanelPlace::Closed,
    });
}

fn best_place(puzzle: &Puzzle, window: Vec2, form: Form, scale: SlideScale) -> PanelPlace {
    let plate_area = |stage: Vec2| {
        let layout = Layout::new(Rect::from_corners(Vec2::ZERO, stage), puzzle, 1.0, 1.0);
        puzzle.start().plates().map(|plate| layout.plate_size(plate).element_product()).sum::<f32>()
    };
    let free = window - Vec2::Y * TOP_BAR;
    let over = free.with_y((free.y - height(form, scale) - form.sizes().margin).max(0.0));
    let beside = free.with_x(free.x * (1.0 - share_beside(form) / 100.0));
    let is_small = Tab::offered(puzzle).is_empty();
    if form == Form::Narrow || is_small || plate_area(over) >= plate_area(beside) {
        PanelPlace::Below
    } else {
        PanelPlace::Beside
    }
}

/// The panel's share of the room that it has with the board.
pub(super) fn room(
    place: &PanelPlace,
    game: &CurrentGame,
    form: &Form,
    scale: &SlideScale,
) -> Node {
    let (side, bottom) = (px(form.sizes().margin), px(form.sizes().margin.min(14.0)));
    let yielding = Node { flex_shrink: 1.0, min_width: px(0), min_height: px(0), ..default() };
    let below = Node { margin: UiRect::new(side, side, px(0), bottom), ..yielding.clone() };
    match place {
        PanelPlace::Closed => Node { display: Display::None, ..default() },
        PanelPlace::Below if Tab::offered(game.puzzle()).is_empty() => below,
        PanelPlace::Below => Node { height: px(height(*form, *scale)), ..below },
        PanelPlace::Beside => Node {
            width: percent(share_beside(*form)),
            margin: UiRect::new(px(0), side, px(0), bottom),
            ..yielding
        },
    }
}
