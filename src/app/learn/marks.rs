//! Learn's marks on the board: the plates that a row is about, and where they are bound.

use bevy::{input_focus::InputFocus, picking::hover::Hovered, prelude::*, ui::Checked};

use super::{calls::RowNumber, lesson::Lesson};
use crate::{
    app::{
        board::Layout,
        engine::canvas::{Canvas, Layer, Meshes, Sketch},
        gameplay::CurrentGame,
        theme::colours::Theme,
    },
    puzzle::{Board, Peg, Plate},
};

#[derive(PartialEq)]
pub(super) struct Marks {
    largest: Plate,
    to: Peg,
    board: Board,
    layout: Layout,
    theme: Theme,
}

pub(super) fn draw_marks(
    (lesson, game, focus): (Res<Lesson>, Res<CurrentGame>, Res<InputFocus>),
    (layout, theme): (Res<Layout>, Res<Theme>),
    rows: Query<(Entity, &RowNumber, &Hovered, Has<Checked>)>,
    mut sketch: Local<Sketch<Marks>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let has_choice = lesson.choice.is_some() || lesson.chosen_goal.is_some();
    let pointed =
        rows.iter().find(|&(row, _, hovered, _)| hovered.get() || focus.get() == Some(row));
    let chosen = || rows.iter().find(|&(.., is_lit)| is_lit && has_choice);
    let subject = pointed.or_else(chosen).and_then(|(_, number, ..)| number.subject(&lesson));
    let marks = subject.map(|(largest, to)| Marks {
        largest,
        to,
        board: game.board(),
        layout: layout.clone(),
        theme: *theme,
    });
    sketch.update(&mut commands, marks, |marks, entity| {
        let canvas = marks.draw(meshes.canvas());
        entity.insert((
            Name::new("Learn marks"),
            meshes.drawing(canvas),
            Layer::Marks.at(Vec2::ZERO),
        ));
    });
}

impl Marks {
    fn draw(&self, mut canvas: Canvas) -> Canvas {
        let Self { largest, to, board, layout, theme } = self;
        let width = (layout.pitch * 0.2).min(2.2 * layout.unit);
        let floor = board.level_on(*to, *largest);
        for plate in Plate::up_to(largest.number()) {
            let body = |centre| layout.silhouette(plate, centre);
            let place = layout.slot(*to, floor + largest.number() - plate.number());
            canvas.stroke(&body(layout.resting_place(*board, plate)), width, theme.text);
            canvas.dashes(&body(place), width, 5.0 * layout.unit, theme.accent_text);
        }
        canvas
    }
}
