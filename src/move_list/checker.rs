//! Checks a list a little at a time, so that a single thread can draw meanwhile.

use std::{fs::File, io, io::ErrorKind::IsADirectory, path::Path};

use super::error::{ListError, Problem};
use super::{judge::Judge, reader::Reader, report::Report, setup::Setup, survey::Game};
use crate::{decoding::Input, options::Request, puzzle::PlannerBuilder};

/// Opens a list. `-` is standard input.
pub fn open(path: &Path) -> Result<Input, ListError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = if path.is_dir() { Err(IsADirectory.into()) } else { File::open(path) };
    let path = path.display().to_string();
    Ok(Box::new(file.map_err(|cause| Problem::Open { path, cause: cause.to_string() })?))
}

/// Reads a list and judges it. It has no phase once it has given the outcome.
pub struct Checker(Option<Result<Phase, ListError>>);

enum Phase {
    Parsing(Box<Reader>),
    Surveying(Box<Setup>),
    Planning(Box<(Setup, Game)>, PlannerBuilder),
    Judging(Box<Judge>),
}

impl Checker {
    /// Reads nothing yet.
    pub fn new(input: Input, request: Request) -> Self {
        Self(Some(Reader::new(input, request).map(|reader| Phase::Parsing(Box::new(reader)))))
    }

    /// Works for about a millisecond, apart from waiting for input. It gives the outcome once.
    pub fn advance(&mut self) -> Option<Result<Report, ListError>> {
        self.0 = Some(match self.0.take()? {
            Err(error) => return Some(Err(error)),
            Ok(Phase::Judging(it)) if it.is_finished() => return Some(Ok(it.into_report())),
            Ok(phase) => phase.next(),
        });
        None
    }

    /// Does all the work that is left. It is an error if [`Self::advance`] gave the outcome.
    pub fn finish(mut self) -> Result<Report, ListError> {
        while self.0.is_some() {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
        }
        Err(Problem::Read("it is judged already".into()).into())
    }
}

impl Phase {
    fn next(mut self) -> Result<Self, ListError> {
        match self {
            Self::Parsing(it) if it.is_finished() => self = Self::Surveying(it.finish()?.into()),
            Self::Parsing(ref mut reader) => reader.advance()?,
            Self::Surveying(mut setup) => {
                let Some(game) = setup.advance()? else { return Ok(Self::Surveying(setup)) };
                let builder = PlannerBuilder::new(&setup.puzzle);
                self = Self::Planning(Box::new((*setup, game)), builder);
            }
            Self::Planning(case, mut builder) => {
                let Some(planner) = builder.advance() else {
                    return Ok(Self::Planning(case, builder));
                };
                self = Self::Judging(Box::new(Judge::new(case.0, case.1, planner)));
            }
            Self::Judging(ref mut judge) => judge.advance()?,
        }
        Ok(self)
    }
}
