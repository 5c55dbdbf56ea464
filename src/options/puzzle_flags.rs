//! The flags that name a puzzle, in both directions.

use std::str::FromStr;

use clap::Args;

use super::OptionsError;
use crate::puzzle::{Board, MAX_PEGS, MAX_PLATES, MIN_PEGS, Peg, Puzzle, PuzzleError, Rules};

#[derive(Debug, Clone, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// 1 to 64; at most 12 on four pegs, 10 on five, 9 on six [default: 4]
    #[arg(long, value_name = "N", visible_aliases = ["disks", "discs"])]
    #[arg(value_parser = read_plates, allow_negative_numbers = true)]
    pub plates: Option<u8>,
    /// The pegs from A, split by /, each from the bottom up: 4,1/3/2 [default: a tower on A]
    #[arg(long, value_name = "POSITION")]
    pub start: Option<Board>,
    /// The peg to gather the plates on, as a letter; `check` also takes any [default: the last]
    #[arg(long, value_name = "PEG")]
    pub goal: Option<Goal>,
    /// 3 to 6 [default: 3]
    #[arg(long, value_name = "P", value_parser = read_pegs, allow_negative_numbers = true)]
    pub pegs: Option<u8>,
    /// classic; on three pegs also adjacent (never between A and C) or cyclic (only A to B,
    /// B to C, C to A) [default: classic]
    #[arg(long, value_name = "R")]
    pub rules: Option<Rules>,
    /// A random start; one seed always gives the same one
    #[arg(long, value_name = "SEED", value_parser = read_seed, allow_negative_numbers = true)]
    pub scramble: Option<u64>,
}

/// Where `--goal` wants the tower.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Peg(Peg),
    /// Any peg but the one that it started on. That is no one puzzle, so only `check` takes it.
    Any,
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if text.trim().eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        text.parse().map(Self::Peg)
    }
}

impl PuzzleFlags {
    /// The puzzle that the flags name, with defaults for what they leave out.
    pub fn puzzle(&self) -> Result<Puzzle, OptionsError> {
        let start = self.start_board()?;
        let goal = match self.goal {
            Some(Goal::Peg(peg)) => peg,
            Some(Goal::Any) => return Err(OptionsError::AnyGoal),
            None => start.last_peg(),
        };
        let puzzle = Puzzle::new(start, goal, self.rules.unwrap_or_default())?;
        Ok(self.scramble.map_or(puzzle, |seed| puzzle.scrambled(seed)))
    }

    fn start_board(&self) -> Result<Board, OptionsError> {
        let Some(start) = self.start else {
            let plates = self.plates.unwrap_or(Puzzle::default().plate_count());
            return Ok(Board::tower(plates, self.pegs.unwrap_or(MIN_PEGS))?);
        };
        if self.scramble.is_some() {
            return Err(OptionsError::StartAndScramble);
        }
        let counts =
            [("plates", self.plates, start.plate_count()), ("pegs", self.pegs, start.peg_count())];
        for (flag, given, actual) in counts {
            if let Some(given) = given.filter(|&given| given != actual) {
                return Err(OptionsError::StartDisagrees { flag, given, actual, start });
            }
        }
        Ok(start)
    }
}

/// The fewest arguments that give `puzzle` again.
pub fn arguments_for(puzzle: &Puzzle) -> Vec<String> {
    let start = puzzle.start();
    let mut arguments = Vec::new();
    let mut add = |flag: &str, value: &dyn ToString| {
        arguments.extend([format!("--{flag}"), value.to_string()])
    };
    if puzzle.seed().is_none() && start.tower_peg() != Some(Peg::A) {
        add("start", &start);
    } else {
        add("plates", &start.plate_count());
        if start.peg_count() != MIN_PEGS {
            add("pegs", &start.peg_count());
        }
    }
    if puzzle.goal() != start.last_peg() {
        add("goal", &puzzle.goal());
    }
    if puzzle.rules() != Rules::Classic {
        add("rules", &puzzle.rules());
    }
    if let Some(seed) = puzzle.seed() {
        add("scramble", &seed);
    }
    arguments
}

fn read_plates(text: &str) -> Result<u8, &'static str> {
    (text.parse().ok())
        .filter(|plates| (1..=MAX_PLATES).contains(plates))
        .ok_or("the plate count is a whole number from 1 to 64")
}

fn read_pegs(text: &str) -> Result<u8, &'static str> {
    (text.parse().ok())
        .filter(|pegs| (MIN_PEGS..=MAX_PEGS).contains(pegs))
        .ok_or("the peg count is a whole number from 3 to 6")
}

fn read_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "a seed is a whole number from 0 to 18446744073709551615")
}
