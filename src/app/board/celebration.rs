//! The board's part in a win: the tower glows, and lanterns rise from the lake and stay in the sky.

use std::f32::consts::TAU;

use super::layout::Layout;
use crate::app::gameplay::prelude::*;
use crate::app::theme::skies::{LAMPLIGHT, rgb};
use crate::app::{engine::canvas::scatter, gameplay::Triumph};

const PAPER: Color = rgb(0xe8552c);
/// In seconds: the wait for the last plate to land, the longest that a lantern waits after that,
/// and its flight. The game is at rest again after their sum.
const DELAY: f32 = 0.3;
const STAGGER: f32 = 0.8;
const FLIGHT: f32 = 2.4;

/// A light that grows as it goes to its place.
#[derive(Component)]
pub(super) struct Rising {
    from: Vec2,
    to: Vec2,
    size: f32,
    delay: f32,
}

#[derive(PartialEq)]
pub(super) struct Celebration {
    triumph: Triumph,
    board: Board,
    layout: Layout,
    has_halos: bool,
}

pub(super) fn spawn_lights(
    (game, layout, theme): (Res<CurrentGame>, Res<Layout>, Res<Theme>),
    mut sketch: Sketch<Celebration>,
    mut meshes: Meshes,
) {
    let celebration = game.triumph().filter(|_| layout.is_shown).map(|triumph| Celebration {
        triumph,
        board: game.board(),
        layout: *layout,
        has_halos: theme.time_of_day.is_some(),
    });
    sketch.update("Lights", Layer::Lights, celebration, |celebration, _, entity| {
        if celebration.has_halos {
            celebration.spawn_glows(&mut meshes, entity);
        }
        let lantern = meshes.draw(|canvas| celebration.draw_lantern(canvas));
        for rising in celebration.lanterns() {
            entity.with_child((Name::new("Lantern"), rising, lantern.clone()));
        }
    });
}

impl Celebration {
    fn lantern_count(&self) -> u8 {
        match self.triumph {
            Triumph::Plain => 5,
            Triumph::Perfect => 11,
            Triumph::Record => 18,
            Triumph::Chapter => 30,
            Triumph::Finale => 56,
        }
    }

    /// One behind each stack of plates.
    fn spawn_glows(&self, meshes: &mut Meshes, entity: &mut EntityCommands) {
        let Self { board, layout, .. } = *self;
        let strength = 0.55 + f32::from(self.lantern_count()).sqrt() * 0.05;
        let colour = blend(LAMPLIGHT, PAPER, 0.12).with_alpha(strength);
        for peg in board.pegs().filter(|&peg| board.height(peg) > 0) {
            let height = layout.pitch * f32::from(board.height(peg));
            let radii = Vec2::new(layout.widest, height * 0.65 + layout.widest * 0.36);
            // It is high enough to leave the writing on the plank clear.
            let at = Vec2::new(layout.peg_x(peg), layout.base.max.y + radii.y * 0.55);
            entity.with_child((
                Name::new("Glow"),
                Rising { from: at, to: at, size: 1.0, delay: DELAY },
                meshes.draw(|canvas| canvas.glow(Vec2::ZERO, radii, colour)),
            ));
        }
    }

    /// From the farthest, which are the smallest.
    fn lanterns(&self) -> impl Iterator<Item = Rising> {
        let (Layout { stage, base, unit, .. }, count) = (self.layout, self.lantern_count());
        let lake = base.max.y + self.layout.depth * 2.0;
        let tallest = self.board.pegs().max_by_key(|&peg| self.board.height(peg));
        let tower = tallest.map_or(0.0, |peg| self.layout.peg_x(peg));
        // A few lanterns keep near the tower, and many fill the sky.
        let spread = (f32::from(count) / 24.0 + 0.15).min(1.0);
        (0..count).map(f32::from).map(move |index| {
            // Steps of the golden ratio spread the lanterns evenly, with no pattern to see.
            let (across, up) =
                ((0.3 + index * 0.618_034).fract(), (index + 1.0) / f32::from(count));
            let x = tower.lerp(stage.min.x + stage.width() * (0.03 + 0.94 * across), spread);
            let to = Vec2::new(x, lake.lerp(stage.max.y - 30.0 * unit, 0.42 + 0.58 * up));
            Rising {
                from: Vec2::new(x.lerp(tower, 0.25), lake),
                to,
                size: 0.4 + 0.6 * up * (0.4 + 0.6 * scatter(index + 99.0)),
                delay: DELAY + STAGGER * scatter(index),
            }
        })
    }

    fn draw_lantern(&self, canvas: &mut Canvas) {
        // In a small window, lanterns of the usual size would crowd the board.
        let size = (20.0 * self.layout.unit).min(self.layout.stage.size().min_element() * 0.045);
        if self.has_halos {
            canvas.glow(Vec2::ZERO, Vec2::splat(size * 2.6), LAMPLIGHT.with_alpha(0.5));
        }
        // Each row is its height and its half width.
        let rows = [(-1.0, 0.44), (-0.4, 0.62), (0.3, 0.76), (0.7, 0.72), (0.92, 0.5), (1.0, 0.0)];
        let rim = canvas.pixel() * 1.6;
        canvas.ribbons(rows.map(|(up, half): (f32, f32)| {
            let middle = blend(LAMPLIGHT, PAPER, 0.3 + up * 0.35).into();
            let side = Srgba::from(blend(LAMPLIGHT, PAPER, 0.75 + up * 0.2));
            let at = |side: f32| Vec2::new(side * half, up) * size;
            let fringe =
                |end: f32| (at(end) + Vec2::new(end, up.max(0.0)) * rim, side.with_alpha(0.0));
            [fringe(-1.0), (at(-1.0), side), (at(0.0), middle), (at(1.0), side), fringe(1.0)]
        }));
        let flame = blend(LAMPLIGHT, Color::WHITE, 0.75);
        canvas.glow(Vec2::NEG_Y * size * 0.55, Vec2::new(0.6, 0.9) * size, flame);
        canvas.ellipse(Vec2::NEG_Y * size, Vec2::new(0.44, 0.13) * size, flame);
    }
}

/// The time is kept here and not in the lights, which are spawned again when the layout changes.
pub(super) fn raise_lights(
    time: Res<Time<Real>>,
    reduced_motion: Res<ReducedMotion>,
    mut won_at: Local<Option<Duration>>,
    lights: Query<(&Rising, &mut Transform)>,
    mut wake: ResMut<Wake>,
) {
    *won_at = won_at.or(Some(time.elapsed())).filter(|_| !lights.is_empty());
    let Some(won_at) = *won_at else { return };
    let age =
        if reduced_motion.0 { f32::INFINITY } else { (time.elapsed() - won_at).as_secs_f32() };
    for (light, mut transform) in lights {
        let progress = ((age - light.delay) / FLIGHT).clamp(0.0, 1.0);
        let height = EaseFunction::SineOut.sample_clamped(progress);
        let sway =
            (progress * TAU + light.to.x).sin() * (1.0 - progress) * (light.to.y - light.from.y);
        let point = light.from.lerp(light.to, height) + Vec2::X * sway * 0.04;
        let grown = EaseFunction::QuadraticOut.sample_clamped(progress * 3.0);
        let placed = Transform::from_translation(point.extend(0.0));
        transform.set_if_neq(placed.with_scale(Vec3::splat(light.size * grown)));
        if progress < 1.0 {
            wake.now();
        }
    }
}
