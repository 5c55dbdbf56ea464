//! The Progress screen: the calendar of daily puzzles, and the wins of each tower.

mod calendar;
mod copies;
mod plot;
mod section;
mod selection;
mod towers;

use super::frame::{add_screen, back_to_menu, sheet};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((copies::plugin, plot::plugin, selection::plugin));
    app.add_systems(OnEnter(Screen::Progress), reload);
    add_screen(app, Screen::Progress, centred_column(0.0), || built(lay_out));
}

/// Another window or tab may have won since.
fn reload(mut profile: ResMut<Profile>) {
    profile.reload_all();
}

fn lay_out(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let padding = px(sizes.margin).all().with_top(px(sizes.gap));
    let side_by_side = even_row(sizes.space);
    ui.spawn(sheet(1280.0, sizes.gap).padded(padding)).with_children(|ui| {
        top_bar(ui, form);
        if form == Form::Wide {
            ui.spawn(stretched(side_by_side)).with_children(|ui| sections(ui, form));
            return;
        }
        scrolling(ui, sizes.space, |ui| {
            let line = if form == Form::Short { side_by_side } else { column(sizes.space) };
            ui.spawn(line).with_children(|ui| sections(ui, form));
            copies::spawn(ui, form);
        });
    });
}

fn sections(ui: &mut Builder, form: Form) {
    calendar::spawn(ui, form);
    towers::spawn(ui, form);
}

fn top_bar(ui: &mut Builder, form: Form) {
    ui.spawn(row(form.sizes().gap)).with_children(|ui| {
        back_to_menu(ui);
        ui.spawn(text(say!("progress"), Type::Heading, Paint::Text));
        ui.spawn(stretched(column(0.0))).with_children(|ui| {
            if form == Form::Wide {
                copies::spawn(ui, form);
            }
        });
    });
}
