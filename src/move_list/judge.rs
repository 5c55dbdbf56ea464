//! Plays one game of a list, and measures each move against the shortest way.

use std::mem;

use super::playback::{Playback, Stop};
use super::report::{Illegal, ListLine, Origin, Report, Verdict};
use super::{error::ListError, setup::Setup, survey::Game, tape::Cursor};
use crate::puzzle::{Fewest, Gauge, Planner, Puzzle};

/// Entries played by one call of [`Judge::advance`].
const BATCH: usize = 512;

pub(super) struct Judge {
    setup: Setup,
    cursor: Cursor,
    end: usize,
    play: Playback,
    gauge: Gauge,
    report: Report,
}

impl Judge {
    pub fn new(mut setup: Setup, game: Game, planner: Planner) -> Self {
        let (puzzle, list, cursor) = (setup.puzzle, &setup.list, game.begins);
        let gauge = Gauge::new(&planner, puzzle.start());
        let report = Report {
            puzzle,
            planner,
            origin: setup.origin,
            solves_instead: None,
            game: game.has_others.then_some(game.number),
            moves: Vec::with_capacity(game.play.moves),
            lines: Vec::new(),
            board: puzzle.start(),
            fewest_left: Fewest::Exact(0),
            wasted: Vec::new(),
            illegal: None,
            pattern: (list.moves > 0).then(|| list.pattern().to_owned()),
            skipped_lines: list.skipped_lines + u64::from(game.number == 1 && cursor.index > 0),
            plates_from_zero: setup.legend.plates_from_zero,
            notes: mem::take(&mut setup.notes),
        };
        let play = Playback::new(puzzle.start(), puzzle.rules(), &setup.legend);
        Self { end: game.ends.min(list.tape.len()), setup, cursor, play, gauge, report }
    }

    pub fn is_finished(&self) -> bool {
        self.report.illegal.is_some() || self.cursor.index >= self.end
    }

    pub fn advance(&mut self) -> Result<(), ListError> {
        let end = self.end.min(self.cursor.index + BATCH);
        while self.cursor.index < end && self.report.illegal.is_none() {
            let list = &mut self.setup.list;
            let Some(entry) = list.tape.next(&mut self.cursor) else { break };
            let Cursor { index, line } = self.cursor;
            let text = list.tape.texts.as_mut().map(|texts| mem::take(&mut texts[index - 1]));
            match self.play.step(entry, &self.setup.legend) {
                Ok(None) => {}
                Ok(Some(step)) => {
                    self.report.lines.extend(text.map(|text| ListLine { number: line, text }));
                    self.report.moves.push(step);
                    let number = self.report.moves.len() as u32;
                    self.report.wasted.extend(self.gauge.is_wasted(step).then_some(number));
                }
                Err(Stop::Illegal { plate, from, to, cause }) => {
                    self.report.illegal = Some(Illegal { line, from, to, cause, plate, text });
                }
                Err(Stop::Unreadable(problem)) => return Err(problem.at(line)),
                Err(Stop::Fault) => list.states.fault.take().map_or(Ok(()), Err)?,
            }
        }
        Ok(())
    }

    pub fn into_report(self) -> Report {
        let mut report = Report { board: self.play.board, ..self.report };
        let (start, rules) = (report.puzzle.start(), report.puzzle.rules());
        let way = report.planner.solve_after(start, report.moves.iter().copied(), report.board);
        report.fewest_left = report.planner.fewest_left(start, report.moves.len() as u128, &way);
        let goal = report.board.tower_peg().filter(|_| report.board != start);
        let goal = goal.filter(|_| report.illegal.is_none());
        let other_goal = goal.and_then(|goal| Puzzle::playable(start, goal, rules).ok());
        let is_open = report.origin != Origin::Named && report.verdict() != Verdict::Solved;
        report.solves_instead = other_goal.or(self.setup.offer).filter(|_| is_open);
        report
    }
}
