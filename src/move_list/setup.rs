//! Settles the puzzle that a list is judged on, and which of its games is reported.

use super::error::{ListError, Problem};
use super::naming::{self, Scheme};
use super::playback::{Stop, single_move};
use super::survey::{Game, Ground, Survey};
use super::{inference::Evidence, legend::Legend, report::Origin, transcript::Transcript};
use crate::options::{Goal, PuzzleFlags, Request};
use crate::puzzle::{Board, MIN_PEGS, Peg, Planner, Puzzle};

pub(super) struct Setup {
    pub list: Transcript,
    pub legend: Legend,
    /// Until the survey is done, only the games can tell its plate count, unless `is_sized`.
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub notes: Vec<String>,
    /// The tower that the list solves, whatever its size and goal.
    pub offer: Option<Puzzle>,
    is_sized: bool,
    survey: Survey,
    /// The survey that finds the offer, where the open puzzle is no tower.
    rival: Option<Survey>,
}

/// Whether the same puzzle exists for every plate count.
fn is_tower(puzzle: &Puzzle) -> bool {
    let start = puzzle.start().tower_peg();
    start == Some(Peg::A) && puzzle.tower_goal().is_some() && puzzle.seed().is_none()
}

impl Setup {
    pub fn new(list: Transcript, request: &Request, is_named: bool) -> Result<Self, ListError> {
        let (mut flags, names, first) =
            (request.flags_with_pegs(), &request.names, &list.states.first);
        let shown_pegs =
            first.as_ref().and(list.states.style.as_ref()).map(|it| it.peg_count() as u8);
        let open = request.open_puzzle.filter(|_| request.flags == PuzzleFlags::default());
        let mut open = open.filter(|open| shown_pegs.is_none_or(|pegs| pegs == open.peg_count()));
        let has_position = flags.sizing_board().is_some();
        // Once the flags size the puzzle, a list cannot make it easier by showing another.
        let is_given = flags.plates.is_some() || has_position || open.is_some();
        flags.pegs = flags.pegs.or(shown_pegs.filter(|_| !is_given));
        let mut puzzle = open.map_or_else(|| flags.sized(1), Ok)?;
        let (pegs, goal, rules) = (puzzle.peg_count(), puzzle.goal(), puzzle.rules());
        request.check_names(Some(pegs))?;

        let pegs_given = flags.pegs.is_some() || has_position || pegs > MIN_PEGS;
        let ends = list.ends.filter(|_| is_tower(&puzzle)).map(|it| (it[0][0], it[1][1], goal));
        let legend =
            Legend::new(&list, Scheme { names, pegs, pegs_given, ends, ..Scheme::default() })?;
        let note = naming::note(&list.labels, &legend.move_pegs, legend.is_guessed);
        let mut notes = Vec::from_iter(note.filter(|_| names.is_empty()));
        let note = "The list counts plates from 0; here the smallest is plate 1.";
        notes.extend(legend.plates_from_zero.then(|| note.to_owned()));
        let note = "After its last move the program printed an unset value, such as None.";
        notes.extend(list.lone_unset.is_some().then(|| note.to_owned()));

        let given_by = if is_named { Origin::Named } else { Origin::Given };
        let mut origin = if is_given { given_by } else { Origin::Inferred };
        let mut start = legend.shown.filter(|_| first.as_ref().is_some_and(|first| first.is_start));
        if let Some(shown) = start.filter(|&it| it != puzzle.start() && is_tower(&puzzle)) {
            start = Some(Evidence { list: &list, legend: &legend, sized: &|_| None }.start(shown)?);
            notes.extend((start != Some(shown)).then(|| "The first board is after move 1.".into()));
        }
        // Boards that are the moves may begin after the first move.
        let follows = |it| it == puzzle.start() || single_move(puzzle.start(), it).is_some();
        if let Some(start) = start.filter(|&start| open.is_some() && !follows(start)) {
            (puzzle, open, origin) =
                (Puzzle::playable(start, start.last_peg(), rules)?, None, Origin::Named);
        } else if let Some(start) = start.filter(|_| !is_given && flags.scramble.is_none()) {
            puzzle = Puzzle::playable(start, goal, rules)?;
            let note = format!("The start, {start}, is the list's first board.");
            notes.extend((!is_tower(&puzzle)).then_some(note));
        } else if let Some(shown) = legend.shown.filter(|_| !is_given) {
            puzzle = flags.sized(shown.plate_count())?;
        } else if !is_given && flags.scramble.is_some() {
            let evidence =
                Evidence { list: &list, legend: &legend, sized: &|n| flags.sized(n).ok() };
            puzzle = flags.sized(evidence.scrambled_plates())?;
        }
        if list.length() == 0 && puzzle.is_solved(puzzle.start()) && !is_given {
            return Err(Problem::Nothing("shows only the finished tower").into());
        }

        let (has_boards, is_tower) = (list.states.are_heeded(), is_tower(&puzzle));
        let tower = start.filter(|it| it.tower_peg() == Some(Peg::A) && is_tower);
        let start = (has_boards || !is_tower).then_some(tower.unwrap_or(puzzle.start()));
        let target = (flags.goal != Some(Goal::Any)).then_some(puzzle.target());
        let ground = Ground { start, pegs, rules, target };
        let sized = &|plates| puzzle.with_tower(plates, goal).ok();
        let begins =
            Evidence { list: &list, legend: &legend, sized }.after_title(goal).unwrap_or_default();
        let survey = Survey::new(ground, is_given.then_some(puzzle.plate_count()), begins, &legend);
        let free = Ground { start: None, target: None, ..ground };
        let rival = (open.is_some() && !has_boards && !is_tower)
            .then(|| Survey::new(free, None, begins, &legend));
        let is_sized = is_given || legend.shown.is_some();
        Ok(Self { list, legend, puzzle, origin, notes, offer: None, is_sized, survey, rival })
    }

    /// In the end it settles the puzzle, and gives the game to judge.
    pub fn advance(&mut self) -> Result<Option<Game>, ListError> {
        let (list, legend, model) = (&self.list, &self.legend, self.puzzle);
        let solved_by = |game: &Game| {
            let is_free = game.ground.start.is_none() && game.stray().is_none();
            model.with_tower(game.plates, game.tower().filter(|_| is_free)?).ok()
        };
        if let Some(survey) = &mut self.rival {
            let Some(game) = survey.advance(list, legend) else { return Ok(None) };
            (self.offer, self.rival) = (solved_by(&game), None);
        }
        let Some(game) = self.survey.advance(list, legend) else { return Ok(None) };
        let evidence =
            Evidence { list, legend, sized: &|n| model.with_tower(n, model.goal()).ok() };
        if self.origin == Origin::Inferred
            || !game.is_solved()
            || game.plates != model.plate_count()
        {
            evidence.refuse_thin_reading(&game)?;
        }
        game.stray().map_or(Ok(()), |stray| Err(list.strays[usize::from(stray)].clone()))?;
        self.offer = self.offer.or(solved_by(&game));
        if matches!(game.stop, Some(Stop::Illegal { .. })) {
            if game.number == 1 && game.play.moves < 3 {
                evidence.refuse_other_readings(&game, model.goal())?;
            }
            self.notes.extend(evidence.order_note().map(str::to_owned));
        }
        let is_own_size = game.has_others && (self.origin == Origin::Inferred || !game.is_solved());
        if is_tower(&model) && (is_own_size || !self.is_sized) {
            let is_plain = game.ground.start.is_some() || game.tower().is_some();
            let meant = || evidence.meant_plates(&game, model.plate_count());
            self.puzzle =
                model.with_tower(if is_plain { game.plates } else { meant() }, model.goal())?;
            self.origin = if self.puzzle == model { self.origin } else { Origin::Inferred };
        }
        if game.ground.target.is_none() {
            self.puzzle = with_nearest_goal(self.puzzle, game.play.board);
        }
        let note = format!("The list holds more than one game, and this is game {}.", game.number);
        self.notes.extend(game.has_others.then_some(note));
        Ok(Some(game))
    }
}

/// The puzzle with the goal, of all but the peg that it starts on, that `board` is nearest to.
fn with_nearest_goal(puzzle: Puzzle, board: Board) -> Puzzle {
    let start = puzzle.start();
    let board = start.rearranged(|plate| board.peg_of(plate));
    let goals = start.pegs().rev().filter(|&peg| Some(peg) != start.tower_peg());
    let puzzles = goals.filter_map(|goal| Puzzle::playable(start, goal, puzzle.rules()).ok());
    let distance = |it: &Puzzle| Planner::immediate(it).map(|planner| planner.distance(board));
    puzzles.min_by_key(|it| (distance(it), !board.set_on(it.goal()))).unwrap_or(puzzle)
}
