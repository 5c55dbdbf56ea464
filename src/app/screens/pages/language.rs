//! The list of languages, each under its own name.

use super::frame::{PagePosition, add_page};
use crate::app::input::prelude::*;
use crate::language::Language;

pub(super) fn plugin(app: &mut App) {
    let position = PagePosition::Centred { max_width: 560.0 };
    add_page(app, Page::Language, say!("language"), position, contents);
    let back = Binding::new([Key::Escape], Show(Page::Settings)).over(Precedence::Page);
    app.bind(back.when(|page: &State<Page>| *page == Page::Language));
}

fn contents(ui: &mut Builder, form: Form) {
    let named =
        Language::all().iter().map(|&language| (Some(language), Phrase::bare(language.own_name())));
    let options = [(None, say!("language-of-system"))].into_iter().chain(named);
    let chosen = |preferences: &Preferences| {
        preferences.chosen_language().map(|tag| Language::best_of([tag]))
    };
    let columns = if form == Form::Narrow { 2 } else { 3 };
    radio_row(ui, say!("language"), options, chosen, Adjust::language).edit_node(move |node| {
        node.display = Display::Grid;
        node.align_items = AlignItems::Stretch;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    });
    ui.spawn(caption(say!("language-caveat")));
    ui.spawn(row(0.0)).with_children(|ui| {
        button(say!("back-to-settings"), Show(Page::Settings)).icon(Icon::ChevronLeft).spawn(ui);
    });
}
