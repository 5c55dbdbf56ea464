//! What is drawn on the board to guide the player: where a plate may land, a hint and a slip.

use std::f32::consts::PI;

use super::{layout::Layout, writing::inscription};
use crate::app::gameplay::prelude::*;
use crate::app::{engine::canvas::outline, gameplay::Aim, theme::colours::plate_colour};
use crate::language::Language;

const ARC_STEPS: u8 = 48;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Landing(Plate, Peg),
    NoEntry(Peg),
    /// A plate that a list would move from under others.
    Trapped(Plate),
    /// A plate of a demonstration, with its centre.
    Ghost(Plate, Vec2),
    /// Where a demonstration holds its plate.
    Fingertip(Vec2),
    Arrow(Move),
    Hint(Move),
    Slip {
        played: Move,
        best: Option<Move>,
    },
}

fn marks_for(game: &CurrentGame, aim: &Aim) -> Vec<Mark> {
    let (board, hand) = (game.board(), game.hand());
    if let Some(plate) = game.trapped() {
        return vec![Mark::Trapped(plate)];
    }
    match (hand.held(), hand.stranded(), game.remark()) {
        (Some((plate, from)), ..) => {
            // With no pointer to say which column is meant, all of them answer.
            let aimed = aim.peg.filter(|_| hand.follows_pointer());
            let pegs = board.pegs().filter(|&peg| aimed.map_or(peg != from, |aimed| aimed == peg));
            let is_open = |peg| {
                peg == from
                    || game.draft().is_some()
                    || board.check(Move::new(plate, from, peg), game.puzzle().rules()).is_ok()
            };
            pegs.map(
                |peg| if is_open(peg) { Mark::Landing(plate, peg) } else { Mark::NoEntry(peg) },
            )
            .collect()
        }
        (_, Some((_, peg)), _) => vec![Mark::NoEntry(peg)],
        (.., &Remark::Hint(best)) => vec![Mark::Hint(best), Mark::Landing(best.plate(), best.to())],
        _ => {
            let slip = game.reviewing().map(|reviewing| reviewing.slip);
            Vec::from_iter(slip.map(|slip| Mark::Slip { played: slip.played, best: slip.best }))
        }
    }
}

pub(super) fn draw_marks(
    (game, aim): (Res<CurrentGame>, Res<Aim>),
    (layout, theme, words): (Res<Layout>, Res<Theme>, Res<Words>),
    mut sketch: Sketch<(Vec<Mark>, Board, Layout, Theme, Language)>,
) {
    let (marks, board) = (marks_for(&game, &aim), game.board());
    let key = (layout.is_shown && !marks.is_empty())
        .then(|| (marks, board, *layout, *theme, words.language()));
    sketch.update("Marks", Layer::Marks, key, |(marks, ..), canvas, entity| {
        let mut pen = Pen::new(canvas, &layout, &theme, board);
        marks.iter().for_each(|&mark| pen.draw(mark));
        for (label, colour, at) in &pen.labels {
            let (text, size) = (words.say(label), pen.label_size());
            entity.with_child(inscription(text, size, *colour, at.round(), Layer::Marks));
        }
    });
}

pub(super) struct Pen<'a> {
    canvas: &'a mut Canvas,
    labels: Vec<(Phrase, Color, Vec2)>,
    layout: &'a Layout,
    theme: &'a Theme,
    board: Board,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        canvas: &'a mut Canvas,
        layout: &'a Layout,
        theme: &'a Theme,
        board: Board,
    ) -> Self {
        Self { canvas, labels: Vec::new(), layout, theme, board }
    }

    pub(super) fn draw(&mut self, mark: Mark) {
        let (layout, theme) = (self.layout, self.theme);
        match mark {
            Mark::Landing(plate, peg) => {
                self.ghost(plate, layout.slot(peg, self.board.level_on(peg, plate)), 0.26);
            }
            Mark::Ghost(plate, centre) => self.ghost(plate, centre, 0.6),
            Mark::Fingertip(centre) => {
                let radius = (layout.pitch * 0.3).max(7.0 * layout.unit);
                self.canvas.disc(centre, radius * 1.8, Color::WHITE.with_alpha(0.35));
                self.canvas.disc(centre, radius, Color::WHITE);
            }
            Mark::Arrow(step) => {
                // A longer arrow arches over the shorter ones.
                let span = step.from().index().abs_diff(step.to().index()) as f32;
                let share = span / f32::from(self.board.peg_count() - 1);
                self.arrow(step, self.headroom() * 0.8 * share, theme.accent_text, true);
            }
            Mark::NoEntry(peg) => self.no_entry(peg),
            Mark::Trapped(plate) => self.trapped(plate),
            Mark::Hint(step) => {
                self.arrow(step, self.headroom() * 0.8, theme.accent_text, false);
                let silhouette =
                    layout.silhouette(step.plate(), layout.resting_place(self.board, step.plate()));
                self.canvas.stroke(&silhouette, self.line() * 1.5, theme.text);
            }
            Mark::Slip { played, best } => self.slip(played, best),
        }
    }

    fn ghost(&mut self, plate: Plate, centre: Vec2, opacity: f32) {
        let ghost = self.layout.disc(plate, centre);
        let colour = plate_colour(plate, self.layout.plate_count);
        let line = if self.theme.plate_edge.is_some() { self.theme.text } else { colour };
        ghost.tint(self.canvas, colour.with_alpha(opacity));
        for path in [ghost.silhouette(), ghost.near_rim()] {
            self.canvas.dashes(&path, self.line(), self.line() * 3.5, line);
        }
    }

    /// An outline round what shows of the plate, and a padlock that is tied to it.
    fn trapped(&mut self, plate: Plate) {
        let Self { layout, theme, board, .. } = *self;
        let disc = layout.disc(plate, layout.resting_place(board, plate));
        let radius = self.badge_radius();
        let side = if board.peg_of(plate) == Peg::A { Vec2::X } else { Vec2::NEG_X };
        let (edge, centre) =
            (disc.centre + side * disc.radius, disc.centre + side * (disc.radius + radius * 1.7));
        // A wider line beneath sets the outline off from a plate of any colour.
        for (width, colour) in [(3.4, theme.panel), (1.8, theme.warning)] {
            for path in [disc.underside(), disc.near_rim(), vec![edge, centre]] {
                self.canvas.stroke(&path, self.line() * width, colour);
            }
        }
        let at = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
        let shackle = outline(Rect::from_corners(at(-0.26, -0.2), at(0.26, 0.54)), radius);
        self.canvas.disc(centre, radius, theme.warning);
        self.canvas.stroke(&shackle, radius * 0.15, theme.panel);
        let body = Rect::from_corners(at(-0.44, -0.52), at(0.44, 0.1));
        self.canvas.rounded(body, radius * 0.12, theme.panel);
    }

    fn badge_radius(&self) -> f32 {
        let Layout { column_width, stage, unit, .. } = *self.layout;
        (column_width * 0.11).min(stage.height() * 0.06).clamp(8.0 * unit, 18.0 * unit)
    }

    fn no_entry(&mut self, peg: Peg) {
        let Self { layout, theme, .. } = *self;
        let radius = self.badge_radius();
        let stack_top = layout.base.max.y + layout.pitch * f32::from(self.board.height(peg));
        let height = (stack_top + radius * 1.6).min(layout.peg_top - radius * 0.5);
        let centre = Vec2::new(layout.peg_x(peg), height);
        self.canvas.disc(centre, radius, theme.warning);
        for arm in [Vec2::new(0.4, 0.4), Vec2::new(0.4, -0.4)].map(|arm| arm * radius) {
            self.canvas.stroke(&[centre - arm, centre + arm], radius * 0.22, theme.panel);
        }
    }

    /// The longer move arches over the shorter, and each label is on its arc's free side.
    fn slip(&mut self, played: Move, best: Option<Move>) {
        let span = |step: Move| step.from().index().abs_diff(step.to().index());
        let mut arcs = vec![(played, say!("board-you-played"), self.theme.warning)];
        arcs.extend(best.map(|best| (best, say!("board-best"), self.theme.accent_text)));
        arcs.sort_by_key(|&(step, ..)| span(step));
        let size = self.label_size();
        let height = (self.headroom() - size * 1.9).max(size * 0.6);
        for ((step, label, colour), share) in arcs.into_iter().rev().zip([1.0, 0.5]) {
            let crest = self.arrow(step, height * share, colour, step == played);
            // Under an arc there is most room between its feet.
            let below = (crest.y - size * 1.05).min(self.arrow_foot() + size * 0.6);
            let y = if share < 1.0 { below } else { crest.y + size * 1.05 };
            self.labels.push((label, colour, crest.with_y(y)));
        }
    }

    /// An arc from one peg's tip to another's. It gives its highest point.
    fn arrow(&mut self, step: Move, height: f32, colour: Color, is_dashed: bool) -> Vec2 {
        let Self { layout, .. } = *self;
        let (from, to) = (layout.peg_x(step.from()), layout.peg_x(step.to()));
        // It sets off beside the tip, clear of an arrow that comes down there.
        let from = from + (to - from).signum() * layout.peg_width * 0.8;
        let middle = Vec2::new(from.midpoint(to), self.arrow_foot());
        let reach = Vec2::new((from - to) / 2.0, height.min((to - from).abs() * 0.4));
        let turns = (0..=ARC_STEPS).map(|index| PI * f32::from(index) / f32::from(ARC_STEPS));
        let path: Vec<Vec2> = turns
            .map(|turn| middle + Vec2::new(turn.cos(), turn.sin().abs().powf(1.25)) * reach)
            .collect();
        let width = (layout.stage.height() * 0.015).clamp(1.8 * layout.unit, 3.0 * layout.unit);
        if is_dashed {
            self.canvas.dashes(&path, width, width * 2.2, colour);
        } else {
            self.canvas.stroke(&path, width, colour);
        }
        self.canvas.arrowhead(&path, width, width * 4.0, colour);
        middle + Vec2::Y * reach.y
    }

    /// The height that arrows set off from, a little above the pegs' tips.
    fn arrow_foot(&self) -> f32 {
        let Layout { stage, peg_top, unit, .. } = *self.layout;
        peg_top + ((stage.max.y - peg_top) * 0.08).min(12.0 * unit)
    }

    fn headroom(&self) -> f32 {
        (self.layout.stage.max.y - self.arrow_foot()).min(125.0 * self.layout.unit)
    }

    fn label_size(&self) -> f32 {
        self.layout.unit * if self.headroom() > 70.0 * self.layout.unit { 15.0 } else { 12.0 }
    }

    fn line(&self) -> f32 {
        (self.layout.pitch * 0.07).clamp(self.layout.unit, 1.7 * self.layout.unit)
    }
}
