//! Decides which peg each of a list's labels is.

use super::{
    ListError,
    error::{Problem, excerpt},
    label::{Label, LabelId, Labels, PegWord},
};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Peg};

const ALPHABET: &str = "ABCDEF";

/// Other letters that programs give three pegs, mostly the initials of the usual words.
const INITIALS: [&str; 11] =
    ["XYZ", "PQR", "LMR", "LCR", "SAD", "SHD", "STD", "SID", "SAT", "SHT", "SME"];

/// What is known of the pegs from elsewhere.
#[derive(Clone, Copy)]
pub(super) struct Scheme<'a> {
    pub names: &'a [String],
    pub pegs: u8,
    /// The peg count was given, so a peg past it is a fault of the move and not of the reading.
    pub pegs_given: bool,
    /// Digits count from 0 even if the list never names a peg 0.
    pub from_zero: bool,
}

/// The peg for each label of a list.
#[derive(Debug)]
pub(super) struct Naming(Vec<(Label, Peg)>);

impl Naming {
    pub(super) fn new(labels: &Labels, scheme: Scheme<'_>) -> Result<Self, ListError> {
        let uses = labels.uses();
        let names_zero = uses.iter().any(|&(label, _)| label == Label::Digit(0));
        let scheme = Scheme { from_zero: scheme.from_zero || names_zero, ..scheme };
        let alphabets = alphabets_for(labels, scheme.pegs);
        let mut pegs: Vec<(Label, Peg)> = Vec::new();
        for &(label, line) in uses {
            let peg = scheme.peg(label, &alphabets).map_err(|problem| problem.at(line))?;
            // With "A" and "1" in one list, one of them is likelier a stray than a peg.
            let clashes =
                |&(other, its_peg): &(Label, Peg)| its_peg == peg || !other.is_like(label);
            if scheme.names.is_empty() && pegs.iter().any(clashes) {
                return Err(Problem::UnclearPeg(label.to_string()).at(line));
            }
            pegs.push((label, peg));
        }
        Ok(Self(pegs))
    }

    pub(super) fn peg(&self, id: LabelId) -> Peg {
        self.0[id.index()].1
    }

    /// The index of the label that stands for `peg`.
    pub(super) fn label_index(&self, peg: Peg) -> Option<usize> {
        self.0.iter().position(|&(_, named)| named == peg)
    }

    /// Says how the labels were read, unless that goes without saying.
    pub(super) fn note(&self) -> Option<String> {
        let mut pegs = self.0.clone();
        pegs.retain(|&(label, peg)| {
            !matches!(label, Label::Own(_) | Label::Place(_))
                && label.to_string() != peg.to_string()
        });
        pegs.sort_by_key(|&(_, peg)| peg);
        let readings: Vec<_> =
            pegs.iter().map(|(label, peg)| format!("{label} as {peg}")).collect();
        (!readings.is_empty()).then(|| format!("Pegs were read so: {}.", readings.join(", ")))
    }
}

impl Scheme<'_> {
    fn peg(self, label: Label, alphabets: &[&str]) -> Result<Peg, Problem> {
        let unclear = || Problem::UnclearPeg(label.to_string());
        let place = match label {
            Label::Own(place) | Label::Place(place) => place,
            _ if !self.names.is_empty() => self.place_among_names(label)?,
            Label::Digit(digit) => digit - u8::from(!self.from_zero),
            Label::Letter(letter) => place_of_letter(letter, alphabets).ok_or_else(unclear)?,
            Label::Word(PegWord::Source | PegWord::Left) => 0,
            Label::Word(PegWord::Spare | PegWord::Middle) if self.pegs == MIN_PEGS => 1,
            Label::Word(PegWord::Spare | PegWord::Middle) => return Err(unclear()),
            Label::Word(PegWord::Target | PegWord::Right) => self.pegs - 1,
            Label::Word(PegWord::Ordinal(place)) => place,
        };
        Peg::new(place.into())
            .filter(|_| place < self.pegs || self.pegs_given)
            .ok_or_else(|| self.beyond(label, place))
    }

    fn place_among_names(self, label: Label) -> Result<u8, Problem> {
        let name = label.to_string();
        let place = (0..).zip(self.names).find(|(_, given)| **given == name);
        let (place, _) =
            place.ok_or_else(|| Problem::NotAmongNames { name, names: self.names.join(",") })?;
        Ok(place)
    }

    fn beyond(self, label: Label, place: u8) -> Problem {
        let first = match label {
            Label::Digit(_) => Label::Digit(u8::from(!self.from_zero)),
            _ => Label::Letter(b'A'),
        };
        let names = if first == Label::Digit(0) && place == self.pegs {
            let digits: Vec<_> = (1..=self.pegs).map(|digit| digit.to_string()).collect();
            format!("--names {} if they count from 1", digits.join(","))
        } else {
            "the list's names in order with --names".to_owned()
        };
        let remedy = if place < MAX_PEGS {
            format!("give --pegs if there are more, or {names}")
        } else {
            format!("give {names}")
        };
        let (name, first) = (label.to_string(), first.to_string());
        Problem::PegBeyond { name, pegs: self.pegs, first, remedy }
    }
}

/// Refuses digits that could count from 0 or from 1.
///
/// It is for lists that name no pegs to leave, and so may never name the first peg.
pub(super) fn check_first_digit(labels: &Labels, scheme: Scheme<'_>) -> Result<(), ListError> {
    let settles = |&(label, _): &(Label, u64)| !matches!(label, Label::Digit(digit) if (1..scheme.pegs).contains(&digit));
    match labels.uses() {
        uses @ [(label, line), ..] if scheme.names.is_empty() && !uses.iter().any(settles) => {
            Err(Problem::UnclearPeg(label.to_string()).at(*line))
        }
        _ => Ok(()),
    }
}

/// The alphabets that hold every letter of the list. A to F wins if it does.
fn alphabets_for(labels: &Labels, pegs: u8) -> Vec<&'static str> {
    let holds_all = |alphabet: &&str| {
        labels.uses().iter().all(|&(label, _)| match label {
            Label::Letter(letter) => alphabet.as_bytes().contains(&letter),
            _ => true,
        })
    };
    let initials: Vec<_> = INITIALS.into_iter().filter(holds_all).collect();
    if pegs > MIN_PEGS || initials.is_empty() || holds_all(&ALPHABET) {
        vec![ALPHABET]
    } else {
        initials
    }
}

/// The letter's place, if all the alphabets agree on it.
fn place_of_letter(letter: u8, alphabets: &[&str]) -> Option<u8> {
    let mut places = alphabets.iter().map(|alphabet| alphabet.find(char::from(letter)));
    let first = places.next()??;
    places.all(|place| place == Some(first)).then_some(first as u8)
}

/// Refuses `--names` unless it is absent, or names each peg differently.
pub(super) fn check_names(names: &[String], pegs: Option<u8>) -> Result<(), Problem> {
    let counts = pegs.map_or(MIN_PEGS..=MAX_PEGS, |pegs| pegs..=pegs);
    let is_new = |(place, name): (usize, &String)| {
        !name.is_empty() && !names[..place].iter().any(|earlier| earlier.eq_ignore_ascii_case(name))
    };
    let fits = u8::try_from(names.len()).is_ok_and(|count| counts.contains(&count));
    if names.is_empty() || fits && names.iter().enumerate().all(is_new) {
        return Ok(());
    }
    let pegs = pegs.map_or_else(|| format!("{MIN_PEGS} to {MAX_PEGS}"), |pegs| pegs.to_string());
    Err(Problem::BadNames { names: excerpt(&names.join(",")), pegs })
}
