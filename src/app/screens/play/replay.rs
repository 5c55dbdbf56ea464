//! What the game screen adds for somebody's list of moves.

use bevy::prelude::*;

use super::review::BeginReview;
use crate::{
    app::{
        gameplay::{Act, CurrentGame},
        theme::prelude::*,
    },
    game::{Action, Game, Replay},
    move_list::Verdict,
};

pub(super) fn verdict(game: &Game, list: &Replay) -> Phrase {
    let (report, length) = (list.report(), game.length());
    match report.verdict() {
        Verdict::Illegal => say!("list-illegal", number = length + 1),
        Verdict::Unfinished => {
            say!("list-stops-short", n = length, left = Value::Brief(report.remaining()))
        }
        Verdict::Solved if length == report.shortest() => say!("list-shortest", n = length),
        Verdict::Solved => {
            say!("list-solves", n = length, minimum = Value::Brief(report.shortest()))
        }
    }
}

pub(super) fn detail(_: &Game, list: &Replay) -> Phrase {
    list.wasted()
        .first()
        .map(|&first| say!("list-first-wasted", number = first))
        .unwrap_or_default()
}

pub(super) fn list_lines(_ui: &mut Builder) {}

pub(super) fn offers(ui: &mut Builder) {
    let key = |game: &CurrentGame| {
        game.list().map(|list| (game.followed_list().is_some(), !list.wasted().is_empty()))
    };
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        row_gap: px(2),
        ..row(6.0)
    };
    ui.spawn((
        node,
        built_from(key, |ui, _, key| match key {
            Some((false, _)) => {
                _ = button(say!("back-to-list"), Act(Action::RejoinList)).icon(Icon::List).spawn(ui)
            }
            Some((true, true)) => _ = button(say!("review"), BeginReview).spawn(ui),
            _ => {}
        }),
    ));
}
