//! Where each plate is, and which moves that allows.

use std::fmt;

use super::{IllegalMove, MAX_PEGS, MAX_PLATES, MIN_PEGS, Move, Peg, Plate, PuzzleError, Rules};

/// Pegs that hold stacks of plates. Every board is a legal position.
///
/// As text it is the pegs from A, split by `/`, each with its plates from the bottom up.
///
/// ```
/// use hanoi::puzzle::{Board, Peg, Rules};
///
/// let mut board: Board = "4,1/3/2".parse()?;
/// let refused = board.apply(board.top_move(Peg::B, Peg::C)?, Rules::Classic);
/// assert_eq!(refused.unwrap_err().to_string(), "Plate 3 is larger than plate 2");
///
/// board.apply(board.top_move(Peg::C, Peg::B)?, Rules::Classic)?;
/// assert_eq!(board.to_string(), "4,1/3,2/");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// A set of plates for each peg. A set has only one legal order, so none is stored.
    stacks: [u64; MAX_PEGS as usize],
    plates: u8,
    pegs: u8,
}

impl Board {
    /// A board with all its plates on peg A.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 64 plates and 3 to 6 pegs.
    pub fn tower(plates: u8, pegs: u8) -> Result<Self, PuzzleError> {
        if !(1..=MAX_PLATES).contains(&plates) {
            return Err(PuzzleError::PlateCount(plates.into()));
        }
        if !(MIN_PEGS..=MAX_PEGS).contains(&pegs) {
            return Err(PuzzleError::PegCount(pegs.into()));
        }
        Ok(Self::gathered(plates, pegs, Peg::A))
    }

    /// How many plates there are.
    pub fn plate_count(&self) -> u8 {
        self.plates
    }

    /// How many pegs there are.
    pub fn peg_count(&self) -> u8 {
        self.pegs
    }

    /// The plates on `peg`, from the bottom up.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Plate> + use<> {
        let set = self.set_on(peg);
        Plate::up_to(self.plates).rev().filter(move |plate| set & plate.bit() != 0)
    }

    /// The plate that can be lifted from `peg`.
    pub fn top(&self, peg: Peg) -> Option<Plate> {
        Plate::smallest_of(self.set_on(peg))
    }

    /// The move of whichever plate is on top of `from`. It may still be illegal to play.
    ///
    /// # Errors
    ///
    /// If there is no plate to lift there.
    pub fn top_move(&self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        Ok(Move::new(self.liftable(from)?, from, to))
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If it is illegal. The board is then unchanged.
    pub fn apply(&mut self, step: Move, rules: Rules) -> Result<(), IllegalMove> {
        self.check(step, rules)?;
        self.carry(step);
        Ok(())
    }

    pub(crate) fn liftable(&self, peg: Peg) -> Result<Plate, IllegalMove> {
        if !self.has_peg(peg) {
            return Err(IllegalMove::NoSuchPeg(peg));
        }
        self.top(peg).ok_or(IllegalMove::EmptyPeg(peg))
    }

    pub(crate) fn check(&self, step: Move, rules: Rules) -> Result<(), IllegalMove> {
        let (plate, from, to) = (step.plate(), step.from(), step.to());
        let top = self.liftable(from)?;
        if !self.has_peg(to) {
            return Err(IllegalMove::NoSuchPeg(to));
        }
        if top != plate {
            return Err(IllegalMove::NotOnTop { named: plate, top, peg: from });
        }
        if from == to {
            return Err(IllegalMove::SamePeg(from));
        }
        if !rules.allow(from, to) {
            return Err(IllegalMove::ClosedWay { rules, from, to });
        }
        match self.top(to) {
            Some(below) if below < plate => Err(IllegalMove::LargerOnSmaller { plate, below }),
            _ => Ok(()),
        }
    }

    /// Plays a move that is already known to be legal.
    pub(crate) fn carry(&mut self, step: Move) {
        self.stacks[step.from().index()] &= !step.plate().bit();
        self.stacks[step.to().index()] |= step.plate().bit();
    }

    /// The board after a move that is already known to be legal.
    pub(crate) fn after(mut self, step: Move) -> Self {
        self.carry(step);
        self
    }

    pub(crate) fn legal_moves(self, rules: Rules) -> impl Iterator<Item = Move> {
        self.pegs()
            .flat_map(move |from| self.pegs().filter_map(move |to| self.top_move(from, to).ok()))
            .filter(move |&step| self.check(step, rules).is_ok())
    }

    /// A tower on `peg`, from counts that are already known to be in range.
    pub(crate) fn gathered(plates: u8, pegs: u8, peg: Peg) -> Self {
        let mut stacks = [0; MAX_PEGS as usize];
        stacks[peg.index()] = u64::MAX >> (MAX_PLATES - plates);
        Self { stacks, plates, pegs }
    }

    /// The same plates, each on the peg that `place` names. It is asked largest first.
    pub(crate) fn rearranged(self, place: impl FnMut(Plate) -> Peg) -> Self {
        self.rearranged_up_to(self.plates, place)
    }

    /// [`Self::rearranged`] for plates 1 to `count` alone.
    pub(crate) fn rearranged_up_to(self, count: u8, mut place: impl FnMut(Plate) -> Peg) -> Self {
        let larger = u64::MAX.unbounded_shl(count.into());
        let mut stacks = self.stacks.map(|set| set & larger);
        for plate in (0..count).rev().filter_map(|below| Plate::new(below + 1)) {
            stacks[place(plate).index()] |= plate.bit();
        }
        Self { stacks, ..self }
    }

    pub(crate) fn plates(
        &self,
    ) -> impl DoubleEndedIterator<Item = Plate> + ExactSizeIterator + Clone + use<> {
        Plate::up_to(self.plates)
    }

    pub(crate) fn pegs(&self) -> impl DoubleEndedIterator<Item = Peg> + Clone + use<> {
        Peg::up_to(self.pegs)
    }

    pub(crate) fn has_peg(&self, peg: Peg) -> bool {
        peg.index() < usize::from(self.pegs)
    }

    pub(crate) fn last_peg(&self) -> Peg {
        self.pegs().next_back().unwrap_or(Peg::C)
    }

    /// The peg that holds `plate`, which must be one of this board's.
    pub(crate) fn peg_of(&self, plate: Plate) -> Peg {
        self.pegs().find(|&peg| self.set_on(peg) & plate.bit() != 0).unwrap_or(Peg::A)
    }

    /// [`Self::peg_of`] on three pegs, with no branch: the solver asks it of every plate.
    pub(crate) fn peg_among_three(&self, plate: Plate) -> Peg {
        let holds = |peg: Peg| usize::from(self.set_on(peg) & plate.bit() != 0);
        Peg::new(holds(Peg::B) + 2 * holds(Peg::C)).unwrap_or(Peg::A)
    }

    /// How many plates on `peg` are larger than `plate`: the level that it rests at there.
    #[cfg(feature = "gui")]
    pub(crate) fn level_on(&self, peg: Peg, plate: Plate) -> u8 {
        (self.set_on(peg) >> (plate.number() - 1) >> 1).count_ones() as u8
    }

    #[doc(hidden)]
    pub fn height(&self, peg: Peg) -> u8 {
        self.set_on(peg).count_ones() as u8
    }

    /// The peg that holds every plate, if one does.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        let all = u64::MAX >> (MAX_PLATES - self.plates);
        self.pegs().find(|&peg| self.set_on(peg) == all)
    }

    /// The largest plate that is on another peg in `other`.
    pub(crate) fn largest_apart_from(&self, other: Self) -> Option<Plate> {
        let pairs = self.stacks.iter().zip(other.stacks);
        Plate::largest_of(pairs.fold(0, |apart, (here, there)| apart | (here ^ there)))
    }

    pub(crate) fn set_on(&self, peg: Peg) -> u64 {
        self.stacks[peg.index()]
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
