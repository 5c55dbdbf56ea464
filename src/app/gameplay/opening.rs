//! Putting a game on screen.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::preferences::{Adjust, MenuChoiceChanged, Preferences};
use super::screen::{Page, Screen, enter};
use super::{current_game::CurrentGame, mode::Request, outcome::Happening, referee::Referee};
use super::{snapshot::Snapshot, solver::OPENING_HOLD};
use crate::app::theme::prelude::*;
use crate::draft::Draft;
use crate::settings::{Choice, dealt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(preview_choice.run_if(in_state(Screen::Menu)));
}

#[derive(Event, Debug, Clone)]
pub enum Open {
    Menu,
    Levels,
    Progress,
    /// The editor, on the puzzle that is on the board.
    Editor,
    /// The same, with the present position as its start.
    EditPosition,
    /// The screen that the game was opened from.
    Origin,
    /// Puts the puzzle that is chosen in the menu on the board.
    Preview,
    /// The puzzle on the board, from its start.
    Play,
    Watch,
    /// The latest unfinished game.
    Continue,
    /// The other unfinished game that is on offer for the puzzle on the board.
    Resume,
    /// The game at this place among all the unfinished ones.
    Saved(usize),
    OneMorePlate,
    AnotherScramble,
    Challenge(Challenge),
    Game(Box<Game>),
    Snapshot(Box<Snapshot>),
}

#[derive(Resource)]
pub(super) struct Seeds(SplitMix64);

impl From<u64> for Seeds {
    fn from(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }
}

impl Seeds {
    /// Short enough to read out to a class.
    fn next(&mut self) -> u64 {
        self.0.next_u64() % 1_000_000
    }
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
    let resized = Puzzle::playable(tower, goal, puzzle.rules()).ok()?;
    match puzzle.seed() {
        Some(seed) => Some(dealt(resized.within_limit().ok()?, seed)),
        None => Some(resized),
    }
}

fn preview_choice(_: On<MenuChoiceChanged>, mut commands: Commands) {
    commands.trigger(Open::Preview);
}

fn open(
    request: On<Open>,
    (preferences, screen): (Res<Preferences>, Res<State<Screen>>),
    mut seeds: ResMut<Seeds>,
    mut referee: Referee,
) {
    // Its place is in the list as the player saw it, which a reload may change.
    let chosen = match *request {
        Open::Saved(index) => referee.profile.games().all().nth(index).map(Game::resumed),
        _ => None,
    };
    referee.profile.note(&referee.current);
    if !matches!(*request, Open::Preview) {
        referee.profile.reload();
    }
    let origin = if *screen == Screen::Game { referee.current.opened_from } else { **screen };
    let from_here = |game: Game| CurrentGame { opened_from: origin, ..game.into() };
    let (current, puzzle) = (&referee.current, *referee.current.puzzle());
    let next = match &*request {
        Open::Editor => Some(Draft::new(&puzzle, puzzle.start(), seeds.next()).into()),
        Open::EditPosition => Some(Draft::new(&puzzle, current.board(), seeds.next()).into()),
        Open::Origin if current.opened_from == Screen::Editor => {
            return referee.commands.trigger(Open::Editor);
        }
        Open::Menu | Open::Levels | Open::Progress | Open::Origin | Open::Preview => {
            Some(Game::new(preferences.menu.puzzle(seeds.next())).into())
        }
        Open::Play | Open::Watch => match current.draft {
            Some(draft) => draft.puzzle().ok().map(Game::new).map(from_here),
            None => Some(from_here(current.afresh())),
        },
        Open::Continue => referee.profile.to_continue().map(Game::resumed).map(from_here),
        Open::Resume => referee.profile.games().to_offer(current).map(Game::resumed).map(from_here),
        Open::Saved(_) => chosen.map(from_here),
        Open::OneMorePlate => one_more_plate(&puzzle).map(Game::new).map(from_here),
        Open::AnotherScramble => Some(from_here(Game::new(dealt(puzzle, seeds.next())))),
        &Open::Challenge(challenge) => Some(from_here(Game::for_challenge(challenge))),
        Open::Game(game) => Some(from_here(Game::clone(game))),
        Open::Snapshot(snapshot) => Some(Snapshot::clone(snapshot).into()),
    };
    let Some(next) = next else { return };
    let screen = match *request {
        Open::Preview => None,
        Open::Menu => Some(Screen::Menu),
        Open::Levels => Some(Screen::Levels),
        Open::Progress => Some(Screen::Progress),
        Open::Editor | Open::EditPosition => Some(Screen::Editor),
        Open::Origin => Some(current.opened_from),
        _ => Some(Screen::Game),
    };
    if let Open::OneMorePlate = *request {
        let choice = Choice::from(next.puzzle());
        referee.commands.trigger(Adjust::by(move |settings| settings.menu = choice));
    }
    switch_to(&mut referee, next, screen);
    if let Open::Watch = *request {
        referee.current.switch_mode(Request::Watch);
        referee.solver.start(OPENING_HOLD, None);
    }
}

/// Replaces the game on screen if it has gone on in another window or tab.
pub(super) fn take_up_newer_game(presence: Res<Presence>, mut referee: Referee) {
    if presence.is_changed() && presence.is_here() {
        referee.profile.reload();
    }
    let Some(newer) = referee.profile.games().newer_than(&referee.current).cloned() else { return };
    let notice = Notice::Mention(say!("game-taken-up", number = newer.cursor()));
    let next = CurrentGame { opened_from: referee.current.opened_from, ..newer.into() };
    switch_to(&mut referee, next, None);
    referee.commands.trigger(notice);
}

fn switch_to(referee: &mut Referee, next: CurrentGame, screen: Option<Screen>) {
    referee.interrupt();
    if screen == Some(Screen::Game) {
        referee.solver.prepare_for(&next);
    }
    *referee.current = next;
    if let Some(screen) = screen {
        referee.commands.trigger(Notice::Withdrawn);
        enter(&mut referee.commands, Page::None);
        enter(&mut referee.commands, screen);
    }
    referee.announce(Happening::Opened);
}
