//! What holds for every game and for every input.

use hanoi::{
    move_list::Verdict,
    puzzle::{Move, Peg, Puzzle},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    languages::FOREIGN,
    support::{judge, request, seeded},
    wordings::{WORDINGS, solution, written},
};

const FRAGMENTS: &str = "move|disk|disks|from|to|via|peg|step|of|enter|source|left|Oak|A|b|C|D|AC|\
    0|1|2|3|9|64|65|255|18446744073709551616|->|<-|-|<|>|:|,|;|/|.|[|]|(|)|{|}|(s)|[]|\n|\n|\r| | | |\
    \x1b[|é|A: 2 1\nB:\nC:\n|2/1/|# hanoi --plates 2\n|A to B\n|1 2\n";

/// The legal ones among some attempted moves.
fn game(puzzle: &Puzzle, attempts: &[(usize, usize)]) -> Vec<Move> {
    let mut board = puzzle.start();
    let play = |&(from, to): &(usize, usize)| {
        let step = board.top_move(Peg::new(from)?, Peg::new(to)?).ok()?;
        board.apply(step, puzzle.rules()).ok().map(|()| step)
    };
    attempts.iter().filter_map(play).collect()
}

fn encoded(text: &str, encoding: &str) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        "UTF-8" => text.into(),
        "UTF-8 with a mark" => marked.into(),
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_random_game_in_a_random_form_reads_back_the_same(
        plates in 1..=5,
        variant in select(&["", "--rules adjacent", "--rules cyclic", "--pegs 4", "--pegs 6"][..]),
        seed in proptest::option::of(any::<u64>()),
        attempts in vec((0..6usize, 0..6usize), 50..400),
        wording in select(WORDINGS),
        names in select(&[["A", "B", "C", "D", "E", "F"], ["1", "2", "3", "4", "5", "6"]][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n\n"][..]),
        encoding in select(&["UTF-8", "UTF-8 with a mark", "UTF-16LE", "UTF-16BE with a mark"][..]),
    ) {
        let scramble = seed.map_or(String::new(), |seed| format!("--scramble {seed}"));
        let arguments = format!("--plates {plates} {variant} {scramble}");
        let moves = game(&request(&arguments).flags.puzzle().unwrap(), &attempts);
        // A move or two among much other text are refused, as they may be no list at all.
        prop_assume!(moves.len() > 2);

        let text = written(wording, &names, &moves, line_end);
        let report = judge(&arguments, encoded(&text, encoding));
        prop_assert_eq!(report.map(|report| (report.moves, report.illegal)), Ok((moves, None)));
    }

    #[test]
    fn a_spoilt_solution_never_passes(
        plates in 2..=5u8,
        wording in select([WORDINGS, FOREIGN].concat()),
        names in select(&[["A", "B", "C"], ["1", "2", "3"], ["А", "Б", "В"], ["左", "中", "右"]][..]),
        prompt in select(&["", "Height: ", "盘子数？", "Hanoi\n\n"][..]),
        place in any::<proptest::sample::Index>(),
        fault in 0..4,
    ) {
        let mut moves = solution(plates);
        let at = place.index(moves.len() - 1);
        let reversed = |step: &Move| Move::new(step.plate(), step.to(), step.from());
        match fault {
            0 => drop(moves.remove(at)),
            1 => moves.swap(at, at + 1),
            2 => moves[at] = reversed(&moves[at]),
            _ => moves = moves.iter().map(reversed).collect(),
        }
        let list = format!("{prompt}{}", written(wording, &names, &moves, "\n"));
        let report = judge(&format!("--plates {plates}"), list.as_str());
        prop_assert!(!report.is_ok_and(|report| report.verdict() == Verdict::Solved), "{list}");
    }

    #[test]
    fn any_input_gets_a_message_or_a_legal_game(
        input in prop_oneof![
            1 => vec(any::<u8>(), 0..300),
            4 => vec(select(FRAGMENTS.split('|').collect::<Vec<_>>()), 0..30)
                .prop_map(|fragments| fragments.concat().into_bytes()),
        ],
        arguments in select(&["", "--plates 2", "--scramble 3", "--names Oak,é,2"][..]),
    ) {
        match judge(arguments, input) {
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            Ok(report) => {
                let mut board = report.puzzle.start();
                for &step in &report.moves {
                    prop_assert!(board.apply(step, report.puzzle.rules()).is_ok());
                }
                prop_assert_eq!(board, report.board);
            }
        }
    }
}
