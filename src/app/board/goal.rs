//! The goal peg's ring, and the ghost of the tower to be built there.

use super::{disc::Disc, layout::Layout};
use crate::app::gameplay::prelude::*;

/// In a taller ghost, each tier stands for several plates.
const MOST_TIERS: u8 = 12;

pub(super) fn draw_goal(
    (layout, theme): (Res<Layout>, Res<Theme>),
    game: Res<CurrentGame>,
    mut outcomes: MessageReader<Outcome>,
    mut has_been_used: Local<bool>,
    mut ring: Sketch<(Peg, Layout, Theme)>,
    mut ghost: Sketch<(Peg, Layout, Theme)>,
) {
    let goal = game.puzzle().tower_goal();
    let is_new = outcomes.read().filter(|it| matches!(it.event, Happening::Opened)).count() > 0;
    // The ghost does not come back each time that the peg is emptied.
    *has_been_used &= !is_new && game.cursor() > 0;
    *has_been_used |= goal.is_some_and(|goal| game.board().height(goal) > 0);

    let key = goal.filter(|_| layout.is_shown).map(|goal| (goal, *layout, *theme));
    ring.update("Goal ring", Layer::Goal, key, |&(goal, ..), canvas, _| {
        draw_ring(canvas, goal, &layout, &theme);
    });
    let key = key.filter(|_| !*has_been_used);
    ghost.update("Ghost tower", Layer::Ghost, key, |&(goal, ..), canvas, _| {
        draw_ghost(canvas, goal, &layout, &theme);
    });
}

fn draw_ring(canvas: &mut Canvas, goal: Peg, layout: &Layout, theme: &Theme) {
    let centre = Vec2::new(layout.peg_x(goal), layout.base.max.y);
    let radius = layout.widest * 0.525;
    let ring = Disc { centre, radius, thickness: 0.0, squash: layout.squash * 1.12, ledge: 0.0 };
    canvas.stroke(&ring.silhouette(), 1.7 * layout.unit, theme.goal_on_wood);
}

fn draw_ghost(canvas: &mut Canvas, goal: Peg, layout: &Layout, theme: &Theme) {
    let count = layout.plate_count;
    let step = count.div_ceil(MOST_TIERS);
    let tiers: Vec<Disc> = (Plate::up_to(count).rev().step_by(step.into()))
        .map(|plate| {
            let extra = layout.pitch * f32::from(step.min(plate.number()) - 1);
            let centre = layout.slot(goal, count - plate.number()) + Vec2::Y * extra / 2.0;
            Disc { thickness: layout.pitch + extra, ..layout.disc(plate, centre) }
        })
        .collect();
    let (line, width) = (theme.ghost, 1.1 * layout.unit);
    for (index, tier) in tiers.iter().enumerate() {
        // Like frosted glass, it quiets the scenery behind its lines.
        tier.tint(canvas, theme.panel.with_alpha(0.3));
        canvas.stroke(&tier.underside(), width, line);
        canvas.stroke(&tier.near_rim(), width, line);
        // The tier above hides the middle of the far rim.
        let hidden = tiers.get(index + 1).map_or(0.0, |above| above.radius);
        let far = tier.far_rim();
        far.split(|point| (point.x - tier.centre.x).abs() < hidden * 0.96)
            .for_each(|part| canvas.stroke(part, width, line));
    }
}
