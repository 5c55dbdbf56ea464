//! The plate entities.

use bevy::prelude::*;

use super::{Dressing, Layout, Redraw, inscription, tween::Tween};
use crate::{
    app::{
        engine::canvas::{Canvas, Meshes, Layer},
        engine::canvas::blend, theme::colours::{PLATE_INK, plate_colour},
        gameplay::{Hand, CurrentGame},
    },
    puzzle::Plate,
};

/// A number smaller than this many logical pixels cannot be read.
const SMALLEST_NUMBER: f32 = 8.0;

/// On a thinner plate a shadow, an edge or a gloss could not be seen.
const THINNEST_DETAILED: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_plates.in_set(Redraw));
}

#[derive(Component, Debug)]
#[require(Tween)]
pub struct BoardPlate(pub Plate);

fn spawn_plates(
    layout: Res<Layout>,
    dressing: Res<Dressing>,
    game: Res<CurrentGame>,
    hand: Res<Hand>,
    old: Query<Entity, With<BoardPlate>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for plate in game.board().plates() {
        let size = layout.plate_size(plate);
        let mut canvas = meshes.canvas();
        draw_plate(
            &mut canvas,
            size,
            layout.plate_radius(),
            plate_colour(plate, 6),
            dressing.theme.plate_edge,
        );

        let place = match hand.held() {
            Some((held, from)) if held == plate => layout.above(from),
            _ => layout.resting_place(game.board(), plate),
        };
        let mut transform = Layer::Plates.at(place);
        // A smaller plate is in front, so that its shadow falls on the one beneath.
        transform.translation.z -= f32::from(plate.number()) * 0.1;
        let mut entity = commands.spawn((
            Name::new(format!("Plate {plate}")),
            BoardPlate(plate),
            meshes.drawing(canvas),
            transform,
        ));

        let digits = plate.to_string();
        let number_size = (size.y * 0.45)
            .max(12.0 * layout.unit)
            .min(size.y * 0.88)
            .min(size.x * 0.9 / digits.len() as f32);
        if dressing.plate_numbers && number_size >= SMALLEST_NUMBER {
            entity.with_child(inscription(digits, number_size, PLATE_INK, Vec2::ZERO));
        }
    }
}

fn draw_plate(canvas: &mut Canvas, size: Vec2, radius: f32, colour: Color, edge: Option<Color>) {
    let mut body = Rect::from_center_size(Vec2::ZERO, size);
    let (lit, shaded) = (blend(colour, Color::WHITE, 0.45), blend(colour, Color::BLACK, 0.26));
    if size.y < THINNEST_DETAILED {
        return canvas.shaded(body, radius, &[(0.0, shaded), (1.0, blend(colour, lit, 0.5))]);
    }
    let shadow = Rect::from_center_size(
        Vec2::Y * size.y * -0.3,
        Vec2::new(size.x - size.y * 0.6, size.y * 0.75),
    );
    canvas.shadow(shadow, size.y * 0.36, Color::BLACK.with_alpha(0.3));
    if let Some(edge) = edge {
        canvas.rounded(body, radius, edge);
        body = body.inflate(-(size.y * 0.04).max(1.0));
    }
    canvas.shaded(
        body,
        radius,
        &[(0.0, shaded), (0.3, blend(colour, shaded, 0.2)), (0.62, colour), (1.0, lit)],
    );
}
