//! Tall towers on four to six pegs: against published counts, and against search at small sizes.

use clap::Parser;
use hanoi::{
    explain::stages::Stages,
    game::{Action, Game, Records},
    options::Options,
    puzzle::{Board, Fewest, Move, Peg, Planner, Puzzle, Rules},
    settings::Settings,
};
use proptest::{collection::vec, prelude::*};

use crate::{
    search,
    timeline::{act, play},
};

fn tower(plates: u8, pegs: u8) -> Puzzle {
    let arguments = format!("hanoi --plates {plates} --pegs {pegs}");
    Options::parse_from(arguments.split(' ')).window.puzzle.puzzle().unwrap()
}

/// A game that is small enough for search, but is played as a tall one is.
fn estimated(plates: u8, pegs: u8) -> Game {
    let mut game = Game::new(tower(plates, pegs));
    game.set_planner(Planner::estimating(game.puzzle()).unwrap());
    game
}

fn legal_moves(board: Board) -> Vec<Move> {
    let pegs = || (0..board.peg_count().into()).filter_map(Peg::new);
    let moves = pegs().flat_map(|from| pegs().filter_map(move |to| board.top_move(from, to).ok()));
    moves.filter(|&step| { board }.apply(step, Rules::Classic).is_ok()).collect()
}

fn solves(puzzle: &Puzzle, mut board: Board, moves: impl IntoIterator<Item = Move>) -> bool {
    moves.into_iter().all(|step| board.apply(step, Rules::Classic).is_ok())
        && puzzle.is_solved(board)
}

fn way(game: &Game) -> Vec<Move> {
    game.way_on().unwrap().moves().collect()
}

/// The values are from oeis.org: A007664, A007665 and A182058.
#[test]
fn counts_are_the_published_ones_and_only_four_pegs_are_proved() {
    for (plates, pegs, fewest) in [
        (15, 4, Fewest::Exact(129)),
        (20, 4, Fewest::Exact(289)),
        (48, 4, Fewest::Exact(5633)),
        (20, 5, Fewest::BestKnown(111)),
        (49, 5, Fewest::BestKnown(799)),
        (16, 6, Fewest::BestKnown(57)),
        (20, 6, Fewest::BestKnown(89)),
    ] {
        assert_eq!(Game::new(tower(plates, pegs)).fewest(), Some(fewest));
        assert_eq!(Records::minimum(&tower(plates, pegs)), fewest.exact());
    }
    assert_eq!(Records::minimum(&tower(10, 5)), Some(31));
}

#[test]
fn every_tall_tower_is_solved_in_its_count() {
    for (pegs, lowest, moves_at_64) in [(4, 13, 18_433), (5, 11, 1535), (6, 10, 673)] {
        for plates in lowest..=64 {
            let game = Game::new(tower(plates, pegs));
            assert!(solves(game.puzzle(), game.board(), way(&game)), "{plates} on {pegs}");
            assert_eq!(game.fewest().map(Fewest::moves), Some(way(&game).len() as u128));
        }
        assert_eq!(Game::new(tower(64, pegs)).length(), moves_at_64);
    }
}

#[test]
fn the_library_still_refuses_what_it_cannot_solve_exactly() {
    let tall = tower(13, 4);
    assert!(Puzzle::new(tall.start(), Peg::D, Rules::Classic).is_err());
    assert!(Puzzle::between(tall.start(), tall.target(), Rules::Classic).is_err());
}

#[test]
fn from_every_small_position_the_estimate_is_a_way_and_claims_no_more_than_search_finds() {
    for (plates, pegs) in [(6, 4), (5, 5), (4, 6)] {
        let puzzle = tower(plates as u8, pegs as u8);
        let planner = Planner::estimating(&puzzle).unwrap();
        for (position, shortest) in search::distances(plates, pegs, pegs - 1, Rules::Classic) {
            let board = search::board(&position, pegs);
            let solution = planner.solve(board);
            assert!(solves(&puzzle, board, solution.moves()), "{board}");
            assert_eq!(solution.len(), planner.distance(board));
            match planner.fewest(board) {
                Fewest::AtMost(moves) => assert!(moves >= shortest),
                claim => assert_eq!(claim.moves(), shortest, "{board}"),
            }
        }
    }
}

#[test]
fn the_claim_weakens_off_the_line_and_returns_with_the_player() {
    let mut game = Game::new(tower(15, 4));
    act(&mut game, &[Action::Advance(9)]);
    assert_eq!(game.fewest_left(), Some(Fewest::Exact(120)));
    let last = game.last_move().unwrap();
    let back = Move::new(last.plate(), last.to(), last.from());
    act(&mut game, &[Action::Play(back)]);
    assert_eq!(game.fewest_left(), Some(Fewest::Exact(121)));

    let mut game = Game::new(tower(15, 4));
    play(&mut game, "AB AC AD BA CB");
    assert!(matches!(game.fewest_left(), Some(Fewest::AtMost(_))), "{:?}", game.fewest_left());
    assert!(game.review().is_none() && game.slip(4).is_none());
}

#[test]
fn a_tall_win_by_hand_keeps_a_record() {
    let mut game = Game::new(tower(11, 5));
    let results = way(&game).into_iter().map(|step| game.apply(Action::Play(step)).unwrap().result);
    let result = results.fold(None, |_, last| last).unwrap();
    let mut records = Records::default();
    records.offer(game.category(), result);
    assert_eq!(records.get(game.category()).map(|record| record.moves), Some(39));
}

#[test]
fn the_menu_limits_only_scrambles() {
    let choice = Settings::default().menu.with_plates(64).with_pegs(6);
    assert_eq!(choice.puzzle(0), tower(64, 6));
    assert_eq!(choice.with_scramble(true).puzzle(0).start().plate_count(), 9);
    assert_eq!(choice.with_pegs(4).with_scramble(true).with_plates(13).plates(), 12);
}

#[test]
fn the_solver_keeps_to_one_way_from_within_a_list_that_was_left() {
    let mut wanderer = Game::new(tower(14, 4));
    let mut list = "# hanoi --plates 14 --pegs 4\n".to_owned();
    for turn in 0..60 {
        let moves = legal_moves(wanderer.board());
        let step = if turn % 7 == 0 { moves[turn % moves.len()] } else { wanderer.hint().unwrap() };
        act(&mut wanderer, &[Action::Play(step)]);
        list += &format!("{step}\n");
    }
    let replay = crate::timeline::replay(&list);
    for place in [0, 10, 33, 60] {
        let mut game = replay.clone();
        act(&mut game, &[Action::Seek(60), Action::LeaveList, Action::Seek(place)]);
        for step in way(&game) {
            act(&mut game, &[Action::Follow(step)]);
        }
        assert!(game.is_solved());
    }
}

#[test]
fn the_stages_follow_the_solver_from_first_move_to_last() {
    let searched = (4..=6).flat_map(|pegs| (2..=13 - pegs).map(move |plates| (plates, pegs)));
    for (plates, pegs) in searched.chain([(15, 4), (20, 5), (30, 6)]) {
        let mut game = Game::new(tower(plates, pegs));
        game.set_planner(Planner::new(game.puzzle()));
        let (stages, mut seen) = (Stages::of(&game).unwrap().stages, Vec::new());
        while !game.is_solved() {
            let now = Stages::of(&game).unwrap();
            assert_eq!(now.stages, stages, "{}", game.board());
            seen.push(now.current.unwrap_or_else(|| panic!("no stage at {}", game.board())));
            act(&mut game, &[Action::Advance(1)]);
        }
        assert_eq!(stages.iter().map(|stage| stage.moves).sum::<u128>(), game.cursor());
        seen.dedup();
        assert_eq!(seen, [0, 1, 2], "{plates} on {pegs}");
        assert_eq!(Stages::of(&game), Some(Stages { stages, current: None }));
    }
}

#[test]
fn the_stages_take_the_players_parking_peg() {
    let mut game = Game::new(tower(3, 4));
    game.set_planner(Planner::new(game.puzzle()));
    play(&mut game, "AC AB AD BD");
    let Stages { stages: [park, carry, _], current } = Stages::of(&game).unwrap();
    assert_eq!((park.plates, park.to, carry.plates, carry.pegs), (1..=1, Peg::C, 2..=3, 3));
    assert_eq!(current, Some(2));
    for puzzle in [tower(1, 4), tower(5, 3), tower(5, 4).scrambled(1)] {
        assert_eq!(Stages::of(&Game::new(puzzle)), None);
    }
}

/// What a player may do next. The number picks among the legal moves, or is a count of moves.
fn action(game: &mut Game, kind: u8, number: usize) -> Action {
    let moves = legal_moves(game.board());
    match kind {
        0..=4 => Action::Play(moves[number % moves.len()]),
        5 => game.hint().map_or(Action::Undo, Action::Play),
        6 => Action::Advance(number as u128 % 20 + 1),
        7 => Action::Seek(number as u128 % (game.length() + 1)),
        8 => Action::Forward,
        _ => Action::Undo,
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn hints_never_loop_and_are_never_worse_than_undoing(
        plates in 13..24u8, pegs in 4..=6u8, script in vec((0..10u8, 0..1000usize), 1..40),
    ) {
        let mut game = Game::new(tower(plates, pegs));
        for (kind, number) in script {
            let (action, before) = (action(&mut game, kind, number), way(&game));
            if let (Ok(_), Action::Play(step)) = (game.apply(action), action) {
                prop_assert!(way(&game).len() <= before.len() + 1);
                prop_assert!(before.first() != Some(&step) || way(&game) == before[1..]);
            }
            prop_assert!(solves(game.puzzle(), game.board(), way(&game)));
        }
        let mut loaded: Game = serde_json::from_value(serde_json::to_value(&game).unwrap()).unwrap();
        prop_assert_eq!((way(&loaded), loaded.length()), (way(&game), game.length()));
        for step in way(&game) {
            prop_assert_eq!(loaded.hint().ok(), Some(step));
            act(&mut loaded, &[Action::Follow(step)]);
        }
        prop_assert!(loaded.is_solved());
    }

    #[test]
    fn what_a_strayed_game_claims_is_true_by_search(
        pegs in 4..=6u8, script in vec((0..10u8, 0..1000usize), 1..30),
    ) {
        let mut game = estimated(6, pegs);
        let search = Planner::new(game.puzzle());
        for (kind, number) in script {
            let action = action(&mut game, kind, number);
            game.apply(action).ok();
            let shortest = search.distance(game.board());
            match game.fewest_left().unwrap() {
                Fewest::AtMost(moves) => prop_assert!(moves >= shortest),
                claim => prop_assert_eq!(claim.moves(), shortest),
            }
        }
    }
}
