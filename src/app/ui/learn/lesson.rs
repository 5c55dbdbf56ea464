//! What the open panel has to show for the present position, and stepping through it.

use bevy::{input_focus::InputFocus, picking::hover::Hovered, prelude::*};

use super::{
    Learn, Tab,
    recursion::{CallList, CallRow, MOST_ROWS},
};
use crate::{
    app::{
        Phase,
        autoplay::Solver,
        request::{GameRequest, LearnRequest, Request},
        validation::OnScreen,
    },
    game::{Action, Game},
    learn::{
        IdealPlace, goals, is_textbook,
        recursion::{Call, Line, Row, Stack, fold},
    },
    puzzle::{Move, Peg, Plate},
    words::counted,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>();
    app.add_observer(step_through);
    app.add_systems(Update, work_out_lesson.in_set(Phase::Derive));
}

#[derive(Resource, Debug, Default)]
pub struct Lesson {
    pub(super) place: Option<IdealPlace>,
    pub(super) line: Option<Line>,
    pub(super) rows: Vec<Entry>,
    /// The call that "Finish this call" would finish.
    pub(super) to_finish: Option<Subject>,
    pointed_at: Option<Subject>,
}

/// A call, or a goal off the ideal path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Subject {
    plates: u8,
    to: Peg,
    /// The ideal move that ends a call. It tells the call from later ones of its size.
    ends_at: Option<u128>,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) detail: String,
    /// `None` for the fold.
    pub(super) subject: Option<Subject>,
}

impl Lesson {
    /// The plates to outline on the board, from plate 1 up, and the peg that they are bound for.
    pub fn outlined(&self) -> Option<(u8, Peg)> {
        self.pointed_at.map(|subject| (subject.plates, subject.to))
    }
}

impl Subject {
    pub(super) fn largest_plate(self) -> Option<Plate> {
        Plate::new(self.plates)
    }
}

impl From<Call> for Subject {
    fn from(call: Call) -> Self {
        Self { plates: call.plates, to: call.to, ends_at: Some(call.ends_at()) }
    }
}

impl From<Call> for Entry {
    fn from(call: Call) -> Self {
        let title = format!(
            "{}  {} → {}  through {}",
            counted(call.plates, "plate"),
            call.from,
            call.to,
            call.through()
        );
        Self { title, detail: call.phase(), subject: Some(call.into()) }
    }
}

impl From<Move> for Entry {
    fn from(goal: Move) -> Self {
        let spare = goal.from().third(goal.to());
        let detail = match goal.plate().number() - 1 {
            0 => "and it can".to_owned(),
            1 => format!("so 1 must be on {spare}"),
            smaller => format!("so 1 to {smaller} must be on {spare}"),
        };
        let subject = Some(Subject { plates: goal.plate().number(), to: goal.to(), ends_at: None });
        Self { title: format!("Plate {} must reach {}", goal.plate(), goal.to()), detail, subject }
    }
}

impl Learn {
    /// Where the procedure stands, if the position is on the ideal path.
    fn stack(&self, game: &Game) -> Option<(IdealPlace, Stack)> {
        let place = IdealPlace::of(game.puzzle(), game.board())?;
        let mut stack = Stack::at(place);
        (0..self.lines_ahead).for_each(|_| _ = stack.step());
        Some((place, stack))
    }

    /// The chosen call, or else the innermost, among those with moves still to make.
    fn call_to_finish(&self, place: IdealPlace, stack: &Stack) -> Option<Call> {
        let mut unfinished =
            stack.calls().iter().copied().filter(|call| call.ends_at() > place.moves);
        unfinished.clone().find(|&call| Some(call.into()) == self.chosen).or(unfinished.next_back())
    }
}

fn work_out_lesson(
    learn: Res<Learn>,
    game: Res<OnScreen>,
    focus: Res<InputFocus>,
    list: Query<(&CallList, &ComputedNode)>,
    rows: Query<(Entity, &CallRow, &Hovered)>,
    mut lesson: ResMut<Lesson>,
) {
    *lesson = Lesson::default();
    if !learn.is_open || !is_textbook(game.puzzle()) {
        return;
    }
    let stack = learn.stack(&game);
    lesson.place = stack.as_ref().map(|(place, _)| *place);
    let (Tab::Recursion, Ok((list, node))) = (learn.tab, list.single()) else { return };
    let room = list.rows_that_fit(node).min(MOST_ROWS);
    match stack {
        Some((place, stack)) => {
            lesson.line = stack.line();
            lesson.rows = entries(stack.calls(), room, "calls");
            lesson.to_finish = learn.call_to_finish(place, &stack).map(Subject::from);
        }
        None => {
            let chain = goals::chain(game.board(), game.puzzle().goal());
            lesson.rows = entries(&chain, room, "goals");
            if let Some((row, next)) = lesson.rows.last_mut().zip(chain.last()) {
                row.detail = format!("and can: {} → {} is next", next.from(), next.to());
            }
        }
    }
    let pointed =
        rows.iter().find(|(entity, _, hovered)| hovered.get() || focus.get() == Some(*entity));
    let chosen =
        learn.chosen.filter(|&chosen| lesson.rows.iter().any(|row| row.subject == Some(chosen)));
    lesson.pointed_at = pointed.and_then(|(_, row, _)| lesson.rows.get(row.0)?.subject).or(chosen);
}

fn entries<T: Copy + Into<Entry>>(stack: &[T], room: usize, kind: &str) -> Vec<Entry> {
    let entry = |row: Row| match row {
        Row::Entry(depth) => stack[depth].into(),
        Row::Fold(count) => Entry {
            title: format!("… {count} more {kind} …"),
            detail: String::new(),
            subject: None,
        },
    };
    fold(stack.len(), room).into_iter().map(entry).collect()
}

fn step_through(
    request: On<Request>,
    game: Res<OnScreen>,
    solver: Res<Solver>,
    lesson: Res<Lesson>,
    mut learn: ResMut<Learn>,
    mut commands: Commands,
) {
    let (Request::Learn(request), true, Tab::Recursion) = (*request, learn.is_open, learn.tab)
    else {
        return;
    };
    match (request, learn.stack(&game)) {
        (LearnRequest::Select(row), _) => {
            let subject = lesson.rows.get(row).and_then(|row| row.subject);
            learn.chosen = subject.filter(|_| subject != learn.chosen);
        }
        (LearnRequest::Step, Some((_, mut stack))) if stack.line().is_some() => {
            if solver.is_playing() {
                commands.trigger(Request::from(GameRequest::SolveOrPause));
            }
            match stack.step() {
                Some(_) => commands.trigger(Request::from(Action::Advance(1))),
                None => learn.lines_ahead += 1,
            }
        }
        (LearnRequest::FinishCall, Some((place, stack))) => {
            if let Some(call) = learn.call_to_finish(place, &stack) {
                commands.trigger(Request::from(GameRequest::SolveFromHere(Some(
                    call.ends_at() - place.moves,
                ))));
            }
        }
        _ => {}
    }
}
