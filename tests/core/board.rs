//! The board: legal moves, positions as text, and scrambled starts.

use hanoi::puzzle::{Board, Move, Peg, Plate, Puzzle, Rules};
use proptest::{collection::vec, prelude::*};

use crate::search;

#[test]
fn a_refusal_says_why() {
    let refusal = |plate, from, to, rules| {
        let mut board: Board = "4,1/3/2".parse().unwrap();
        board.apply(Move::new(Plate::new(plate).unwrap(), from, to), rules).unwrap_err().to_string()
    };
    assert_eq!(refusal(3, Peg::B, Peg::C, Rules::Classic), "Plate 3 is larger than plate 2");
    assert_eq!(
        refusal(4, Peg::A, Peg::B, Rules::Classic),
        "Plate 1 is on top of peg A, not plate 4"
    );
    assert_eq!(refusal(1, Peg::A, Peg::D, Rules::Classic), "There is no peg D");
    assert_eq!(refusal(1, Peg::A, Peg::A, Rules::Classic), "The move begins and ends on peg A");
    assert_eq!(
        refusal(1, Peg::A, Peg::C, Rules::Adjacent),
        "The adjacent rule says: never between A and C"
    );
}

#[test]
fn a_bad_position_names_its_fault() {
    for (text, fault) in [
        ("3,2,1", "3 to 6 pegs, not 1"),
        ("//", "plate 1 is missing"),
        ("3,1//", "plate 2 is missing"),
        ("1,2//", "plate 2 lies on the smaller plate 1"),
        ("1/1/", "plate 1 is there twice"),
        ("65//", "\"65\" is not a plate"),
        ("2,,1//", "\"\" is not a plate"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(fault), "{text}: {error}");
    }
}

/// These were worked out from SplitMix64's definition, apart from this code. They must never change.
#[test]
fn a_seed_is_one_position_for_good() {
    for (plates, pegs, goal, seed, position) in [
        (4, 3, Peg::C, 0, "3/4,2,1/"),
        (8, 3, Peg::C, 1, "6,4,2,1/8,7/5,3"),
        (8, 3, Peg::A, 1, "6,4,2,1/7/8,5,3"),
        (12, 4, Peg::D, 2026, "4,1/12,11,8,5,2/10,9,6,3/7"),
        (9, 6, Peg::F, 18446744073709551615, "6,5,1/9,7,4,3/2/8//"),
    ] {
        let puzzle =
            Puzzle::new(Board::tower(plates, pegs).unwrap(), goal, Rules::Classic).unwrap();
        assert_eq!(puzzle.scrambled(seed).start().to_string(), position);
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_board_takes_exactly_the_legal_moves(
        mut position in vec(0..3usize, 1..=64),
        rules in prop::sample::select(&[Rules::Classic, Rules::Adjacent, Rules::Cyclic][..]),
        tries in vec((0..3usize, 0..3usize), 0..60),
    ) {
        let mut board = search::board(&position, 3);
        for (from, to) in tries {
            let step = board.top_move(Peg::new(from).unwrap(), Peg::new(to).unwrap());
            let played = step.and_then(|step| board.apply(step, rules)).is_ok();
            prop_assert_eq!(played, search::is_legal(&position, from, to, rules));
            if played {
                position = search::moved(&position, from, to).unwrap();
            }
            prop_assert_eq!(board, search::board(&position, 3));
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }

    #[test]
    fn any_text_is_a_position_or_an_error(text in "[0-9,/ x-]{0,24}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }

    #[test]
    fn a_scramble_keeps_the_largest_plate_off_the_goal(seed: u64, plates in 1..=9u8, pegs in 3..=6u8, goal in 0..3usize) {
        let goal = Peg::new(goal).unwrap();
        let puzzle = Puzzle::new(Board::tower(plates, pegs).unwrap(), goal, Rules::Classic).unwrap();
        prop_assert_ne!(puzzle.scrambled(seed).start().stack(goal).next(), Plate::new(plates));
    }
}
