//! The board on screen. Its entities show the game; no rule is read from them.

mod confetti;
mod flight;
mod layout;
mod marks;
mod pegs;
mod plates;
mod scenery;
mod tween;

use bevy::{prelude::*, text::FontHinting};

pub use layout::Layout;
pub use pegs::BoardPeg;
pub use plates::BoardPlate;
pub use tween::Landed;

use super::{
    engine::{Phase, wake::Wake, window::world_rect}, gameplay::{CurrentGame, Gameplay, Preferences}, theme::colours::Theme,
};
use crate::puzzle::{Peg, Rules};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<Dressing>();
    app.configure_sets(
        Update,
        Redraw
            .in_set(Phase::Show)
            .run_if(resource_changed::<Layout>.or_eager(resource_changed::<Dressing>)),
    );
    app.add_systems(Update, fit_to_stage.in_set(Phase::Derive).after(Gameplay));
    app.add_plugins((
        scenery::plugin,
        pegs::plugin,
        plates::plugin,
        tween::plugin,
        marks::plugin,
        confetti::plugin,
    ));
}

/// The UI node that keeps room for the board.
#[derive(Component)]
pub struct Stage;

/// The systems that draw the board anew, when its size or its look has changed.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Redraw;

/// What, besides the layout, the board's look depends on.
#[derive(Resource, Debug, PartialEq)]
struct Dressing {
    window: Vec2,
    theme: Theme,
    plate_numbers: bool,
    goal: Peg,
    rules: Rules,
}

impl Default for Dressing {
    fn default() -> Self {
        let theme = Theme::named(crate::settings::ThemeName::Dark);
        Self { window: Vec2::ONE, theme, plate_numbers: true, goal: Peg::C, rules: Rules::Classic }
    }
}

fn fit_to_stage(
    window: Single<&Window>,
    stages: Query<(&ComputedNode, &UiGlobalTransform), With<Stage>>,
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    ui_scale: Res<UiScale>,
    theme: Res<Theme>,
    mut layout: ResMut<Layout>,
    mut dressing: ResMut<Dressing>,
    mut wake: ResMut<Wake>,
) {
    // A stage that has only just been spawned has no size until the UI is laid out.
    let mut rects = stages.iter().map(|(node, transform)| world_rect(&window, node, transform));
    let stage = rects.find(|rect| !rect.is_empty()).unwrap_or(layout.stage);
    let puzzle = game.puzzle();
    let has_moved =
        layout.set_if_neq(Layout::new(stage, puzzle, ui_scale.0, window.scale_factor()));
    let looks_different = dressing.set_if_neq(Dressing {
        window: window.size().max(Vec2::ONE),
        theme: *theme,
        plate_numbers: preferences.plate_numbers,
        goal: puzzle.goal(),
        rules: puzzle.rules(),
    });
    if has_moved || looks_different {
        wake.settle();
    }
}

/// Writing on the board.
fn inscription(text: String, size: f32, colour: Color, at: Vec2) -> impl Bundle {
    (
        Text2d(text),
        TextFont::from_font_size(size.round().max(1.0)).with_font_weight(FontWeight::SEMIBOLD),
        // As the UI's text is, so that the two can share an atlas.
        FontHinting::Enabled,
        TextColor(colour),
        Transform::from_translation(at.extend(0.05)),
    )
}

/// A UI node that shows a position in small, as large as fits in it.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Node)]
pub struct Picture(pub crate::puzzle::Board);
