//! Today's puzzle.

use std::collections::HashSet;

use chrono::NaiveDate;
use hanoi::levels::{Challenge, Day};

/// The values are from a separate program that follows docs/command-line.md.
#[test]
fn a_date_has_the_same_puzzle_in_every_release() {
    for (date, start, target, minimum) in [
        ("2026-12-25", "/1/5,4,3,2", "5,3/1/4,2", 26),
        ("2027-01-01", "6,4/2/5,3,1", "4,3/5,1/6,2", 37),
        ("2028-02-29", "5,3,1/4/2", "1/3/5,4,2", 19),
        ("1883-06-15", "6,2/3/5,4,1", "/6,4,3,2/5,1", 21),
        ("9999-12-31", "/5,3,2,1/4", "5/4,1/3,2", 23),
    ] {
        let challenge: Challenge = date.parse().unwrap();
        let puzzle = challenge.puzzle();
        assert_eq!(
            [puzzle.start(), puzzle.target()].map(|board| board.to_string()),
            [start, target]
        );
        assert_eq!((challenge.minimum(), challenge.to_string()), (minimum, date.to_owned()));
    }
}

#[test]
fn ten_years_of_puzzles_have_5_or_6_plates_and_15_to_40_moves() {
    let dates = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days().take(3653);
    let puzzles: HashSet<_> =
        dates.map(|date| date.to_string().parse::<Day>().unwrap().puzzle()).collect();
    let plates: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.start().plate_count()).collect();
    let lengths: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.solve().len()).collect();
    assert_eq!((plates, lengths), ((5..=6).collect(), (15..=40).collect()));
    assert!(puzzles.len() > 3500, "only {} are different", puzzles.len());
}

#[test]
fn a_day_is_a_real_date_with_its_whole_year() {
    assert_eq!(" 2027-1-5 ".parse::<Day>().unwrap().to_string(), "2027-01-05");
    assert_eq!(Day::today().to_string().len(), "YYYY-MM-DD".len());
    for text in ["", "today", "2027-02-29", "25-12-26", "25-12-2026", "-2026-01-01", "20261225"] {
        assert!(text.parse::<Day>().unwrap_err().to_string().contains("YYYY-MM-DD"), "{text}");
    }
}
