//! The peg entities. They last as long as the puzzle.

use super::{layout::Layout, pieces::BoardPeg, wood::draw_peg};
use crate::app::engine::canvas::visible_if;
use crate::app::gameplay::prelude::*;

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
