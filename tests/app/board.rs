//! The plates, the pegs and their marks.
