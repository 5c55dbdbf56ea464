//! Where the pegs and plates go, as pure geometry in the world's units.
//!
//! The board is seen from a little above. Heights are measured up the pegs, so a plate's near
//! edge shows below its place, and its far edge above.

use super::disc::Disc;
use crate::app::gameplay::prelude::*;

/// How deep a level circle looks for its width, where there is room.
const SQUASH: f32 = 0.125;
/// A smaller stage is taken to be this large, so that every length stays above zero.
const LEAST: f32 = 16.0;

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Layout {
    /// The room that the board has, or last had.
    pub stage: Rect,
    pub is_shown: bool,
    /// The length of one of the interface's pixels.
    pub unit: f32,
    /// The plank, from its lowest edge up to the feet of the pegs.
    pub base: Rect,
    /// From the feet of the pegs to the plank's near edge, and to its far one.
    pub(super) depth: f32,
    pub column_width: f32,
    pub peg_width: f32,
    pub peg_top: f32,
    /// The height at which a plate's centre clears every peg.
    pub lane: f32,
    /// A plate's thickness.
    pub pitch: f32,
    pub(super) plate_count: u8,
    pub(super) peg_count: u8,
    pub(super) squash: f32,
    narrowest: f32,
    pub(super) widest: f32,
}

/// A place on the board that means the same in every layout.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Spot {
    /// 0 is peg A, and 1 is peg B.
    column: f32,
    /// How many plates would fit beneath. One past a full stack is the lane, and two the ceiling.
    level: f32,
}

impl Spot {
    pub(super) fn resting(board: Board, plate: Plate) -> Self {
        let peg = board.peg_of(plate);
        Self { column: peg.index() as f32, level: board.level_on(peg, plate).into() }
    }

    pub(super) fn above(board: Board, peg: Peg) -> Self {
        Self { column: peg.index() as f32, level: board.plate_count().into() }
    }

    pub(super) fn one_down(self) -> Self {
        Self { level: self.level - 1.0, ..self }
    }

    pub(super) fn one_up(self) -> Self {
        Self { level: self.level + 1.0, ..self }
    }
}

/// What a stage keeps free around the pegs.
struct Margins {
    below: f32,
    /// The plank's near face.
    face: f32,
    /// Whether plates will fly.
    has_air: bool,
    /// The most plates that will stand on one peg.
    stack: u8,
}

impl Default for Layout {
    fn default() -> Self {
        let stage = Rect::new(0.0, 120.0, 1280.0, 640.0);
        Self { is_shown: false, ..Self::new(stage, &Puzzle::default(), 1.0, 1.0) }
    }
}

impl Layout {
    pub fn new(stage: Rect, puzzle: &Puzzle, unit: f32, scale_factor: f32) -> Self {
        let height = stage.height().max(LEAST);
        let return_arrow =
            if puzzle.rules() == Rules::Cyclic { (18.0 * unit).min(height * 0.1) } else { 0.0 };
        let margins = Margins {
            below: (height * 0.04).min(24.0 * unit).max(return_arrow),
            face: (height.min(stage.width() * 0.8) * 0.075)
                .clamp(16.0 * unit, 30.0 * unit)
                .min(height * 0.2),
            has_air: true,
            stack: puzzle.start().plate_count(),
        };
        Self::fitted(stage, puzzle.start(), unit, scale_factor, margins)
    }

    /// For a still picture of this size, in pixels. `letters` is the height of the pegs' names.
    pub(super) fn still(size: Vec2, board: Board, letters: f32) -> Self {
        let width = size.x.min(size.y * 1.3 * f32::from(board.peg_count()));
        let stage = Rect::from_center_size(size / 2.0, size.with_x(width));
        let unit = width / 400.0;
        let thin = (9.0 * unit).min(size.y * 0.08);
        let face = thin.max(letters).min(size.y * 0.3);
        let stack = board.pegs().map(|peg| board.height(peg)).max().unwrap_or(1);
        let margins = Margins { below: thin / 2.0, face, has_air: false, stack };
        Self::fitted(stage, board, unit, 1.0, margins)
    }

    fn fitted(stage: Rect, board: Board, unit: f32, scale_factor: f32, margins: Margins) -> Self {
        let snap = |length: f32| (length * scale_factor).round() / scale_factor;
        let (size, plates, pegs) = (
            stage.size().max(Vec2::splat(LEAST)),
            f32::from(board.plate_count()),
            f32::from(board.peg_count()),
        );
        let share = if size.x < 500.0 * unit { 0.98 } else { 0.95 };
        let column_width = size.x * share / pegs;

        let widest = (column_width * 0.86).min(size.y * 1.2);
        let squash = SQUASH.min(size.y * 0.1 / widest);
        let lip = squash * widest / 2.0;
        let depth = snap(lip * 1.25 + (4.0 * unit).min(size.y * 0.02));
        let plank = snap(margins.face) + depth;
        let room = size.y - margins.below - plank;

        // Over a full stack come a peg's tip and then, in the air, a plate with both its edges.
        let gap = room * 0.015;
        let (air, flying) = if margins.has_air { (lip * 2.0 + gap * 3.0, 1.0) } else { (1.0, 0.0) };
        let (tip, stack) = (room * 0.035, f32::from(margins.stack));
        let pitch = ((room - air - tip) / (stack + 0.6 + flying))
            .min((widest * 0.15).max(22.0 * unit).min(widest * 0.22))
            .min((42.0 * unit).max(size.y * 0.09));
        // Whole pixels keep the numbers sharp.
        let pitch =
            if pitch >= 12.0 { (pitch * scale_factor).floor() / scale_factor } else { pitch };
        let tallest = room - air - pitch * flying;
        let usual_height =
            (size.y * 0.58).clamp(widest * 0.8, widest).max((110.0 * unit).min(widest * 2.0));
        let peg_height = (pitch * (stack + 0.6) + tip)
            .max(usual_height.min(tallest).min(room * (1.0 - 0.36 * flying)));

        // In a tall stage the board rises toward the middle.
        let spare = (tallest - peg_height - 60.0 * unit * flying).max(0.0);
        let floor = snap(stage.min.y + margins.below + plank + spare * 0.42);
        let half = column_width * pegs / 2.0;

        let slimness = (0.7 - 0.11 * plates).max(0.29 - 0.004 * plates).max(0.12);
        let narrowest =
            if plates > 1.0 { (widest * slimness).max(pitch * 1.75) } else { widest * 0.7 };
        Self {
            stage,
            is_shown: true,
            unit,
            base: Rect::new(stage.center().x - half, floor - plank, stage.center().x + half, floor),
            depth,
            column_width,
            peg_width: (widest * 0.04).clamp(5.0 * unit, 14.0 * unit).min(narrowest * 0.36),
            peg_top: floor + peg_height,
            lane: floor + peg_height + gap + lip + pitch / 2.0,
            pitch,
            plate_count: board.plate_count(),
            peg_count: board.peg_count(),
            squash,
            narrowest,
            widest,
        }
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.point(Spot { column: peg.index() as f32, level: 0.0 }).x
    }

    /// Where each peg meets the plank.
    pub(super) fn peg_feet(&self) -> impl Iterator<Item = Vec2> {
        let first = Vec2::new(self.peg_x(Peg::A), self.base.max.y);
        (0..self.peg_count).map(move |peg| first + Vec2::X * self.column_width * f32::from(peg))
    }

    /// The side of the plank that is toward the player.
    pub(super) fn near_face(&self) -> Rect {
        Rect { max: self.base.max - Vec2::Y * self.depth, ..self.base }
    }

    /// Its width and its thickness.
    pub fn plate_size(&self, plate: Plate) -> Vec2 {
        Vec2::new(self.narrowest + self.widening() * f32::from(plate.number() - 1), self.pitch)
    }

    /// How much wider each plate is than the one before.
    fn widening(&self) -> f32 {
        (self.widest - self.narrowest) / f32::from(self.plate_count - 1).max(1.0)
    }

    pub(super) fn disc(&self, plate: Plate, centre: Vec2) -> Disc {
        let (radius, ledge) = (self.plate_size(plate).x / 2.0, self.widening() / 2.0);
        Disc { centre, radius, thickness: self.pitch, squash: self.squash, ledge }
    }

    /// The closed outline of a plate whose centre is at `centre`.
    pub fn silhouette(&self, plate: Plate, centre: Vec2) -> Vec<Vec2> {
        self.disc(plate, centre).silhouette()
    }

    /// The centre of a plate with `level` plates under it.
    pub fn slot(&self, peg: Peg, level: u8) -> Vec2 {
        self.point(Spot { column: peg.index() as f32, level: level.into() })
    }

    pub fn resting_place(&self, board: Board, plate: Plate) -> Vec2 {
        self.point(Spot::resting(board, plate))
    }

    /// The resting plate that is drawn at `point`. A smaller plate is in front of a larger.
    pub fn plate_at(&self, board: Board, point: Vec2) -> Option<Plate> {
        board.plates().find(|&plate| {
            let offset = (point - self.resting_place(board, plate)).abs();
            let radius = self.plate_size(plate).x / 2.0;
            let bulge = || self.squash * (radius * radius - offset.x * offset.x).sqrt();
            offset.x <= radius && offset.y <= self.pitch / 2.0 + bulge()
        })
    }

    /// Where a plate waits, just clear of `peg`.
    pub fn above(&self, peg: Peg) -> Vec2 {
        Vec2::new(self.peg_x(peg), self.lane)
    }

    /// The highest that a plate's centre goes.
    pub(super) fn ceiling(&self) -> f32 {
        (self.stage.max.y - (self.pitch + self.widest * self.squash) / 2.0).max(self.lane + 0.1)
    }

    /// The nearest place to `point` at which a held plate touches nothing.
    pub(super) fn clear_of_pegs(&self, point: Vec2, plate: Plate) -> Vec2 {
        let half = self.plate_size(plate).x / 2.0;
        Vec2::new(
            point.x.max(self.stage.min.x + half).min(self.stage.max.x - half),
            point.y.max(self.lane).min(self.ceiling()),
        )
    }

    pub(super) fn point(&self, spot: Spot) -> Vec2 {
        let (levels, heights) = self.storeys();
        let x = self.base.min.x + self.column_width * (spot.column + 0.5);
        Vec2::new(x, convert(spot.level, levels, heights))
    }

    pub(super) fn spot(&self, point: Vec2) -> Spot {
        let (levels, heights) = self.storeys();
        let column = (point.x - self.base.min.x) / self.column_width - 0.5;
        Spot { column, level: convert(point.y, heights, levels) }
    }

    /// The levels and the heights of a stack's top two plates, the lane and the ceiling.
    fn storeys(&self) -> ([f32; 4], [f32; 4]) {
        let full = f32::from(self.plate_count);
        let top = self.base.max.y + self.pitch * (full - 0.5);
        (
            [full - 2.0, full - 1.0, full, full + 1.0],
            [top - self.pitch, top, self.lane, self.ceiling()],
        )
    }
}

/// From one rising scale to another, in straight lines between their marks and beyond them.
fn convert(value: f32, from: [f32; 4], to: [f32; 4]) -> f32 {
    let next = from.partition_point(|&mark| mark < value).clamp(1, 3);
    value.remap(from[next - 1], from[next], to[next - 1], to[next])
}
