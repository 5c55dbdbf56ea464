//! A brief burst over the finished tower.

use bevy::prelude::*;

use super::Layout;
use crate::{
    app::{
        engine::Phase,
        engine::canvas::{Meshes, Layer},
        gameplay::Preferences,
        engine::wake::Wake,
        theme::colours::plate_colour,
        gameplay::{CurrentGame, Outcome, Win},
    },
    puzzle::Plate,
};

const PIECES_OF_EACH_COLOUR: u8 = 14;
/// In seconds: the wait for the last plate to land, and the burst itself.
const DELAY: f32 = 0.3;
const LIFE: f32 = 1.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fly, burst).chain().in_set(Phase::Show));
}

#[derive(Component)]
struct Confetto {
    origin: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
}

fn burst(
    mut outcomes: MessageReader<Outcome>,
    game: Res<CurrentGame>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut meshes: Meshes,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if outcomes.read().filter(|outcome| outcome.event.is_win()).count() == 0
        || preferences.reduced_motion == Some(true)
    {
        return;
    }
    let origin = Vec2::new(layout.peg_x(game.puzzle().goal()), layout.peg_top);
    let power = layout.stage.size().min_element() * 1.5;
    for plate in Plate::up_to(6) {
        let mut canvas = meshes.canvas();
        canvas.rounded(
            Rect::from_center_size(Vec2::ZERO, Vec2::new(11.0, 6.0) * layout.unit),
            layout.unit,
            plate_colour(plate, 6),
        );
        let drawing = meshes.drawing(canvas);
        for piece in 0..PIECES_OF_EACH_COLOUR {
            // Irrational steps spread the pieces evenly without looking regular.
            let scatter = |step: f32| (f32::from(piece * 6 + plate.number()) * step).fract();
            let velocity = Vec2::from_angle(0.3 + 2.54 * scatter(0.754_88))
                * power
                * (0.3 + 0.7 * scatter(0.569_84));
            let confetto =
                Confetto { origin, velocity, spin: 18.0 * (scatter(0.414_21) - 0.5), age: -DELAY };
            commands.spawn((
                Name::new("Confetto"),
                confetto,
                drawing.clone(),
                Layer::Confetti.at(origin).with_scale(Vec3::ZERO),
            ));
        }
    }
    wake.now();
}

fn fly(
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    win: Res<Win>,
    mut pieces: Query<(Entity, &mut Confetto, &mut Transform)>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    for (entity, mut piece, mut transform) in &mut pieces {
        piece.age += time.delta_secs();
        if piece.age > LIFE || win.0.is_none() {
            commands.entity(entity).despawn();
        } else if piece.age > 0.0 {
            let slowed = (1.0 - (-3.0 * piece.age).exp()) / 3.0;
            let fall = layout.stage.height() * 0.24 * piece.age.powi(2);
            let size = ((LIFE - piece.age) * 2.5).min(1.0);
            *transform = (Layer::Confetti
                .at(piece.origin + piece.velocity * slowed - Vec2::Y * fall))
            .with_rotation(Quat::from_rotation_z(piece.spin * piece.age))
            .with_scale(Vec3::new(
                size,
                size * (0.6 + 0.4 * (piece.spin * piece.age * 1.7).cos()),
                1.0,
            ));
        }
        wake.now();
    }
}
