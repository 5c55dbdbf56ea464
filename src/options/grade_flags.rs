//! The flags of `hanoi grade`.

use std::{path::PathBuf, time::Duration};

use clap::{ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use super::{list_request::ListFlags, puzzle_flags::PuzzleFlags};

#[derive(Debug, Args)]
pub struct GradeFlags {
    /// The folder of entries; each is a program, or a folder that holds one
    pub folder: PathBuf,
    /// Stop a program after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = read_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// A line to type after the plate count; repeat it, or write \n, for more. With {plates},
    /// the count is typed only there
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub input: Vec<String>,
    /// Save each program's output and errors in this folder
    #[arg(long, value_name = "FOLDER")]
    pub keep: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListFlags,
    #[command(flatten)]
    pub puzzles: Puzzles,
}

/// The puzzle flags, once for each count that `--plates` lists.
#[derive(Debug)]
pub struct Puzzles(pub Vec<PuzzleFlags>);

impl Args for Puzzles {
    fn augment_args(command: Command) -> Command {
        PuzzleFlags::augment_args(command).mut_arg("plates", |plates| {
            (plates.action(ArgAction::Append).value_delimiter(',').value_name("N,N,..."))
                .required_unless_present_any(["start", "target", "level", "daily"])
                .help("The plate counts to run each program with, such as 3,4,5")
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Puzzles {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut puzzles = vec![PuzzleFlags::from_arg_matches(matches)?];
        for &plates in matches.get_many("plates").into_iter().flatten() {
            let puzzle = PuzzleFlags { plates: Some(plates), ..puzzles[0].clone() };
            puzzles.extend((!puzzles.contains(&puzzle)).then_some(puzzle));
        }
        Ok(Self(puzzles))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|puzzles| *self = puzzles)
    }
}

fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .filter(|limit| !limit.is_zero())
        .ok_or("the time limit is a positive number of seconds, such as 0.5 or 10")
}
