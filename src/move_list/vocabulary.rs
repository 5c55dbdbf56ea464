//! The few words that tell a move's direction, or which peg a name is.
//!
//! A list needs none of them to be read. They settle what its shape leaves open.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(super) enum Meaning {
    /// It tells the part that the next peg plays.
    Before(Way),
    /// It tells the part that the peg before it plays.
    After(Way),
    PlateNoun,
    PegNoun,
    StepNoun,
    /// A word of titles and totals.
    Summary,
    Prompt,
    /// It makes a move no move.
    Denial,
    Name(NamedPeg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(super) enum Way {
    From,
    To,
    Via,
}

/// The peg that a name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(super) enum NamedPeg {
    /// Source, spare or target.
    Role(Way),
    Middle,
    Last,
    /// From 0.
    Nth(u8),
}

static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
    let text = include_str!("../../assets/move-words.toml");
    let file: HashMap<String, Vec<(_, String)>> = toml::from_str(text).expect("it is built in");
    let rows = file["words"].iter();
    rows.flat_map(|(meaning, row)| row.split_whitespace().map(|it| (it.into(), *meaning))).collect()
});

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    const LONGEST_STEM: usize = 9;
    let mut word = word.to_lowercase();
    let mut found = MEANINGS.get(&word);
    word.truncate(word.char_indices().nth(LONGEST_STEM).map_or(word.len(), |(end, _)| end));
    while found.is_none() && !word.is_empty() {
        word.push('-');
        found = MEANINGS.get(&word);
        word.pop();
        word.pop();
    }
    found.copied()
}

/// The peg that a word usually names.
pub(super) fn peg(word: &str) -> Option<NamedPeg> {
    if let Meaning::Name(peg) = meaning(word)? { Some(peg) } else { None }
}
