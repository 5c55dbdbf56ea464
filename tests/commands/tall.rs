//! `solve` and `check` on towers too tall for search.

use serde_json::{Value, json};

use crate::support::{hanoi, judge};

fn solution(arguments: &str) -> String {
    hanoi(&format!("solve {arguments}"), "").stdout
}

/// The fields of the JSON report that depend on what can be known.
fn claims(arguments: &str, list: &str) -> Value {
    let mut report = hanoi(&format!("check --json {arguments}"), list).json();
    let kept =
        ["verdict", "shortest", "best_known", "remaining", "remaining_at_most", "first_wasted"];
    report.as_object_mut().unwrap().retain(|name, _| kept.contains(&name.as_str()));
    report
}

#[test]
fn a_tall_solution_is_counted_and_passes_in_every_format() {
    assert_eq!(solution("--plates 64 --pegs 4 --count"), "18433\n");
    for format in ["text", "pairs", "json", "boards"] {
        let list = solution(&format!("--plates 15 --pegs 4 --format {format}"));
        for flags in ["--pegs 4", "--pegs 4 --plates 15", "--pegs 4 --goal any"] {
            let run = hanoi(&format!("check {flags}"), &list);
            assert_eq!(run.code, Some(0), "{format}, {flags}: {run:?}");
            assert!(run.stdout.starts_with("Solved in 129 moves, the shortest possible."));
        }
    }
}

#[test]
fn any_goal_takes_a_tall_tower_on_any_peg() {
    let list = solution("--plates 20 --pegs 5 --goal B");
    assert_eq!(hanoi("check --pegs 5 --goal any", &list).code, Some(0));
    assert!(hanoi("check --pegs 5", &list).stdout.contains("give --goal B"));
}

#[test]
fn check_claims_only_what_is_proved() {
    let four = solution("--plates 15 --pegs 4");
    assert_eq!(
        claims("--pegs 4", &four),
        json!({"verdict": "solved", "shortest": 129, "best_known": 129, "remaining": 0})
    );
    let five = solution("--plates 20 --pegs 5");
    assert_eq!(
        claims("--pegs 5", &five),
        json!({"verdict": "solved", "best_known": 111, "remaining": 0})
    );
    let says = |flags: &str, list: &str| hanoi(&format!("check {flags}"), list).stdout;
    assert!(says("--pegs 5", &five).starts_with("Solved in 111 moves, the best known."));
    let detour = format!("Move plate 1 from A to B\nMove plate 1 from B to A\n{five}");
    let report = says("--pegs 5", &detour);
    assert!(report.starts_with("Solved in 113 moves, 2 more than the best known, 111."));
    assert!(!report.contains("wasted"));

    let begun = solution("--plates 20 --pegs 5 --limit 11");
    assert_eq!(
        claims("--plates 20 --pegs 5", &begun),
        json!({"verdict": "unfinished", "best_known": 111, "remaining_at_most": 100})
    );
    let report = says("--plates 20 --pegs 5", &begun);
    assert!(report.contains("at most 100 remaining") && !report.contains("shortest"), "{report}");
}

/// Nobody has such a list, so a move is taken out of a report.
#[test]
fn a_list_may_beat_the_best_known() {
    let mut report = judge("--pegs 5", solution("--plates 11 --pegs 5")).unwrap();
    report.moves.pop();
    let summary = ::hanoi::cli::summary(&report);
    assert_eq!(summary, "Solved in 38 moves, 1 fewer than the best known, 39.");
}

#[test]
fn a_failed_list_is_not_taken_for_a_tall_tower_by_its_length() {
    // 13 plates on four pegs take 97 moves.
    let list = "A B\nB A\n".repeat(48) + "A B\n";
    assert_eq!(hanoi("check --pegs 4 --json", &list).json()["plates"], 1);
}

#[test]
fn other_tall_puzzles_are_refused_with_the_reason() {
    let tower = "13,12,11,10,9,8,7,6,5,4,3,2";
    for puzzle in [
        "--plates 13 --pegs 4 --scramble 1".to_owned(),
        format!("--start {tower}/1//"),
        format!("--target /1//{tower}"),
    ] {
        let run = hanoi(&format!("solve {puzzle}"), "");
        assert_eq!(run.code, Some(2));
        assert!(run.stderr.contains("at most 12") && run.stderr.contains("searching"), "{run:?}");
    }
    assert_eq!(solution(&format!("--start //{tower},1/ --goal A --count")), "97\n");
}
