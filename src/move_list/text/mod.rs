//! From bytes to tokens.

mod characters;
mod decoder;
mod lexer;
mod token;
mod vocabulary;

pub(super) use decoder::Decoder;
pub(super) use lexer::Lexer;
pub(super) use token::{Bracket, Token};
