//! A position in small, for the interface. The UI lies over every mesh, so it is an image.

use bevy::text::LineHeight;

use super::wood::{draw_peg, draw_wood};
use super::writing::{SMALLEST_NUMBER, font};
use super::{layout::Layout, plates::glaze};
use crate::app::{engine::canvas::DrawnSize, gameplay::prelude::*};

/// The size of a picture's numbers and letters, where there is room, in the interface's pixels.
const LABEL_SIZE: f32 = 13.0;

/// A UI node that shows a position in small, as large as fits in it.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(DrawnSize)]
pub struct Picture(pub Board);

/// Gives a [`Picture`] its pegs' letters and, where they can be read, its plates' numbers.
#[derive(Component)]
pub struct Labelled;

pub(super) fn draw_pictures(
    (theme, preferences): (Res<Theme>, Res<Preferences>),
    pictures: Query<(Entity, Ref<Picture>, &ComputedNode, &mut DrawnSize, &mut ImageNode)>,
    labelled: Query<(), With<Labelled>>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    for (entity, picture, node, mut drawn, mut shown) in pictures {
        let (size, scale) = DrawnSize::wanted(node);
        let has_labels = labelled.contains(entity);
        let is_stale = drawn.set_if_neq(DrawnSize(size))
            || picture.is_changed()
            || theme.is_changed()
            || (has_labels && preferences.is_changed());
        if is_stale && size.min_element() > 0 {
            let letters = if has_labels { LABEL_SIZE * 1.15 * scale } else { 0.0 };
            let layout = Layout::still(size.as_vec2(), picture.0, letters);
            shown.image = images.add(draw(picture.0, &layout, size, &theme));
            if has_labels {
                commands.entity(entity).despawn_children().with_children(|ui| {
                    label(ui, picture.0, &layout, scale, preferences.plate_numbers);
                });
            }
        }
        // A new node has no size until the next frame.
        if is_stale {
            wake.settle();
        }
    }
}

fn label(ui: &mut ChildSpawnerCommands, board: Board, layout: &Layout, scale: f32, numbers: bool) {
    let mut write = |text: String, centre: Vec2, height: f32, ink: Paint| {
        let (centre, size) = (centre / scale, (height / scale * 0.92).min(LABEL_SIZE));
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(centre.x - size),
            bottom: px(centre.y - size / 2.0),
            width: px(size * 2.0),
            ..default()
        };
        if size >= SMALLEST_NUMBER {
            let line = (LineHeight::RelativeToFont(1.0), centred());
            ui.spawn((Text(text), font(size), line, Ink(ink), Decoration, node));
        }
    };
    let face = layout.near_face();
    for peg in board.pegs() {
        let centre = face.center().with_x(layout.peg_x(peg));
        write(peg.to_string(), centre, face.height(), Paint::OnWood);
    }
    for plate in board.plates().filter(|_| numbers) {
        let disc = layout.disc(plate, layout.resting_place(board, plate));
        let centre = disc.centre - Vec2::Y * disc.lip();
        write(plate.to_string(), centre, disc.thickness, Paint::OnPlate);
    }
}

fn draw(board: Board, layout: &Layout, size: UVec2, theme: &Theme) -> Image {
    let mut canvas = Canvas::new(1.0);
    let disc = |plate| layout.disc(plate, layout.resting_place(board, plate));
    let plates = || board.plates().rev().map(|plate| (disc(plate), glaze(plate, layout, theme)));
    draw_wood(&mut canvas, layout, theme);
    plates().for_each(|(disc, glaze)| disc.draw_back(&mut canvas, glaze));
    layout.peg_feet().for_each(|foot| draw_peg(&mut canvas, foot, layout, theme));
    for (disc, glaze) in plates() {
        disc.draw_shadow(&mut canvas);
        disc.draw_front(&mut canvas, glaze);
    }
    canvas.to_image(size)
}
