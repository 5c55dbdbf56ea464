//! Why a hint is right, as data for the window to put into words.

use crate::puzzle::{Board, MIN_PEGS, Move, Peg, Plate, Puzzle, Solution, ThreePegs};

/// What the best move is for. Each is true of the way that it was found for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// "Plate 4's way to C is clear." The move takes it home for good.
    WayIsClear { plate: Plate, to: Peg },
    /// "Plate 4 goes to C by way of B." The move is the first of its last two.
    ByWayOf { plate: Plate, via: Peg, to: Peg },
    /// "Plate 4 must reach C, so plates 1 to 3 go to B first." Those are all the smaller plates,
    /// and the move is one of theirs. With `via`: "Plate 4 goes to C by way of B, so ...".
    /// `clearing` is the larger plate that `plate` itself is making way for.
    MakeWay { plate: Plate, via: Option<Peg>, to: Peg, aside: Peg, clearing: Option<Plate> },
    /// "Plate 2 is in the way of plate 4, which goes to C." On more than three pegs, where the
    /// smaller plates need not gather. The move takes `blocker` out of that way. `clearing` is the
    /// plate that `plate` itself is making way for, unless it is going home.
    InTheWay { blocker: Plate, plate: Plate, to: Peg, clearing: Option<Plate> },
    /// "Plate 3 leaves A before plate 1 goes there and covers it." On more than three pegs.
    AvoidsCover { plate: Plate, from: Peg, cover: Plate },
}

impl Reason {
    /// The reason for the first move of the solver's `way`. A solved board has none, and
    /// on a tall tower a move of a way that is not the shortest may have none.
    ///
    /// It names the nearest purpose, which accounts for the very peg that the move goes to.
    pub fn of(puzzle: &Puzzle, way: &Solution) -> Option<Self> {
        let board = way.start();
        if puzzle.peg_count() == MIN_PEGS {
            Self::on_three_pegs(puzzle, board)
        } else {
            Self::from_moves(puzzle, board, way.moves())
        }
    }

    fn on_three_pegs(puzzle: &Puzzle, board: Board) -> Option<Self> {
        Some(match *ThreePegs::new(puzzle.rules(), puzzle.target()).chain(board) {
            [] => return None,
            [(plate, route)] => match route.stop() {
                None => Self::WayIsClear { plate, to: route.end() },
                Some(via) => Self::ByWayOf { plate, via, to: route.end() },
            },
            [ref larger @ .., (plate, route), _] => Self::MakeWay {
                plate,
                via: route.stop(),
                to: route.end(),
                aside: route.aside(),
                clearing: larger.last().map(|&(waiting, _)| waiting),
            },
        })
    }

    fn from_moves(
        puzzle: &Puzzle,
        board: Board,
        moves: impl Iterator<Item = Move>,
    ) -> Option<Self> {
        let moves: Vec<Move> = moves.collect();
        let (step, mover) = moves.first().map(|&step| (step, step.plate()))?;
        let is_settled = puzzle.settled(board.after(step)).any(|plate| plate == mover);
        Some(match waiting_for(&moves).filter(|_| !is_settled) {
            None if !is_settled && puzzle.within_limit().is_err() => return None,
            None => Self::WayIsClear { plate: mover, to: step.to() },
            Some(&[next, ..]) if next.plate() < mover => {
                Self::AvoidsCover { plate: mover, from: step.from(), cover: next.plate() }
            }
            Some(rest) => {
                let (plate, to) = (rest[0].plate(), rest[0].to());
                let clearing = waiting_for(rest).filter(|_| puzzle.target().peg_of(plate) != to);
                let clearing = clearing.map(|rest| rest[0].plate());
                Self::InTheWay { blocker: mover, plate, to, clearing }
            }
        })
    }
}

/// The moves from the one that the first of them makes way for. In a shortest solution there is
/// always such a move, unless the first takes its plate home.
fn waiting_for(moves: &[Move]) -> Option<&[Move]> {
    let (step, later) = moves.split_first()?;
    let next_own = later.iter().position(|other| other.plate() == step.plate());
    let meanwhile = &later[..next_own.unwrap_or(later.len())];
    // A larger plate could not have used the peg, had this one stayed.
    let larger = meanwhile.iter().position(|other| {
        other.plate() > step.plate() && [other.from(), other.to()].contains(&step.from())
    });
    // A smaller plate would have covered it, which matters only if it has to move again.
    let smaller = next_own.and(meanwhile.iter().position(|other| other.to() == step.from()));
    larger.or(smaller).map(|index| &later[index..])
}
