//! Drives the text through the lexer and the grammar, into a transcript.

use std::io::Read;

use super::{
    ListError, Request, comment,
    error::Problem,
    grammar::{Clause, Doubt, Grammar, LOOKAHEAD},
    memo::{Memo, Reading},
    naming,
    setup::{self, Setup},
    text::{Decoder, Lexer},
    transcript::{Source, Transcript},
};
use crate::options::PuzzleFlags;

pub(super) struct Reader {
    decoder: Decoder,
    lexer: Lexer,
    grammar: Grammar,
    transcript: Transcript,
    memo: Memo,
    /// The clauses of the line in hand, if it is one for the memo.
    reading: Option<Reading>,
    request: Request,
    /// Nothing but blank lines has been read.
    at_start: bool,
    /// The passage in hand has held a move or a board.
    passage_used: bool,
    finished: bool,
}

impl Reader {
    pub(super) fn new(
        input: Box<dyn Read + Send + Sync>,
        mut request: Request,
    ) -> Result<Self, ListError> {
        request.names = request.names.iter().map(|name| name.trim().to_owned()).collect();
        naming::check_names(&request.names, None)?;
        // Flags that settle the whole puzzle can be refused before any waiting for input.
        if request.flags.plates.is_some() || request.flags.start.is_some() {
            setup::with_named_pegs(&request).puzzle()?;
        }
        Ok(Self {
            decoder: Decoder::new(input),
            lexer: Lexer::new(&request.names),
            grammar: Grammar::default(),
            transcript: Transcript::new(request.move_limit),
            memo: Memo::default(),
            reading: None,
            request,
            at_start: true,
            passage_used: false,
            finished: false,
        })
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    pub(super) fn into_setup(self) -> Result<Setup, ListError> {
        Setup::new(self.transcript.finish()?, &self.request)
    }

    /// Reads one chunk of the input.
    pub(super) fn advance(&mut self) -> Result<(), ListError> {
        let chunk = self.decoder.next_chunk().map_err(|error| Problem::Read(error.to_string()))?;
        let Some(chunk) = chunk else {
            self.finished = true;
            self.lexer.push('\n')?;
            return self.end_passage();
        };
        chunk.split_inclusive('\n').try_for_each(|line| self.read_line(line))
    }

    /// Reads a line, or as much of one as the chunk holds.
    fn read_line(&mut self, line: &str) -> Result<(), ListError> {
        let number = self.lexer.line();
        if !self.at_start && self.lexer.is_at_rest() && line.ends_with('\n') {
            if let Some(reading) = self.memo.recall(line, &self.grammar) {
                self.lexer.pass_line();
                if !reading.iter().any(|(clause, _)| clause.is_move_or_board()) {
                    self.transcript.skip_lines(1);
                }
                return reading.iter().try_for_each(|(clause, text)| {
                    self.transcript.record(clause, Source { line: number, text })
                });
            }
            self.reading = self.memo.has_room_for(line).then(Reading::new);
        }
        self.read_text(line)?;
        let stands_alone = self.lexer.passage_has_ended();
        if stands_alone {
            self.end_passage()?;
        }
        // A lone carriage return makes several lines of it.
        let is_one_line = stands_alone && self.lexer.line() == number + 1;
        if let Some(reading) = self.reading.take().filter(|_| is_one_line) {
            self.memo.keep(line, reading, &self.grammar);
        }
        Ok(())
    }

    fn read_text(&mut self, mut text: &str) -> Result<(), ListError> {
        while let Some(character) = text.chars().next() {
            if self.lexer.passage_ends_before(character) {
                self.reading = None;
                self.end_passage()?;
            }
            self.lexer.push(character)?;
            text = self.lexer.extend_run(&text[character.len_utf8()..])?;
            // A list may be one endless line, so it cannot wait for the line's end.
            if self.lexer.tokens().len() > 2 * LOOKAHEAD {
                let used = self.read_clauses(LOOKAHEAD)?;
                self.lexer.discard(used);
            }
        }
        Ok(())
    }

    fn end_passage(&mut self) -> Result<(), ListError> {
        let comment = if self.at_start { comment::read(self.lexer.text()) } else { None };
        match comment {
            // A program under test must not be able to choose its own puzzle.
            Some(_) if self.request.flags != PuzzleFlags::default() => {}
            Some(flags) => {
                self.request.flags =
                    flags.map_err(|problem| problem.at(self.lexer.first_line()))?;
                self.passage_used = true;
            }
            None => _ = self.read_clauses(0)?,
        }
        if !self.passage_used {
            self.transcript.skip_lines(self.lexer.filled_lines());
        }
        (self.at_start, self.passage_used) = (false, false);
        self.grammar.end_passage();
        self.lexer.start_passage();
        Ok(())
    }

    /// Reads clauses until at most `reserve` tokens are left, and gives how many it took.
    fn read_clauses(&mut self, reserve: usize) -> Result<usize, ListError> {
        self.at_start = false;
        let tokens = self.lexer.tokens();
        let mut used = 0;
        while tokens.len() - used > reserve {
            let start = used;
            let (clause, length) = self.grammar.clause(&tokens[start..]);
            used += length;
            if matches!(clause, Clause::Punctuation) {
                continue;
            }
            self.passage_used |= clause.is_move_or_board();
            let text = self.lexer.text_of(match clause {
                Clause::Doubtful(Doubt::UnknownPeg { token, .. }) => {
                    start + token..start + token + 1
                }
                _ => start..used,
            });
            self.transcript.record(&clause, Source { line: self.lexer.line_of(start), text })?;
            if let Some(reading) = &mut self.reading {
                reading.push((clause, text.into()));
            }
        }
        Ok(used)
    }
}
