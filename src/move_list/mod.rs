//! Reads a list of moves from text and judges it, for the terminal and the window alike.
//!
//! Text becomes tokens (`lexer`). The opening shows how the list writes a move (`detect`), and
//! the rest is matched against that (`template`, `scan`) and written down (`transcript`). Only
//! the whole list tells what its pegs mean (`legend`) and which games it holds (`survey`). Then
//! the puzzle is settled (`setup`), and one game is played and measured (`judge`).

mod checker;
mod detect;
mod error;
mod inference;
mod judge;
mod legend;
mod lexer;
mod naming;
mod playback;
mod reader;
mod report;
mod scan;
mod setup;
mod signs;
mod stacks;
mod states;
mod stencil;
mod survey;
mod tape;
mod template;
mod token;
mod transcript;
mod vocabulary;

pub use checker::{Checker, open};
pub use error::{ListError, ListErrorKind};
pub use report::{Illegal, ListLine, Origin, Report, Verdict};

pub use crate::options::{Request, write_moves};
