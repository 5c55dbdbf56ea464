//! The board on screen. Its entities show the game; no rule is read from them.

mod celebration;
mod demonstration;
mod disc;
mod flight;
mod goal;
mod islet;
mod landscape;
mod layout;
mod marks;
mod pegs;
mod picture;
mod pieces;
mod plank;
mod plates;
mod scenery;
mod tween;
mod wood;
mod writing;

pub use self::picture::{Labelled, Picture};
pub use self::pieces::{BoardPeg, BoardPlate};
pub use self::{layout::Layout, tween::Landed};
use super::engine::window::world_rect;
use crate::app::gameplay::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_message::<Landed>();
    app.add_systems(
        Update,
        (
            tween::advance_tweens.in_set(Phase::Elapse).before(Gameplay),
            fit_to_stage.in_set(Phase::Derive).after(Gameplay),
            (
                (scenery::draw_scenery, plank::draw_plank, goal::draw_goal).chain(),
                (pegs::keep_pegs, plates::keep_plates, pegs::style_pegs, plates::style_plates)
                    .chain(),
                (tween::start_tweens, tween::follow_pointer, plates::place_plates).chain(),
                (marks::draw_marks, celebration::spawn_lights, celebration::raise_lights).chain(),
                demonstration::demonstrate,
                picture::draw_pictures,
            )
                .chain()
                .in_set(ShowBoard)
                .in_set(Phase::Show),
        ),
    );
}

/// The systems that draw the board. Whatever draws on it comes after.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShowBoard;

/// The UI node that keeps room for the board. With none on screen only the scenery shows.
#[derive(Component)]
pub struct Stage;

fn fit_to_stage(
    window: Single<&Window>,
    stages: Query<(Ref<Stage>, &ComputedNode, &UiGlobalTransform)>,
    game: Res<CurrentGame>,
    ui_scale: Res<UiScale>,
    mut layout: ResMut<Layout>,
    mut wake: ResMut<Wake>,
) {
    let mut rects = stages.iter().map(|(_, node, transform)| world_rect(&window, node, transform));
    let stage = rects.find(|rect| !rect.is_empty());
    // A stage that has only just been spawned has no size until the UI is laid out.
    let is_coming = stages.iter().any(|(stage, ..)| stage.is_added());
    let room = stage.unwrap_or(layout.stage);
    let mut fitted = Layout::new(room, game.puzzle(), ui_scale.0, window.scale_factor());
    fitted.is_shown = stage.is_some() || (is_coming && layout.is_shown);
    if layout.set_if_neq(fitted) {
        wake.settle();
    }
}
