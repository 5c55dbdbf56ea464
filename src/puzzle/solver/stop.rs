//! Whether the largest plate that moves does better to stop on the third peg, where it could go
//! straight home. Only the classic rules leave that choice.
//!
//! It takes four distances to decide. Under those rules each is a binary number with a 1 for every
//! plate that is off its goal, so they are read from a table, several plates at a time.

use crate::puzzle::{Board, Peg, Plate};

/// The plates that one look-up covers.
const GROUP: usize = 4;
const SETS: usize = 1 << GROUP;

/// For a group's goal, its set on B and its set on C: its bits of the distance, and the goal of
/// the plates smaller than it.
static GROUPS: [[[(u8, Peg); SETS]; SETS]; 3] = {
    const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];
    let mut groups = [[[(0, Peg::A); SETS]; SETS]; 3];
    let mut entry = 0;
    while entry < 3 * SETS * SETS {
        let (first_goal, on_b, on_c) = (entry / SETS / SETS, entry / SETS % SETS, entry % SETS);
        let (mut bits, mut goal, mut plate) = (0, PEGS[first_goal], GROUP);
        while plate > 0 {
            plate -= 1;
            let peg = if on_b >> plate & 1 == 1 { Peg::B } else { PEGS[2 * (on_c >> plate & 1)] };
            if peg.index() != goal.index() {
                (bits, goal) = (bits | 1 << plate, peg.third(goal));
            }
        }
        groups[first_goal][on_b][on_c] = (bits, goal);
        entry += 1;
    }
    groups
};

/// In a tie the plate moves once: saved games rely on that.
pub(super) fn is_shorter(start: Board, target: Board, plate: Plate, from: Peg, to: Peg) -> bool {
    // Spreading from a tower is gathering to it, played backwards.
    let smaller_plates = |gather_on, spread_from| {
        gathering(start, plate, gather_on) + gathering(target, plate, spread_from)
    };
    let third = from.third(to);
    // The stop costs a second move, and the carrying of the smaller plates between the two.
    u128::from(plate.bit()) + smaller_plates(to, from) < smaller_plates(third, third)
}

/// The moves that gather the plates smaller than `plate` on `goal`.
fn gathering(board: Board, plate: Plate, mut goal: Peg) -> u128 {
    // The others count as being there already, where they cost nothing.
    let smaller = plate.bit() - 1;
    let [on_b, on_c] = [Peg::B, Peg::C].map(|peg| {
        if peg == goal { board.set_on(peg) | !smaller } else { board.set_on(peg) & smaller }
    });
    let mut moves: u64 = 0;
    for group in (0..u64::BITS as usize / GROUP).rev() {
        let within = |set: u64| (set >> (group * GROUP)) as usize % SETS;
        let (bits, next_goal) = GROUPS[goal.index()][within(on_b)][within(on_c)];
        (moves, goal) = (moves << GROUP | u64::from(bits), next_goal);
    }
    moves.into()
}
