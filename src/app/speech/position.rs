//! Says where the plates are, for a player who cannot see the board.

use crate::app::input::prelude::*;
use crate::app::screens::play::list_verdict;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(say_position);
    app.bind(Binding::new(['p'], SayPosition).when(is_at(Screen::Game)).help("key-position"));
}

#[derive(Event, Clone, Copy)]
struct SayPosition;

/// It is a notice, so that somebody who can see learns what the key does.
fn say_position(_: On<SayPosition>, game: Res<CurrentGame>, mut commands: Commands) {
    commands.trigger(Notice::Mention(Phrase::several("\n", position_and_target(&game))));
}

fn position_and_target(game: &CurrentGame) -> [Phrase; 2] {
    let target = match game.puzzle().tower_goal() {
        Some(goal) => say!("task-tower", goal = goal),
        None => say!("target-spoken", position = wording::position(game.puzzle().target())),
    };
    [say!("position-spoken", position = wording::position(game.board())), target]
}

/// All that a player needs to know of a game that has just opened.
pub(super) fn introduction(game: &CurrentGame) -> Vec<Phrase> {
    let rules = game.puzzle().rules();
    let rule = (rules != Rules::Classic).then(|| wording::rule_sentence(rules));
    let verdict = game.followed_list().map(|list| list_verdict(game, list));
    let opening = [wording::game_name(game)].into_iter().chain(verdict);
    opening.chain(position_and_target(game)).chain(rule).collect()
}
