//! Why a hint is right, as data for the window to put into words.

use crate::puzzle::{Board, MIN_PEGS, Move, Peg, Planner, Plate, Puzzle, ThreePegs};

/// What the best move is for. Each is true of the solution that [`Planner::solve`] gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// "Plate 4's way to C is clear." The move takes it home for good.
    WayIsClear { plate: Plate, to: Peg },
    /// "Plate 4 goes to C by way of B." The move is the first of its last two.
    ByWayOf { plate: Plate, via: Peg, to: Peg },
    /// "Plate 4 must reach C, so plates 1 to 3 go to B first." Those are all the smaller plates,
    /// and the move is one of theirs. With `via`: "Plate 4 goes to C by way of B, so ...".
    MakeWay { plate: Plate, via: Option<Peg>, to: Peg, aside: Peg },
    /// "Plate 2 is in the way of plate 4, which goes to C." On more than three pegs, where the
    /// smaller plates need not gather. The move takes `blocker` out of that way.
    InTheWay { blocker: Plate, plate: Plate, to: Peg },
}

impl Reason {
    /// The reason for the best move from `board`, if a simple one holds.
    ///
    /// It names the nearest purpose, which accounts for the very peg that the move goes to.
    pub fn of(puzzle: &Puzzle, planner: &Planner, board: Board) -> Option<Self> {
        if puzzle.peg_count() == MIN_PEGS {
            Self::on_three_pegs(puzzle, board)
        } else {
            Self::from_moves(puzzle, board, planner.solve(board).moves())
        }
    }

    fn on_three_pegs(puzzle: &Puzzle, board: Board) -> Option<Self> {
        Some(match *ThreePegs::new(puzzle.rules(), puzzle.target()).chain(board) {
            [] => return None,
            [(plate, route)] => match route.stop() {
                None => Self::WayIsClear { plate, to: route.end() },
                Some(via) => Self::ByWayOf { plate, via, to: route.end() },
            },
            [.., (plate, route), _] => {
                Self::MakeWay { plate, via: route.stop(), to: route.end(), aside: route.aside() }
            }
        })
    }

    fn from_moves(
        puzzle: &Puzzle,
        board: Board,
        mut moves: impl Iterator<Item = Move>,
    ) -> Option<Self> {
        let step = moves.next()?;
        let mover = step.plate();
        if puzzle.settled(board.after(step)).any(|plate| plate == mover) {
            return Some(Self::WayIsClear { plate: mover, to: step.to() });
        }
        // A larger plate that moves while this one rests could not have, had this one stayed.
        let freed = moves.take_while(|later| later.plate() != mover).find(|later| {
            later.plate() > mover && [later.from(), later.to()].contains(&step.from())
        })?;
        Some(Self::InTheWay { blocker: mover, plate: freed.plate(), to: freed.to() })
    }
}
