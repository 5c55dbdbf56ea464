//! Which puzzle, and which of its games, a list is judged on.

use hanoi::move_list::{Verdict, write_moves};

use crate::{
    support::{hanoi, judge, request},
    wordings::{solution, written},
};

fn arrows(plates: u8) -> String {
    written("{f} -> {t}\n", &["A", "B", "C"], &solution(plates), "")
}

/// The usual recursion, with the pegs of its second call in this order.
fn recursion(plates: u8, pegs: [char; 3], order: [usize; 3], wording: &str) -> String {
    let ([from, via, to], Some(rest)) = (pegs, plates.checked_sub(1)) else { return String::new() };
    let line = format!("{} from {from} to {to}\n", wording.replace("{p}", &plates.to_string()));
    let first = recursion(rest, [from, to, via], order, wording);
    first + &line + &recursion(rest, order.map(|at| pegs[at]), order, wording)
}

#[test]
fn a_faulty_recursion_is_judged_on_the_tower_that_it_was_run_for() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for (plates, wording) in [(3, "Move"), (3, "Move disk {p}"), (5, "Move"), (5, "Put {p}")] {
            let report = judge("", recursion(plates, ['A', 'B', 'C'], order, wording)).unwrap();
            assert_eq!(report.puzzle.start().plate_count(), plates, "{order:?} {wording}");
            assert_ne!(report.verdict(), Verdict::Solved);
        }
    }
    let report = judge("", "A -> C\n".repeat(10)).unwrap();
    assert_eq!(report.puzzle.start().plate_count(), 2);
}

#[test]
fn every_game_must_be_right_and_one_must_be_the_right_size() {
    let games = format!("One\n{}Three\n{}Two\n{}", arrows(1), arrows(3), arrows(2));
    let faulty = games.replace("B -> A", "A -> B");
    let reworded = written("Ring {p} von {f} nach {t}", &["A", "B", "C"], &solution(3), "\n");
    let boards = |plates| hanoi(&format!("solve --plates {plates} --format boards"), "").stdout;
    for (arguments, list, verdict, game, moves) in [
        ("", games.clone(), Verdict::Solved, Some(3), 3),
        ("--plates 3", games.clone(), Verdict::Solved, Some(2), 7),
        ("--plates 4", games, Verdict::Unfinished, Some(3), 3),
        ("--plates 2", faulty, Verdict::Illegal, Some(2), 4),
        ("", format!("{}Again\n{reworded}", arrows(3)), Verdict::Solved, Some(2), 7),
        ("", boards(2) + &boards(3), Verdict::Solved, Some(2), 7),
        ("", arrows(2).repeat(2), Verdict::Illegal, None, 4),
        ("", arrows(3).replace("C -> B\n", "C -> B\n\n"), Verdict::Solved, None, 7),
        ("", "A -> C\n---\n".repeat(3), Verdict::Illegal, None, 1),
    ] {
        let report = judge(arguments, list.as_str()).unwrap();
        assert_eq!(
            (report.verdict(), report.game, report.moves.len()),
            (verdict, game, moves),
            "{list}"
        );
    }
}

#[test]
fn any_goal_takes_a_tower_on_any_other_peg() {
    for (list, verdict, tower) in [
        ("A C\nA B\nC B", "solved", Some("B")),
        ("A B\nA C\nB C", "solved", Some("C")),
        ("A B\nB A", "unfinished", None),
        ("A B\nA C", "unfinished", None),
    ] {
        let json = hanoi("check --json --goal any --plates 2", list).json();
        assert_eq!((json["verdict"].as_str(), json["tower"].as_str()), (Some(verdict), tower));
    }
    assert_eq!(hanoi("check --goal any --target 2/1/", "A B").code, Some(2));
}

#[test]
fn targets_levels_and_daily_puzzles_are_judged_and_copied() {
    let puzzles = ["--target 3/1/2", "--start 3//2,1 --target 2,1//3", "--daily 2026-03-01"];
    let levels = (1..=6).map(|chapter| format!("--level {chapter}-2"));
    for arguments in puzzles.map(str::to_owned).into_iter().chain(levels) {
        let puzzle = request(&arguments).flags.puzzle().unwrap();
        for format in ["text", "pairs", "json", "boards"] {
            let list = hanoi(&format!("solve {arguments} --format {format}"), "").stdout;
            let report = judge(&arguments, list).unwrap();
            assert_eq!((report.puzzle, report.verdict()), (puzzle, Verdict::Solved), "{format}");
        }
        let copied = judge("", write_moves(&puzzle, puzzle.solve().moves())).unwrap();
        assert_eq!((copied.puzzle, copied.verdict()), (puzzle, Verdict::Solved), "{arguments}");
    }
    let run = hanoi("check --target /2/1", &arrows(2));
    assert!(run.stdout.starts_with("Unfinished") && !run.stdout.contains("--goal"), "{run:?}");
}

#[test]
fn a_total_may_end_an_unfinished_game_but_not_stand_within_one() {
    let moves = written("Move disk {p} from {f} to {t}\n", &["A", "B", "C"], &solution(3)[..6], "");
    for total in ["6", "6 moves", "Moved 3 disks from A to C in 6 moves."] {
        let report = judge("--plates 3", format!("{moves}{total}\n")).unwrap();
        assert_eq!((report.verdict(), report.moves.len()), (Verdict::Unfinished, 6), "{total}");
    }
    let within = |line| judge("--plates 3", format!("{moves}{line}\nMove disk 1 from A to C\n"));
    assert_eq!(within("Moved 3 disks from A to C in 6 moves.").unwrap_err().line(), Some(7));
    assert_eq!(within("6").unwrap().moves, solution(3), "a running count is not part of a move");
}

#[test]
fn a_trace_of_calls_before_every_other_move_is_skipped() {
    fn traced(plates: u8, [from, to, via]: [char; 3]) -> String {
        let Some(rest) = plates.checked_sub(1) else { return String::new() };
        let (first, last) = (traced(rest, [from, via, to]), traced(rest, [via, to, from]));
        let call = format!("hanoi({plates}, {from}, {to}, {via})");
        format!("{call}\n{first}Move disk {plates} from {from} to {to}\n{last}")
    }
    for plates in 1..=5 {
        assert_eq!(judge("", traced(plates, ['A', 'C', 'B'])).unwrap().moves, solution(plates));
    }
}

#[test]
fn a_second_game_that_lacks_its_middle_move_is_no_game_for_a_smaller_tower() {
    let spoilt = arrows(3).replace("C -> B\nA -> C\n", "C -> B\n");
    let report = judge("--plates 3", format!("{}Again\n{spoilt}", arrows(3))).unwrap();
    assert_eq!((report.verdict(), report.game), (Verdict::Unfinished, Some(2)));
}
