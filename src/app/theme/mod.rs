//! How the interface looks and is put together: colours, sizes, words, and widgets.

mod backing;
pub mod button;
pub mod colours;
pub mod controls;
pub mod fonts;
pub mod form;
pub mod live;
pub mod nodes;
pub mod prelude;
pub mod rebuild;
pub mod scrolling;
pub mod skies;
pub mod slider;
mod style;
pub mod text;
mod type_fitting;

use bevy::ui::{Checked, InteractionDisabled, UiSystems};

use self::live::{Flag, follow};
use crate::app::engine::prelude::*;
use crate::settings::ThemeName;

pub(super) fn plugin(app: &mut App) {
    use Styling::*;
    app.configure_sets(Update, (Follow, Apply).chain().in_set(Phase::Style));
    app.insert_resource(colours::Theme::named(ThemeName::Dark));
    app.add_plugins((
        fonts::plugin,
        form::plugin,
        rebuild::plugin,
        text::plugin,
        controls::plugin,
        backing::plugin,
    ));
    app.add_systems(
        Update,
        (
            follow::<Node>,
            follow::<text::LocalizedText>,
            follow::<text::Type>,
            follow::<controls::AccessibleName>,
            follow::<controls::Displayed>,
            follow::<slider::ValueText>,
            follow::<style::Fill>,
            follow::<style::Ink>,
            follow::<style::Opacity>,
            follow::<style::Look>,
            follow::<UiTransform>,
            follow::<Flag<Checked>>,
            follow::<Flag<InteractionDisabled>>,
        )
            .chain()
            .in_set(Follow),
    );
    app.add_systems(
        Update,
        (
            text::write_words,
            type_fitting::lift_limits,
            text::set_fonts,
            controls::write_names,
            controls::hide_and_show,
            button::size_buttons,
            scrolling::hide_idle_bars,
            scrolling::keep_places,
            nodes::keep_clear_of_notches,
            style::paint_widgets,
        )
            .chain()
            .in_set(Apply),
    );
    // A thumb glides even while the other widgets are held still.
    let thumbs = (follow::<slider::Fraction>, slider::move_thumbs).chain();
    app.add_systems(Update, thumbs.after(Follow).before(Apply).in_set(Phase::Style));
    let has_grown = |growth: Res<form::TypeGrowth>| growth.0 > 1.0;
    let after_layout = type_fitting::limit_growth.after(UiSystems::PostLayout);
    app.add_systems(PostUpdate, after_layout.run_if(has_grown));
}

/// The two halves of [`Phase::Style`].
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Styling {
    /// Live widgets read the game.
    Follow,
    /// What they read becomes text, layout and colour.
    Apply,
}
