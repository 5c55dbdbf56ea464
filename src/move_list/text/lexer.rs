//! Cuts text into tokens, a passage at a time.
//!
//! A passage is a line, or several that brackets hold together, as in indented JSON.

use std::{mem, ops::Range};

use super::{
    Bracket, Token,
    characters::{Class, Escape},
    vocabulary::{self, Meaning},
};
use crate::move_list::{ListError, error::Problem, label::Label};

const LONGEST_TOKEN: usize = 4096;

/// The text kept between two tokens. It serves only to quote, and must not grow without end.
const LONGEST_GAP: usize = 64;

#[derive(Debug)]
struct Span {
    text: Range<usize>,
    line: u64,
}

#[derive(Debug, Default)]
pub(in crate::move_list) struct Lexer {
    names: Vec<String>,
    tokens: Vec<Token>,
    spans: Vec<Span>,
    text: String,
    class: Class,
    run_start: usize,
    escape: Escape,
    after_return: bool,
    line: u64,
    line_filled: bool,
    first_line: u64,
    filled_lines: u64,
    open_brackets: u64,
    in_angles: bool,
}

impl Lexer {
    pub fn new(names: &[String]) -> Self {
        Self { names: names.to_vec(), line: 1, ..Self::default() }
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &str {
        &self.text[self.spans[tokens.start].text.start..self.spans[tokens.end - 1].text.end]
    }

    pub fn line_of(&self, token: usize) -> u64 {
        self.spans[token].line
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the next line would be read the same whatever came before it.
    pub fn is_at_rest(&self) -> bool {
        self.filled_lines == 0 && !self.after_return && self.escape == Escape::Outside
    }

    /// Counts a line that needs no reading.
    pub fn pass_line(&mut self) {
        self.line += 1;
    }

    /// Whether a line has ended, and no bracket holds the passage open.
    pub fn passage_has_ended(&self) -> bool {
        !self.line_filled && self.filled_lines > 0 && self.open_brackets == 0
    }

    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    /// How many lines of the passage are not blank.
    pub fn filled_lines(&self) -> u64 {
        self.filled_lines
    }

    pub fn passage_ends_before(&self, next: char) -> bool {
        if self.line_filled || self.filled_lines == 0 || Class::of(next) == Class::Space {
            return false;
        }
        let goes_on = matches!(self.tokens.last(), Some(Token::Open(_) | Token::Separator(b',')))
            || matches!(Token::of_mark(next), Some(Token::Close(_)));
        self.open_brackets == 0 || !goes_on
    }

    pub fn start_passage(&mut self) {
        self.tokens.clear();
        self.spans.clear();
        self.text.clear();
        (self.run_start, self.filled_lines, self.open_brackets) = (0, 0, 0);
        self.in_angles = false;
    }

    /// Forgets the first `count` tokens of the passage.
    pub fn discard(&mut self, count: usize) {
        let cut = self.spans.get(count).map_or(self.run_start, |span| span.text.start);
        self.tokens.drain(..count);
        self.spans.drain(..count);
        self.text.drain(..cut);
        self.run_start -= cut;
        for span in &mut self.spans {
            span.text = span.text.start - cut..span.text.end - cut;
        }
    }

    #[inline]
    pub fn push(&mut self, character: char) -> Result<(), ListError> {
        if self.escape.swallows(character) {
            return Ok(());
        }
        let class = Class::of(character);
        if class != self.class || class == Class::Mark {
            self.end_run(class);
        }
        let after_return = mem::replace(&mut self.after_return, character == '\r');
        if class == Class::Space {
            let ends_line = matches!(character, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            if ends_line || character == '\n' && !after_return {
                self.line += 1;
                self.line_filled = false;
            }
            if self.text.len() == self.run_start && !self.text.is_empty() {
                self.text.push(' ');
            }
            return Ok(());
        }
        if !mem::replace(&mut self.line_filled, true) {
            if self.filled_lines == 0 {
                self.first_line = self.line;
            }
            self.filled_lines += 1;
        }
        self.text.push(character);
        self.check_run_length()
    }

    /// Takes the rest of the word or number in hand in one go, and gives the text after it.
    #[inline]
    pub fn extend_run<'a>(&mut self, text: &'a str) -> Result<&'a str, ListError> {
        let length = match self.class {
            _ if self.escape != Escape::Outside => 0,
            Class::Letter => text.bytes().take_while(u8::is_ascii_alphabetic).count(),
            Class::Digit => text.bytes().take_while(u8::is_ascii_digit).count(),
            _ => 0,
        };
        if length == 0 {
            return Ok(text);
        }
        let (run, rest) = text.split_at(length);
        self.text.push_str(run);
        self.check_run_length().map(|()| rest)
    }

    fn check_run_length(&self) -> Result<(), ListError> {
        if self.text.len() - self.run_start > LONGEST_TOKEN {
            return Err(Problem::LongToken.at(self.line));
        }
        Ok(())
    }

    fn end_run(&mut self, next: Class) {
        let run = self.run_start..self.text.len();
        let text = &self.text[run.clone()];
        match mem::replace(&mut self.class, next) {
            Class::Letter => self.add_word(run, next),
            Class::Digit => self.add_number(run, next),
            Class::Stroke => {
                let token = self.stroke_token(run.clone(), next);
                if token == Token::Arrow
                    && let Some(shaft) = self.shaft_of(run.clone())
                {
                    self.tokens[shaft] = Token::Shaft;
                }
                self.add(Some(token), run);
            }
            Class::Mark => self.add(text.chars().next().and_then(Token::of_mark), run),
            Class::Space | Class::Noise => {}
        }
        let last_end = self.spans.last().map_or(0, |span| span.text.end);
        if self.text.len() > last_end + LONGEST_GAP {
            self.text.truncate(last_end);
        }
        self.run_start = self.text.len();
    }

    fn add_number(&mut self, run: Range<usize>, next: Class) {
        let digit = |digit: u8| Some(Token::Label(Label::Digit(digit - b'0')));
        let text = &self.text[run.clone()];
        match (text.as_bytes(), &self.tokens[..]) {
            // A spreadsheet's `2.0` is 2. Outside a cell it may be step 2 and peg 0.
            (b"0", [earlier @ .., whole, Token::Stop])
                if whole.number().is_some()
                    && self.text[..run.start].ends_with('.')
                    && (next == Class::Mark
                        || matches!(earlier, [.., Token::Separator(_) | Token::Colon])) =>
            {
                self.tokens.pop();
                self.spans.pop();
            }
            (&[only], _) => self.add(digit(only), run),
            // `1->31->2` is two moves.
            (&[to, from], [.., Token::Label(Label::Digit(_)), Token::Arrow])
                if next == Class::Stroke =>
            {
                self.add(digit(to), run.start..run.start + 1);
                self.add(digit(from), run.start + 1..run.end);
            }
            _ => self.add(Some(Token::Number(text.parse().unwrap_or(u32::MAX))), run),
        }
    }

    fn stroke_token(&mut self, run: Range<usize>, next: Class) -> Token {
        let follows_value = self.text[..run.start].ends_with(char::is_alphanumeric);
        match &self.text[run] {
            "<" => {
                self.in_angles = true;
                Token::Open(Bracket::Round)
            }
            ">" if mem::take(&mut self.in_angles) => Token::Close(Bracket::Round),
            "-" if next == Class::Digit && !follows_value => Token::Denial,
            strokes => Token::of_strokes(strokes),
        }
    }

    /// The token at which an arrow such as `--2-->` or `-(disk 2)->` began.
    fn shaft_of(&self, head: Range<usize>) -> Option<usize> {
        use Token::{Close, Dash, Denial, Open, PlateNoun};
        let (before, plate) = match &self.tokens[..] {
            [before @ .., Open(_), PlateNoun, plate, Close(_)]
            | [before @ .., Open(_), plate, Close(_)]
            | [before @ .., PlateNoun, plate]
            | [before @ .., plate] => (before, plate),
            [] => return None,
        };
        let &[.., from, Dash | Denial] = before else { return None };
        let shaft = self.spans[before.len() - 1].text.clone();
        let is_one_arrow = self.text[head].strip_suffix('>') == Some(&self.text[shaft.clone()]);
        // `1-2->3` and `1 - 2 -> 3` are a step or plate, and then a move.
        let stands_apart = shaft.len() > 1
            || self.text[..shaft.start].ends_with(' ') && !self.text[shaft.end..].starts_with(' ')
            || from.number().is_none();
        (from.label().is_some() && plate.number().is_some() && is_one_arrow && stands_apart)
            .then_some(before.len() - 1)
    }

    fn add_word(&mut self, run: Range<usize>, next: Class) {
        let word = &self.text[run.clone()];
        let before = &self.text[..run.start];
        let follows_peg =
            || self.tokens.last().is_some_and(|last| last.is_value() || last.is_link());
        let meaning = match word {
            // T1 is a peg, and D1 a plate.
            "P" | "p" | "T" | "t" if next == Class::Digit => Some(Meaning::Token(Token::PegNoun)),
            "D" | "d" if next == Class::Digit && !follows_peg() => {
                Some(Meaning::Token(Token::PlateNoun))
            }
            // Here it is no move from B to E.
            "be" if matches!(self.tokens.last(), Some(Token::Prose | Token::Denial)) => {
                Some(Meaning::Token(Token::Prose))
            }
            // A ticked item in Markdown.
            "x" if before == "- [" => Some(Meaning::Filler),
            // As in "3 disk(s)".
            "s" if before
                .strip_suffix('(')
                .is_some_and(|noun| noun.ends_with(char::is_alphabetic)) =>
            {
                if let [.., noun @ (Token::PlateNoun | Token::Verb), _] = &mut self.tokens[..] {
                    *noun = Token::Summary;
                }
                Some(Meaning::Filler)
            }
            _ => vocabulary::meaning(word),
        };
        let is_name = || self.names.iter().any(|name| name.eq_ignore_ascii_case(word));
        if meaning.is_none()
            && !is_name()
            && let Some(lengths) = vocabulary::split(word, &self.names)
        {
            let mut start = run.start;
            for length in lengths {
                let part = start..start + length;
                start = part.end;
                self.add_meaning(vocabulary::meaning(&self.text[part.clone()]), part);
            }
        } else {
            self.add_meaning(meaning, run);
        }
    }

    fn add_meaning(&mut self, meaning: Option<Meaning>, text: Range<usize>) {
        match meaning {
            Some(Meaning::Token(token)) => self.add(Some(token), text),
            Some(Meaning::Filler) => self.add(None, text),
            None => self.add(Some(Token::Prose), text),
        }
    }

    fn add(&mut self, mut token: Option<Token>, mut text: Range<usize>) {
        if !self.names.is_empty()
            && let Some((place, start)) = self.name_ending_with(&text)
        {
            // A name such as `aux2` takes in the tokens that it was cut into.
            let kept = self.spans.partition_point(|span| span.text.end <= start);
            self.tokens.truncate(kept);
            self.spans.truncate(kept);
            (token, text.start) = (Some(Token::Label(Label::Own(place))), start);
        }
        let Some(token) = token else { return };
        match token {
            Token::Open(_) => self.open_brackets += 1,
            Token::Close(_) => self.open_brackets = self.open_brackets.saturating_sub(1),
            _ => {}
        }
        self.tokens.push(token);
        self.spans.push(Span { text, line: self.line });
    }

    /// The place and the start of the longest name that ends with this token.
    ///
    /// A name that is one digit is left alone, since the digit may be a plate here.
    fn name_ending_with(&self, token: &Range<usize>) -> Option<(u8, usize)> {
        let found = (0..).zip(&self.names).filter_map(|(place, name)| {
            let start = token.end.checked_sub(name.len()).filter(|&start| start <= token.start)?;
            let is_whole = self.text.get(start..token.end)?.eq_ignore_ascii_case(name)
                && (start == token.start || !self.text[..start].ends_with(char::is_alphabetic));
            (is_whole && !matches!(name.as_bytes(), [b'0'..=b'9'])).then_some((place, start))
        });
        found.min_by_key(|&(_, start)| start)
    }
}
