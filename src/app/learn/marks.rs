//! Learn's marks on the board: the plates that a call or a goal is about, and where they are bound.

use bevy::{picking::hover::Hovered, ui::Checked};

use super::lesson::Lesson;
use crate::app::board::Layout;
use crate::app::input::prelude::*;

/// In the interface's pixels.
const THINNEST_OUTLINED: f32 = 8.0;

/// A plate and all the smaller ones, and the peg that they are bound for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Subject {
    pub(super) largest: Plate,
    pub(super) to: Option<Peg>,
}

impl From<Move> for Subject {
    fn from(goal: Move) -> Self {
        Self { largest: goal.plate(), to: Some(goal.to()) }
    }
}

/// A control that outlines plates while it is pointed at or has the focus.
#[derive(Component)]
pub(super) struct Outlines(Box<dyn Fn(&Lesson) -> Option<Subject> + Send + Sync>);

impl Outlines {
    pub(super) fn new(
        subject: impl Fn(&Lesson) -> Option<Subject> + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(subject))
    }
}

#[derive(PartialEq)]
pub(super) struct Marks {
    subject: Subject,
    board: Board,
    layout: Layout,
    theme: Theme,
}

pub(super) fn draw_marks(
    (lesson, game, focus): (Res<Lesson>, Res<CurrentGame>, Res<InputFocus>),
    (layout, theme): (Res<Layout>, Res<Theme>),
    controls: Query<(Entity, &Outlines, &Hovered, Has<Checked>)>,
    mut sketch: Sketch<Marks>,
) {
    let pointed = controls
        .iter()
        .find(|&(control, _, hovered, _)| hovered.get() || focus.get() == Some(control));
    // A finger cannot point, so it picks a goal out by pressing it.
    let chosen = || controls.iter().find(|&(.., is_lit)| is_lit && lesson.chosen_goal.is_some());
    let subject = pointed.or_else(chosen).and_then(|(_, outlines, ..)| outlines.0(&lesson));
    let (board, layout, theme) = (game.board(), *layout, *theme);
    let marks = subject.map(|subject| Marks { subject, board, layout, theme });
    sketch.update("Learn marks", Layer::Marks, marks, |marks, canvas, _| marks.draw(canvas));
}

impl Marks {
    fn draw(&self, canvas: &mut Canvas) {
        let &Self { subject: Subject { largest, to }, board, ref layout, ref theme } = self;
        let (width, plates) = (2.0 * layout.unit, Plate::up_to(largest.number()));
        for peg in board.pegs() {
            let stack = plates.clone().filter(|&plate| board.peg_of(plate) == peg);
            let places = stack.map(|plate| (plate, layout.resting_place(board, plate)));
            for path in self.outlines(places) {
                canvas.stroke(&path, width, theme.text);
            }
        }
        let Some(to) = to else { return };
        let top = board.level_on(to, largest) + largest.number();
        let places = plates.map(|plate| (plate, layout.slot(to, top - plate.number())));
        for path in self.outlines(places) {
            canvas.dashes(&path, width, 5.0 * layout.unit, theme.accent_text);
        }
    }

    /// Round each plate of a stack, given from the top, or round them all where so many lines
    /// would hide them.
    fn outlines(&self, stack: impl Iterator<Item = (Plate, Vec2)>) -> Vec<Vec<Vec2>> {
        let layout = &self.layout;
        if layout.pitch >= THINNEST_OUTLINED * layout.unit {
            return stack.map(|(plate, centre)| layout.silhouette(plate, centre)).collect();
        }
        let body = |(plate, centre)| Rect::from_center_size(centre, layout.plate_size(plate));
        let bodies: Vec<Rect> = stack.map(body).map(|body| body.inflate(layout.unit)).collect();
        let (Some(top), Some(bottom)) = (bodies.first(), bodies.last()) else { return Vec::new() };
        let left = bodies.iter().map(|body| body.max.with_x(body.min.x));
        let right = bodies.iter().rev().map(|body| body.max);
        let base = [bottom.min, bottom.min.with_x(bottom.max.x)];
        vec![left.chain(base).chain(right).chain([top.max.with_x(top.min.x)]).collect()]
    }
}
