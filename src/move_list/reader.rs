//! Drives the text through the lexer and the templates, into a transcript.

use std::{io, mem};

use super::detect::{Context, OPENING, detect};
use super::error::{ListError, Problem};
use super::scan::{Hit, Scan};
use super::{lexer::Passage, setup::Setup, signs, stencil::Stencil};
use super::{template::Template, transcript::Transcript};
use crate::decoding::{Input, decode};
use crate::options::{PuzzleFlags, Request, flags_from_comment};
use crate::quoting::excerpt;

/// The bytes that one call reads, in well under a millisecond even for the densest list.
const STRIDE: usize = 4096;

/// The text that is always at hand, so that no opening, passage or token runs off its end.
const LOOKAHEAD: usize = 2 * OPENING + STRIDE;

/// The most text with no move in it.
const LONGEST_SILENCE: usize = 4 << 20;

/// How often the text is searched for a new wording, once one is known.
const MOST_SEARCHES: usize = 16;

#[derive(Default)]
pub(super) struct Reader {
    /// None once all of it is in `text`.
    input: Option<Input>,
    text: String,
    at: usize,
    line: u64,
    list: Transcript,
    request: Request,
    names_its_puzzle: bool,
    /// The passage goes on from an earlier piece, which held a move or a board, or not.
    piece_used: Option<bool>,
    /// The stretch of `text` that was last searched for a wording, without any header.
    searched: [usize; 2],
    searches: usize,
    /// The bytes since the last move.
    silence: usize,
    /// How the text at `at` would look, if it went on like the last move.
    stencil: Stencil,
}

impl Reader {
    pub fn new(input: Input, mut request: Request) -> Result<Self, ListError> {
        request.names = request.names.iter().map(|name| name.trim().to_owned()).collect();
        request.check_names(request.flags.pegs)?;
        // Flags that make no puzzle can be refused before any waiting for input.
        request.flags_with_pegs().sized(1)?;
        let mut list = Transcript::new(&request);
        let parse = |pattern| Template::parse(pattern, &request.names);
        list.templates.extend(request.pattern.as_deref().map(parse).transpose()?);
        Ok(Self { input: Some(input), line: 1, list, request, ..Self::default() })
    }

    pub fn is_finished(&self) -> bool {
        self.input.is_none() && self.at == self.text.len()
    }

    pub fn finish(self) -> Result<Setup, ListError> {
        let setup = |list| Setup::new(list, &self.request, self.names_its_puzzle);
        self.list.finish().and_then(setup).map_err(|error| error.noting_encoding(&self.text))
    }

    pub fn advance(&mut self) -> Result<(), ListError> {
        self.fill().map_err(|error| Problem::Read(error.to_string()))?;
        if self.searches == 0 {
            let source = signs::source_code(&self.text);
            source.map_or(Ok(()), |line| Err(Problem::SourceCode.at(line)))?;
            self.read_comment()?;
        }
        let is_due = if self.searches == 0 { Ok(true) } else { self.read_stride() };
        let read = is_due.and_then(|is_due| if is_due { self.detect() } else { Ok(()) });
        read.map_err(|error| error.noting_encoding(&self.text))
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.searches == 0 {
            self.input = self.input.take().map(decode).transpose()?;
        }
        if self.at > 4 * LOOKAHEAD {
            self.searched = self.searched.map(|at| at.saturating_sub(self.at));
            self.text.drain(..mem::take(&mut self.at));
        }
        let end = self.at + LOOKAHEAD;
        while let Some(input) = self.input.as_mut().filter(|_| self.text.len() < end) {
            let mut chunk = [0; OPENING];
            match input.read(&mut chunk) {
                Ok(0) => self.input = None,
                Ok(length) => {
                    self.text += str::from_utf8(&chunk[..length]).map_err(io::Error::other)?
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn read_comment(&mut self) -> Result<(), ListError> {
        let blank = self.text.len() - self.text.trim_start().len();
        let line = self.text[blank..].split(['\r', '\n']).next().unwrap_or_default();
        let Some(flags) = flags_from_comment(line) else { return Ok(()) };
        self.line += self.text[..blank].matches('\n').count() as u64;
        self.at = blank + line.len();
        // A program under test must not be able to choose its own puzzle.
        self.names_its_puzzle = self.request.flags == PuzzleFlags::default();
        if self.names_its_puzzle {
            self.request.flags =
                flags.ok_or_else(|| Problem::BadComment(excerpt(line)).at(self.line))?;
        }
        self.list.skipped_lines += u64::from(!self.names_its_puzzle);
        Ok(())
    }

    fn detect(&mut self) -> Result<(), ListError> {
        let Self { text, list, request, .. } = self;
        let context = Context { text, request, known: &list.templates };
        let detected = detect(context, self.at, self.line)?;
        self.searched = [detected.start, detected.end.max(self.at + 1)];
        self.searches = if list.templates.is_empty() { 1 } else { self.searches + 1 };
        list.templates.extend(detected.templates);
        if let Some(style) = detected.style.filter(|_| list.length() == 0) {
            list.states.skips_boards = !list.templates.is_empty() && !style.is_steady();
            list.states.style = Some(style);
        }
        Ok(())
    }

    /// Reads some passages. It gives true, and stops, at one that may begin a new wording.
    fn read_stride(&mut self) -> Result<bool, ListError> {
        let Self { text, list, request, .. } = self;
        let may_search = self.searches < MOST_SEARCHES
            && request.pattern.is_none()
            && (list.states.style.is_none() || !list.templates.is_empty());
        let (mut passage, mut hits) = (Passage::default(), Vec::new());
        let end = text.len().min(self.at + STRIDE);
        while self.at < end {
            let rest = &text[self.at..];
            if let Some(([plate, from, to, _], length)) = self.stencil.fit(rest, &list.labels) {
                let plate = plate.map(|plate| list.plate(plate, self.line)).transpose()?;
                let [from, to] = [from, to].map(|label| label.map(|label| label as u8));
                list.add_values([plate, from, to], &rest[..length], self.line)?;
                list.check_length(self.line)?;
                self.at += length;
                self.line += u64::from(self.piece_used.is_none());
                continue;
            }
            let read = passage.read(text, self.at, &request.names);
            read.map_err(|problem| problem.at(self.line + u64::from(passage.lines)))?;
            let tokens = if self.at < self.searched[0] { &[] } else { &passage.tokens[..] };
            let is_piece = passage.is_cut || self.piece_used.is_some();
            let scan = Scan { text, tokens, line: self.line, is_piece };
            let reached = scan.find(list, passage.sure_tokens().min(tokens.len()), &mut hits);
            if hits.is_empty() && tokens.len() > 1 && self.at >= self.searched[1] && may_search {
                return Ok(true);
            }
            let is_chatter = hits.iter().all(|hit| matches!(hit, Hit::Chatter(_)));
            let is_used = self.piece_used == Some(true) || !is_chatter;
            let next = tokens.get(reached).map(|token| (token.at as usize, token.line));
            let (next, lines) = next.unwrap_or((passage.end, passage.lines));
            let stencil = scan.stencil(list, &hits, [self.at, next]);
            self.stencil = stencil.filter(|_| is_piece == passage.is_cut).unwrap_or_default();
            let length = list.length();
            scan.record(list, &mut hits, reached)?;
            let filled = passage.filled_lines.min(lines + u32::from(!passage.is_cut));
            list.skipped_lines += if is_used { 0 } else { filled.into() };
            self.silence = if list.length() > length { 0 } else { self.silence + next - self.at };
            if self.silence > LONGEST_SILENCE {
                return Err(Problem::LongSilence.at(self.line));
            }
            (self.at, self.line) = (next, self.line + u64::from(lines));
            self.piece_used = passage.is_cut.then_some(is_used);
        }
        Ok(false)
    }
}
