//! Positions as text, such as `4,1/3/2`.

use std::{fmt, str::FromStr};

use super::{Board, MAX_PEGS, MAX_PLATES, MIN_PEGS, Peg, Plate, PuzzleError};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for peg in self.pegs() {
            if peg != Peg::A {
                f.write_str("/")?;
            }
            for (level, plate) in self.stack(peg).enumerate() {
                write!(f, "{}{plate}", if level == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        read_position(text).map_err(PuzzleError::NotAPosition)
    }
}

fn read_position(text: &str) -> Result<Board, String> {
    let stacks: Vec<&str> = text.split('/').collect();
    let pegs = u8::try_from(stacks.len())
        .ok()
        .filter(|pegs| (MIN_PEGS..=MAX_PEGS).contains(pegs))
        .ok_or_else(|| format!("there must be 3 to 6 pegs, not {}", stacks.len()))?;

    let mut places: [Option<Peg>; MAX_PLATES as usize + 1] = [None; _];
    let mut largest = 0;
    for (peg, stack) in Peg::up_to(pegs).zip(stacks).filter(|(_, stack)| !stack.trim().is_empty()) {
        let mut below: Option<Plate> = None;
        for word in stack.split(',').map(str::trim) {
            let plate = (word.parse().ok())
                .and_then(Plate::new)
                .ok_or_else(|| format!("{word:?} is not a plate from 1 to 64"))?;
            if places[usize::from(plate.number())].replace(peg).is_some() {
                return Err(format!("plate {plate} is there twice"));
            }
            if let Some(below) = below.replace(plate).filter(|&below| below < plate) {
                return Err(format!("plate {plate} lies on the smaller plate {below}"));
            }
            largest = largest.max(plate.number());
        }
    }

    let place = |plate: Plate| places[usize::from(plate.number())];
    if let Some(missing) = Plate::up_to(largest.max(1)).find(|&plate| place(plate).is_none()) {
        return Err(format!("plate {missing} is missing"));
    }
    Ok(Board::gathered(largest, pegs, Peg::A).rearranged(|plate| place(plate).unwrap_or(Peg::A)))
}
