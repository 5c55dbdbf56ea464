//! The rules and the solvers. Nothing here does I/O, reads a clock or knows of Bevy.
//!
//! A [`Puzzle`] is a start, a target and the [`Rules`]. Its [`Solution`] is a
//! shortest one, and is never held as a list, so 64 plates cost no more than 4.
//!
//! ```
//! use hanoi::puzzle::Puzzle;
//!
//! let puzzle = Puzzle::classic(3)?;
//! let mut board = puzzle.start();
//! for step in puzzle.solve().moves() {
//!     board.apply(step, puzzle.rules())?;
//! }
//! assert!(puzzle.is_solved(board));
//! assert_eq!(board.to_string(), "//3,2,1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod pieces;
mod position;
mod rules;
mod scramble;
mod solver;

pub use board::Board;
pub use error::{IllegalMove, PuzzleError};
pub use pieces::{Move, Peg, Plate};
pub use rules::Rules;
pub use solver::Solution;
#[doc(hidden)]
pub use solver::{Fewest, Planner, PlannerBuilder};
pub(crate) use solver::{Gauge, Part, ThreePegs, frame_stewart};

pub(crate) const MAX_PLATES: u8 = 64;
pub(crate) const MIN_PEGS: u8 = 3;
pub(crate) const MAX_PEGS: u8 = 6;

/// The most plates that can be solved exactly, from any position, on so many pegs.
///
/// Four pegs and more need a table of one byte a position, held to 2^24 bytes.
pub(crate) const fn plate_limit(pegs: u8) -> u8 {
    match pegs {
        ..=3 => MAX_PLATES,
        4 => 12,
        5 => 10,
        _ => 9,
    }
}

/// A start position, the position to reach, and the rules.
///
/// ```
/// use hanoi::puzzle::{Peg, Puzzle, Rules};
///
/// let puzzle = Puzzle::new("4/2/3,1/".parse()?, Peg::D, Rules::Classic)?;
/// assert_eq!(puzzle.solve().len(), 5);
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Board,
    target: Board,
    rules: Rules,
    seed: Option<u64>,
}

impl Puzzle {
    /// The puzzle of gathering the plates of `start` on `goal`.
    ///
    /// # Errors
    ///
    /// If the board has no such peg, if the rules need three pegs and it has more, or if
    /// it has more than 12 plates on four pegs, 10 on five or 9 on six.
    pub fn new(start: Board, goal: Peg, rules: Rules) -> Result<Self, PuzzleError> {
        Self::playable(start, goal, rules)?.within_limit()
    }

    /// The puzzle of turning `start` into `target`. Where that is a tower, it equals the
    /// puzzle that [`Self::new`] gives.
    ///
    /// ```
    /// use hanoi::puzzle::{Puzzle, Rules};
    ///
    /// // The shortest way moves plate 3 twice.
    /// let puzzle = Puzzle::between("3//2,1".parse()?, "2,1//3".parse()?, Rules::Classic)?;
    /// assert_eq!(puzzle.solve().len(), 5);
    /// # Ok::<(), hanoi::puzzle::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the two differ in their plates or pegs, if the rules need three pegs and they have
    /// more, or if they have more than 12 plates on four pegs, 10 on five or 9 on six.
    pub fn between(start: Board, target: Board, rules: Rules) -> Result<Self, PuzzleError> {
        Self::playable_between(start, target, rules)?.within_limit()
    }

    /// [`Self::new`], but from a tower it takes any plate count. The game plays such a tall
    /// puzzle. The library refuses it, because [`Self::solve`] promises a shortest solution.
    pub(crate) fn playable(start: Board, goal: Peg, rules: Rules) -> Result<Self, PuzzleError> {
        if !start.has_peg(goal) {
            return Err(PuzzleError::NoSuchGoal { goal, last: start.last_peg() });
        }
        Self::playable_between(start, start.rearranged(|_| goal), rules)
    }

    /// [`Self::between`], but from a tower to a tower it takes any plate count.
    pub(crate) fn playable_between(
        start: Board,
        target: Board,
        rules: Rules,
    ) -> Result<Self, PuzzleError> {
        let size = |board: Board| (board.plate_count(), board.peg_count());
        let pegs = start.peg_count();
        if size(target) != size(start) {
            return Err(PuzzleError::UnlikeTarget { start: size(start), target: size(target) });
        }
        if !rules.exist_on(pegs) {
            return Err(PuzzleError::RulesNeedThreePegs { rules, pegs });
        }
        let puzzle = Self { start, target, rules, seed: None };
        let joins_towers = start.tower_peg().and(target.tower_peg()).is_some();
        if joins_towers { Ok(puzzle) } else { puzzle.within_limit() }
    }

    /// Refuses a [tall](Self::is_tall) puzzle. Only one that passes may be scrambled.
    pub(crate) fn within_limit(self) -> Result<Self, PuzzleError> {
        let (plates, pegs) = (self.plate_count(), self.peg_count());
        if self.is_tall() {
            return Err(PuzzleError::TooManyPlates { plates, pegs, limit: plate_limit(pegs) });
        }
        Ok(self)
    }

    /// Whether it has too many plates to be solved exactly from every position.
    pub(crate) fn is_tall(&self) -> bool {
        self.plate_count() > plate_limit(self.peg_count())
    }

    /// The usual puzzle: three pegs, and a tower to carry from A to C.
    ///
    /// # Errors
    ///
    /// If `plates` is not from 1 to 64.
    pub fn classic(plates: u8) -> Result<Self, PuzzleError> {
        Self::new(Board::tower(plates, MIN_PEGS)?, Peg::C, Rules::Classic)
    }

    /// The same pegs and rules, with a tower on A to carry to `goal`.
    pub(crate) fn with_tower(&self, plates: u8, goal: Peg) -> Result<Self, PuzzleError> {
        Self::playable(Board::tower(plates, self.peg_count())?, goal, self.rules)
    }

    /// This puzzle from a random start, with the largest plate off the goal.
    ///
    /// One seed gives one position, on every platform and in every release.
    ///
    /// ```
    /// let puzzle = hanoi::puzzle::Puzzle::classic(5)?.scrambled(7);
    /// assert!(!puzzle.is_solved(puzzle.start()));
    /// # Ok::<(), hanoi::puzzle::PuzzleError>(())
    /// ```
    #[must_use]
    pub fn scrambled(self, seed: u64) -> Self {
        let start = scramble::scramble(self.start, self.goal(), seed);
        Self { start, seed: Some(seed), ..self }
    }

    /// This puzzle from another position of its plates, for the editor to show. It may have more
    /// plates than can be played from there.
    pub(crate) fn with_start(self, start: Board) -> Self {
        Self { start, seed: None, ..self }
    }

    /// The position that play begins from.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The position to reach.
    pub fn target(&self) -> Board {
        self.target
    }

    /// The peg that every plate must reach or, if the target is no tower, the largest plate.
    pub fn goal(&self) -> Peg {
        self.target.plates().next_back().map_or(Peg::A, |largest| self.target.peg_of(largest))
    }

    /// Which pegs a plate may move between.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether `board` is the target: for a tower, whether every plate is on the goal.
    pub fn is_solved(&self, board: Board) -> bool {
        match self.tower_goal() {
            Some(goal) => board.tower_peg() == Some(goal),
            None => board == self.target,
        }
    }

    /// A shortest solution.
    ///
    /// On three pegs this is immediate. On more it first searches every position, which
    /// takes up to a second at the largest sizes.
    pub fn solve(&self) -> Solution {
        Planner::new(self).solve(self.start)
    }

    /// The goal, if the target is a tower.
    #[doc(hidden)]
    pub fn tower_goal(&self) -> Option<Peg> {
        self.target.tower_peg()
    }

    /// The plates of `board` that are home for good, largest first: those that are in place
    /// along with every larger plate. No shortest way moves one, on any pegs or under any rule,
    /// since leaving out their moves would leave a shorter way.
    #[doc(hidden)]
    pub fn settled(&self, board: Board) -> impl Iterator<Item = Plate> + use<> {
        let astray = board.largest_apart_from(self.target);
        board.plates().rev().take_while(move |&plate| Some(plate) > astray)
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub(crate) fn plate_count(&self) -> u8 {
        self.start.plate_count()
    }

    pub(crate) fn peg_count(&self) -> u8 {
        self.start.peg_count()
    }
}

impl Default for Puzzle {
    /// The classic puzzle with four plates.
    fn default() -> Self {
        let [start, target] = [Peg::A, Peg::C].map(|peg| Board::gathered(4, MIN_PEGS, peg));
        Self { start, target, rules: Rules::Classic, seed: None }
    }
}
