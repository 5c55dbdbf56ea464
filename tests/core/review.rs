//! Wasted moves, and playing on from one.

use hanoi::{
    game::{Action, Game},
    puzzle::{Board, Peg, Planner, Puzzle, Rules},
};
use proptest::{collection::vec, prelude::*};

use crate::timeline::{act, game, play, replay};

#[test]
fn a_slip_gives_the_board_the_move_and_a_best_move() {
    let mut game = game(2);
    play(&mut game, "AC CB AC BA AC");
    let review = game.review().unwrap();
    assert_eq!(review.wasted, [1, 4]);
    assert_eq!([0, 1, 4].map(|number| review.after(number)), [Some(1), Some(4), None]);
    assert_eq!([1, 4, 5].map(|number| review.before(number)), [None, Some(1), Some(4)]);

    let slip = game.slip(4).unwrap();
    assert_eq!(slip.before.to_string(), "/1/2");
    assert_eq!((slip.played.to(), slip.best.unwrap().to()), (Peg::A, Peg::C));
    assert_eq!([0, 2, 6, u128::MAX].map(|number| game.slip(number)), [None; 4]);
}

#[test]
fn a_list_is_reviewed_as_a_game_is() {
    let list =
        replay("Move disk 1 from A to C\nMove disk 1 from C to B\nMove disk 2 from A to C\n");
    let mut game = game(2);
    play(&mut game, "AC CB AC");
    assert_eq!((list.review(), list.slip(1)), (game.review(), game.slip(1)));
    assert!(list.slip(1).is_some());
}

#[test]
fn long_histories_are_reviewed_without_walking_the_solvers_moves() {
    let mut game = game(64);
    for _ in 0..50_000 {
        play(&mut game, "AB BA");
    }
    act(&mut game, &[Action::Advance(1 << 63)]);
    play(&mut game, "CA");
    let review = game.review().unwrap();
    assert_eq!(review.wasted.len(), 50_001);
    assert_eq!(review.after(100_000), Some(game.cursor()));
}

#[test]
fn trying_from_a_slip_can_win_again_and_sets_no_record() {
    let mut game = game(2);
    assert!(play(&mut game, "AB AC BA AC").result.is_some());
    act(&mut game, &[Action::TryFrom(2)]);
    assert!(game.is_helped() && game.has_unfinished_work() && game.clock_runs());
    let win = play(&mut game, "BC");
    assert!(win.won && win.result.is_none() && game.is_won());
    assert_eq!(game.review().unwrap().wasted, [0; 0]);
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn a_move_is_wasted_only_if_it_brings_the_goal_no_nearer(
        (pegs, rules) in prop::sample::select(&[(3, Rules::Classic), (3, Rules::Adjacent), (3, Rules::Cyclic), (4, Rules::Classic)][..]),
        seed: u64,
        inputs in vec(0..20usize, 0..200),
    ) {
        let puzzle = Puzzle::new(Board::tower(4, pegs).unwrap(), Peg::C, rules).unwrap().scrambled(seed);
        let mut game = Game::new(puzzle);
        game.set_planner(Planner::new(&puzzle));
        let mut wasted = Vec::new();
        for input in inputs {
            let peg = |index| Peg::new(index).unwrap();
            let action = game.board().top_move(peg(input / 4), peg(input % 4)).map_or(Action::Advance(1), Action::Play);
            let before = game.remaining();
            if game.apply(action).is_ok() && game.remaining() >= before {
                wasted.push(game.cursor());
            }
        }
        let review = game.review().unwrap();
        prop_assert_eq!(&review.wasted, &wasted);
        prop_assert!((0..=game.cursor()).filter(|&number| game.slip(number).is_some()).eq(wasted));
    }
}
