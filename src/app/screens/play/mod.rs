//! The game screen: a top bar, the readout, the board, and a footer of controls.

mod card;
mod controls;
mod day_offer;
mod fading;
mod footer;
mod keys;
mod offers;
mod one_key;
mod readout;
mod replay;
mod result;
mod resume;
mod review;
mod slots;
mod star_cost;
mod stars;
mod timeline;
mod top_bar;

pub use self::controls::{shows_solver, solve_button};
pub use self::slots::{PanelPlace, PanelSlot, ToolbarSlot};
pub use self::timeline::{can_go_on, speed_control};
pub use self::{replay::verdict as list_verdict, star_cost::warn_of_star_cost, stars::StarLanded};
use super::frame::add_screen;
use crate::app::board::{Labelled, Picture, Stage};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelPlace>();
    add_screen(app, Screen::Game, column(0.0), || built(screen));
    app.add_plugins((
        keys::plugin,
        one_key::plugin,
        timeline::plugin,
        offers::plugin,
        stars::plugin,
        review::plugin,
        fading::plugin,
    ));
}

fn screen(ui: &mut Builder, form: Form) {
    top_bar::top_bar(ui, form);
    result::result(ui, form);
    let line = match form {
        Form::Narrow => Node { flex_direction: FlexDirection::Column, ..even_row(0.0) },
        _ => row(0.0),
    };
    let strip = line.padded(px(form.sizes().margin).horizontal());
    // Under a panel it stays for a list's own lines, where there is room.
    let has_strip = move |place: &PanelPlace, game: &CurrentGame| {
        let has_lines = form == Form::Wide && game.followed_list().is_some();
        *place == PanelPlace::Closed || has_lines
    };
    ui.spawn((strip, shown_if(has_strip))).with_children(|ui| readout::readout(ui, form));

    let middle = move |place: &PanelPlace| {
        let line = if *place == PanelPlace::Beside { row(0.0) } else { column(0.0) };
        let flex_basis = px(if form == Form::Wide { 420 } else { 0 });
        Node { align_items: AlignItems::Stretch, flex_basis, ..stretched(line) }
    };
    ui.spawn((Node::default(), live(middle))).with_children(|ui| {
        board_and_target(ui, form);
        ui.spawn((PanelSlot, Node::default()));
    });
    footer::footer(ui, form);
    fading::while_faded(ui);
}

fn board_and_target(ui: &mut Builder, form: Form) {
    let room = move |place: &PanelPlace| {
        let is_low = form == Form::Short || (form == Form::Wide && *place == PanelPlace::Below);
        let line = if is_low { row(0.0) } else { column(0.0) };
        // A panel gives way before the board goes below its least size.
        let (min_width, min_height) = (auto(), auto());
        Node { align_items: AlignItems::Stretch, min_width, min_height, ..stretched(line) }
    };
    ui.spawn((Node::default(), live(room))).with_children(|ui| {
        ui.spawn((row(0.0).centred(), built_from(pattern, target)));
        ui.spawn(stage());
    });
}

/// The board's room, which the editor has too.
pub(super) fn stage() -> impl Bundle {
    let pegs = |game: &CurrentGame| game.board().pegs().collect::<Vec<_>>();
    (
        Stage,
        group(say!("board")),
        Node { min_width: px(220), min_height: px(96), ..stretched(row(0.0)) },
        built_from(pegs, |ui, _, pegs: &Vec<Peg>| spoken_pegs(ui, pegs)),
    )
}

/// The target, unless the board itself shows it: as a tower to be built, or as the win.
fn pattern(game: &CurrentGame) -> Option<Board> {
    (game.puzzle().tower_goal().is_none() && !game.shows_card()).then(|| game.puzzle().target())
}

fn target(ui: &mut Builder, form: Form, pattern: &Option<Board>) {
    let Some(board) = *pattern else { return };
    let widest = if board.peg_count() > 3 { 420 } else { 330 };
    let (width, height) = form.pick((widest, 140), (128, 84), (270, 112));
    let node =
        Node { margin: px(8).horizontal(), ..centred_column(2.0).sized(px(width), px(height)) };
    let name = say!("target-spoken", position = wording::position(board));
    ui.spawn((panel(node, 6.0), accessible_name(name), role(Role::Image))).with_children(|ui| {
        ui.spawn((silent_text(say!("target-heading"), Type::Small, Paint::AccentText), centred()));
        ui.spawn((Picture(board), Labelled, Node { width: percent(100), ..stretched(default()) }));
    });
}

/// A screen reader's way to read and press the pegs. The pointer and Tab pass these by.
fn spoken_pegs(ui: &mut Builder, pegs: &[Peg]) {
    for &peg in pegs {
        let describe = move |game: &CurrentGame| {
            let plates = wording::stack(game.board(), peg);
            match game.puzzle().tower_goal() {
                Some(goal) if goal == peg => say!("goal-holds", peg = peg, plates = plates),
                Some(_) => say!("peg-holds", peg = peg, plates = plates),
                None => {
                    let target = wording::stack(game.puzzle().target(), peg);
                    say!("peg-holds-and-needs", peg = peg, plates = plates, target = target)
                }
            }
        };
        let node = Node { height: percent(100), ..stretched(default()) };
        let touch = Control::Button(Gesture::Touch(peg).into());
        ui.spawn((node, touch, role(Role::Button), accessible_name(describe)));
    }
}
