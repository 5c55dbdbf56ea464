//! Putting a game on screen, from the first one on.

use std::sync::Arc;

use bevy::prelude::*;
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use super::{
    Adjust, Happening, Page, Preferences, Remark, Screen, Solver, auto_play::OPENING_HOLD,
    list_text::ListText, screen::enter, speed::SpeedRange, validation::Referee,
};
use crate::{
    game::{Action, Game},
    levels::Challenge,
    puzzle::{Board, Peg, Puzzle},
    settings::{Choice, dealt},
    storage::Store,
};

/// How the game begins.
#[derive(Clone)]
pub struct Launch {
    pub first: FirstScreen,
    pub watch: bool,
    pub speed: Option<f64>,
    pub language: Option<String>,
    pub store: Arc<dyn Store>,
    /// Scrambled puzzles take their seeds from this.
    pub seed: u64,
}

#[derive(Clone)]
pub enum FirstScreen {
    Menu,
    SavedGame,
    Game(Box<Game>),
    Replay(Box<Game>, Box<ListText>),
}

#[derive(Event, Debug, Clone)]
pub enum Open {
    Menu,
    Levels,
    /// Puts the puzzle that is chosen in the menu on the board.
    Preview,
    /// The puzzle on the board, from its start.
    Play,
    Watch,
    /// The latest unfinished game.
    Continue,
    /// The unfinished game of the puzzle on the board.
    Resume,
    OneMorePlate,
    AnotherScramble,
    Challenge(Challenge),
    Game(Box<Game>),
}

/// The text of the latest list to be replayed.
#[derive(Resource, Default)]
pub struct LatestList {
    pub text: Option<ListText>,
    /// Whether the player has put another plate count in place of one that was worked out.
    pub is_recounted: bool,
}

#[derive(Resource)]
struct Seeds(SplitMix64);

impl Seeds {
    /// Short enough to read out to a class.
    fn next(&mut self) -> u64 {
        self.0.next_u64() % 1_000_000
    }
}

pub(super) fn install(app: &mut App, launch: Launch) {
    let Launch { first, watch, speed, seed, .. } = launch;
    app.insert_resource(Seeds(SplitMix64::seed_from_u64(seed))).add_observer(open);
    app.init_resource::<LatestList>();
    let mut first = Some(first);
    app.add_systems(PostStartup, move |world: &mut World| {
        world.trigger(Open::Preview);
        match first.take() {
            Some(FirstScreen::SavedGame) => world.trigger(Open::Continue),
            Some(FirstScreen::Game(game)) => world.trigger(Open::Game(game)),
            Some(FirstScreen::Replay(game, text)) => {
                world.resource_mut::<LatestList>().text = Some(*text);
                world.trigger(Open::Game(game));
            }
            Some(FirstScreen::Menu) | None => {}
        }
        world.flush();
        let is_in_game = *world.resource::<State<Screen>>() == Screen::Game;
        let mut solver = world.resource_mut::<Solver>();
        solver.speed = speed.unwrap_or(solver.speed);
        if watch && is_in_game {
            solver.start(OPENING_HOLD, None);
        }
    });
}

/// The same kind of puzzle with another plate, if there is one.
pub fn one_more_plate(puzzle: &Puzzle) -> Option<Puzzle> {
    with_plates(puzzle, puzzle.plate_count() + 1)
}

pub fn with_plates(puzzle: &Puzzle, plates: u8) -> Option<Puzzle> {
    let (start, goal) = (puzzle.start(), puzzle.tower_goal()?);
    let usual_peg = if goal == Peg::A { start.last_peg() } else { Peg::A };
    let peg = start.tower_peg().filter(|&peg| peg != goal).unwrap_or(usual_peg);
    let tower = Board::tower(plates, start.peg_count()).ok()?.rearranged(|_| peg);
    let resized = Puzzle::new(tower, goal, puzzle.rules()).ok()?;
    Some(puzzle.seed().map_or(resized, |seed| dealt(resized, seed)))
}

fn open(
    request: On<Open>,
    preferences: Res<Preferences>,
    mut seeds: ResMut<Seeds>,
    mut referee: Referee,
) {
    referee.profile.note(&referee.game);
    if matches!(
        *request,
        Open::Menu | Open::Levels | Open::Continue | Open::Resume | Open::Play | Open::Challenge(_)
    ) {
        referee.profile.reload();
    }
    let puzzle = *referee.game.puzzle();
    let game = match &*request {
        Open::Menu | Open::Levels | Open::Preview => {
            Some(Game::new(preferences.menu.puzzle(seeds.next())))
        }
        Open::Play | Open::Watch => Some(referee.game.afresh()),
        Open::Continue => referee.profile.to_continue().cloned(),
        Open::Resume => referee.profile.games().for_game(&referee.game).cloned().map(|mut game| {
            // A seek is never refused.
            let _ = game.apply(Action::Seek(game.resuming_place()));
            game
        }),
        Open::OneMorePlate => one_more_plate(&puzzle).map(Game::new),
        Open::AnotherScramble => Some(Game::new(dealt(puzzle, seeds.next()))),
        &Open::Challenge(challenge) => Some(Game::for_challenge(challenge)),
        Open::Game(game) => Some(Game::clone(game)),
    };
    let Some(game) = game else { return };
    let screen = match *request {
        Open::Preview => None,
        Open::Menu => Some(Screen::Menu),
        Open::Levels => Some(Screen::Levels),
        _ => Some(Screen::Game),
    };
    if let Open::OneMorePlate = *request {
        let choice = Choice::from(game.puzzle());
        referee.commands.trigger(Adjust::by(move |settings| settings.menu = choice));
    }
    referee.switch_to(game, screen);
    if let Open::Watch = *request {
        referee.solver.start(OPENING_HOLD, None);
    }
}

impl Referee<'_, '_> {
    fn switch_to(&mut self, game: Game, screen: Option<Screen>) {
        self.interrupt();
        // A speed that suited 64 plates would finish 4 in one frame.
        if screen == Some(Screen::Game) {
            self.solver.speed = self.solver.speed.min(SpeedRange::of(&game).fastest);
        }
        self.solver.is_watching = !game.has_moves_by_hand() && game.cursor() > 0;
        self.game.0 = game;
        (*self.remark, self.win.0) = (Remark::None, None);
        if let Some(screen) = screen {
            enter(&mut self.commands, Page::None);
            enter(&mut self.commands, screen);
        }
        self.announce(Happening::Opened);
    }
}
