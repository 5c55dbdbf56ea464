//! A hint and a seek at 64 plates, and building the largest tables.

use divan::{AllocProfiler, Bencher, black_box};
use hanoi::{
    game::{Action, Game},
    puzzle::{Board, Peg, Planner, Puzzle, Rules},
};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const RULES: [Rules; 3] = [Rules::Classic, Rules::Adjacent, Rules::Cyclic];

fn main() {
    divan::main();
}

/// Games from many starts, so that the processor cannot learn one game's branches.
fn games(rules: Rules) -> Vec<Game> {
    let tower = Puzzle::new(Board::tower(64, 3).unwrap(), Peg::C, rules).unwrap();
    (0..1000).map(|seed| Game::new(tower.scrambled(seed))).collect()
}

/// The best move, and how many remain.
#[divan::bench(args = RULES, sample_size = 1000)]
fn hint(bencher: Bencher, rules: Rules) {
    let (mut games, mut turn) = (games(rules), 0);
    bencher.bench_local(|| {
        turn = (turn + 1) % games.len();
        black_box((games[turn].hint().ok(), games[turn].remaining()))
    });
}

#[divan::bench(args = RULES, sample_size = 1000)]
fn seek(bencher: Bencher, rules: Rules) {
    let mut game = games(rules).remove(0);
    let (length, mut place) = (game.length(), 0);
    // A golden-ratio stride never comes back to the same place.
    let stride = (length as f64 * 0.618_033_988_749) as u128 | 1;
    bencher.bench_local(|| {
        place = (place + stride) % length;
        black_box(game.apply(Action::Seek(place)).is_ok())
    });
}

#[divan::bench(args = [(4, 12), (5, 10), (6, 9)], sample_count = 5, sample_size = 1)]
fn table((pegs, plates): (u8, u8)) -> Planner {
    Planner::new(&Puzzle::new(Board::tower(plates, pegs).unwrap(), Peg::C, Rules::Classic).unwrap())
}
