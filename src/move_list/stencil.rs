//! Reads a move by its bytes alone, where it differs from the last only in its values.

use super::{Kind, Part, Token};

/// The text around a move's values, and what each value is.
#[derive(Default)]
pub(super) struct Stencil {
    /// The text before each value, and the value's place among plate, from, to and the rest.
    gaps: Vec<(String, usize)>,
    tail: String,
}

impl Stencil {
    /// From a move's tokens, one for each part, and the stretch of `text` that repeats with it.
    pub fn new(text: &str, [mut at, end]: [usize; 2], parts: &[Part], tokens: &[Token]) -> Self {
        let mut gaps = Vec::new();
        for (part, token) in parts.iter().zip(tokens).filter(|(part, _)| part.slot().is_some()) {
            let slot = [Part::Plate, Part::From, Part::To].iter().position(|slot| slot == part);
            gaps.push((text[at..token.at as usize].to_owned(), slot.unwrap_or(3)));
            at = token.end();
        }
        Self { gaps, tail: text[at..end].to_owned() }
    }

    /// The values of the move that `text` begins with, and its length.
    #[inline]
    pub fn fit<'a>(&self, text: &'a str) -> Option<([Option<Token<'a>>; 4], usize)> {
        let (mut values, mut rest) = ([None; 4], text);
        for (gap, slot) in &self.gaps {
            rest = rest.strip_prefix(gap)?;
            let (mut length, mut number) = (0, Some(0u32));
            for byte in rest.bytes().take(9).take_while(u8::is_ascii_alphanumeric) {
                number =
                    number.zip(char::from(byte).to_digit(10)).map(|(tens, one)| tens * 10 + one);
                length += 1;
            }
            let is_peg = matches!(slot, 1 | 2).then_some(Kind::Word);
            let kind = number.filter(|_| length > 0).map(Kind::Number).or(is_peg)?;
            let (text, after) = rest.split_at(length);
            (values[*slot], rest) = (Some(Token { text, kind, at: 0, line: 0 }), after);
        }
        values[2].and(Some((values, text.len() - rest.strip_prefix(&self.tail)?.len())))
    }
}
