//! Cuts the opening's lines into rows that may each be one move, and sorts them by shape.

use std::collections::{HashMap, HashSet};

use super::column::alternates;
use crate::move_list::token::{Kind, Meaning, Token, is_field};

/// No move takes more tokens.
const LONGEST_MOVE: usize = 64;

/// Some tokens that may be one move.
pub(super) struct Row<'a> {
    pub tokens: Vec<Token<'a>>,
    pub line: u64,
}

/// What the rows of one shape have in common at one place.
type Key<'a> = (Kind, &'a str);

fn key<'a>(token: &Token<'a>) -> Key<'a> {
    match token.kind {
        Kind::Word => (Kind::Word, token.text),
        Kind::Number(_) => (Kind::Number(0), ""),
        Kind::Letter | Kind::OwnName => (Kind::Name, ""),
        kind => (kind, ""),
    }
}

/// The places of the rows that agree in `key`, for each way to agree, in order of first use.
fn group<'a>(rows: &[Row<'a>], key: impl Fn(&Token<'a>) -> Key<'a>) -> Vec<Vec<usize>> {
    let (mut groups, mut places) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (index, row) in rows.iter().enumerate() {
        let keys: Vec<_> = row.tokens.iter().map(&key).collect();
        let place = *places.entry(keys).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(index);
    }
    groups
}

pub(super) fn shapes(rows: &[Row]) -> Vec<Vec<usize>> {
    group(rows, key)
}

pub(super) fn cut(mut lines: Vec<Row>, is_whole: bool) -> Vec<Row> {
    lines.iter_mut().for_each(|line| drop(line.tokens.drain(..prompt_length(&line.tokens))));
    let mut usual = HashMap::new();
    mark_names(&mut lines, |word| *usual.entry(word.text).or_insert_with(|| word.is_name()));

    let recurring: HashSet<_> =
        shapes(&lines).into_iter().filter(|it| it.len() > 2).flatten().collect();
    let mut rows = Vec::new();
    for (index, Row { tokens, line }) in lines.iter().enumerate() {
        // One move may have two like halves, as in `A (2) -> C (0)` and `source: A, target: C`.
        let has_one = |is: fn(&_) -> bool| tokens.iter().filter(|&token| is(token)).count() == 1;
        let is_tied = || has_one(Token::leads) || has_one(Token::opens);
        let is_one = || recurring.contains(&index) || is_tied() || tokens.windows(2).any(is_field);
        let pieces = repeats(tokens, is_whole).filter(|pieces| pieces.len() > 2 || !is_one());
        let pieces = pieces.unwrap_or_else(|| vec![tokens]).into_iter().map(trimmed);
        let pieces = pieces.filter(|piece| (1..=LONGEST_MOVE).contains(&piece.len()));
        rows.extend(pieces.map(|piece| Row { tokens: piece.to_vec(), line: *line }));
    }
    let found = varying_words(&rows);
    mark_names(&mut rows, |word| found.contains(word.text));
    drop_unknown_prompts(&mut rows);
    rows
}

fn mark_names<'a>(rows: &mut [Row<'a>], mut is_name: impl FnMut(&Token<'a>) -> bool) {
    for Row { tokens, .. } in rows {
        for at in 0..tokens.len() {
            // In `Source: left` only the second word is a peg.
            let is_key = matches!(&tokens[at..], [_, mark, _, ..] if mark.is_mark(":="))
                && !tokens[..at].last().is_some_and(|last| last.leads() || last.is_name());
            if tokens[at].kind == Kind::Word && !is_key && is_name(&tokens[at]) {
                tokens[at].kind = Kind::Name;
            }
        }
    }
}

/// The answer to a prompt is typed elsewhere, so the first move follows on the prompt's line.
fn prompt_length(line: &[Token]) -> usize {
    let is_prompt = line.iter().take(3).any(|token| token.means(Meaning::Prompt));
    line.iter().position(|token| !is_prompt || token.is_mark(":?")).unwrap_or(line.len())
}

/// A prompt in any language shows as extra words before the first row of a shape.
fn drop_unknown_prompts(rows: &mut [Row]) {
    let shapes = shapes(rows);
    for (index, lone) in shapes.iter().enumerate().filter(|(_, shape)| shape.len() == 1) {
        let tokens = &rows[lone[0]].tokens;
        let prompt = shapes[index + 1..].iter().take(3).find_map(|shape| {
            let model = &rows[shape[0]].tokens;
            let (prompt, rest) = tokens.split_at(tokens.len().checked_sub(model.len())?);
            let is_like = model.len() > 1 && rest.iter().map(key).eq(model.iter().map(key));
            (is_like && prompt.iter().any(|token| token.kind == Kind::Word)).then_some(prompt.len())
        });
        rows[lone[0]].tokens.drain(..prompt.unwrap_or(0));
    }
}

/// Without the punctuation at its ends, except for brackets that belong to it.
fn trimmed<'a, 'b>(row: &'a [Token<'b>]) -> &'a [Token<'b>] {
    let Some(start) = row.iter().position(Token::is_content) else { return &[] };
    let end = row.iter().rposition(Token::is_content).map_or(start, |last| last + 1);
    let opens = start > 0 && row[start - 1].opens() && row[start..].iter().any(Token::closes);
    let closes = row.get(end).is_some_and(Token::closes);
    &row[start - usize::from(opens)..end + usize::from(closes)]
}

/// The moves of a line that holds several, found as the stretch of it that repeats furthest.
fn repeats<'a, 'b>(line: &'a [Token<'b>], is_whole: bool) -> Option<Vec<&'a [Token<'b>]>> {
    let is_whole = is_whole && line.len() <= 16 * LONGEST_MOVE;
    let keys: Vec<_> = line.iter().take(16 * LONGEST_MOVE).map(key).collect();
    let values = |tokens: &[Token]| tokens.iter().filter(|token| token.is_value()).count();
    let (mut run, mut period, mut leads) = (&line[..0], 0, false);
    for tried in 1..keys.len().min(LONGEST_MOVE) {
        let mut start = 0;
        for at in (0..=keys.len() - tried).filter(|&at| keys.get(at + tried) != Some(&keys[at])) {
            let (first, rest) = line[start..at + tried].split_at(tried);
            if rest.len() > run.len() - period && (1..=values(rest)).contains(&values(first)) {
                (run, period, leads) = (&line[start..at + tried], tried, start == 0);
            }
            start = at + 1;
        }
    }
    let unit = &run[..period];
    let is_seam = |at: usize| run[at].closes() && run[at..].iter().take(3).any(Token::opens);
    let shift = if values(unit) <= 1 {
        period *= width(run, is_whole)?;
        0
    } else if let Some(seam) = (0..period).find(|&at| is_seam(at)) {
        (seam + run[seam..].iter().position(Token::opens)?) % period
    } else if values(unit) == period && unit[period - 1].number().is_some() {
        // A bare number between two moves could belong to either. It is taken to lead.
        period - 1
    } else if !leads && is_whole && values(&run[..run.len() % period]) < values(unit) {
        // The end of a prompt happened to be like the end of a move.
        run.len() % period
    } else {
        0
    };
    let mut pieces: Vec<_> = run[shift..].chunks(period).collect();
    let first = *pieces.first()?;
    pieces.retain(|piece| values(piece) == values(first));
    // What joins one move to the next, such as `, then`, is part of neither.
    let tail = first.iter().rposition(Token::is_value)?;
    let joint = (tail..first.len()).find(|&at| first[at].is_mark(",;")).unwrap_or(period);
    let length = joint.min(pieces.last()?.len());
    Some(pieces.into_iter().map(|piece| &piece[..length]).collect())
}

/// How many values make a move, where nothing stands between one move and the next.
fn width(run: &[Token], is_whole: bool) -> Option<usize> {
    let values: Vec<_> = run.iter().filter(|token| token.is_value()).collect();
    let are_numbers = values.iter().all(|value| value.number().is_some());
    let same = values.chunks_exact(2).filter(|pair| pair[0].text == pair[1].text).count();
    let are_pairs = 16 * same < values.len() && (values.len() % 2 == 0 || !is_whole);
    // Up to four numbers are one move, with its step and plate.
    let is_long = values.len() >= 4 + usize::from(are_numbers);
    let is_bare = run.iter().all(|token| token.kind != Kind::Word);
    (is_long && is_bare).then_some(if are_pairs || !are_numbers { 2 } else { 3 })
}

/// The words that name pegs or plates, told by how they vary among rows that are otherwise alike.
fn varying_words<'a>(rows: &[Row<'a>]) -> HashSet<&'a str> {
    let is_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Name | Kind::Letter);
    let loose = |token: &Token<'a>| if is_word(token) { (Kind::Word, "") } else { key(token) };
    let mut found = HashSet::new();
    for group in group(rows, loose).into_iter().filter(|group| group.len() > 2) {
        let mut earlier: Vec<(Vec<&str>, HashSet<&str>)> = Vec::new();
        for (at, _) in rows[group[0]].tokens.iter().enumerate().filter(|(_, it)| is_word(it)) {
            let words: Vec<_> =
                group.iter().take(63).map(|&row| rows[row].tokens[at].text).collect();
            let set: HashSet<_> = words.iter().copied().collect();
            // Pegs are a few names that take turns in two places.
            for (others, their_set) in earlier.iter().filter(|(_, its)| !its.is_disjoint(&set)) {
                let uses =
                    |word: &str| words.iter().chain(others).filter(|&&it| it == word).count();
                let names = set.union(their_set).filter(|word| uses(word) > 1);
                found.extend(names.filter(|_| set.len() > 1 && set.len().max(their_set.len()) < 8));
            }
            // The smallest plate moves every other time, and the rest ever more seldom.
            if (3..=words.len().ilog2() as usize + 1).contains(&set.len()) && alternates(&words) {
                found.extend(&set);
            }
            earlier.extend((set.len() > 1).then_some((words, set)));
        }
    }
    found
}
