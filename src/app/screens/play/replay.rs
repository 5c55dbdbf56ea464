//! What the game screen adds for somebody's list of moves.

use super::slots::PanelPlace;
use crate::app::gameplay::{BeginReview, opening::with_plates};
use crate::app::input::prelude::*;
use crate::app::screens::lists::JudgeOn;
use crate::app::theme::button::ButtonPlan;
use crate::game::Replay;
use crate::move_list::{Origin, Verdict};
use crate::puzzle::Fewest;

pub fn verdict(game: &Game, list: &Replay) -> Phrase {
    let (report, length) = (&list.report, game.length());
    match report.verdict() {
        Verdict::Illegal => say!("list-illegal", number = length + 1),
        Verdict::Unfinished => match report.fewest_left {
            Fewest::Exact(left) => say!("list-stops-short", n = length, left = Value::Brief(left)),
            left => say!("list-stops-short-at-most", n = length, left = left.moves()),
        },
        Verdict::Solved => match report.fewest() {
            Fewest::Exact(minimum) if minimum == length => say!("list-shortest", n = length),
            Fewest::Exact(minimum) => {
                say!("list-solves", n = length, minimum = Value::Brief(minimum))
            }
            best => say!("list-solves-best-known", n = length, best = best.moves()),
        },
    }
}

pub(super) fn first_slip(list: &Replay) -> Phrase {
    let first = list.report.wasted.first().filter(|_| list.is_for_this_puzzle());
    first.map(|&first| say!("list-first-wasted", number = first)).unwrap_or_default()
}

/// The list's own lines: the move just played, and those on either side.
pub(super) fn list_lines(ui: &mut Builder) {
    let has_lines = |game: &CurrentGame| game.followed_list().is_some() && game.shows_controls();
    // Learn's panel leaves the board little height, and so does a small window.
    let reach = move |game: &CurrentGame, form: &Form, place: &PanelPlace| {
        let has_room = *form == Form::Wide && *place == PanelPlace::Closed;
        has_lines(game).then_some(if has_room { 2 } else { 1 })
    };
    ui.spawn((column(0.0), built_from(reach, lines_panel)));
}

fn lines_panel(ui: &mut Builder, form: Form, reach: &Option<usize>) {
    let Some(reach) = *reach else { return };
    let margin = if form == Form::Narrow { UiRect::ZERO } else { px(form.sizes().space).left() };
    let node = Node { width: form.pick(px(400), px(250), auto()), margin, ..column(0.0) };
    ui.spawn((panel(node, 5.0), group(say!("list-lines")))).with_children(|ui| {
        (0..=2 * reach).for_each(|row| list_line(ui, row, reach));
        let note = text(say!("list-plates-from-zero"), Type::Small, Paint::AccentText);
        let node = column(0.0).padded(px(6).horizontal());
        ui.spawn((node, shown_if(numbers_plates_from_zero))).with_child(note);
    });
}

fn numbers_plates_from_zero(game: &CurrentGame) -> bool {
    game.followed_list().is_some_and(|list| list.report.plates_from_zero)
}

struct ListLine {
    number: u64,
    text: String,
    paint: Paint,
    is_present: bool,
}

/// The present move has `reach` rows above it, once there are so many.
fn list_line(ui: &mut Builder, place: usize, reach: usize) {
    let line = live(move |game: &CurrentGame| {
        let report = &game.followed_list()?.report;
        let is_at_fault = game.illegal_move_on_show().is_some();
        let present = usize::try_from(game.cursor()).ok()? + usize::from(is_at_fault);
        let index = present.saturating_sub(reach + 1) + place;
        let is_present = index + 1 == present;
        match (report.lines.get(index), &report.illegal) {
            (Some(line), _) => {
                let paint = if is_present { Paint::Text } else { Paint::DimText };
                Some(ListLine { number: line.number, text: line.text.clone(), paint, is_present })
            }
            (None, Some(illegal)) if index == report.lines.len() => {
                let (number, text) = (illegal.line, illegal.text.clone()?);
                Some(ListLine { number, text, paint: Paint::Warning, is_present })
            }
            _ => None,
        }
    });
    let ink = || line.map(|line| Ink(line.map_or(Paint::DimText, |line| line.paint)));
    let node = row(8.0).padded(px(6).horizontal()).rounded(8.0);
    let node = Node { height: px(16), overflow: Overflow::clip(), ..node };
    let ground = line.map(move |line| {
        Fill(if line.is_some_and(|line| line.is_present) { Paint::Highlight } else { Paint::Clear })
    });
    ui.spawn((node, ground)).with_children(|ui| {
        let number = line.map(|line| {
            LocalizedText(line.map(|line| Phrase::bare(line.number)).unwrap_or_default())
        });
        let words = line.map(|line| {
            LocalizedText(line.map(|line| Phrase::bare(line.text)).unwrap_or_default())
        });
        ui.spawn((number, ink(), Type::SmallStrong, TextLayout::no_wrap(), rigid()));
        // A long line overflows at its start, because a log puts the move at the end.
        let (overflow, flex_direction) = (Overflow::clip_x(), FlexDirection::RowReverse);
        let room = Node { min_width: px(0), overflow, flex_direction, ..row(0.0).shrinking() };
        ui.spawn(room).with_child((words, ink(), Type::Small, TextLayout::no_wrap(), row(0.0)));
    });
}

/// What can be done with the list, besides playing it.
#[derive(PartialEq)]
enum Offers {
    None,
    GoBack,
    Judged { has_slips: bool, instead: Option<Puzzle>, count: Option<Box<(Puzzle, Phrase)>> },
}

fn on_offer(game: &CurrentGame) -> Offers {
    let Some(list) = game.followed_list() else {
        return game.list().map_or(Offers::None, |_| Offers::GoBack);
    };
    let (report, plates) = (&list.report, game.puzzle().plate_count());
    let count = match report.origin {
        Origin::Inferred => Some(say!("list-inferred", n = plates)),
        Origin::Named => None,
        // A list that fails may have been written for another count than the open puzzle's.
        Origin::Given => {
            let is_recounted = list.text.is_recounted;
            let is_in_doubt = is_recounted || report.verdict() != Verdict::Solved;
            is_in_doubt.then(|| say!("list-judged-on", n = plates))
        }
    };
    Offers::Judged {
        has_slips: game.can_review(),
        instead: report.solves_instead,
        count: count.map(|words| Box::new((report.puzzle, words))),
    }
}

/// A pattern exists at one plate count only, so its neighbours are plain towers.
fn resized(puzzle: &Puzzle, plates: u8) -> Option<Puzzle> {
    with_plates(puzzle, plates).or(puzzle.with_tower(plates, puzzle.start().last_peg()).ok())
}

pub(super) fn offers(ui: &mut Builder) {
    let node = Node { row_gap: px(2), ..row(6.0).wrapping().centred() };
    ui.spawn((node, built_from(on_offer, offer_buttons)));
}

fn offer_buttons(ui: &mut Builder, _: Form, offers: &Offers) {
    match offers {
        Offers::None => {}
        Offers::GoBack => {
            small(ui, button(say!("back-to-list"), Act(Action::RejoinList)).icon(Icon::List));
        }
        Offers::Judged { has_slips, instead, count } => {
            if let Some((puzzle, words)) = count.as_deref() {
                recount(ui, puzzle, words);
            }
            if let &Some(puzzle) = instead {
                let words =
                    say!("list-solves-instead", n = puzzle.plate_count(), goal = puzzle.goal());
                small(ui, button(words, JudgeOn { puzzle, is_recount: false }).primary());
            }
            if *has_slips {
                small(ui, button(say!("review"), BeginReview));
            }
        }
    }
}

/// The plate count that the list was judged on, and the ways to try another.
fn recount(ui: &mut Builder, puzzle: &Puzzle, words: &Phrase) {
    ui.spawn(Node { max_width: percent(100), ..row(4.0).shrinking() }).with_children(|ui| {
        ui.spawn(caption(words.clone()));
        for (name, picture, plates) in [
            (say!("fewer-plates"), Icon::Minus, puzzle.plate_count() - 1),
            (say!("more-plates"), Icon::Plus, puzzle.plate_count() + 1),
        ] {
            if let Some(puzzle) = resized(puzzle, plates) {
                small(ui, icon_button(name, picture, JudgeOn { puzzle, is_recount: true }));
            }
        }
    });
}

fn small(ui: &mut Builder, plan: ButtonPlan) {
    plan.spawn(ui).edit_node(|node| node.min_height = px(32));
}
