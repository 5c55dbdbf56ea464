//! Which pegs a plate may move between.

use std::{fmt, str::FromStr};

use super::{MIN_PEGS, Peg, PuzzleError};

/// Which pegs a plate may move between. Under all of them one plate moves at a time,
/// and never onto a smaller one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Rules {
    /// From any peg to any other.
    #[default]
    Classic,
    /// On three pegs, never between A and C.
    Adjacent,
    /// On three pegs, only A to B, B to C and C to A.
    Cyclic,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Adjacent, Self::Cyclic];

    /// Whether the way from one peg to another is open.
    pub(crate) const fn allow(self, from: Peg, to: Peg) -> bool {
        let (from, to) = (from.index(), to.index());
        match self {
            Self::Classic => from != to,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
        }
    }

    pub(crate) fn exist_on(self, pegs: u8) -> bool {
        self == Self::Classic || pegs == MIN_PEGS
    }

    /// The rule in a few words, to follow a colon.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Classic => "from any peg to any other",
            Self::Adjacent => "never between A and C",
            Self::Cyclic => "only A to B, B to C, C to A",
        }
    }
}

impl fmt::Display for Rules {
    /// Writes `classic`, `adjacent` or `cyclic`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        })
    }
}

impl FromStr for Rules {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| PuzzleError::NotRules(text.to_owned()))
    }
}
