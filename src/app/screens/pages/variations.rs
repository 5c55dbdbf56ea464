//! The menu's other choices: the rules, the pegs and a scrambled start.

use super::frame::{PagePosition, add_page, from_the_left, titled};
use crate::app::gameplay::wording::{rule_sentence, rules_name};
use crate::app::input::prelude::*;
use crate::app::screens::menu;
use crate::puzzle::{MAX_PEGS, MIN_PEGS, plate_limit};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Variations, say!("variations"), PagePosition::OverMenu, contents);
}

fn contents(ui: &mut Builder, form: Form) {
    titled(ui, say!("variations-rules"), |ui| {
        let options = [Rules::Classic, Rules::Adjacent, Rules::Cyclic]
            .map(|rules| (rules, rules_name(rules)));
        let chosen = |preferences: &Preferences| preferences.menu.rules();
        let choose =
            |rules| Adjust::by(move |settings| settings.menu = settings.menu.with_rules(rules));
        radio_row(ui, say!("variations-rules"), options, chosen, choose);
    });
    titled(ui, say!("variations-pegs"), |ui| {
        let options = (MIN_PEGS..=MAX_PEGS).map(|pegs| (pegs, Phrase::bare(pegs)));
        let chosen = |preferences: &Preferences| preferences.menu.pegs();
        let choose =
            |pegs| Adjust::by(move |settings| settings.menu = settings.menu.with_pegs(pegs));
        radio_row(ui, say!("variations-pegs"), options, chosen, choose);
    });
    let is_scrambled = |preferences: &Preferences| preferences.menu.is_scrambled();
    let toggle = Adjust::by(|settings| {
        settings.menu = settings.menu.with_scramble(!settings.menu.is_scrambled())
    });
    checkbox(ui, say!("variations-scrambled"), is_scrambled, toggle).edit_node(from_the_left);
    // Room for the longest, so that the options stay put as they are tried.
    let room = Node { min_height: px(form.pick(116, 60, 64)), ..default() };
    ui.spawn((text(explanation, Type::Teaching, Paint::DimText), room));
    ui.spawn(row(form.sizes().gap)).with_children(|ui| {
        ui.spawn(stretched(column(0.0))).with_child(caption(menu::minimum));
        let done = button(say!("variations-done"), Show(Page::None)).primary();
        done.spawn(ui).edit_node(|node| node.min_width = percent(40));
    });
}

fn explanation(preferences: &Preferences) -> Phrase {
    let choice = preferences.menu;
    let searched = plate_limit(choice.pegs());
    let limit = match choice.rules() {
        Rules::Classic if choice.pegs() == MIN_PEGS => Phrase::Nothing,
        Rules::Classic if choice.is_scrambled() => say!("variations-scramble-limit", n = searched),
        Rules::Classic => say!("variations-tall", n = searched),
        Rules::Adjacent | Rules::Cyclic => say!("variations-three-pegs"),
    };
    let start = choice.is_scrambled().then(|| say!("variations-random-start"));
    Phrase::sentences([rule_sentence(choice.rules()), limit].into_iter().chain(start))
}
