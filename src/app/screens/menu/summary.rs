//! The chosen puzzle in brief: its minimum, the player's bests, and its variations.

use super::tab_order::TabOrder;
use crate::app::input::prelude::*;
use crate::{app::gameplay::wording::rules_name, game::Category, puzzle::Fewest};

pub(super) fn spawn(ui: &mut Builder, form: Form) {
    // Room for all three lines, so that a held button never moves from under the finger.
    let min_height = px(if form == Form::Wide { 48 } else { 45 });
    let node = Node { min_height, ..row(form.sizes().gap) };
    ui.spawn((node, TabGroup::from(TabOrder::Variations))).with_children(|ui| {
        ui.spawn(stretched(column(0.0))).with_child(caption(minimum_and_bests));
        variations_button(ui);
    });
}

pub fn minimum(game: &CurrentGame, form: &Form) -> Phrase {
    match game.fewest() {
        None => say!("minimum-pending"),
        // The 64 plates of the legend get their number in full, where there is room.
        Some(Fewest::Exact(moves)) if moves <= u64::MAX.into() && *form == Form::Wide => {
            say!("moves-at-best", n = moves)
        }
        Some(Fewest::Exact(moves)) => say!("moves-at-best", n = Value::Brief(moves)),
        Some(best) => say!("moves-best-known", n = best.moves()),
    }
}

fn minimum_and_bests(game: &CurrentGame, profile: &Profile, form: &Form) -> Phrase {
    let category = Category { puzzle: *game.puzzle(), is_one_key: false };
    let bests = profile.records().get(category).into_iter().flat_map(|record| {
        [
            say!("your-fewest-moves", n = record.moves),
            say!("your-best-time", time = Value::Tenths(record.time)),
        ]
    });
    Phrase::several("\n", [minimum(game, form)].into_iter().chain(bests))
}

fn chosen(preferences: &Preferences) -> Phrase {
    let choice = preferences.menu;
    let scrambled = choice.is_scrambled().then(|| say!("puzzle-scrambled"));
    let kind = [rules_name(choice.rules()), say!("pegs", n = choice.pegs())];
    Phrase::several(", ", kind.into_iter().chain(scrambled))
}

fn variations_button(ui: &mut Builder) {
    let name = |preferences: &Preferences| Phrase::facts([say!("variations"), chosen(preferences)]);
    let title = silent_text(say!("variations"), Type::Strong, Paint::Text);
    let words = children![title, (caption(chosen), Decoration)];
    let plan = button(name, Show(Page::Variations)).icon(Icon::SlidersHorizontal);
    plan.wordless()
        .quiet()
        .spawn(ui)
        .edit_node(|node| (node.max_width, node.padding) = (percent(46), px(6).horizontal()))
        .with_child((column(0.0).shrinking(), words));
}
