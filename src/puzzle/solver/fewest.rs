//! A count of moves to the target, together with what may be claimed for it.

/// The fewest moves to the target, as far as that is known. Whatever puts such a count into
/// words asks this type, so that nothing unproved is called a minimum.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fewest {
    /// No way is shorter.
    Exact(u128),
    /// Frame and Stewart's count on five or six pegs, which nobody has beaten or proved.
    BestKnown(u128),
    /// There is a way of this length, and may well be a shorter one.
    AtMost(u128),
}

impl Fewest {
    /// The count, whatever its standing.
    pub fn moves(self) -> u128 {
        let (Self::Exact(moves) | Self::BestKnown(moves) | Self::AtMost(moves)) = self;
        moves
    }

    /// The count, if it is proved.
    pub fn exact(self) -> Option<u128> {
        matches!(self, Self::Exact(_)).then(|| self.moves())
    }
}
