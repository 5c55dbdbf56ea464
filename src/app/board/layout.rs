//! Where the pegs and plates go, as pure geometry in the world's units.

use bevy::prelude::*;

use crate::puzzle::{Board, Peg, Plate, Puzzle, Rules};

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    /// The room that the board has.
    pub stage: Rect,
    /// The length of one of the interface's pixels.
    pub unit: f32,
    pub base: Rect,
    pub column_width: f32,
    pub peg_width: f32,
    pub peg_top: f32,
    /// The height at which a plate's centre clears every peg.
    pub lane: f32,
    /// From one plate's centre to the next one's up.
    pub pitch: f32,
    plate_height: f32,
    narrowest: f32,
    widening: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Rect::new(0.0, 120.0, 1280.0, 640.0), &Puzzle::default(), 1.0, 1.0)
    }
}

impl Layout {
    pub fn new(stage: Rect, puzzle: &Puzzle, unit: f32, scale_factor: f32) -> Self {
        let snap = |length: f32| (length * scale_factor).round() / scale_factor;
        let plates = f32::from(puzzle.plate_count());
        let size = stage.size().max(Vec2::splat(40.0));

        let width = size.x * 0.95;
        let column_width = width / f32::from(puzzle.peg_count());
        let base_height = snap(
            (size.y * 0.1).min(size.x * 0.08).min(44.0 * unit).max((22.0 * unit).min(size.y * 0.2)),
        );
        let return_arrow =
            if puzzle.rules() == Rules::Cyclic { (16.0 * unit).min(size.y * 0.1) } else { 0.0 };
        let below = (size.y * 0.06).min(32.0 * unit).max(return_arrow);
        let room = size.y - below - base_height;

        // Above a full stack come a peg's tip, a plate in the air, and its arc.
        let fitting = (room * 0.92 / (plates + 2.0))
            .min(column_width * 0.26)
            .min((if plates < 5.0 { 48.0 } else { 42.0 }) * unit);
        // Whole pixels keep a stack even, unless that would waste much of the room.
        let whole = (fitting * scale_factor).floor() / scale_factor;
        let pitch = if whole >= fitting * 0.8 { whole } else { fitting };
        let stack = pitch * (plates + 0.6) + room * 0.015;
        let peg_height =
            stack.max((room * 0.62).min(room * 0.92 - pitch * 1.5).min(column_width * 1.5));

        // In a tall stage the board rises toward the middle.
        let spare = (room - peg_height - pitch * 2.0 - 110.0 * unit).max(0.0);
        let floor = snap(stage.min.y + below + base_height + spare * 0.45);
        let left = snap(stage.center().x - width / 2.0);

        let widest = column_width * 0.9;
        let narrowest =
            column_width * (0.62 - 0.1 * plates).max(if plates > 20.0 { 0.14 } else { 0.25 });
        Self {
            stage,
            unit,
            base: Rect::new(left, floor - base_height, left + snap(width), floor),
            column_width,
            peg_width: snap((column_width * 0.036).clamp(4.0 * unit, 14.0 * unit))
                .min(narrowest * 0.6),
            peg_top: floor + peg_height,
            lane: snap(floor + peg_height + pitch * 0.6 + room * 0.015),
            pitch,
            plate_height: if pitch >= 8.0 {
                pitch - snap(pitch * 0.04).max(scale_factor.recip())
            } else {
                pitch
            },
            narrowest,
            widening: (widest - narrowest) / (plates - 1.0).max(1.0),
        }
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        (self.base.min.x + self.column_width * (peg.index() as f32 + 0.5)).round()
    }

    pub fn plate_size(&self, plate: Plate) -> Vec2 {
        Vec2::new(self.narrowest + self.widening * f32::from(plate.number() - 1), self.plate_height)
    }

    /// The closed outline of a plate whose centre is at `centre`.
    pub fn silhouette(&self, plate: Plate, centre: Vec2) -> Vec<Vec2> {
        let body = Rect::from_center_size(centre, self.plate_size(plate));
        crate::app::engine::canvas::outline(body, self.plate_radius())
    }

    pub fn plate_radius(&self) -> f32 {
        self.plate_height * 0.46
    }

    /// The centre of a plate with `level` plates under it.
    pub fn slot(&self, peg: Peg, level: u8) -> Vec2 {
        Vec2::new(
            self.peg_x(peg),
            self.base.max.y + self.pitch * f32::from(level) + self.plate_height / 2.0,
        )
    }

    pub fn resting_place(&self, board: Board, plate: Plate) -> Vec2 {
        let peg = board.peg_of(plate);
        self.slot(peg, board.level_on(peg, plate))
    }

    /// Where a plate waits, just clear of `peg`.
    pub fn above(&self, peg: Peg) -> Vec2 {
        Vec2::new(self.peg_x(peg), self.lane)
    }

    /// The highest that a plate's centre goes.
    pub fn ceiling(&self) -> f32 {
        (self.stage.max.y - self.plate_height / 2.0).max(self.lane)
    }

    /// The nearest place to `point` at which a held plate touches nothing.
    pub fn clear_of_pegs(&self, point: Vec2, plate: Plate) -> Vec2 {
        let half = self.plate_size(plate).x / 2.0;
        Vec2::new(
            point.x.max(self.stage.min.x + half).min(self.stage.max.x - half),
            point.y.max(self.lane).min(self.ceiling()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::plate_limit;

    #[test]
    fn every_board_fits_every_stage() {
        let stages = [
            (360.0, 110.0, 1.0),
            (340.0, 190.0, 1.0),
            (360.0, 380.0, 1.0),
            (1280.0, 520.0, 1.0),
            (3840.0, 1560.0, 3.0),
        ];
        for ((width, height, unit), scale_factor) in
            stages.into_iter().flat_map(|stage| [1.0, 1.5, 2.0].map(|factor| (stage, factor)))
        {
            for (pegs, plates) in
                (3..=6).flat_map(|pegs| (1..=plate_limit(pegs)).map(move |plates| (pegs, plates)))
            {
                let tower = Board::tower(plates, pegs).unwrap();
                let stage = Rect::new(0.0, 0.0, width, height);
                let layout = Layout::new(
                    stage,
                    &Puzzle::new(tower, Peg::C, Rules::Classic).unwrap(),
                    unit,
                    scale_factor,
                );
                let half = layout.plate_height / 2.0;
                assert!(layout.base.min.y >= 0.0 && layout.lane + half <= height, "{layout:?}");
                assert!(layout.slot(Peg::A, plates - 1).y + half < layout.peg_top, "{layout:?}");
                assert!(layout.lane - half > layout.peg_top, "{layout:?}");
                assert!(layout.plate_size(Plate::new(plates).unwrap()).x < layout.column_width);
                assert!(layout.plate_size(Plate::SMALLEST).x > layout.peg_width);
            }
        }
    }
}
