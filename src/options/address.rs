//! Flags as the query of a web address: `?plates=6&watch` is `--plates 6 --watch`.

use clap::{Arg, CommandFactory, Parser};

use super::{Options, OptionsError, PuzzleFlags};
use crate::puzzle::{MAX_PEGS, MAX_PLATES, MIN_PEGS, PuzzleError};

const OFF: [&str; 4] = ["0", "false", "no", "off"];
const ON: [&str; 5] = ["", "1", "true", "yes", "on"];

/// What is wrong with an address, for the page to put into words. Names are as it spells them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AddressError {
    BadValue { name: String, value: String },
    OutOfRange { name: String, value: String, least: u8, most: u8 },
    Repeated { name: String },
    Conflict { name: String, other: String },
    TooManyPlates { plates: u8, pegs: u8, limit: u8 },
    AlreadySolved,
    NeedsFile,
}

/// A name in a query that is a flag.
struct Parameter {
    /// The flag's own name, of which `name` may be an alias.
    flag: String,
    name: String,
    value: String,
    argument: String,
}

/// The options that a query stands for. Their `opening` is sure to succeed.
pub fn options_from_query(query: &str) -> Result<Options, AddressError> {
    let parameters = parameters(query);
    let mut options = Options::parse_from(["hanoi"]);
    // Taking one more at a time shows which of them is at fault.
    for (index, parameter) in parameters.iter().enumerate() {
        if matches!(&*parameter.flag, "moves" | "names" | "pattern") {
            return Err(AddressError::NeedsFile);
        }
        if parameters[..index].iter().any(|earlier| earlier.flag == parameter.flag) {
            return Err(AddressError::Repeated { name: parameter.name.clone() });
        }
        let arguments = parameters[..=index].iter().map(|parameter| &*parameter.argument);
        options = Options::try_parse_from(["hanoi"].into_iter().chain(arguments))
            .map_err(|_| parameter.refusal())?;
    }
    match options.window.opening() {
        Ok(_) => Ok(options),
        Err(error) => Err(without_flags(error, &options.window.puzzle, &parameters)),
    }
}

/// The query for arguments that come in pairs of a flag and its value.
pub fn query_from_arguments(arguments: &[String]) -> String {
    let pairs = arguments.chunks_exact(2).map(|pair| (pair[0].trim_start_matches('-'), &pair[1]));
    format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

/// Names that are no flag are left out, because sites add their own to the links they share.
fn parameters(query: &str) -> Vec<Parameter> {
    let command = Options::command();
    form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
        .filter_map(|(name, value)| {
            let flag = command.get_arguments().find(|flag| {
                flag.get_long_and_visible_aliases().is_some_and(|names| names.contains(&&*name))
            })?;
            let argument = argument(flag, &name, &value)?;
            let flag = flag.get_long()?.to_owned();
            Some(Parameter { flag, name: name.into(), value: value.into(), argument })
        })
        .collect()
}

/// A flag that can stand alone can also be switched on or off by a word.
fn argument(flag: &Arg, name: &str, value: &str) -> Option<String> {
    let is_among =
        |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(value.trim()));
    let takes_value = flag.get_action().takes_values();
    let stands_alone =
        !takes_value || flag.get_num_args().is_some_and(|count| count.min_values() == 0);
    if stands_alone && is_among(&OFF) {
        None
    } else if !takes_value || (stands_alone && is_among(&ON)) {
        Some(format!("--{name}"))
    } else {
        Some(format!("--{name}={value}"))
    }
}

impl Parameter {
    fn refusal(&self) -> AddressError {
        let (name, value) = (self.name.clone(), self.value.clone());
        match &*self.flag {
            "plates" => AddressError::OutOfRange { name, value, least: 1, most: MAX_PLATES },
            "pegs" => AddressError::OutOfRange { name, value, least: MIN_PEGS, most: MAX_PEGS },
            _ => AddressError::BadValue { name, value },
        }
    }
}

fn without_flags(error: OptionsError, flags: &PuzzleFlags, all: &[Parameter]) -> AddressError {
    let parameter = |flag: &str| all.iter().find(|parameter| parameter.flag == flag);
    let name = |flag: &str| parameter(flag).map_or(flag, |found| &found.name).to_owned();
    let conflict = |flag, other| AddressError::Conflict { name: name(flag), other: name(other) };
    // If any flag sets the pegs, this is that one.
    let foremost = flags.given().next().unwrap_or_default();
    match error {
        OptionsError::StartAndScramble => conflict("start", "scramble"),
        OptionsError::TargetAndGoal => conflict("target", "goal"),
        OptionsError::TargetAndScramble => conflict("target", "scramble"),
        OptionsError::ContinueWithPuzzle => conflict("continue", foremost),
        OptionsError::WholePuzzle { flag, other }
        | OptionsError::CountDisagrees { flag, other, .. } => conflict(flag, other),
        OptionsError::AlreadySolved(_) => AddressError::AlreadySolved,
        OptionsError::Puzzle(PuzzleError::UnlikeTarget { .. }) => conflict("start", "target"),
        OptionsError::Puzzle(PuzzleError::RulesNeedThreePegs { .. }) => conflict("rules", foremost),
        OptionsError::Puzzle(PuzzleError::TooManyPlates { plates, pegs, limit }) => {
            AddressError::TooManyPlates { plates, pegs, limit }
        }
        // The other values have each been read by now, which leaves a goal that is no peg here.
        _ => AddressError::BadValue {
            name: name("goal"),
            value: parameter("goal").map(|goal| goal.value.clone()).unwrap_or_default(),
        },
    }
}
