//! An entry's grade and its reason, from how each of its runs went.

use serde::Serialize;

use crate::words::counted;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(super) enum Grade {
    Pass,
    #[default]
    Fail,
    NotRun,
}

impl From<Grade> for &str {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Pass => "pass",
            Grade::Fail => "fail",
            Grade::NotRun => "not run",
        }
    }
}

/// One run of a program, with one plate count.
#[derive(Default, Serialize)]
pub(super) struct Run {
    pub plates: u8,
    pub grade: Grade,
    pub reason: String,
    /// How many moves were legal, if the output could be read.
    pub moves: Option<usize>,
    /// The height of the tower that the output solves, whatever was asked for.
    pub solves_plates: Option<u8>,
    /// It solved the puzzle in the fewest moves, and ended well.
    #[serde(skip)]
    pub is_flawless: bool,
}

#[derive(Serialize)]
pub(super) struct Row {
    pub name: String,
    pub grade: Grade,
    pub reason: String,
    pub runs: Vec<Run>,
}

impl Row {
    /// The worst run decides, and the first of those. There is at least one.
    pub fn new(name: String, runs: Vec<Run>) -> Self {
        let first = |grade| runs.iter().find(|run| run.grade == grade);
        let flawed = runs.iter().find(|run| !run.is_flawless);
        let worst = first(Grade::Fail).or(first(Grade::NotRun)).or(flawed).unwrap_or(&runs[0]);
        let counts = |grade| {
            let graded = runs.iter().filter(|run| run.grade == grade);
            Vec::from_iter(graded.map(|run| run.plates.to_string())).join(", ")
        };
        let is_fixed = runs.iter().all(|run| run.solves_plates == worst.solves_plates);
        let reason = match worst.solves_plates.filter(|_| is_fixed) {
            _ if runs.len() == 1 || runs.iter().all(|run| run.grade == Grade::NotRun) => {
                worst.reason.clone()
            }
            _ if worst.is_flawless => {
                format!("Solved with {} plates, each the shortest possible.", counts(Grade::Pass))
            }
            Some(plates) => format!(
                "It ignores its input: it always solves {}, and so fails with {}.",
                counted(plates, "plate"),
                counts(Grade::Fail)
            ),
            None => format!("With {}: {}", counted(worst.plates, "plate"), worst.reason),
        };
        Self { name, grade: worst.grade, reason, runs }
    }

    pub fn tab_separated(&self) -> String {
        [self.name.as_str(), self.grade.into(), &self.reason].map(cell).join("\t")
    }
}

/// Text that stays one cell, and that no spreadsheet takes for a formula or an opening quote.
fn cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '"']);
    if is_formula { format!("'{text}") } else { text }
}
