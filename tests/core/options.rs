//! The flags, on the command line and in a web address.

use clap::Parser;
use hanoi::{
    options::{Opening, Options, arguments_for, arguments_from_query, query_from_arguments},
    puzzle::Puzzle,
};

fn opening<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Result<Opening, String> {
    let options = Options::try_parse_from(["hanoi"].into_iter().chain(arguments));
    options.map_err(|error| error.to_string())?.window.opening().map_err(|error| error.to_string())
}

fn line(arguments: &str) -> Result<Opening, String> {
    opening(arguments.split_whitespace())
}

fn address(query: &str) -> Result<Opening, String> {
    opening(arguments_from_query(query).iter().map(String::as_str))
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
        ("--plates 13 --pegs 4", "13", "at most 12"),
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
    ] {
        let error = line(arguments).unwrap_err();
        assert!(error.contains(value) && error.contains(right), "{arguments}: {error}");
    }
}

#[test]
fn a_copied_puzzle_opens_the_same_as_flags_and_as_a_link() {
    for arguments in [
        "--plates 5",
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
    assert_eq!(arguments_from_query("?plates=6&watch&utm_source=class"), ["--plates=6", "--watch"]);
    assert_eq!(arguments_from_query("?disks=3&watch=false"), ["--disks=3"]);
    assert!(address("?plates=99").unwrap_err().contains("1 to 64"));
}
