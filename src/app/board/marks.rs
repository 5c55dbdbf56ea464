//! What is drawn on the board to guide the player: where a plate would land, the hint, and
//! the plates of a call.

use bevy::prelude::*;

use super::{Dressing, Layout, flight};
use crate::{
    app::{
        engine::Phase,
        engine::canvas::{Canvas, Meshes, Layer, Sketch, outline},
        gameplay::Aim,
        theme::colours::{Theme, plate_colour},
        gameplay::{Hand, CurrentGame, Remark},
    },
    puzzle::{Board, Move, Peg, Plate},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_marks.in_set(Phase::Show));
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Mark {
    Column {
        peg: Peg,
        is_open: bool,
    },
    Landing {
        plate: Plate,
        peg: Peg,
    },
    NoEntry(Peg),
    Arrow(Move),
    /// Plates 1 to `plates`, and the peg that they are bound for.
    Bound {
        plates: u8,
        peg: Peg,
    },
}

fn marks_for(
    game: &CurrentGame,
    hand: &Hand,
    aim: &Aim,
    remark: &Remark,
) -> Vec<Mark> {
    let board = game.board();
    let mut marks = Vec::new();
    match (hand.held(), remark) {
        (Some((plate, from)), _) => {
            // With no pointer to say which column is meant, all of them answer.
            let aimed = aim.peg.filter(|_| hand.follows_pointer());
            for peg in board.pegs().filter(|&peg| aimed.map_or(peg != from, |aimed| aimed == peg)) {
                let is_open = peg == from
                    || board.check(Move::new(plate, from, peg), game.puzzle().rules()).is_ok();
                marks.extend(aimed.map(|_| Mark::Column { peg, is_open }));
                marks.push(if is_open { Mark::Landing { plate, peg } } else { Mark::NoEntry(peg) });
            }
        }
        (None, &Remark::Hint(best)) => {
            marks.extend([Mark::Arrow(best), Mark::Landing { plate: best.plate(), peg: best.to() }])
        }
        (None, _) => {}
    }
    marks
}

fn draw_marks(
    (game, hand, aim, remark): (
        Res<CurrentGame>,
        Res<Hand>,
        Res<Aim>,
        Res<Remark>,
    ),
    layout: Res<Layout>,
    dressing: Res<Dressing>,
    mut sketch: Local<Sketch<(Vec<Mark>, Board, Layout, Theme)>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let marks = marks_for(&game, &hand, &aim, &remark);
    let key = (!marks.is_empty()).then(|| (marks, game.board(), layout.clone(), dressing.theme));
    sketch.update(&mut commands, key, |(marks, board, layout, theme), entity| {
        let mut pen =
            Pen { behind: meshes.canvas(), front: meshes.canvas(), layout, theme, board: *board };
        marks.iter().for_each(|&mark| pen.draw(mark));
        entity.insert((Name::new("Marks"), Transform::default(), Visibility::default()));
        for (canvas, layer) in [(pen.behind, Layer::Column), (pen.front, Layer::Marks)] {
            entity.with_child((meshes.drawing(canvas), layer.at(Vec2::ZERO)));
        }
    });
}

struct Pen<'a> {
    behind: Canvas,
    front: Canvas,
    layout: &'a Layout,
    theme: &'a Theme,
    board: Board,
}

impl Pen<'_> {
    fn draw(&mut self, mark: Mark) {
        let (layout, theme, unit) = (self.layout, self.theme, self.layout.unit);
        match mark {
            Mark::Column { peg, is_open } => {
                let (x, half) = (layout.peg_x(peg), layout.column_width * 0.48);
                let tint = if is_open { theme.text } else { theme.warning };
                let column =
                    Rect::new(x - half, layout.base.max.y, x + half, layout.lane + layout.pitch);

                self.behind.shaded(
                    column,
                    0.0,
                    &[
                        (0.0, tint.with_alpha(0.16)),
                        (0.5, tint.with_alpha(0.08)),
                        (1.0, tint.with_alpha(0.0)),
                    ],
                );
            }
            Mark::Landing { plate, peg } => {
                let slot = Rect::from_center_size(
                    layout.slot(peg, self.board.level_on(peg, plate)),
                    layout.plate_size(plate),
                );
                let colour = plate_colour(plate, 6);
                self.behind.rounded(slot, layout.plate_radius(), colour.with_alpha(0.2));
                self.front.dashes(
                    &outline(slot, layout.plate_radius()),
                    self.line(),
                    6.0 * unit,
                    theme.plate_edge.unwrap_or(colour),
                );
            }
            Mark::NoEntry(peg) => {
                let radius = (layout.column_width * 0.11)
                    .min(layout.stage.height() * 0.06)
                    .clamp(9.0 * unit, 20.0 * unit);
                let centre = layout.slot(peg, self.board.height(peg))
                    + Vec2::Y * (radius * 1.3 - layout.pitch / 2.0).max(0.0);
                self.front.disc(centre, radius, theme.warning);
                for arm in [Vec2::new(0.42, 0.42), Vec2::new(0.42, -0.42)] {
                    self.front.stroke(
                        &[centre - arm * radius, centre + arm * radius],
                        radius * 0.22,
                        theme.panel,
                    );
                }
            }
            Mark::Arrow(step) => {
                let mut path =
                    flight::path(layout, layout.above(step.from()), layout.above(step.to()));
                path.dedup_by(|a, b| a.distance(*b) < 0.01);
                path.push(layout.above(step.to()) - Vec2::Y * (layout.lane - layout.peg_top) * 0.7);
                self.front.arrow(&path, 3.0 * unit, 8.0 * unit, theme.accent_text);
                self.ring(step.plate(), layout.resting_place(self.board, step.plate()), theme.text);
            }
            Mark::Bound { plates, peg } => self.outline_plates(plates, peg),
        }
    }

    fn outline_plates(&mut self, plates: u8, peg: Peg) {
        let Some(largest) = Plate::new(plates) else { return };
        let (layout, floor) = (self.layout, self.board.level_on(peg, largest));
        let mut sides: [Vec<Vec2>; 2] = default();
        for plate in Plate::up_to(plates) {
            self.ring(plate, layout.resting_place(self.board, plate), self.theme.text);
            let slot = Rect::from_center_size(
                layout.slot(peg, floor + plates - plate.number()),
                layout.plate_size(plate),
            );
            sides[0].extend([slot.max.with_x(slot.min.x), slot.min]);
            sides[1].extend([slot.max, slot.min.with_x(slot.max.x)]);
        }
        // One stepped line round the whole tower-to-be stays clear even at 64 plates.
        let [left, right] = sides;
        let tower: Vec<Vec2> =
            left.iter().chain(right.iter().rev()).chain(left.first()).copied().collect();
        self.front.dashes(&tower, self.line().max(1.5), 5.0 * layout.unit, self.theme.accent_text);
    }

    fn ring(&mut self, plate: Plate, centre: Vec2, colour: Color) {
        let body = Rect::from_center_size(centre, self.layout.plate_size(plate));
        self.front.stroke(&outline(body, self.layout.plate_radius()), self.line(), colour);
    }

    fn line(&self) -> f32 {
        (self.layout.pitch * 0.2).min(2.2 * self.layout.unit)
    }
}
