//! Which game is on screen, and which one Continue resumes.

use std::mem;

use bevy::prelude::*;
use rand_xoshiro::{
    SplitMix64,
    rand_core::{RngCore, SeedableRng},
};

use super::{Happening, OnScreen, Referee};
use crate::{
    app::{
        FirstScreen, Launch,
        autoplay::{OPENING_HOLD, Solver},
        preferences::Preferences,
        request::{Destination, Request},
        screen::{Page, Screen, enter},
        speed::SpeedRange,
    },
    game::Game,
    puzzle::{Board, Peg, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(begin).add_observer(show_preview);
}

/// The games that are not on screen.
#[derive(Resource, Debug)]
pub struct Shelf {
    /// The last game with a move by hand in it.
    kept: Option<Game>,
    /// The last game that was only watched. It is offered when there is no other, and never saved.
    watched: Option<Game>,
}

impl Shelf {
    pub fn holding(kept: Option<Game>) -> Self {
        Self { kept, watched: None }
    }

    /// The game to save.
    pub fn kept<'a>(&'a self, on_screen: &'a OnScreen) -> Option<&'a Game> {
        if on_screen.is_kept { Some(on_screen) } else { self.kept.as_ref() }
    }

    /// The game that Continue would resume.
    pub fn offer(&self) -> Option<&Game> {
        [&self.kept, &self.watched].into_iter().flatten().find(|game| !game.is_won())
    }

    fn take_offer(&mut self) -> Option<OnScreen> {
        let kept =
            self.kept.take_if(|game| !game.is_won()).map(|game| OnScreen { game, is_kept: true });
        kept.or_else(|| self.watched.take_if(|game| !game.is_won()).map(OnScreen::from))
    }
}

impl From<Game> for OnScreen {
    fn from(game: Game) -> Self {
        Self { game, is_kept: false }
    }
}

/// Puts a new game on screen.
#[derive(Event)]
pub struct Begin {
    game: Option<Game>,
    watch: bool,
}

impl Begin {
    pub fn paused(game: Game) -> Self {
        Self { game: Some(game), watch: false }
    }
}

/// Puts the puzzle that is chosen in the menu on the board.
#[derive(Event)]
pub struct ShowPreview;

#[derive(Resource)]
struct Seeds(SplitMix64);

impl Seeds {
    /// Short enough to read out to a class.
    fn next(&mut self) -> u64 {
        self.0.next_u64() % 1_000_000
    }
}

pub fn open_first_screen(app: &mut App, launch: Launch) {
    let Launch { first, watch, speed, seed, .. } = launch;
    app.insert_resource(Seeds(SplitMix64::seed_from_u64(seed)));
    let mut first = Some(first);
    app.add_systems(PostStartup, move |world: &mut World| {
        world.trigger(ShowPreview);
        match first.take() {
            Some(FirstScreen::SavedGame) => world.trigger(Request::Open(Destination::Continue)),
            Some(FirstScreen::Game(game)) => world.trigger(Begin::paused(*game)),
            Some(FirstScreen::Menu) | None => {}
        }
        world.flush();
        let is_in_game = *world.resource::<State<Screen>>().get() == Screen::Game;
        let mut solver = world.resource_mut::<Solver>();
        solver.speed = speed.unwrap_or(solver.speed);
        if watch && is_in_game {
            solver.start(OPENING_HOLD, None);
        }
    });
}

/// The same kind of puzzle with another plate, if there is one.
pub fn one_more_plate(puzzle: &Puzzle) -> Option<Puzzle> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let usual_peg = if goal == Peg::A { start.last_peg() } else { Peg::A };
    let peg = start.tower_peg().filter(|&peg| peg != goal).unwrap_or(usual_peg);
    let tower = Board::tower(start.plate_count() + 1, start.peg_count()).ok()?.rearranged(|_| peg);
    let larger = Puzzle::new(tower, goal, puzzle.rules()).ok()?;
    Some(puzzle.seed().map_or(larger, |seed| larger.scrambled(seed)))
}

fn open(
    request: On<Request>,
    mut referee: Referee,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Request::Open(destination) = *request else { return };
    let shown = *referee.on_screen.puzzle();
    let puzzle = match destination {
        Destination::Menu => {
            referee.learn.close();
            commands.trigger(ShowPreview);
            return go_to(Screen::Menu, &mut commands);
        }
        Destination::Continue => {
            if let Some(offer) = referee.shelf.take_offer() {
                referee.switch_to(offer, Screen::Menu);
                go_to(Screen::Game, &mut commands);
            }
            return;
        }
        Destination::Play | Destination::Watch | Destination::Again => shown,
        Destination::OneMorePlate => one_more_plate(&shown).unwrap_or(shown),
        Destination::AnotherScramble => shown.scrambled(seeds.next()),
    };
    commands
        .trigger(Begin { game: Some(Game::new(puzzle)), watch: destination == Destination::Watch });
}

fn begin(
    mut begin: On<Begin>,
    screen: Res<State<Screen>>,
    mut referee: Referee,
    mut commands: Commands,
) {
    let Some(game) = begin.game.take() else { return };
    // A speed that suited 64 plates would finish 4 in one frame.
    if screen.get() == &Screen::Menu || game.puzzle() != referee.on_screen.puzzle() {
        referee.solver.speed = referee.solver.speed.min(SpeedRange::of(&game).fastest);
    }
    referee.switch_to(game.into(), *screen.get());
    if begin.watch {
        referee.solver.start(OPENING_HOLD, None);
    }
    go_to(Screen::Game, &mut commands);
}

fn show_preview(
    _: On<ShowPreview>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    mut seeds: ResMut<Seeds>,
    mut referee: Referee,
) {
    referee.switch_to(Game::new(preferences.menu.puzzle(seeds.next())).into(), *screen.get());
}

fn go_to(screen: Screen, commands: &mut Commands) {
    enter(commands, Page::None);
    enter(commands, screen);
}

impl Referee<'_> {
    /// The first move by hand makes a game the one to keep.
    pub(super) fn keep_game(&mut self) {
        if !self.on_screen.is_replay() {
            self.on_screen.is_kept = true;
            *self.shelf = Shelf::holding(None);
        }
    }

    fn switch_to(&mut self, next: OnScreen, leaving: Screen) {
        self.interrupt();
        self.unsaved.clock |= self.on_screen.is_kept;
        let OnScreen { game, is_kept } = mem::replace(&mut *self.on_screen, next);
        if is_kept {
            self.shelf.kept = Some(game);
        } else if leaving == Screen::Game {
            self.shelf.watched = Some(game);
        }
        self.forget_stale_state();
        self.announce(Happening::Opened);
    }
}
