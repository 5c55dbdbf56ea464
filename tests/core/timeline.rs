//! The timeline's rules, by example and against a plain list of positions.

use std::time::Duration;

use hanoi::{
    game::{Action, Change, Finish, Game, ListText, Motion, Record, Refusal},
    move_list::{Origin, Request},
    puzzle::{Board, Peg, Planner, Puzzle, Rules},
};
use proptest::{collection::vec, prelude::*};

pub fn game(plates: u8) -> Game {
    Game::new(Puzzle::classic(plates).unwrap())
}

/// Plays moves by hand, written as in `AB AC`.
pub fn play(game: &mut Game, pairs: &str) -> Change {
    let mut change = None;
    for pair in pairs.split(' ') {
        let step =
            game.board().top_move(pair[..1].parse().unwrap(), pair[1..].parse().unwrap()).unwrap();
        change = Some(game.apply(Action::Play(step)).unwrap());
    }
    change.unwrap()
}

pub fn act(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.apply(action).unwrap();
    }
}

#[test]
fn only_a_move_that_differs_cuts_off_what_followed() {
    let mut game = game(3);
    play(&mut game, "AC AB CA");
    act(&mut game, &[Action::Seek(0), Action::Advance(1)]);
    play(&mut game, "AB");
    assert!(game.can_redo());
    act(&mut game, &[Action::Advance(1)]);
    assert_eq!(game.board().to_string(), "3/2,1/");
    assert_eq!((game.can_redo(), game.length()), (false, 7));
}

#[test]
fn restart_loses_nothing_until_a_move_by_hand() {
    let mut game = game(3);
    play(&mut game, "AC AB");
    game.tick(Duration::from_secs(9));
    act(&mut game, &[Action::Restart]);
    assert_eq!((game.cursor(), game.clock(), game.clock_runs()), (0, Duration::ZERO, false));

    let mut slipped = game.clone();
    act(&mut slipped, &[Action::Redo, Action::Redo]);
    play(&mut slipped, "CB");
    assert_eq!((slipped.cursor(), slipped.clock().as_secs()), (3, 9));

    let mut nudged = game.clone();
    act(&mut nudged, &[Action::Advance(1), Action::Redo]);
    assert_eq!((nudged.cursor(), nudged.clock().as_secs()), (2, 9));

    play(&mut game, "AC");
    assert_eq!((game.can_redo(), game.clock(), game.clock_runs()), (false, Duration::ZERO, true));
}

#[test]
fn any_move_of_the_solvers_is_help_even_if_undone() {
    for help in [Action::Advance(1), Action::Forward, Action::Seek(3)] {
        let mut game = game(2);
        act(&mut game, &[help, Action::Seek(0)]);
        let win = play(&mut game, "AB AC BC");
        assert!(win.won && game.is_helped() && win.result.is_none(), "{help:?}");
    }
}

#[test]
fn help_between_restart_and_the_first_move_counts_for_the_new_attempt() {
    let mut game = game(2);
    act(&mut game, &[Action::Advance(3), Action::Restart]);
    assert!(play(&mut game.clone(), "AB AC BC").result.is_some());

    let mut hinted = game.clone();
    hinted.hint().unwrap();
    act(&mut hinted, &[Action::Restart]);
    assert!(play(&mut hinted, "AB AC BC").result.is_none());

    act(&mut game, &[Action::Redo, Action::Undo]);
    assert!(play(&mut game, "AB AC BC").result.is_none());
}

#[test]
fn an_attempt_gives_one_result_and_a_seek_is_no_win() {
    let mut game = game(2);
    game.tick(Duration::from_secs(60));
    play(&mut game, "AB AC");
    game.tick(Duration::from_secs(4));
    assert_eq!(
        play(&mut game, "BC").result,
        Some(Record { moves: 3, time: Duration::from_secs(4) })
    );
    act(&mut game, &[Action::Undo]);
    assert!(!game.clone().apply(Action::Seek(3)).unwrap().won);
    let again = play(&mut game, "BC");
    assert!(again.won && again.result.is_none());
}

#[test]
fn moving_by_hand_needs_no_solver() {
    let mut game =
        Game::new(Puzzle::new(Board::tower(3, 4).unwrap(), Peg::D, Rules::Classic).unwrap());
    play(&mut game, "AB");
    assert_eq!((game.minimum(), game.length()), (None, 1));
    assert!(matches!(game.apply(Action::Advance(1)), Err(Refusal::SolverPending)));
    game.set_planner(Planner::new(game.puzzle()));
    assert_eq!((game.minimum(), game.length()), (Some(5), 5));
}

#[test]
fn a_replay_follows_its_list_and_can_leave_it_and_come_back() {
    let list = "Move disk 1 from A to B\nMove disk 1 from B to C\nMove disk 2 from A to C\n";
    let mut game = replay(list);
    act(&mut game, &[Action::Advance(9)]);
    assert_eq!((game.cursor(), game.length()), (2, 2));
    assert_eq!(game.followed_list().unwrap().report.wasted, [2]);
    let Err(Refusal::IllegalInList(illegal)) = game.apply(Action::Advance(1)) else { panic!() };
    assert_eq!((illegal.line, &*illegal.cause.to_string()), (3, "Plate 2 is larger than plate 1"));

    act(&mut game, &[Action::Undo, Action::LeaveList]);
    let win = game.apply(Action::Advance(9)).unwrap();
    assert!(win.won && win.result.is_none() && game.cursor() == 3);
    act(&mut game, &[Action::RejoinList]);
    assert_eq!((game.cursor(), game.length()), (1, 2));
}

pub fn replay(list: &str) -> Game {
    let text = ListText::read(list.as_bytes(), Request::default()).unwrap();
    Game::replay(text.checker().finish().unwrap(), text, None)
}

const DETOUR: &str = "Move disk 1 from A to C\nMove disk 1 from C to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

#[test]
fn a_move_by_hand_makes_a_list_the_players_game() {
    for (place, pair) in [(0, "AC"), (0, "AB"), (1, "CB"), (1, "CA")] {
        let mut game = replay(DETOUR);
        act(&mut game, &[Action::Seek(place)]);
        assert!(game.is_replay() && !game.has_moves_by_hand() && !game.clock_runs());
        play(&mut game, pair);
        assert!(!game.is_replay() && game.has_unfinished_work());
        assert!(game.is_helped() && game.clock_runs());

        let board = game.board();
        act(&mut game, &[Action::Restart, Action::Seek(place + 1)]);
        assert_eq!((game.board(), game.can_redo()), (board, false));
        act(&mut game, &[Action::RejoinList]);
        assert_eq!((game.is_replay(), game.cursor(), game.length()), (true, place, 4));
    }
}

#[test]
fn a_replay_keeps_its_report() {
    let game = replay(DETOUR);
    let report = &game.list().unwrap().report;
    assert!(report.origin == Origin::Inferred && report.moves.is_empty());
    assert_eq!((report.fewest().moves(), report.fewest_left.moves()), (3, 0));
}

#[test]
fn a_won_board_takes_no_move_by_hand_until_undo_or_restart() {
    let mut won = game(2);
    play(&mut won, "AB AC BC");
    let step = won.board().top_move(Peg::C, Peg::A).unwrap();
    assert!(matches!(won.check_hand(), Err(Refusal::Won)));
    assert!(matches!(won.apply(Action::Play(step)), Err(Refusal::Won)));
    for (way_back, pair) in [(Action::Undo, "BA"), (Action::Restart, "AC")] {
        let mut game = won.clone();
        act(&mut game, &[way_back]);
        assert!(!play(&mut game, pair).won);
    }
}

#[test]
fn follow_plays_only_the_next_move() {
    for mut game in [game(2), replay(DETOUR)] {
        let next = game.upcoming(1)[0];
        let other = if next.to() == Peg::B { Peg::C } else { Peg::B };
        let wrong = game.board().top_move(Peg::A, other).unwrap();
        assert!(matches!(game.apply(Action::Follow(wrong)), Err(Refusal::NotNext)));
        assert_eq!((game.cursor(), game.is_helped()), (0, false));

        let changes: Vec<_> = game
            .upcoming(9)
            .into_iter()
            .map(|step| game.apply(Action::Follow(step)).unwrap())
            .collect();
        assert_eq!(changes[0].motion, Motion::Step(next));
        assert_eq!(changes.iter().position(|change| change.won), Some(changes.len() - 1));
        assert!(matches!(
            game.apply(Action::Follow(next)),
            Err(Refusal::Solved | Refusal::ListEnded)
        ));
    }
}

#[test]
fn a_win_is_by_hand_by_the_solver_or_watched() {
    let mut game = game(2);
    play(&mut game, "AB");
    assert_eq!(game.finish(), None);
    act(&mut game, &[Action::Advance(2)]);
    assert_eq!(game.finish(), Some(Finish::BySolver));
    act(&mut game, &[Action::Undo]);
    play(&mut game, "BC");
    assert_eq!(game.finish(), Some(Finish::ByHand));
    act(&mut game, &[Action::Restart, Action::Advance(3)]);
    assert_eq!(game.finish(), Some(Finish::Watched));
}

#[test]
fn any_game_goes_to_text_and_back() {
    let mut watched = game(64);
    act(&mut watched, &[Action::Advance(1 << 40)]);
    let mut won = game(2);
    play(&mut won, "AB AC BC");
    let mut list = replay(DETOUR);
    act(&mut list, &[Action::Advance(2)]);
    let state = |game: &Game| {
        (
            game.board(),
            game.cursor(),
            game.length(),
            game.help(),
            game.finish(),
            game.has_moves_by_hand(),
        )
    };
    for game in [game(3), watched, won, list] {
        let text = serde_json::to_string(&game).unwrap();
        assert_eq!(state(&serde_json::from_str(&text).unwrap()), state(&game));
    }
    assert!(serde_json::from_str::<Game>("{}").is_err());
}

/// The timeline as a list of every position, which only small puzzles can afford.
struct Model {
    boards: Vec<Board>,
    cursor: usize,
    planner: Planner,
    rules: Rules,
}

impl Model {
    fn best_after(&self, mut board: Board) -> Option<Board> {
        board.apply(self.planner.best_move(board)?, self.rules).ok().map(|()| board)
    }

    fn go(&mut self, board: Board) {
        self.cursor += 1;
        if self.boards.get(self.cursor) != Some(&board) {
            self.boards.truncate(self.cursor);
            self.boards.push(board);
        }
    }

    fn seek(&mut self, place: usize) {
        while self.boards.len() <= place {
            let Some(next) = self.best_after(*self.boards.last().unwrap()) else { break };
            self.boards.push(next);
        }
        self.cursor = place.min(self.boards.len() - 1);
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_timeline_agrees_with_a_plain_list_and_survives_saving(
        (pegs, rules) in prop::sample::select(&[(3, Rules::Classic), (3, Rules::Adjacent), (3, Rules::Cyclic), (4, Rules::Classic)][..]),
        seed: u64,
        inputs in vec((0..10u8, 0..40usize), 0..120),
    ) {
        let puzzle = Puzzle::new(Board::tower(4, pegs).unwrap(), Peg::C, rules).unwrap().scrambled(seed);
        let mut model = Model { boards: vec![puzzle.start()], cursor: 0, planner: Planner::new(&puzzle), rules };
        let mut game = Game::new(puzzle);
        game.set_planner(model.planner.clone());
        for (kind, amount) in inputs {
            let before = game.board();
            let action = match kind {
                0 => { model.seek(model.cursor.saturating_sub(1)); Action::Undo }
                1 => { model.seek((model.cursor + 1).min(model.boards.len() - 1)); Action::Redo }
                2 => { model.seek(model.cursor + 1); Action::Forward }
                3 => { model.seek(amount); Action::Seek(amount as u128) }
                4 => {
                    for _ in 0..=amount % 6 {
                        model.best_after(model.boards[model.cursor]).into_iter().for_each(|next| model.go(next));
                    }
                    Action::Advance(amount as u128 % 6 + 1)
                }
                5 => {
                    let Some(best) = model.planner.best_move(before) else { continue };
                    model.go(model.best_after(before).unwrap());
                    Action::Follow(best)
                }
                _ => {
                    let Ok(step) = before.top_move(Peg::new(amount % 4).unwrap(), Peg::new(amount / 4 % 4).unwrap()) else { continue };
                    let mut after = before;
                    if game.check_hand().is_ok() {
                        after.apply(step, rules).into_iter().for_each(|()| model.go(after));
                    }
                    Action::Play(step)
                }
            };
            let change = game.apply(action);
            if change.as_ref().is_ok_and(|change| change.won) {
                model.boards.truncate(model.cursor + 1);
            }
            if let Ok(Change { motion: Motion::Step(step), .. }) = change {
                let mut flown = before;
                flown.apply(step, Rules::Classic).unwrap();
                prop_assert_eq!(flown, game.board());
            }
            prop_assert_eq!((game.cursor(), game.board()), (model.cursor as u128, model.boards[model.cursor]));
            let onward = model.planner.distance(*model.boards.last().unwrap());
            prop_assert_eq!(game.length(), model.boards.len() as u128 - 1 + onward);
        }

        let mut loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!((loaded.puzzle(), loaded.cursor(), loaded.is_helped()), (&puzzle, game.cursor(), game.is_helped()));
        for (place, &board) in model.boards.iter().enumerate() {
            loaded.apply(Action::Seek(place as u128)).unwrap();
            prop_assert_eq!(loaded.board(), board);
        }
        prop_assert!(!loaded.can_redo());
    }
}
