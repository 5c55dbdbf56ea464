//! The warning on a button that would cost a level its second and third stars.

use crate::app::input::prelude::*;

fn are_stars_at_stake(game: &CurrentGame) -> bool {
    game.challenge().is_some() && !game.is_helped() && !game.is_solved() && !game.is_replay()
}

/// For a button with no room for a warning, which then takes its picture's place.
pub(super) fn costly_icon(usual: Icon) -> impl Fn(&CurrentGame) -> Icon {
    move |game| if are_stars_at_stake(game) { Icon::StarOff } else { usual }
}

/// Adds the warning to the button called `name`, in so many words or in none.
pub fn warn_of_star_cost(button: &mut EntityCommands, name: Phrase, warning: Option<Phrase>) {
    let name = move |game: &CurrentGame| {
        let cost = are_stars_at_stake(game).then(|| say!("costs-stars"));
        Phrase::facts([name.clone()].into_iter().chain(cost))
    };
    button.insert(accessible_name(name));
    if let Some(warning) = warning {
        let warning = text(warning, Type::Small, Paint::AccentText);
        button.with_child((
            warning,
            TextLayout::no_wrap(),
            Decoration,
            shown_if(are_stars_at_stake),
        ));
    }
}
