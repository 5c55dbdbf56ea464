//! `hanoi check`: the verdict on a list of moves, in plain words or as JSON.

use std::io::{self, Write};
use std::{cmp::Ordering, path::Path, process::ExitCode};

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::exit::{after_writing, refuse};
use super::formats::write_board;
use crate::move_list::{self, Checker, Illegal, Origin, Report, Verdict};
use crate::options::CheckFlags;
use crate::puzzle::{Fewest, Peg};
use crate::words::{counted, grouped};

pub fn check(flags: &CheckFlags) -> ExitCode {
    let request = flags.list.request(flags.puzzle.clone());
    let outcome = move_list::open(flags.file.as_deref().unwrap_or(Path::new("-")))
        .and_then(|input| Checker::new(input, request).finish());

    let output = &mut io::stdout().lock();
    let written = match &outcome {
        Ok(report) if flags.list.json => write_json(output, &JsonReport(report)),
        Ok(report) => write_words(output, report),
        Err(error) if flags.list.json => {
            let (line, reason) = (error.line(), error.reason());
            write_json(output, &JsonError { verdict: "error", line, reason })
        }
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
    let side = match played.cmp(&fewest.moves()) {
        Ordering::Equal => return format!("Solved in {moves}, {tie}."),
        Ordering::Greater => "more",
        Ordering::Less => "fewer",
    };
    format!("Solved in {moves}, {gap} {side} than the {name}, {fewest_moves}.")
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

struct JsonReport<'a>(&'a Report);

impl Serialize for JsonReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (report, mut object) = (self.0, serializer.serialize_map(None)?);
        let (fewest, left) = (report.fewest(), report.fewest_left);
        let is_exact = report.planner.is_exact();
        object.serialize_entry("verdict", &report.verdict())?;
        object.serialize_entry("plates", &report.puzzle.plate_count())?;
        object.serialize_entry("plates_inferred", &(report.origin == Origin::Inferred))?;
        object.serialize_entry("moves", &report.moves.len())?;
        optional(&mut object, "shortest", fewest.exact())?;
        optional(&mut object, "best_known", (!is_exact).then_some(fewest.moves()))?;
        let remaining = if left.exact().is_some() { "remaining" } else { "remaining_at_most" };
        object.serialize_entry(remaining, &left.moves())?;
        // Null says that no move is wasted, so where that is unknown the field is left out.
        optional(&mut object, "first_wasted", is_exact.then_some(first_wasted(report)))?;
        object.serialize_entry("position", &report.board.to_string())?;
        optional(&mut object, "tower", tower(report).map(Peg::letter))?;
        optional(&mut object, "game", report.game)?;
        // A plain pair goes without saying.
        let pattern = report.pattern.as_deref().filter(|&pattern| pattern != "{from} {to}");
        optional(&mut object, "pattern", pattern)?;
        object.serialize_entry("skipped_lines", &report.skipped_lines)?;
        optional(&mut object, "line", report.illegal.as_ref().map(|illegal| illegal.line))?;
        optional(&mut object, "reason", cause(report))?;
        object.serialize_entry("notes", &report.notes)?;
        object.end()
    }
}

/// Writes a field only if it has a value.
fn optional<M: SerializeMap>(
    object: &mut M,
    name: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| object.serialize_entry(name, &value))
}

#[derive(Serialize)]
struct JsonError {
    verdict: &'static str,
    line: Option<u64>,
    reason: String,
}
