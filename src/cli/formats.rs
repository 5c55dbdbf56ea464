//! The four formats of a solution.
//!
//! Nearly all of a long solution is the same few small towers, carried over and over. So
//! the text of each is made once, and after that only copied.

use std::collections::{HashMap, hash_map::Entry};
use std::io::{self, Write};

use crate::options::Format;
use crate::puzzle::{Board, MIN_PEGS, Move, Part, Peg, Puzzle, Rules, Solution};

/// So many moves of a solution, from some move on.
pub(super) struct Excerpt {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The position after the moves that are skipped.
    pub board: Board,
    pub skip: u128,
    pub count: u128,
}

/// Writes one move.
type Render = fn(&mut dyn Write, Move) -> io::Result<()>;

impl Excerpt {
    pub(super) fn write(&self, format: Format, output: &mut impl Write) -> io::Result<()> {
        match format {
            Format::Text => self.write_from(0, text, output),
            Format::Pairs => self.write_from(0, pair, output),
            Format::Json => {
                output.write_all(b"[")?;
                if let Some(first) = self.solution.get(self.skip).filter(|_| self.count > 0) {
                    triple(output, first)?;
                    self.write_from(1, further_triple, output)?;
                }
                output.write_all(b"]\n")
            }
            Format::Boards => self.write_boards(output),
        }
    }

    /// Writes the moves after the first `written`.
    fn write_from(&self, written: u128, render: Render, output: &mut impl Write) -> io::Result<()> {
        let end = self.skip + self.count;
        let mut next = self.skip + written;
        let mut towers = HashMap::new();
        for part in self.solution.parts_from(next, tallest_reused(self.puzzle.rules())) {
            let (moves, text): &(u128, Vec<u8>) = match towers.entry(part) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.rendered(part, render)?),
            };
            if end - next < *moves {
                break;
            }
            output.write_all(text)?;
            next += moves;
        }
        // The limit may fall within a tower.
        let mut rest = (next..end).zip(self.solution.moves_from(next));
        rest.try_for_each(|(_, step)| render(output, step))
    }

    /// How many moves a part has, and their text.
    fn rendered(&self, part: Part, render: Render) -> io::Result<(u128, Vec<u8>)> {
        let mut text = Vec::new();
        match part {
            Part::Single(step) => render(&mut text, step).map(|()| (1, text)),
            Part::Tower { height, from, to } => {
                let tower = Board::gathered(height, MIN_PEGS, from);
                let puzzle =
                    Puzzle::new(tower, to, self.puzzle.rules()).map_err(io::Error::other)?;
                let way = puzzle.solve();
                way.moves().try_for_each(|step| render(&mut text, step))?;
                Ok((way.len(), text))
            }
        }
    }

    fn write_boards(&self, output: &mut impl Write) -> io::Result<()> {
        let mut board = self.board;
        write_board(output, board)?;
        for (_, step) in (0..self.count).zip(self.solution.moves_from(self.skip)) {
            board.carry(step);
            text(output, step)?;
            write_board(output, board)?;
        }
        Ok(())
    }
}

/// A height whose tower takes a few hundred moves, so that every text stays in the cache.
fn tallest_reused(rules: Rules) -> u8 {
    match rules {
        Rules::Classic => 8,
        Rules::Adjacent | Rules::Cyclic => 5,
    }
}

fn text(output: &mut dyn Write, step: Move) -> io::Result<()> {
    writeln!(output, "{step}")
}

fn pair(output: &mut dyn Write, step: Move) -> io::Result<()> {
    let number = |peg: Peg| peg.index() + 1;
    writeln!(output, "{} {}", number(step.from()), number(step.to()))
}

fn triple(output: &mut dyn Write, step: Move) -> io::Result<()> {
    write!(output, "[{},{},{}]", step.plate(), step.from().index(), step.to().index())
}

fn further_triple(output: &mut dyn Write, step: Move) -> io::Result<()> {
    output.write_all(b",")?;
    triple(output, step)
}

/// A line a peg, with its plates from the bottom up: `A: 2 1`.
pub(super) fn write_board(output: &mut impl Write, board: Board) -> io::Result<()> {
    for peg in board.pegs() {
        write!(output, "{peg}:")?;
        board.stack(peg).try_for_each(|plate| write!(output, " {plate}"))?;
        writeln!(output)?;
    }
    Ok(())
}
