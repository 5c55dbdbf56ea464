//! Finds stacks of plates in a line, in the style that the list's first board shows.

use std::ops::Range;

use super::token::{Kind, Token};
use crate::puzzle::{MAX_PEGS, MAX_PLATES};

/// Plates in their printed order.
pub(super) type Stack = Vec<u32>;

#[derive(Debug)]
pub(super) enum Style {
    /// `A: 3 2 1`, with these labels in this order.
    Labelled(Vec<StackLabel>),
    /// `[3, 2] [] [1]` or `3,2//1`, with so many pegs.
    Row(usize),
    /// A line for each of three pegs, with only its plates in brackets.
    Lines,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct StackLabel {
    pub name: String,
    /// What the labels of one board share: their kind, and for numbers the word before.
    family: (Kind, String),
}

/// Stacks that stand together in a line.
#[derive(Debug)]
pub(super) struct Stacks {
    pub range: Range<usize>,
    /// The place of the first among the pegs, unless only their order tells.
    pub peg: Option<usize>,
    pub stacks: Vec<Stack>,
}

impl Style {
    pub fn detect<'a>(lines: impl Iterator<Item = &'a [Token<'a>]> + Clone) -> Option<Self> {
        let (mut labels, mut stacks) = (Vec::new(), Vec::new());
        for line in lines.clone() {
            scan(line, |start, at| {
                let (label, plates, end) = labelled(line, start, at)?;
                labels.push(label);
                stacks.push(plates);
                Some(end)
            });
        }
        let board = (0..stacks.len()).find_map(|at| first_board(&labels[at..], &stacks[at..]));
        let rows = lines.clone().flat_map(|line| (0..line.len()).filter_map(|at| row(line, at)));
        let mut rows = rows.filter(|(row, _)| is_board(row)).map(|(row, _)| Self::Row(row.len()));
        let alone: Vec<_> = lines.filter_map(alone).take(3).collect();
        let in_lines = is_board(&alone).then_some(Self::Lines);
        board.map(Self::Labelled).or_else(|| rows.next()).or(in_lines)
    }

    pub fn peg_count(&self) -> usize {
        match self {
            Self::Labelled(labels) => labels.len(),
            Self::Row(pegs) => *pegs,
            Self::Lines => 3,
        }
    }

    /// Whether each stack is surely the same peg every time. A recursive call that prints its
    /// own arguments, bare or as source and target, shows the pegs in ever other places.
    pub fn is_steady(&self) -> bool {
        matches!(self, Self::Labelled(labels) if labels[0].family.0 != Kind::Word)
    }

    /// The stacks whose plates begin at `at`. A label may begin as early as `start`.
    pub fn find(&self, line: &[Token], start: usize, at: usize) -> Option<Stacks> {
        let (peg, (stacks, end)) = match self {
            Self::Labelled(labels) => {
                let (label, plates, end) = labelled(line, start, at)?;
                (Some(labels.iter().position(|known| *known == label)?), (vec![plates], end))
            }
            Self::Row(pegs) => (Some(0), row(line, at).filter(|(row, _)| row.len() == *pegs)?),
            Self::Lines => (None, (vec![alone(line).filter(|_| at == 0)?], line.len())),
        };
        Some(Stacks { range: at..end, peg, stacks })
    }
}

/// Goes along a line. `take` gets the end of what it took last and a place, and gives a new end.
fn scan(line: &[Token], mut take: impl FnMut(usize, usize) -> Option<usize>) {
    let (mut start, mut at) = (0, 0);
    while at < line.len() {
        (start, at) = take(start, at).map_or((start, at + 1), |end| (end, end));
    }
}

/// The parts of a line that are not stacks or their labels.
pub(super) fn around<'a, 'b>(style: Option<&Style>, line: &'a [Token<'b>]) -> Vec<&'a [Token<'b>]> {
    let (mut parts, mut rest) = (Vec::new(), 0);
    let is_label = |token: &Token| token.is_value() && matches!(style, Some(Style::Labelled(_)));
    scan(line, |start, at| {
        rest = style?.find(line, start, at)?.range.end;
        let before = &line[start..at];
        parts.push(&before[..before.iter().rposition(is_label).unwrap_or(before.len())]);
        Some(rest)
    });
    parts.push(&line[rest..]);
    parts
}

/// The labels of the board that these stacks begin with, if they do.
fn first_board(labels: &[StackLabel], stacks: &[Stack]) -> Option<Vec<StackLabel>> {
    let is_new =
        |&at: &usize| labels[at].family == labels[0].family && !labels[..at].contains(&labels[at]);
    let mut pegs = (0..labels.len().min(8)).take_while(is_new).count();
    // A heading such as `Start:` reads like an empty peg with a word for its name.
    if labels[0].family.0 == Kind::Word {
        let is_lone = stacks[0] == [1] && stacks[1..].iter().take(2).all(Vec::is_empty);
        let is_sure = stacks[0].len() > 1 || is_lone && labels[1..].contains(&labels[0]);
        pegs = if is_sure { pegs.min(3) } else { 0 };
    }
    is_board(&stacks[..pegs]).then(|| labels[..pegs].to_vec())
}

/// Whether stacks hold each plate once, and leave a peg empty, as moves and dates never do.
fn is_board(stacks: &[Stack]) -> bool {
    let mut plates = stacks.concat();
    plates.sort_unstable();
    // One zero is a plate, and more are padding.
    let zeros = plates.partition_point(|&plate| plate == 0);
    let is_empty = |stack: &Stack| stack.iter().all(|&plate| plate == 0 && zeros > 1);
    let is_whole = (1..).zip(&plates[zeros..]).all(|(due, &plate)| plate == due);
    let has_plates =
        zeros == 1 || plates.len() > zeros && (zeros == 0 || plates.len() > stacks.len());
    let has_pegs = (3..=MAX_PEGS.into()).contains(&stacks.len());
    has_pegs && is_whole && has_plates && stacks.iter().any(is_empty)
}

/// The plates that are listed from `at` on, and where they end.
fn listed(line: &[Token], at: usize) -> (Stack, usize) {
    let is_gap = |it: &Token| it.is_mark(",|") || matches!(it.kind, Kind::Dash | Kind::Shaft);
    let list = line[at..].iter().take(3 * usize::from(MAX_PLATES));
    let list = list.take_while(|it| it.number().is_some() || is_gap(it));
    (list.clone().filter_map(Token::number).collect(), at + list.count())
}

fn bracketed(line: &[Token], at: usize) -> Option<(Stack, usize)> {
    let (plates, end) = line.get(at)?.opens().then(|| listed(line, at + 1))?;
    line.get(end)?.closes().then_some((plates, end + 1))
}

fn alone(line: &[Token]) -> Option<Stack> {
    bracketed(line, 0).filter(|&(_, end)| end == line.len()).map(|(plates, _)| plates)
}

/// `[3, 2], [], [1]` or `3,2//1`.
fn row(line: &[Token], mut at: usize) -> Option<(Vec<Stack>, usize)> {
    let mut stacks = Vec::new();
    while let Some((plates, end)) = bracketed(line, at).filter(|_| stacks.len() < 7) {
        stacks.push(plates);
        at = end + usize::from(line.get(end).is_some_and(|next| next.is_mark(",;|")));
    }
    if !stacks.is_empty() {
        return Some((stacks, at));
    }
    // A position has no spaces in it, unlike `// 3 plates`.
    let is_part = |token: &Token| token.number().is_some() || token.is_mark(",/");
    let goes_on = |pair: &&[Token]| pair.iter().all(is_part) && pair[0].touches(&pair[1]);
    (at == 0 || !goes_on(&&line[at - 1..=at])).then_some(())?;
    let end = at + 1 + line[at..].windows(2).take_while(goes_on).count();
    let plates = |stack: &[Token]| stack.iter().filter_map(Token::number).collect();
    Some((line[at..end].split(|token| token.is_mark("/")).map(plates).collect(), end))
}

/// The stack whose label ends at `at`, and where its plates end.
fn labelled(line: &[Token], start: usize, at: usize) -> Option<(StackLabel, Stack, usize)> {
    let is_joint = |it: &Token| it.is_mark(":=|") || matches!(it.kind, Kind::Arrow | Kind::Dash);
    let is_joined = is_joint(&line[at]);
    let in_brackets = bracketed(line, at + usize::from(is_joined));
    let (plates, end) = in_brackets.clone().or_else(|| is_joined.then(|| listed(line, at + 1)))?;
    let before = &line[start.max(at.saturating_sub(12))..at];
    // A drawing's plates stand apart from its poles, as in `3 | 1`.
    let is_apart = before.last()?.number().is_some() && !before.last()?.touches(&line[at]);
    let is_whole = match &line[end..] {
        // In `Stack[0]: 3 2` the brackets are part of the label.
        [next, ..] if in_brackets.is_some() => !next.opens() && (is_joined || !next.is_mark(":=")),
        [] if in_brackets.is_some() => true,
        _ if is_apart && before.iter().all(|it| it.kind != Kind::Word) => false,
        [] => true,
        [next, ..] if !line[at].is_mark(":=") || next.is_arrow() => false,
        [next, rest @ ..] if next.is_value() || next.is_name() => {
            rest.first().is_some_and(is_joint)
        }
        // In `A: deque([3, 2])` the plates are still to come.
        [next, rest @ ..] => !rest.first().is_some_and(Token::opens) || next.meaning().is_some(),
    };
    Some((is_whole.then(|| label(before))??, plates, end))
}

/// The peg that the tokens before a stack name: a letter, a usual name, a digit or the last word.
fn label(tokens: &[Token]) -> Option<StackLabel> {
    let is_digit = |it: &Token| it.number().is_some_and(|number| number <= MAX_PEGS.into());
    let is_letter = |it: &Token| matches!(it.kind, Kind::Letter | Kind::OwnName);
    let last = tokens.iter().rposition(Token::is_content)?;
    let at = tokens.iter().rposition(|it| is_letter(it) || it.is_name());
    let at = at.or_else(|| tokens.iter().position(is_digit));
    let at = at.filter(|_| !tokens.last().is_some_and(is_digit));
    let (before, token) = (&tokens[..at.unwrap_or(last)], tokens[at.unwrap_or(last)]);
    let before = before.iter().rfind(|it| it.is_content() || it.is_arrow());
    let family = match token.kind {
        // The end of a move, as in `A -> C: 1`, labels nothing.
        _ if before.is_some_and(Token::leads) || token.leads() => None?,
        Kind::Number(_) => (Kind::Number(0), before.map_or("", |it| it.text).to_owned()),
        _ => (if is_letter(&token) { Kind::Letter } else { Kind::Word }, String::new()),
    };
    Some(StackLabel { name: token.text.to_owned(), family })
}
