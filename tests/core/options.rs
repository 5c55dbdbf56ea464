//! The flags, on the command line and in a web address.

use clap::Parser;
use hanoi::{
    levels::{Challenge, Day},
    options::{
        AddressError, Opening, Options, arguments_for, arguments_for_challenge, options_from_query,
        query_from_arguments,
    },
    puzzle::{Puzzle, Rules},
};

fn opening<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<Opening, String> {
    let options = Options::try_parse_from(["hanoi"].into_iter().chain(arguments));
    options.map_err(|error| error.to_string())?.window.opening().map_err(|error| error.to_string())
}

fn line(arguments: &str) -> Result<Opening, String> {
    opening(arguments.split_whitespace())
}

fn address(query: &str) -> Result<Opening, String> {
    let options = options_from_query(query).map_err(|error| format!("{error:?}"))?;
    Ok(options.window.opening().unwrap())
}

#[test]
fn flags_choose_what_the_window_opens_on() {
    assert_eq!(line(""), Ok(Opening::Menu));
    assert_eq!(line("--data-dir here"), Ok(Opening::Menu));
    assert_eq!(line("--continue"), Ok(Opening::Continue));
    assert_eq!(line("--watch"), Ok(Opening::Puzzle(Puzzle::default())));
    assert_eq!(line("--speed 0.001"), Ok(Opening::Puzzle(Puzzle::default())));
    assert_eq!(line("--discs 7"), Ok(Opening::Puzzle(Puzzle::classic(7).unwrap())));
}

#[test]
fn a_bad_flag_names_the_value_and_what_would_be_right() {
    for (arguments, value, right) in [
        ("--plates 65", "65", "1 to 64"),
        ("--plates -1", "-1", "1 to 64"),
        ("--plates 13 --pegs 4 --scramble 1", "13", "at most 12"),
        ("--pegs 7", "7", "3 to 6"),
        ("--goal D", "D", "A to C"),
        ("--goal any", "any", "only for `hanoi check`"),
        ("--goal any --moves list.txt", "any", "only for `hanoi check`"),
        ("--pattern {from}{to}", "--pattern", "--moves"),
        ("--speed 0", "0", "positive"),
        ("--speed NaN", "NaN", "positive"),
        ("--rules cyclic --pegs 4", "4", "3 pegs"),
        ("--rules odd", "odd", "classic, adjacent or cyclic"),
        ("--start 2,1// --plates 3", "3", "has 2"),
        ("--start 2,1// --pegs 4", "4", "has 3"),
        ("--start 2,1// --scramble 1", "--scramble", "only one"),
        ("--start //2,1", "//2,1", "solved already"),
        ("--continue --plates 3", "--continue", "leave out"),
        ("--continue --level 1-1", "--continue", "leave out"),
        ("--target 1/2/ --goal B", "--goal", "only one"),
        ("--target 1/2/ --scramble 1", "--scramble", "give --start"),
        ("--target 1/2/ --plates 3", "--target 1/2/", "has 2"),
        ("--target 1/2/ --pegs 4", "--target 1/2/", "has 3"),
        ("--target 1/2/ --start 3/2/1", "3 on 3 and 2 on 3", "same plates and pegs"),
        ("--target 2,1//", "2,1//", "solved already"),
        ("--level 7-1", "7-1", "1-1 to 6-6"),
        ("--level 1-1 --rules classic", "--rules", "whole puzzle"),
        ("--level 1-1 --daily", "--daily", "whole puzzle"),
        ("--daily --plates 5", "--plates", "whole puzzle"),
        ("--daily 2027-02-29", "2027-02-29", "YYYY-MM-DD"),
    ] {
        let error = line(arguments).unwrap_err();
        assert!(error.contains(value) && error.contains(right), "{arguments}: {error}");
    }
}

#[test]
fn a_copied_puzzle_opens_the_same_as_flags_and_as_a_link() {
    for arguments in [
        "--plates 5",
        "--target 1/2//3",
        "--start 3//2,1 --target 2,1//3 --rules adjacent",
        "--start 4,1/3/2 --goal B --rules cyclic",
        "--plates 9 --pegs 6 --goal A --scramble 18446744073709551615",
    ] {
        let Ok(Opening::Puzzle(puzzle)) = line(arguments) else { panic!("{arguments}") };
        assert_eq!(arguments_for(&puzzle).join(" "), arguments);
        assert_eq!(
            address(&query_from_arguments(&arguments_for(&puzzle))),
            Ok(Opening::Puzzle(puzzle))
        );
    }
}

#[test]
fn an_address_takes_the_flags_and_passes_over_other_names() {
    let window = options_from_query("?plates=6&watch&utm_source=class").unwrap().window;
    assert_eq!((window.puzzle.plates, window.watch), (Some(6), true));
    let window = options_from_query("?disks=3&watch=false").unwrap().window;
    assert_eq!((window.puzzle.plates, window.watch), (Some(3), false));
}

#[test]
fn a_target_that_is_a_tower_is_a_goal() {
    assert_eq!(line("--target /3,2,1/"), line("--plates 3 --goal B"));
}

#[test]
fn a_scramble_with_a_target_is_copied_as_its_start() {
    let board = "3/2/1".parse().unwrap();
    let puzzle = Puzzle::between(board, board, Rules::Classic).unwrap().scrambled(1);
    let copy = Puzzle::between(puzzle.start(), board, Rules::Classic).unwrap();
    assert_eq!(line(&arguments_for(&puzzle).join(" ")), Ok(Opening::Puzzle(copy)));
}

#[test]
fn a_link_to_a_level_or_a_day_opens_it() {
    for (text, query) in [("3-2", "?level=3-2"), ("2027-01-01", "?daily=2027-01-01")] {
        let challenge: Challenge = text.parse().unwrap();
        assert_eq!(query_from_arguments(&arguments_for_challenge(challenge)), query);
        let window = options_from_query(query).unwrap().window;
        assert_eq!(window.puzzle.challenge(), Some(challenge));
        assert_eq!(window.opening(), Ok(Opening::Puzzle(challenge.puzzle())));
    }
    for query in ["?daily", "?daily=&watch", "?daily=TRUE", "?daily=today"] {
        let before = Day::today();
        let day = options_from_query(query).unwrap().window.puzzle.daily.unwrap();
        assert!((before..=Day::today()).contains(&day), "{query}");
    }
}

#[test]
fn a_language_alone_opens_the_menu() {
    let window = options_from_query("?language=pt-BR").unwrap().window;
    assert_eq!((window.language.as_deref(), window.opening()), (Some("pt-BR"), Ok(Opening::Menu)));
}

#[test]
fn a_word_switches_a_flag_off() {
    for word in ["no", "off", "false", "0", "No", "OFF", "False"] {
        assert_eq!(
            address(&format!("?watch={word}&continue={word}&daily={word}")),
            Ok(Opening::Menu)
        );
    }
    let window = options_from_query("?watch=yes&scramble=0").unwrap().window;
    assert_eq!((window.watch, window.puzzle.scramble), (true, Some(0)));
}

#[test]
fn a_bad_address_says_what_is_wrong_in_its_own_names() {
    use AddressError::*;
    let conflict = |name: &str, other: &str| Conflict { name: name.into(), other: other.into() };
    let bad = |name: &str, value: &str| BadValue { name: name.into(), value: value.into() };
    let range = |name: &str, value: &str, least, most| OutOfRange {
        name: name.into(),
        value: value.into(),
        least,
        most,
    };
    for (query, error) in [
        ("?disks=3&level=1-1", conflict("level", "disks")),
        ("?watch&discs=99", range("discs", "99", 1, 64)),
        ("?pegs", range("pegs", "", 3, 6)),
        ("?plates=3&rules=odd", bad("rules", "odd")),
        ("?daily=25-12-26", bad("daily", "25-12-26")),
        ("?goal=d", bad("goal", "d")),
        ("?goal=any", bad("goal", "any")),
        ("?plates=3&disks=4", Repeated { name: "disks".into() }),
        ("?start=2,1//&scramble=1", conflict("start", "scramble")),
        ("?target=1/2/&plates=3", conflict("plates", "target")),
        ("?target=1/2/&start=1//", conflict("start", "target")),
        ("?plates=3&rules=cyclic&pegs=4", conflict("rules", "pegs")),
        ("?continue&daily", conflict("continue", "daily")),
        ("?plates=13&pegs=4&scramble=1", TooManyPlates { plates: 13, pegs: 4, limit: 12 }),
        ("?goal=A", AlreadySolved),
        ("?moves=list.txt", NeedsFile),
    ] {
        assert_eq!(options_from_query(query).unwrap_err(), error, "{query}");
    }
}
