//! What the levels promise: their sizes, their climb, their ideas and their words.

use std::{collections::HashSet, fs, path::Path};

use fluent_syntax::ast::{Entry, PatternElement};
use hanoi::{
    levels::{Challenge, Level},
    puzzle::{Board, Move, Peg, Planner, Rules},
};

use crate::search;

const ENGLISH: &str = "assets/locales/en.ftl";

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn moves(level: Level) -> Vec<Move> {
    level.puzzle().solve().moves().collect()
}

fn boards(level: Level) -> Vec<Board> {
    let solution = level.puzzle().solve();
    (0..=solution.len()).map(|played| solution.board_after(played).unwrap()).collect()
}

/// The pegs that a plate lands on, in order.
fn landings(text: &str, plate: u8) -> String {
    let own = moves(level(text)).into_iter().filter(|step| step.plate().number() == plate);
    own.map(|step| step.to().to_string()).collect()
}

/// How many moves longer the level is for beginning with this one.
fn cost_of_opening(text: &str, from: Peg, to: Peg) -> u128 {
    let puzzle = level(text).puzzle();
    let mut board = puzzle.start();
    board.apply(board.top_move(from, to).unwrap(), puzzle.rules()).unwrap();
    1 + Planner::new(&puzzle).distance(board) - level(text).minimum()
}

fn english(id: &str) -> String {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(ENGLISH)).unwrap();
    let messages = fluent_syntax::parser::parse(text.as_str()).unwrap().body;
    let value = messages.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => message.value,
        _ => None,
    });
    match value.as_ref().map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) => (*value).to_owned(),
        _ => panic!("{id} is not a line of plain text in {ENGLISH}"),
    }
}

#[test]
fn there_are_36_different_levels_in_order() {
    let levels: Vec<_> = std::iter::successors(Some(Level::FIRST), |level| level.next()).collect();
    assert!(Level::all().eq(levels.iter().copied()));
    assert_eq!(levels.iter().map(|level| level.puzzle()).collect::<HashSet<_>>().len(), 36);
    assert_eq!(level("1-6").next(), Level::new(2, 1));
    for level in levels {
        assert_eq!(level.to_string().parse(), Ok(Challenge::Level(level)));
    }
    for text in ["", "1", "0-1", "1-0", "7-1", "1-7", "1-1-1", "-1-1", "1.1", "300-1"] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("1-1 to 6-6"), "{text}");
    }
}

#[test]
fn each_chapter_climbs_and_stays_short_and_small() {
    for level in Level::all() {
        let start = level.puzzle().start();
        assert_eq!(level.minimum(), level.puzzle().solve().len(), "{level}");
        assert!((1..=63).contains(&level.minimum()), "{level}");
        assert!(start.plate_count() <= 8 && start.peg_count() <= 5, "{level}");
        if let Some(next) = Level::new(level.chapter(), level.number() + 1) {
            assert!(next.minimum() > level.minimum(), "{level}");
        }
    }
}

#[test]
fn each_chapter_keeps_to_its_subject() {
    for level in Level::all() {
        let puzzle = level.puzzle();
        let rules = match level.chapter() {
            4 => Rules::Adjacent,
            5 => Rules::Cyclic,
            _ => Rules::Classic,
        };
        assert_eq!(puzzle.rules(), rules, "{level}");
        assert_eq!(puzzle.start().peg_count() > 3, level.chapter() == 6, "{level}");
        if level.chapter() <= 3 {
            assert_eq!(puzzle.tower_goal(), (level.chapter() < 3).then_some(Peg::C), "{level}");
        }
    }
}

#[test]
fn the_obvious_move_is_wrong() {
    // Plate 1 to the goal, or straight to its place in the target.
    assert_eq!(cost_of_opening("2-1", Peg::A, Peg::C), 1);
    assert_eq!(cost_of_opening("2-3", Peg::A, Peg::C), 2);
    assert_eq!(cost_of_opening("2-5", Peg::A, Peg::C), 2);
    assert_eq!(cost_of_opening("3-1", Peg::C, Peg::A), 1);
    assert_eq!(cost_of_opening("3-2", Peg::C, Peg::A), 2);
    // The largest plate to an empty peg, and plate 1 in a hurry.
    assert_eq!(cost_of_opening("2-4", Peg::A, Peg::B), 1);
    assert_eq!(cost_of_opening("5-5", Peg::C, Peg::A), 3);
}

#[test]
fn the_ideas_are_true_of_the_solutions() {
    for (level, plate, pegs) in [
        ("2-2", 4, ""),
        ("2-2", 5, ""),
        ("2-4", 3, "BC"),
        ("3-2", 3, "BC"),
        ("3-4", 5, "BC"),
        ("3-5", 5, "C"),
        ("4-1", 1, "BCB"),
        ("4-2", 1, "BCBABC"),
        ("4-3", 3, "BC"),
        ("5-1", 1, "BCAB"),
        ("5-2", 2, "BC"),
        ("5-4", 4, "BC"),
        ("5-6", 4, "B"),
    ] {
        assert_eq!(landings(level, plate), pegs, "{level}, plate {plate}");
    }
    assert_eq!(moves(level("2-3"))[0].plate().number(), 2);
    assert!([3, 4].iter().all(|&plate| landings("3-6", plate).ends_with('B')));
    assert_eq!(["3-1", "4-4"].map(|text| level(text).minimum()), [3, 20]);
    assert_eq!(boards(level("4-5")).into_iter().collect::<HashSet<_>>().len(), 27);
    // Park four plates, carry four on three pegs, and fetch the first four.
    assert_eq!(level("6-6").minimum(), 2 * level("6-3").minimum() + level("1-6").minimum());
}

#[test]
fn the_tutorial_has_a_line_for_each_position_and_knows_when_the_player_strays() {
    for level in Level::all().filter(|level| level.chapter() == 1) {
        let way = boards(level);
        for (_, board) in search::positions(way[0].plate_count().into(), 3) {
            let line = level.coaching(board);
            let is_on_the_way = way.contains(&board) && !level.puzzle().is_solved(board);
            assert_eq!(line.is_some(), is_on_the_way, "{level} at {board}");
            assert!(line.is_none_or(|id| english(id).ends_with('.')));
        }
    }
    assert_eq!(level("1-2").coaching("2/1/".parse().unwrap()), Some("coach-1-2-blocked"));
    for level in Level::all().filter(|level| level.chapter() > 1) {
        assert_eq!(level.coaching(level.puzzle().start()), None);
    }
}

#[test]
fn every_chapter_opens_with_a_demonstration_that_breaks_only_its_new_rule() {
    for level in Level::all().filter(|level| level.number() == 1) {
        let (mut board, rules) = (level.puzzle().start(), level.puzzle().rules());
        let moves = level.demonstration(board).unwrap();
        let refused = moves.iter().filter(|&&step| board.apply(step, rules).is_err()).count();
        assert_eq!(refused, usize::from(rules != Rules::Classic), "{level}");
    }
}

#[test]
fn every_level_has_a_short_name_of_its_own_and_an_idea() {
    let mut names = HashSet::new();
    for level in Level::all() {
        let (name, idea) =
            (english(&format!("level-{level}")), english(&format!("level-{level}-idea")));
        assert!(name.chars().count() <= 16 && idea.chars().count() <= 90, "{level}");
        assert!(names.insert(name), "{level}");
    }
    for chapter in 1..=Level::CHAPTERS {
        assert_ne!(
            english(&format!("chapter-{chapter}")),
            english(&format!("chapter-{chapter}-idea"))
        );
    }
}
