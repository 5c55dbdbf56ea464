//! Draws the map's graph and the player's way through it.

use crate::app::engine::canvas::outline;
use crate::app::input::prelude::*;
use crate::explain::map::{Point, Triangle, place_in_whole};

/// How many times the small picture of the whole graph is divided.
const OVERVIEW_DEPTH: u8 = 3;

/// A triangle on screen, with A's corner at the bottom left, B's on top and C's at the right.
#[derive(Clone, Copy)]
struct Corners([Vec2; 3]);

impl Corners {
    fn within(rect: Rect) -> Self {
        let side = rect.width().min(rect.height() / 0.866).max(1.0);
        let half = Vec2::new(side, side * 0.866) / 2.0;
        Self(
            [Vec2::NEG_ONE, Vec2::Y, Vec2::new(1.0, -1.0)]
                .map(|corner| rect.center() + half * corner),
        )
    }

    fn place(self, point: Point) -> Vec2 {
        self.0.into_iter().zip(point).map(|(corner, part)| corner * part).sum()
    }
}

pub(super) struct Chart {
    triangle: Triangle,
    corners: Corners,
    /// The whole graph in small, when only a part of it is drawn.
    overview: Option<Corners>,
    /// The length of one move.
    step: f32,
    unit: f32,
    theme: Theme,
}

impl Chart {
    pub(super) fn new(area: Rect, unit: f32, theme: &Theme, triangle: Triangle) -> Self {
        let margin = Vec2::new(26.0, 11.0) * unit;
        let inner = Rect { min: area.min + margin, max: area.max - margin };
        let corners = Corners::within(inner);
        let side = corners.0[0].distance(corners.0[2]);
        let top_left =
            Vec2::new(area.min.x + 5.0 * unit, (corners.0[1].y + side * 0.1).min(inner.max.y));
        let overview =
            Corners::within(Rect::from_corners(top_left, top_left + Vec2::new(0.34, -0.3) * side));
        let step = side / f32::from((1u8 << triangle.free_plates()) - 1);
        let overview = (!triangle.is_whole()).then_some(overview);
        Self { triangle, corners, overview, step, unit, theme: *theme }
    }

    pub(super) fn graph(&self, canvas: &mut Canvas, rules: Rules) {
        let (place, colour) = (self.placer(), blend(self.theme.dim_text, self.theme.panel, 0.5));
        let width = (self.step * 0.14).min(1.5 * self.unit);
        for (from, to) in self.triangle.edges(rules).map(|(from, to)| (place(from), place(to))) {
            if rules == Rules::Cyclic {
                canvas.stroke(&[from, to], width, colour);
                let head = (self.step * 0.16).min(6.0 * self.unit);
                canvas.arrow(&[from, from.lerp(to, 0.6)], width, head, colour);
            } else if (from.x, from.y) < (to.x, to.y) {
                canvas.stroke(&[from, to], width, colour);
            }
        }
        let radius = (self.step * 0.14).min(3.5 * self.unit);
        self.triangle
            .positions()
            .for_each(|board| canvas.disc(place(board), radius, self.theme.dim_text));
        if let Some(overview) = self.overview {
            self.divide(canvas, overview, OVERVIEW_DEPTH, colour);
        }
    }

    /// Each corner is a tower of the plates that move, and these name its peg.
    pub(super) fn corner_letters(&self) -> [(Peg, Vec2); 3] {
        [Peg::A, Peg::B, Peg::C].map(|peg| {
            let corner = self.placer()(self.triangle.corner(peg));
            let side = if corner.x < self.corners.0[1].x - 1.0 { -1.0 } else { 1.0 };
            (peg, (corner + Vec2::X * side * 19.0 * self.unit).round())
        })
    }

    pub(super) fn marks(&self, canvas: &mut Canvas, game: &Game) {
        let (place, theme) = (self.placer(), self.theme);
        let width = (self.step * 0.45).clamp(1.5 * self.unit, 3.5 * self.unit);
        for (from, to) in self.triangle.trail(game) {
            canvas.stroke(&[place(from), place(to)], width * 1.3, theme.trail);
        }
        // Each move has a whole number of dashes, so that they stay put as the way shortens.
        let dashes = (self.step / (9.0 * self.unit)).round().max(1.0);
        for (from, to) in self.triangle.way_on(game).map(|(from, to)| (place(from), place(to))) {
            for dash in (0..dashes as u16).map(f32::from) {
                let ends = [0.2, 0.8].map(|part| from.lerp(to, (dash + part) / dashes));
                canvas.stroke(&ends, width * 0.8, theme.accent_text);
            }
        }

        let puzzle = game.puzzle();
        let landmarks = [puzzle.start(), puzzle.target(), game.board()];
        let places = landmarks.map(|board| self.triangle.contains(board).then(|| place(board)));
        self.landmarks(canvas, places, 7.0 * self.unit);
        if let Some(overview) = self.overview {
            let places = landmarks.map(|board| Some(overview.place(place_in_whole(board))));
            self.landmarks(canvas, places, 4.5 * self.unit);
        }
    }

    fn landmarks(&self, canvas: &mut Canvas, [start, goal, player]: [Option<Vec2>; 3], size: f32) {
        if let Some(start) = start {
            let square = outline(Rect::from_center_half_size(start, Vec2::splat(size)), 1.0);
            canvas.stroke(&square, size * 0.25, self.theme.text);
        }
        if let Some(goal) = goal {
            let diamond = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y]
                .map(|corner| goal + corner * size * 1.3);
            canvas.stroke(&diamond, size * 0.28, self.theme.accent_text);
        }
        if let Some(player) = player {
            canvas.disc(player, size, self.theme.panel);
            canvas.disc(player, size * 0.75, self.theme.text);
        }
    }

    fn divide(&self, canvas: &mut Canvas, Corners(corners): Corners, depth: u8, colour: Color) {
        for (index, corner) in corners.into_iter().enumerate() {
            let third = Corners(corners.map(|other| corner.midpoint(other)));
            match depth {
                0 => canvas.stroke(&[corner, corners[(index + 1) % 3]], self.unit, colour),
                _ => self.divide(canvas, third, depth - 1, colour),
            }
        }
    }

    fn placer(&self) -> impl Fn(Board) -> Vec2 + use<> {
        let (points, corners) = (self.triangle.points(), self.corners);
        move |board| corners.place(points(board))
    }
}
