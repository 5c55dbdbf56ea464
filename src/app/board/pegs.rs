//! The peg entities. They last as long as the puzzle.

use bevy::prelude::*;

use super::{Layout, visible_if};
use crate::{
    app::{
        engine::canvas::{Canvas, Layer, Meshes, blend},
        gameplay::CurrentGame,
        theme::colours::Theme,
    },
    puzzle::Peg,
};

#[derive(Component, Debug)]
#[require(Transform, Visibility)]
pub struct BoardPeg(pub Peg);

pub(super) fn keep_pegs(
    game: Res<CurrentGame>,
    pegs: Query<(Entity, &BoardPeg)>,
    mut commands: Commands,
) {
    for (entity, _) in pegs.iter().filter(|(_, peg)| !game.board().has_peg(peg.0)) {
        commands.entity(entity).despawn();
    }
    for peg in game.board().pegs().skip(pegs.count()) {
        commands.spawn((Name::new(format!("Peg {peg}")), BoardPeg(peg)));
    }
}

pub(super) fn style_pegs(
    layout: Res<Layout>,
    theme: Res<Theme>,
    pegs: Query<(Entity, &BoardPeg)>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    if !layout.is_changed() && !theme.is_changed() {
        return;
    }
    let rod = meshes.draw(|canvas| draw_peg(canvas, Vec2::ZERO, &layout, &theme));
    for (entity, peg) in pegs {
        let foot = Layer::Pegs.at(Vec2::new(layout.peg_x(peg.0), layout.base.max.y));
        commands.entity(entity).insert((rod.clone(), foot, visible_if(layout.is_shown)));
    }
}

pub(super) fn draw_peg(canvas: &mut Canvas, foot: Vec2, layout: &Layout, theme: &Theme) {
    let half = layout.peg_width / 2.0;
    let dark = |part: f32| blend(theme.peg, Color::BLACK, part);
    let round = [(0.0, dark(0.3)), (0.36, blend(theme.peg, Color::WHITE, 0.35)), (1.0, dark(0.48))];
    let top = foot.y + layout.peg_top - layout.base.max.y;
    // The foot is flatter than the tip, and must not show under the narrowest plate.
    let sunk = (half * 0.35).min(layout.pitch * 0.2);
    let rod = |low: f32, high: f32| Rect::new(foot.x - half, low, foot.x + half, high);
    canvas.shaded_across(rod(foot.y - sunk, foot.y + half * 2.0), sunk, &round);
    canvas.shaded_across(rod(foot.y, top), half, &round);
}
