//! `hanoi check`: the verdict on a list of moves, in plain words or as JSON.

use std::io::{self, Write};
use std::{cmp::Ordering, path::Path, process::ExitCode};

use serde::Serialize;

use super::exit::{after_writing, refuse};
use super::formats::write_board;
use crate::move_list::{self, Checker, Illegal, ListError, Origin, Report, Verdict};
use crate::options::CheckFlags;
use crate::puzzle::{Fewest, Peg};
use crate::words::{counted, grouped};

pub fn check(flags: &CheckFlags) -> ExitCode {
    let request = flags.list.request(flags.puzzle.clone());
    let outcome = move_list::open(flags.file.as_deref().unwrap_or(Path::new("-")))
        .and_then(|input| Checker::new(input, request).finish());

    let output = &mut io::stdout().lock();
    let written = match &outcome {
        Ok(report) if flags.list.json => write_json(output, &JsonReport::from(report)),
        Ok(report) => write_words(output, report),
        Err(error) if flags.list.json => write_json(output, &JsonError::from(error)),
        Err(_) => Ok(()),
    };
    let code = match outcome {
        Ok(report) if report.verdict() == Verdict::Solved => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => refuse(error),
    };
    after_writing(written, code)
}

fn write_words(output: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(output, "{}", verdict(report))?;
    let cause = cause(report);
    match report.verdict() {
        Verdict::Solved => {}
        Verdict::Illegal => {
            writeln!(output, "{}. The board at that moment:", cause.unwrap_or_default())?;
            write_board(output, report.board)?;
        }
        Verdict::Unfinished => {
            let name = if report.fewest().exact().is_some() { "shortest" } else { "best known" };
            let whole = grouped(report.fewest().moves());
            writeln!(output, "The {name} solution takes {whole} in all. The board at the end:")?;
            write_board(output, report.board)?;
            cause.map_or(Ok(()), |cause| writeln!(output, "{cause}."))?;
        }
    }
    if let Some(number) = first_wasted(report) {
        let step = report.moves[number as usize - 1];
        let (number, plate) = (grouped(number.into()), step.plate());
        let route = format!("from {} to {}", step.from(), step.to());
        writeln!(output, "The first wasted move is move {number}: plate {plate} {route}.")?;
    }
    if report.origin == Origin::Inferred {
        let plates = counted(report.puzzle.plate_count(), "plate");
        writeln!(output, "The count of {plates} was inferred from the list; --plates sets it.")?;
    }
    if let Some(pattern) = &report.pattern {
        writeln!(output, "Moves were read as \"{pattern}\"; --pattern sets that.")?;
    }
    report.notes.iter().try_for_each(|note| writeln!(output, "{note}"))?;
    if report.skipped_lines > 0 {
        writeln!(output, "Skipped {} with no move.", counted(report.skipped_lines, "line"))?;
    }
    Ok(())
}

/// The verdict and its cause, on one line.
pub fn summary(report: &Report) -> String {
    cause(report).map_or(verdict(report), |cause| format!("{} {cause}.", verdict(report)))
}

fn verdict(report: &Report) -> String {
    let (played, fewest) = (report.moves.len() as u128, report.fewest());
    if let Some(Illegal { line, from, to, .. }) = &report.illegal {
        let number = grouped(played + 1);
        return format!("Illegal move on line {line}: move {number}, from {from} to {to}.");
    }
    let moves = counted(played, "move");
    if report.verdict() == Verdict::Unfinished {
        let bound = if report.fewest_left.exact().is_some() { "" } else { "at most " };
        let left = grouped(report.fewest_left.moves());
        return format!("Unfinished after {moves}, with {bound}{left} remaining.");
    }
    let (name, tie) = match fewest {
        Fewest::Exact(_) => ("shortest", "the shortest possible"),
        _ => ("best known", "the best known"),
    };
    let (gap, fewest_moves) = (grouped(played.abs_diff(fewest.moves())), grouped(fewest.moves()));
    match played.cmp(&fewest.moves()) {
        Ordering::Equal => format!("Solved in {moves}, {tie}."),
        Ordering::Greater => {
            format!("Solved in {moves}, {gap} more than the {name}, {fewest_moves}.")
        }
        Ordering::Less => {
            format!("Solved in {moves}, {gap} fewer than the {name}, {fewest_moves}.")
        }
    }
}

/// No move is to blame in a list that solves another puzzle.
fn first_wasted(report: &Report) -> Option<u32> {
    report.wasted.first().copied().filter(|_| report.solves_instead.is_none())
}

/// Why a list fails, if there is more to say than that it stops short.
fn cause(report: &Report) -> Option<String> {
    let (plates, goal) = (report.puzzle.plate_count(), report.puzzle.tower_goal());
    let other = report.solves_instead.filter(|other| other.plate_count() != plates);
    // Every solution begins by carrying one plate somewhere.
    if let Some(other) = other.filter(|it| it.plate_count() > 1 || it.tower_goal() == goal) {
        let (count, peg) = (counted(other.plate_count(), "plate"), other.goal());
        let end = if Some(peg) == goal { String::new() } else { format!(", and ends on {peg}") };
        return Some(format!("It is a whole solution for {count}, not {plates}{end}"));
    }
    if let Some(illegal) = &report.illegal {
        return Some(illegal.cause.to_string());
    }
    let (peg, goal) = (tower(report)?, goal?);
    (peg != goal)
        .then(|| format!("The tower is on {peg}, not {goal}. If that is meant, give --goal {peg}"))
}

/// The peg that the whole tower has been carried to.
fn tower(report: &Report) -> Option<Peg> {
    report.board.tower_peg().filter(|_| report.board != report.puzzle.start())
}

pub(super) fn write_json(output: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, object)?;
    writeln!(output)
}

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: &'static str,
    plates: u8,
    plates_inferred: bool,
    moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_known: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining_at_most: Option<u128>,
    /// Null says that no move is wasted, so where that is unknown the field is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wasted: Option<Option<u32>>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tower: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'a str>,
    skipped_lines: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    notes: &'a [String],
}

impl<'a> From<&'a Report> for JsonReport<'a> {
    fn from(report: &'a Report) -> Self {
        let (fewest, left, is_exact) =
            (report.fewest(), report.fewest_left, report.planner.is_exact());
        Self {
            verdict: match report.verdict() {
                Verdict::Solved => "solved",
                Verdict::Unfinished => "unfinished",
                Verdict::Illegal => "illegal",
            },
            plates: report.puzzle.plate_count(),
            plates_inferred: report.origin == Origin::Inferred,
            moves: report.moves.len(),
            shortest: fewest.exact(),
            best_known: (!is_exact).then_some(fewest.moves()),
            remaining: left.exact(),
            remaining_at_most: left.exact().is_none().then_some(left.moves()),
            first_wasted: is_exact.then_some(first_wasted(report)),
            position: report.board.to_string(),
            tower: tower(report).map(|peg| peg.to_string()),
            game: report.game,
            // A plain pair goes without saying.
            pattern: report.pattern.as_deref().filter(|&pattern| pattern != "{from} {to}"),
            skipped_lines: report.skipped_lines,
            line: report.illegal.as_ref().map(|illegal| illegal.line),
            reason: cause(report),
            notes: &report.notes,
        }
    }
}

#[derive(Serialize)]
struct JsonError {
    verdict: &'static str,
    line: Option<u64>,
    reason: String,
}

impl From<&ListError> for JsonError {
    fn from(error: &ListError) -> Self {
        Self { verdict: "error", line: error.line(), reason: error.reason() }
    }
}
