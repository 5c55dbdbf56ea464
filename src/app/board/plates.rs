//! The plate entities. They last as long as the puzzle, and only their parts are drawn again.

use std::ops::RangeInclusive;

use super::layout::{Layout, Spot};
use super::writing::{SMALLEST_NUMBER, inscription};
use super::{disc::Glaze, pieces::BoardPlate, tween::Tween};
use crate::app::engine::canvas::visible_if;
use crate::app::gameplay::prelude::*;
use crate::app::theme::colours::{PLATE_INK, plate_colour};
use crate::puzzle::MAX_PLATES;

/// A tall tower's plates are drawn this many at a time where they lie in order, because without
/// a GPU a draw costs more than a plate's triangles do.
const GROUP: u8 = 8;

/// The numbers of the plates that are drawn together with this one.
fn group_of(plate: Plate, count: u8) -> RangeInclusive<u8> {
    let first = plate.number() - (plate.number() - 1) % GROUP;
    first..=count.min(first + GROUP - 1)
}

/// When a part of a plate shows.
#[derive(Component)]
pub(super) enum VisibleWhen {
    Down,
    /// Down, and never to move again.
    Home,
    /// Right under the next smaller plate, while some of its group are not.
    Covered,
    /// Each plate of its group is covered. The largest one then draws them all.
    GroupCovered,
    Uncovered,
}

pub(super) fn keep_plates(
    game: Res<CurrentGame>,
    plates: Query<(Entity, &BoardPlate)>,
    mut commands: Commands,
) {
    let board = game.board();
    for (entity, _) in plates.iter().filter(|(_, plate)| plate.0.number() > board.plate_count()) {
        commands.entity(entity).despawn();
    }
    for plate in board.plates().skip(plates.count()) {
        let tween = Tween::at(Spot::resting(board, plate));
        commands.spawn((Name::new(format!("Plate {plate}")), BoardPlate(plate), tween));
    }
}

pub(super) fn glaze(plate: Plate, layout: &Layout, theme: &Theme) -> Glaze {
    let colour = plate_colour(plate, layout.plate_count);
    Glaze { colour, edge: theme.plate_edge, bore: layout.peg_width }
}

pub(super) fn style_plates(
    (layout, theme): (Res<Layout>, Res<Theme>),
    (game, preferences): (Res<CurrentGame>, Res<Preferences>),
    plates: Query<(Entity, &BoardPlate)>,
    mut styled_for: Local<Option<(Layout, Theme, bool, bool)>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let marks_home = game.puzzle().tower_goal().is_none();
    let style = (*layout, *theme, preferences.plate_numbers, marks_home);
    if styled_for.replace(style) == Some(style) {
        return;
    }
    for (entity, &BoardPlate(plate)) in plates {
        let (disc, glaze) = (layout.disc(plate, Vec2::ZERO), glaze(plate, &layout, &theme));
        let mut entity = commands.entity(entity);
        entity.despawn_children().insert(visible_if(layout.is_shown));
        let front = meshes.draw(|canvas| disc.draw_front(canvas, glaze));
        let back = (
            meshes.draw(|canvas| disc.draw_back(canvas, glaze)),
            Layer::PlateBacks.within(Layer::Plates, Vec2::ZERO),
        );
        if disc.is_detailed(&meshes.canvas()) {
            let shadow = meshes.draw(|canvas| disc.draw_shadow(canvas));
            entity.with_child(front).with_child(back);
            entity.with_child((VisibleWhen::Down, shadow, Transform::from_xyz(0.0, 0.0, -0.01)));
        } else {
            let covered = meshes.draw(|canvas| disc.draw_covered(canvas, glaze));
            entity.with_child((VisibleWhen::Uncovered, front));
            entity.with_child((VisibleWhen::Uncovered, back));
            entity.with_child((VisibleWhen::Covered, covered));
            let group = group_of(plate, layout.plate_count);
            if plate.number() == *group.end() {
                let all = meshes.draw(|canvas| {
                    for (level, plate) in (0u8..).zip(group.rev().filter_map(Plate::new)) {
                        let disc = layout.disc(plate, Vec2::Y * layout.pitch * f32::from(level));
                        disc.draw_covered(canvas, self::glaze(plate, &layout, &theme));
                    }
                });
                entity.with_child((VisibleWhen::GroupCovered, all));
            }
        }

        let digits = plate.to_string();
        let size = (disc.thickness * 0.47)
            .max(12.0 * layout.unit)
            .min(disc.thickness * 0.85)
            .min(disc.radius * 1.8 / digits.len() as f32);
        let middle = Vec2::NEG_Y * disc.lip();
        let is_numbered = preferences.plate_numbers && size >= SMALLEST_NUMBER;
        if marks_home {
            let radius = (size * 0.42).min(disc.radius * 0.26).max(disc.thickness.min(4.0) / 2.0);
            let beside =
                if is_numbered { size * 0.32 * digits.len() as f32 + radius * 1.5 } else { 0.0 };
            let place = middle + Vec2::X * beside.min(disc.radius - radius);
            entity.with_child((
                Name::new("Home"),
                VisibleWhen::Home,
                meshes.draw(|canvas| draw_tick(canvas, radius, glaze.colour)),
                Layer::Marks.within(Layer::Plates, place),
            ));
        }
        if is_numbered {
            entity.with_child(inscription(digits, size, PLATE_INK, middle.round(), Layer::Plates));
        }
    }
}

fn draw_tick(canvas: &mut Canvas, radius: f32, colour: Color) {
    canvas.disc(Vec2::ZERO, radius, PLATE_INK);
    let tick = [(-0.48, 0.0), (-0.14, -0.36), (0.5, 0.36)].map(|point| Vec2::from(point) * radius);
    canvas.stroke(&tick, radius * 0.28, colour);
}

/// Puts each plate where its tween has got to.
pub(super) fn place_plates(
    layout: Res<Layout>,
    game: Res<CurrentGame>,
    mut plates: Query<(&BoardPlate, &Tween, &mut Transform, &Children)>,
    mut parts: Query<(&VisibleWhen, &mut Visibility)>,
) {
    let smallest_home = game.puzzle().settled(game.board()).last();
    // By each plate's number. No plate is number 0, so plate 1 is never covered.
    let mut poses = [None; MAX_PLATES as usize + 1];
    for (plate, tween, ..) in &plates {
        poses[usize::from(plate.0.number())] = Some(tween.pose(plate.0, &layout));
    }
    let spot_of = |number: u8| poses[usize::from(number)].map(|(spot, _)| spot);
    let is_covered = |number: u8| spot_of(number - 1) == spot_of(number).map(Spot::one_up);
    for (plate, tween, mut transform, children) in &mut plates {
        let Some((spot, tilt)) = poses[usize::from(plate.0.number())] else { continue };
        let is_in_group = group_of(plate.0, layout.plate_count).all(is_covered);
        let is_covered = is_covered(plate.0.number());
        let mut placed = Layer::Plates.at(layout.point(spot));
        // A smaller plate is always on top, so it is in front. This must not follow the plate's
        // height, since Bevy sorts a 2D mesh by the z that it had when it was first drawn.
        placed.translation.z +=
            Layer::DEPTH / 2.0 * f32::from(MAX_PLATES - plate.0.number()) / f32::from(MAX_PLATES);
        transform.set_if_neq(placed.with_rotation(Quat::from_rotation_z(tilt)));

        let is_home = smallest_home.is_some_and(|smallest| plate.0 >= smallest);
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut visibility)) = parts.fetch_next() {
            visibility.set_if_neq(visible_if(match part {
                VisibleWhen::Down => tween.is_down(),
                VisibleWhen::Home => tween.is_down() && is_home,
                VisibleWhen::Covered => is_covered && !is_in_group,
                VisibleWhen::GroupCovered => is_in_group,
                VisibleWhen::Uncovered => !is_covered,
            }));
        }
    }
}
