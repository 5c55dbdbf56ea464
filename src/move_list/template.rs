//! How a list writes a move: fixed tokens, and slots between them.

use super::error::Problem;
use super::lexer::{PLACEHOLDERS, Passage};
use super::token::{Kind, Token, core};
use super::vocabulary::{self, Meaning, Way};
use crate::quoting::excerpt;

/// The most tokens that `{}` stands for within a pattern.
const LONGEST_ANY: usize = 32;

/// The slots of a pattern, in the order of the lexer's placeholders.
const SLOTS: [(&str, Part); 5] = [
    ("{from}", Part::From),
    ("{to}", Part::To),
    ("{plate}", Part::Plate),
    ("{step}", Part::Step),
    ("{}", Part::Any),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Part {
    Word(String),
    Sign(Kind),
    From,
    To,
    Plate,
    Step,
    /// One value that does not matter.
    Spare,
    Ending,
    /// Any run of tokens.
    Any,
}

impl Part {
    pub fn fixed(token: &Token) -> Self {
        match token.kind {
            Kind::Ending => Self::Ending,
            Kind::Shaft => Self::Sign(Kind::Dash),
            _ if token.is_content() => Self::Word(token.text.to_owned()),
            kind => Self::Sign(kind),
        }
    }

    /// How a pattern writes it, if it is a slot.
    pub fn slot(&self) -> Option<&'static str> {
        let like = if *self == Self::Spare { &Self::Any } else { self };
        SLOTS.iter().find(|(_, part)| part == like).map(|&(name, _)| name)
    }

    fn is_punctuation(&self) -> bool {
        matches!(self, Self::Sign(Kind::Mark(_) | Kind::Dash))
    }
}

/// What a template takes for a peg, besides one of `--names`.
#[derive(Debug, Clone, Default)]
pub(super) struct Pegs {
    /// The largest number, if numbers are taken.
    pub numbers: Option<u32>,
    pub letters: bool,
    /// The words seen. With any, the usual names are taken too.
    pub words: Vec<String>,
    pub any_word: bool,
}

impl Pegs {
    pub fn admit(&mut self, peg: &Token) {
        match peg.kind {
            Kind::Number(number) => self.numbers = self.numbers.max(Some(number.max(9))),
            Kind::Name if self.words.iter().any(|word| word == peg.text) => {}
            Kind::Name => self.words.push(peg.text.to_owned()),
            _ => self.letters = true,
        }
    }

    fn take(&self, token: &Token) -> bool {
        let is_seen = || self.any_word || self.words.iter().any(|word| word == token.text);
        let is_usual = || !self.words.is_empty() && vocabulary::peg(token.text).is_some();
        match token.kind {
            Kind::OwnName => true,
            Kind::Number(number) => Some(number) <= self.numbers,
            Kind::Letter => self.letters,
            _ => token.is_content() && (is_seen() || is_usual()),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Template {
    pub parts: Vec<Part>,
    /// As `--pattern` would give it.
    pub pattern: String,
    pub pegs: Pegs,
    pub plates_are_words: bool,
    /// Only the printed order says which way a move goes.
    pub way_is_assumed: bool,
    /// Its moves were seen to share a line.
    pub shares_lines: bool,
    /// It fits lines that look like moves and are none, such as a trace of calls.
    pub is_chatter: bool,
    /// A move has been read with it.
    pub is_used: bool,
}

/// The tokens in a template's slots, by their places in the line.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Fit {
    pub start: usize,
    pub from: Option<usize>,
    pub to: Option<usize>,
    pub plate: Option<usize>,
    pub end: usize,
}

/// How near a line that does not fit comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// It could be a title or a total, or else a broken move.
    Some,
    /// It is a move with a piece missing or spoilt.
    Strong,
}

impl Template {
    pub fn parse(pattern: &str, names: &[String]) -> Result<Self, Problem> {
        let slots = || PLACEHOLDERS.zip(&SLOTS);
        let mut text = pattern.trim().to_owned();
        slots().for_each(|(sign, (name, _))| text = text.replace(name, &sign.to_string()));
        let mut passage = Passage::default();
        passage.read(&text, 0, names)?;
        let part = |token: &Token| {
            let slot = slots().find(|&(sign, _)| token.text.starts_with(sign));
            slot.map_or_else(|| Part::fixed(token), |(_, (_, part))| part.clone())
        };
        let parts: Vec<_> = passage.tokens.iter().map(part).collect();
        let count = |slot| parts.iter().filter(|&part| *part == slot).count();
        let is_whole =
            matches!([Part::From, Part::To, Part::Plate].map(count), [1, 1, 0 | 1] | [0, 1, 1]);
        let is_misspelt =
            |it: &[Token]| it[0].is_mark("{") && it[1].kind == Kind::Word && it[2].closes();
        if !is_whole || passage.tokens.windows(3).any(is_misspelt) {
            return Err(Problem::BadPattern(excerpt(pattern)));
        }
        let mut template = Self { parts, pattern: pattern.to_owned(), ..Self::default() };
        let (any_word, words) = (!template.is_bare(), vec![String::new()]);
        template.pegs = Pegs { numbers: Some(u32::MAX), letters: true, words, any_word };
        Ok(Self { plates_are_words: any_word, shares_lines: true, ..template })
    }

    pub fn has(&self, part: &Part) -> bool {
        self.parts.contains(part)
    }

    /// How many fixed words and arrows it has.
    pub fn anchors(&self) -> usize {
        self.parts.iter().filter(|part| part.slot().is_none() && !part.is_punctuation()).count()
    }

    /// Whether it is only values and punctuation, which much other text is too.
    pub fn is_bare(&self) -> bool {
        self.anchors() == 0
    }

    fn takes(&self, part: &Part, token: &Token) -> bool {
        match (part, token.kind) {
            (Part::Word(word), _) => word.eq_ignore_ascii_case(token.text),
            (Part::Sign(Kind::Dash), Kind::Shaft) => true,
            (Part::Sign(sign), kind) => *sign == kind,
            (Part::From | Part::To, _) => self.pegs.take(token),
            (Part::Plate | Part::Step, Kind::Number(_)) => true,
            (Part::Plate, _) => self.plates_are_words && token.is_content(),
            (Part::Step, _) => false,
            (Part::Ending, kind) => kind == Kind::Ending,
            (Part::Spare | Part::Any, _) => token.is_content(),
        }
    }

    /// Fits it to the tokens from `start` on. A final `{}` takes all that are left.
    pub fn fit(&self, tokens: &[Token], start: usize) -> Option<Fit> {
        let mut fit = Fit { start, end: start, ..Fit::default() };
        // The part after the latest `{}`, and the places that are left to try it at.
        let (mut next, mut retry) = (0, (0, 0..0));
        while let Some(part) = self.parts.get(next) {
            next += 1;
            if matches!(part, Part::Any) {
                retry = (next, fit.end + 1..tokens.len().min(fit.end + LONGEST_ANY));
                fit.end = if next == self.parts.len() { tokens.len() } else { fit.end };
            } else if tokens.get(fit.end).is_some_and(|token| self.takes(part, token)) {
                match part {
                    Part::From => fit.from = Some(fit.end),
                    Part::To => fit.to = Some(fit.end),
                    Part::Plate => fit.plate = Some(fit.end),
                    _ => {}
                }
                fit.end += 1;
            } else {
                (next, fit.end) = (retry.0, retry.1.next()?);
            }
        }
        Some(fit)
    }

    /// The parts that are not punctuation.
    pub fn core(&self) -> Vec<&Part> {
        self.parts.iter().filter(|part| !part.is_punctuation()).collect()
    }

    /// The most tokens that fit its parts in order, with others left out on both sides.
    pub fn shared(&self, tokens: &[&Token]) -> usize {
        let mut best = vec![0; tokens.len() + 1];
        for part in self.core() {
            let mut diagonal = 0;
            for (index, token) in tokens.iter().enumerate() {
                let taken = diagonal + usize::from(self.takes(part, token));
                diagonal = best[index + 1];
                best[index + 1] = taken.max(diagonal).max(best[index]);
            }
        }
        best[tokens.len()]
    }

    pub fn likeness(&self, line: &[Token]) -> Likeness {
        let (parts, tokens) = (self.core(), core(line));
        let (shared, length) = (self.shared(&tokens), parts.len());
        let pegs = tokens.iter().filter(|token| self.pegs.take(token)).count();
        // A title may well name two pegs, in most of a move's words.
        let lacks_peg = pegs < 2 || self.pegs.numbers.is_some();
        let is_short =
            shared == tokens.len() && (length.div_ceil(2).max(3)..length).contains(&shared);
        let mut misfits = parts.iter().zip(&tokens).filter(|(part, it)| !self.takes(part, it));
        let is_spoilt = matches!(misfits.next(), Some((Part::From | Part::To, _)));
        let is_spoilt = is_spoilt && misfits.next().is_none() && tokens.len() == length.max(4);
        let is_link = |it: &&Token| match it.is_arrow() {
            true => pegs > 1 || self.has(&Part::Sign(it.kind)),
            false => pegs > 1 && it.means(Meaning::Before(Way::To)),
        };
        if is_spoilt && length > 3 || lacks_peg && is_short && line.iter().any(Token::is_value) {
            return Likeness::Strong;
        }
        let is_count = pegs == 0 && tokens.iter().all(|it| it.number().is_some());
        let is_like = !is_count && 2 * shared >= tokens.len().max(1) || tokens.iter().any(is_link);
        if is_like { Likeness::Some } else { Likeness::None }
    }
}
