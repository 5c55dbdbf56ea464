//! Confetti for the player's win, and golden fireworks for a perfect game.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::layout::Layout;
use crate::{
    app::{
        engine::{
            canvas::{Canvas, Layer, Meshes, blend},
            environment::Environment,
            wake::Wake,
        },
        gameplay::{CurrentGame, Outcome, Preferences, Win},
        theme::colours::{Theme, plate_colour},
    },
    game::Finish,
    puzzle::Plate,
};

const CONFETTI_COLOURS: u8 = 6;
const PIECES_OF_EACH_COLOUR: u8 = 14;
/// Where across and up the stage each firework bursts, after one over the tower.
const FIREWORKS: [(f32, f32); 4] = [(0.18, 0.72), (0.62, 0.84), (0.36, 0.8), (0.86, 0.76)];
const STARS_IN_A_RING: u8 = 12;
/// In seconds: the wait for the last plate to land, and between fireworks.
const DELAY: f32 = 0.3;
const STAGGER: f32 = 0.17;

#[derive(Component)]
pub(super) struct Particle {
    origin: Vec2,
    velocity: Vec2,
    /// How quickly it sinks, for the stage's height.
    weight: f32,
    spin: f32,
    /// Paper turns over as it falls.
    flutter: f32,
    size: f32,
    /// In seconds. It shows from 0 until its life is over.
    age: f32,
    life: f32,
}

pub(super) fn celebrate(
    mut outcomes: MessageReader<Outcome>,
    (game, layout, theme): (Res<CurrentGame>, Res<Layout>, Res<Theme>),
    (preferences, environment): (Res<Preferences>, Res<Environment>),
    mut meshes: Meshes,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let has_won = outcomes.read().filter(|outcome| outcome.event.is_win()).count() > 0;
    if !has_won
        || game.finish() != Some(Finish::ByHand)
        || preferences.is_motion_reduced(&environment)
    {
        return;
    }
    let peg = game.last_move().map_or(game.puzzle().goal(), |last| last.to());
    let tip = Vec2::new(layout.peg_x(peg), layout.peg_top);
    // In a small window, pieces of the usual size would hide the tower.
    let unit = layout.unit.min(layout.stage.size().min_element() / 300.0).max(layout.unit / 2.0);
    let unseen = Transform::from_scale(Vec3::ZERO);
    if game.minimum() == Some(game.cursor()) && !game.is_helped() {
        let star = meshes.draw(|canvas| draw_star(canvas, 11.0 * unit, &theme));
        let stars = fireworks(tip, layout.stage);
        commands.spawn_batch(stars.map(move |it| (Name::new("Star"), it, star.clone(), unseen)));
    } else {
        for plate in Plate::up_to(CONFETTI_COLOURS) {
            let paper = Rect::from_center_size(Vec2::ZERO, Vec2::new(11.0, 6.0) * unit);
            let colour = plate_colour(plate, CONFETTI_COLOURS);
            let paper = meshes.draw(|canvas| canvas.rounded(paper, unit, colour));
            let pieces = confetti(plate.number(), tip, layout.stage);
            commands.spawn_batch(
                pieces.map(move |it| (Name::new("Confetto"), it, paper.clone(), unseen)),
            );
        }
    }
    wake.now();
}

fn confetti(colour: u8, origin: Vec2, stage: Rect) -> impl Iterator<Item = Particle> {
    (0..PIECES_OF_EACH_COLOUR).map(move |piece| {
        // Irrational steps spread the pieces evenly without looking regular.
        let scatter = |step: f32| (f32::from(piece * CONFETTI_COLOURS + colour) * step).fract();
        let speed = stage.size().min_element() * (0.45 + 1.05 * scatter(0.569_84));
        let velocity = Vec2::from_angle(0.3 + 2.54 * scatter(0.754_88)) * speed;
        let spin = 18.0 * (scatter(0.414_21) - 0.5);
        Particle {
            origin,
            velocity,
            weight: 0.24,
            spin,
            flutter: 0.4,
            size: 1.0,
            age: -DELAY,
            life: 1.7,
        }
    })
}

fn fireworks(first: Vec2, stage: Rect) -> impl Iterator<Item = Particle> {
    let others = FIREWORKS.map(|place| stage.min + stage.size() * Vec2::from(place));
    (0u8..).zip([first].into_iter().chain(others)).flat_map(move |(turn, origin)| {
        (0..STARS_IN_A_RING * 2).map(move |star| {
            // Every other star belongs to an inner ring.
            let size = if star % 2 == 0 { 1.0 } else { 0.6 };
            let angle = TAU * f32::from(star) / f32::from(STARS_IN_A_RING * 2) + f32::from(turn);
            let velocity = Vec2::from_angle(angle) * stage.size().min_element() * 0.72 * size;
            let age = -DELAY - STAGGER * f32::from(turn);
            Particle {
                origin,
                velocity,
                weight: 0.07,
                spin: 2.5,
                flutter: 0.0,
                size,
                age,
                life: 1.2,
            }
        })
    })
}

fn draw_star(canvas: &mut Canvas, radius: f32, theme: &Theme) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.46 };
        Vec2::from_angle(FRAC_PI_2 + f32::from(index) * PI / 5.0) * reach
    };
    let corners: Vec<Vec2> = (0..=10).map(corner).collect();
    let heart = blend(theme.accent, Color::WHITE, 0.6);
    canvas.ribbons(
        corners.iter().map(|&point| [(Vec2::ZERO, heart.into()), (point, theme.accent.into())]),
    );
    canvas.stroke(&corners, canvas.pixel(), theme.accent_text);
}

pub(super) fn fly(
    time: Res<Time<Real>>,
    (layout, win): (Res<Layout>, Res<Win>),
    particles: Query<(Entity, &mut Particle, &mut Transform)>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    for (entity, mut particle, mut transform) in particles {
        particle.age += time.delta_secs();
        let Particle { origin, velocity, weight, spin, flutter, size, age, life } = *particle;
        if age > life || win.0.is_none() {
            commands.entity(entity).despawn();
        } else if age > 0.0 {
            let slowed = (1.0 - (-3.0 * age).exp()) / 3.0;
            let fall = layout.stage.height() * weight * age * age;
            let size = size * ((life - age) * 2.5).min(age * 12.0).min(1.0);
            let turning = 1.0 - flutter * (1.0 - (spin * age * 1.7).cos());
            *transform = (Layer::Confetti.at(origin + velocity * slowed - Vec2::Y * fall))
                .with_rotation(Quat::from_rotation_z(spin * age))
                .with_scale(Vec3::new(size, size * turning, 1.0));
        }
        wake.now();
    }
}
