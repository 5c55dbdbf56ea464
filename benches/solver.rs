//! A hint and a seek at 64 plates, and building the largest tables.

use std::fmt;

use divan::{AllocProfiler, Bencher, black_box};
use hanoi::{
    game::{Action, Game},
    options::PuzzleFlags,
    puzzle::{Board, Move, Peg, Planner, Puzzle, Rules},
};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

#[derive(Clone, Copy)]
enum Case {
    Tower(Rules),
    Scattered(Rules),
    /// Moving the largest plate once or twice differs by only one move.
    NearTie,
}

const CASES: [Case; 7] = [
    Case::Tower(Rules::Classic),
    Case::Tower(Rules::Adjacent),
    Case::Tower(Rules::Cyclic),
    Case::Scattered(Rules::Classic),
    Case::Scattered(Rules::Adjacent),
    Case::Scattered(Rules::Cyclic),
    Case::NearTie,
];

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tower(rules) => write!(f, "{rules}, to a tower"),
            Self::Scattered(rules) => write!(f, "{rules}, to any position"),
            Self::NearTie => write!(f, "classic, a near tie"),
        }
    }
}

fn main() {
    divan::main();
}

fn scattered(plates: u8, pegs: u8, seed: u64) -> Board {
    let tower = Puzzle::new(Board::tower(plates, pegs).unwrap(), Peg::C, Rules::Classic).unwrap();
    tower.scrambled(seed).start()
}

fn puzzle(case: Case, seed: u64) -> Puzzle {
    let start = scattered(64, 3, seed);
    match case {
        Case::Tower(rules) => Puzzle::new(start, Peg::C, rules),
        Case::Scattered(rules) => Puzzle::between(start, scattered(64, 3, !seed), rules),
        Case::NearTie => {
            let rest: Vec<_> = (1..=63).rev().map(|plate| plate.to_string()).collect();
            let rest = rest.join(",");
            let (start, target) = (format!("64,{rest}//"), format!("{rest}//64"));
            Puzzle::between(start.parse().unwrap(), target.parse().unwrap(), Rules::Classic)
        }
    }
    .unwrap()
}

/// The best move, and how many remain.
#[divan::bench(args = CASES, sample_size = 1000)]
fn hint(bencher: Bencher, case: Case) {
    // Games from many starts, so that the processor cannot learn one game's branches.
    let mut games: Vec<_> = (0..1000).map(|seed| Game::new(puzzle(case, seed))).collect();
    let mut turn = 0;
    bencher.bench_local(|| {
        turn = (turn + 1) % games.len();
        black_box((games[turn].hint().ok(), games[turn].remaining()))
    });
}

#[divan::bench(args = CASES, sample_size = 1000)]
fn seek(bencher: Bencher, case: Case) {
    let mut game = Game::new(puzzle(case, 0));
    let (length, mut place) = (game.length(), 0);
    // A golden-ratio stride never comes back to the same place.
    let stride = (length as f64 * 0.618_033_988_749) as u128 | 1;
    bencher.bench_local(|| {
        place = (place + stride) % length;
        black_box(game.apply(Action::Seek(place)).is_ok())
    });
}

/// A game of 64 plates on so many pegs, in which every 40th move of the first half has strayed.
fn strayed(pegs: u8) -> Game {
    let flags = PuzzleFlags { plates: Some(64), pegs: Some(pegs), ..PuzzleFlags::default() };
    let mut game = Game::new(flags.puzzle().unwrap());
    for turn in 0..game.length() as usize / 80 {
        game.apply(Action::Advance(39)).unwrap();
        game.apply(Action::Play(any_move(game.board(), turn))).unwrap();
    }
    game
}

fn any_move(board: Board, choice: usize) -> Move {
    let pegs = || (0..board.peg_count().into()).filter_map(Peg::new);
    let moves = pegs().flat_map(|from| pegs().filter_map(move |to| board.top_move(from, to).ok()));
    let legal: Vec<_> =
        moves.filter(|&step| { board }.apply(step, Rules::Classic).is_ok()).collect();
    legal[choice % legal.len()]
}

/// The goal is 5 ms. It times a move anywhere in the game, since that is when a new way is
/// worked out, together with the hint after it and what may be claimed for that.
#[divan::bench(args = [4, 5, 6], sample_count = 300, sample_size = 1)]
fn tall_move_and_hint(bencher: Bencher, pegs: u8) {
    let (game, mut turn) = (strayed(pegs), 0);
    let elsewhere = || {
        turn += 7919;
        let mut game = game.clone();
        game.apply(Action::Seek(turn as u128 % game.length())).unwrap();
        (any_move(game.board(), turn), game)
    };
    bencher.with_inputs(elsewhere).bench_local_refs(|(step, game)| {
        game.apply(Action::Play(*step)).unwrap();
        (game.hint().ok(), game.fewest_left())
    });
}

/// The goal is 5 ms.
#[divan::bench(args = [4, 5, 6], sample_count = 300, sample_size = 1)]
fn tall_seek(bencher: Bencher, pegs: u8) {
    let (mut game, mut place) = (strayed(pegs), 0);
    bencher.bench_local(|| {
        place = (place + 7919) % game.length();
        (game.apply(Action::Seek(place)).is_ok(), game.fewest_left())
    });
}

const LARGEST_TABLES: [(u8, u8); 3] = [(4, 12), (5, 10), (6, 9)];

#[divan::bench(args = LARGEST_TABLES, sample_count = 5, sample_size = 1)]
fn table_for_a_tower((pegs, plates): (u8, u8)) -> Planner {
    Planner::new(&Puzzle::new(Board::tower(plates, pegs).unwrap(), Peg::C, Rules::Classic).unwrap())
}

#[divan::bench(args = LARGEST_TABLES, sample_count = 5, sample_size = 1)]
fn table_for_any_position((pegs, plates): (u8, u8)) -> Planner {
    let target = scattered(plates, pegs, 1);
    Planner::new(&Puzzle::between(target, target, Rules::Classic).unwrap())
}
