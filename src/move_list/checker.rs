//! Checks a list a little at a time, so that a single thread can draw meanwhile.

use std::{io::Read, mem};

use super::error::{ListError, Problem};
use super::{
    judge::Judge, reader::Reader, report::Report, request::Request, setup::Setup, survey::Game,
};
use crate::puzzle::PlannerBuilder;

/// Reads a list and judges it.
pub struct Checker(Phase);

enum Phase {
    Parsing(Box<Reader>),
    Surveying(Box<Setup>),
    Planning(Box<(Setup, (Game, bool))>, PlannerBuilder),
    Judging(Box<Judge>),
    Done(Result<Box<Report>, ListError>),
    /// The outcome has been handed over.
    Spent,
}

impl Checker {
    /// Reads nothing yet.
    pub fn new(input: Box<dyn Read + Send + Sync>, request: Request) -> Self {
        let reading = Reader::new(input, request).map(|reader| Phase::Parsing(Box::new(reader)));
        Self(reading.unwrap_or_else(|error| Phase::Done(Err(error))))
    }

    /// Works for about a millisecond, apart from waiting for input. It gives the outcome once.
    pub fn advance(&mut self) -> Option<Result<Report, ListError>> {
        match mem::replace(&mut self.0, Phase::Spent) {
            Phase::Done(outcome) => return Some(outcome.map(|report| *report)),
            phase => self.0 = phase.next().unwrap_or_else(|error| Phase::Done(Err(error))),
        }
        None
    }

    /// Does all the work that is left. It is an error if [`Self::advance`] gave the outcome.
    pub fn finish(mut self) -> Result<Report, ListError> {
        if matches!(self.0, Phase::Spent) {
            return Err(Problem::Spent.into());
        }
        loop {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
        }
    }
}

impl Phase {
    fn next(self) -> Result<Self, ListError> {
        Ok(match self {
            Self::Parsing(it) if it.is_finished() => Self::Surveying(Box::new(it.into_setup()?)),
            Self::Parsing(mut reader) => {
                reader.advance()?;
                Self::Parsing(reader)
            }
            Self::Surveying(mut setup) => match setup.advance()? {
                Some(case) => {
                    let builder = PlannerBuilder::new(&setup.puzzle);
                    Self::Planning(Box::new((*setup, case)), builder)
                }
                None => Self::Surveying(setup),
            },
            Self::Planning(setup, mut builder) => match builder.advance() {
                Some(planner) => Self::Judging(Box::new(Judge::new(setup.0, setup.1, planner))),
                None => Self::Planning(setup, builder),
            },
            Self::Judging(it) if it.is_finished() => Self::Done(Ok(Box::new(it.into_report()))),
            Self::Judging(mut judge) => {
                judge.advance()?;
                Self::Judging(judge)
            }
            Self::Done(_) | Self::Spent => self,
        })
    }
}
