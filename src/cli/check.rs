//! `hanoi check`: the verdict on a list of moves, in plain words or as JSON.

use std::{
    cmp::Ordering,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use serde::Serialize;

use super::{after_writing, formats::write_board, refuse};
use crate::{
    move_list::{self, Checker, Illegal, ListError, Report, Request, Verdict},
    options::CheckFlags,
    puzzle::Fewest,
    words::{counted, grouped},
};

pub fn check(flags: &CheckFlags) -> ExitCode {
    let (names, pattern) = (flags.names.clone(), flags.pattern.clone());
    let request = Request { flags: flags.puzzle.clone(), names, pattern, ..Request::default() };
    let outcome = move_list::open(flags.file.as_deref().unwrap_or(Path::new("-")))
        .and_then(|input| Checker::new(input, request).finish());

    let output = &mut io::stdout().lock();
    let written = match &outcome {
        Ok(report) if flags.json => write_json(output, &JsonReport::from(report)),
        Ok(report) => write_words(output, report),
        Err(error) if flags.json => write_json(output, &JsonError::from(error)),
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
    match &report.illegal {
        Some(illegal) => write_illegal(output, report, illegal)?,
        None if report.verdict() == Verdict::Solved => write_solved(output, report)?,
        None => write_unfinished(output, report)?,
    }
    if let Some(&number) = report.wasted.first() {
        let step = report.moves[number as usize - 1];
        let (number, plate) = (grouped(number.into()), step.plate());
        let route = format!("from {} to {}", step.from(), step.to());
        writeln!(output, "The first wasted move is move {number}: plate {plate} {route}.")?;
    }
    if report.plates_inferred {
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

fn write_solved(output: &mut impl Write, report: &Report) -> io::Result<()> {
    let (played, fewest) = (report.moves.len() as u128, report.fewest());
    let (name, tie) = match fewest {
        Fewest::Exact(_) => ("shortest", "the shortest possible"),
        _ => ("best known", "the best known"),
    };
    let (gap, fewest_moves) = (grouped(played.abs_diff(fewest.moves())), grouped(fewest.moves()));
    write!(output, "Solved in {}, ", counted(played, "move"))?;
    match played.cmp(&fewest.moves()) {
        Ordering::Equal => writeln!(output, "{tie}."),
        Ordering::Greater => writeln!(output, "{gap} more than the {name}, {fewest_moves}."),
        Ordering::Less => writeln!(output, "{gap} fewer than the {name}, {fewest_moves}."),
    }
}

fn write_unfinished(output: &mut impl Write, report: &Report) -> io::Result<()> {
    let played = counted(report.moves.len() as u64, "move");
    let bound = if report.fewest_left.exact().is_some() { "" } else { "at most " };
    let remaining = grouped(report.fewest_left.moves());
    writeln!(output, "Unfinished after {played}, with {bound}{remaining} remaining.")?;
    let name = if report.fewest().exact().is_some() { "shortest" } else { "best known" };
    let whole = grouped(report.fewest().moves());
    writeln!(output, "The {name} solution takes {whole} in all. The board at the end:")?;
    write_board(output, report.board)?;
    match report.board.tower_peg() {
        Some(peg)
            if report.board != report.puzzle.start() && report.puzzle.tower_goal().is_some() =>
        {
            let goal = report.puzzle.goal();
            writeln!(
                output,
                "The tower is on {peg}, not {goal}. If that is meant, give --goal {peg}."
            )
        }
        _ => Ok(()),
    }
}

fn write_illegal(output: &mut impl Write, report: &Report, illegal: &Illegal) -> io::Result<()> {
    let Illegal { line, from, to, reason, .. } = illegal;
    let number = grouped(report.moves.len() as u128 + 1);
    writeln!(output, "Illegal move on line {line}: move {number}, from {from} to {to}.")?;
    writeln!(output, "{reason}. The board at that moment:")?;
    write_board(output, report.board)
}

fn write_json(output: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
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
    reason: Option<&'a str>,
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
            plates_inferred: report.plates_inferred,
            moves: report.moves.len(),
            shortest: fewest.exact(),
            best_known: (!is_exact).then_some(fewest.moves()),
            remaining: left.exact(),
            remaining_at_most: left.exact().is_none().then_some(left.moves()),
            first_wasted: is_exact.then_some(report.wasted.first().copied()),
            position: report.board.to_string(),
            tower: (report.board.tower_peg())
                .filter(|_| report.board != report.puzzle.start())
                .map(|peg| peg.to_string()),
            game: report.game,
            // A plain pair goes without saying.
            pattern: report.pattern.as_deref().filter(|&pattern| pattern != "{from} {to}"),
            skipped_lines: report.skipped_lines,
            line: report.illegal.as_ref().map(|illegal| illegal.line),
            reason: report.illegal.as_ref().map(|illegal| illegal.reason.as_str()),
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
