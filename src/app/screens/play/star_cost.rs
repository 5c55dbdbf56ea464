//! The warning on a button that would cost a level its second and third stars.

use crate::app::input::prelude::*;

fn are_stars_at_stake(game: &CurrentGame) -> bool {
    game.challenge().is_some() && !game.is_helped() && !game.is_solved() && !game.is_replay()
}

/// Adds the warning to the button called `name`, in a child laid out by `node`. A small window
/// has room only for a sign.
pub fn warn_of_star_cost(button: &mut EntityCommands, name: Phrase, form: Form, node: Node) {
    let name = move |game: &CurrentGame| {
        let cost = are_stars_at_stake(game).then(|| say!("costs-stars"));
        Phrase::facts([name.clone()].into_iter().chain(cost))
    };
    let cost = if form == Form::Wide { say!("costs-stars") } else { Phrase::bare("−★") };
    let warning = (text(cost, Type::Small, Paint::AccentText), TextLayout::no_wrap(), row(0.0));
    let holder = (node, shown_if(are_stars_at_stake), children![(warning, Decoration)]);
    button.insert(accessible_name(name)).with_child(holder);
}
