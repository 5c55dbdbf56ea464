//! A random start from a seed.
//!
//! People share seeds, so the generator and the way that it is drawn from never change.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::{Board, Peg};

/// Each plate, largest first, draws one number, and takes that number's remainder among
/// the pegs open to it: all of them, less the goal for the largest plate.
pub(super) fn scramble(board: Board, goal: Peg, seed: u64) -> Board {
    let mut generator = SplitMix64::seed_from_u64(seed);
    board.rearranged(|plate| {
        let is_largest = plate.number() == board.plate_count();
        let mut open = board.pegs().filter(|&peg| !(is_largest && peg == goal));
        let draw = generator.next_u64() % open.clone().count() as u64;
        open.nth(draw as usize).unwrap_or(Peg::A)
    })
}
