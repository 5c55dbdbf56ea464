//! The flags that name a puzzle, in both directions.

use std::str::FromStr;

use clap::Parser;

use super::OptionsError;
use crate::levels::{Challenge, Day, Level};
use crate::puzzle::{Board, MAX_PEGS, MAX_PLATES, MIN_PEGS, Peg, Puzzle, PuzzleError, Rules};

#[derive(Debug, Clone, Default, PartialEq, Eq, Parser)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// 1 to 64; unless from a tower to a tower, at most 12 on four pegs, 10 on five, 9 on six
    /// [default: 4]
    #[arg(long, value_name = "N", visible_aliases = ["disks", "discs"])]
    #[arg(value_parser = read_plates, allow_negative_numbers = true)]
    pub plates: Option<u8>,
    /// The pegs from A, split by /, each from the bottom up: 4,1/3/2 [default: a tower on A]
    #[arg(long, value_name = "POSITION")]
    pub start: Option<Board>,
    /// The peg to gather the plates on, as a letter; `check` also takes any [default: the last]
    #[arg(long, value_name = "PEG")]
    pub goal: Option<Goal>,
    /// The position to reach, in place of a tower on the goal; written as for --start
    #[arg(long, value_name = "POSITION")]
    pub target: Option<Board>,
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
    /// Level N of chapter C, from 1-1 to 6-6, in place of the other puzzle flags
    #[arg(long, value_name = "C-N")]
    pub level: Option<Level>,
    /// That day's puzzle, or with no date today's, in place of the other puzzle flags
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_day)]
    #[arg(num_args = 0..=1, default_missing_value = "today")]
    pub daily: Option<Day>,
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
        self.check_conflicts()?;
        if let Some(challenge) = self.challenge() {
            return Ok(challenge.puzzle());
        }
        let (start, rules) = (self.start_board()?, self.rules.unwrap_or_default());
        if let Some(target) = self.target {
            return Ok(Puzzle::playable_between(start, target, rules)?);
        }
        let goal = match self.goal {
            Some(Goal::Peg(peg)) => peg,
            Some(Goal::Any) => return Err(OptionsError::AnyGoal),
            None => start.last_peg(),
        };
        let puzzle = Puzzle::playable(start, goal, rules)?;
        match self.scramble {
            Some(seed) => Ok(puzzle.within_limit()?.scrambled(seed)),
            None => Ok(puzzle),
        }
    }

    /// The puzzle, with `plates` if the flags give no count, and the usual goal for any.
    pub(crate) fn sized(&self, plates: u8) -> Result<Puzzle, OptionsError> {
        let plates = self.plates.or(self.sizing_board().is_none().then_some(plates));
        let with_goal = |goal| Self { plates, goal, ..self.clone() }.puzzle();
        match self.goal {
            Some(Goal::Any) => with_goal(Some(Goal::Peg(with_goal(None)?.goal()))),
            goal => with_goal(goal),
        }
    }

    /// The level or the day that the flags name.
    pub fn challenge(&self) -> Option<Challenge> {
        self.level.map(Challenge::Level).or(self.daily.map(Challenge::Daily))
    }

    /// A board with the puzzle's plates and pegs, if a position, a level or a day settles them.
    pub fn sizing_board(&self) -> Option<Board> {
        self.challenge().map(|challenge| challenge.puzzle().start()).or(self.start).or(self.target)
    }

    /// The names of the flags that are given. Those that name a whole puzzle come first.
    pub(super) fn given(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { plates, start, goal, target, pegs, rules, scramble, level, daily } = self;
        [
            level.map(|_| "level"),
            daily.map(|_| "daily"),
            start.map(|_| "start"),
            target.map(|_| "target"),
            pegs.map(|_| "pegs"),
            plates.map(|_| "plates"),
            goal.map(|_| "goal"),
            rules.map(|_| "rules"),
            scramble.map(|_| "scramble"),
        ]
        .into_iter()
        .flatten()
    }

    fn check_conflicts(&self) -> Result<(), OptionsError> {
        let mut given = self.given();
        if let (Some(_), Some(flag), Some(other)) = (self.challenge(), given.next(), given.next()) {
            Err(OptionsError::WholePuzzle { flag, other })
        } else if self.start.is_some() && self.scramble.is_some() {
            Err(OptionsError::StartAndScramble)
        } else if self.target.is_some() && self.goal.is_some() {
            Err(OptionsError::TargetAndGoal)
        } else if self.target.is_some() && self.scramble.is_some() {
            Err(OptionsError::TargetAndScramble)
        } else {
            Ok(())
        }
    }

    fn start_board(&self) -> Result<Board, OptionsError> {
        let Some(position) = self.sizing_board() else {
            let plates = self.plates.unwrap_or(Puzzle::default().plate_count());
            return Ok(Board::tower(plates, self.pegs.unwrap_or(MIN_PEGS))?);
        };
        let other = if self.start.is_some() { "start" } else { "target" };
        for (flag, given, actual) in [
            ("plates", self.plates, position.plate_count()),
            ("pegs", self.pegs, position.peg_count()),
        ] {
            if let Some(given) = given.filter(|&given| given != actual) {
                return Err(OptionsError::CountDisagrees { flag, given, other, position, actual });
            }
        }
        Ok(self.start.unwrap_or(position.rearranged(|_| Peg::A)))
    }
}

/// The fewest arguments that give `puzzle` again.
pub fn arguments_for(puzzle: &Puzzle) -> Vec<String> {
    let (start, goal) = (puzzle.start(), puzzle.tower_goal());
    // `--scramble` does not go with `--target`, so there the start is spelled out.
    let seed = goal.and(puzzle.seed());
    let mut arguments = Vec::new();
    let mut add = |flag: &str, value: &dyn ToString| {
        arguments.extend([format!("--{flag}"), value.to_string()])
    };
    if seed.is_none() && start.tower_peg() != Some(Peg::A) {
        add("start", &start);
    } else if goal.is_some() {
        add("plates", &start.plate_count());
        if start.peg_count() != MIN_PEGS {
            add("pegs", &start.peg_count());
        }
    }
    match goal {
        None => add("target", &puzzle.target()),
        Some(goal) if goal != start.last_peg() => add("goal", &goal),
        Some(_) => {}
    }
    if puzzle.rules() != Rules::Classic {
        add("rules", &puzzle.rules());
    }
    if let Some(seed) = seed {
        add("scramble", &seed);
    }
    arguments
}

/// The arguments that give `challenge` again, on any later day too.
pub fn arguments_for_challenge(challenge: Challenge) -> Vec<String> {
    let flag = match challenge {
        Challenge::Level(_) => "--level",
        Challenge::Daily(_) => "--daily",
    };
    vec![flag.to_owned(), challenge.to_string()]
}

/// The date is read once, so that a run keeps its puzzle past midnight.
fn read_day(text: &str) -> Result<Day, &'static str> {
    if text.trim().eq_ignore_ascii_case("today") {
        return Ok(Day::today());
    }
    text.parse().map_err(
        |_| "a day is today, or a date written YYYY-MM-DD; a file's name goes before --daily",
    )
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
