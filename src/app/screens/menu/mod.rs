//! The menu: choose a puzzle beside a live preview of it.

mod plate_count;
mod summary;
mod tab_order;
mod ways_in;

pub(super) use self::summary::minimum;
use self::tab_order::TabOrder;
use super::frame::add_screen;
use crate::app::board::Stage;
use crate::app::engine::{platform::SwitchRelease, window::ToggleFullScreen};
use crate::app::input::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((plate_count::plugin, ways_in::plugin));
    add_screen(app, Screen::Menu, column(0.0), || built(lay_out));
    app.bind(Binding::new([Key::Enter], Open::Play).when(is_at(Screen::Menu)));
}

/// The most that the panel of choices takes.
pub(super) fn panel_width(form: Form) -> f32 {
    form.pick(420.0, 312.0, 480.0)
}

/// How much further than the usual margin the panel is from the window's left edge.
pub(super) fn indent(form: Form) -> f32 {
    if form == Form::Wide { 28.0 } else { 0.0 }
}

fn lay_out(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let line = if form == Form::Narrow { column(sizes.gap) } else { row(sizes.gap) };
    let margin = px(sizes.margin).all();
    let padding = form.pick(UiRect::new(px(8), px(20), px(16), px(16)), margin, margin);
    let whole = Node { padding, align_items: AlignItems::Center, ..stretched(line) };
    let rest = Node { align_self: AlignSelf::Stretch, ..stretched(column(sizes.gap)) };
    ui.spawn(whole).with_children(|ui| match form {
        Form::Wide => {
            choices(ui, form);
            ui.spawn(rest).with_children(|ui| {
                page_buttons(ui, form);
                preview(ui, Node { margin: vh(8).bottom(), ..stretched(default()) });
            });
        }
        Form::Short => {
            choices(ui, form);
            ui.spawn(rest).with_children(|ui| {
                heading(ui, form);
                preview(ui, stretched(default()));
                ui.spawn((column(0.0), TabGroup::from(TabOrder::NextLevel)))
                    .with_children(ways_in::next_level_button);
                page_buttons(ui, form);
            });
        }
        Form::Narrow => {
            heading(ui, form);
            preview(ui, Node { min_height: px(96), ..rest });
            choices(ui, form);
            page_buttons(ui, form);
        }
    });
}

fn heading(ui: &mut Builder, form: Form) {
    let justify = if form == Form::Wide { Justify::Left } else { Justify::Center };
    let layout = TextLayout { justify, ..default() };
    let gap = form.sizes().gap;
    ui.spawn(column(gap).padded(px(gap).vertical())).with_children(|ui| {
        ui.spawn((text(say!("game-title"), Type::Title, Paint::Text), layout));
        let between = if form == Form::Wide { " " } else { "\n" };
        let rules = Phrase::several(between, [say!("rule-goal"), say!("rule-size")]);
        ui.spawn((text(rules, Type::Teaching, Paint::DimText), layout));
    });
}

fn preview(ui: &mut Builder, node: Node) {
    ui.spawn((Stage, node)).observe(plate_count::follow_wheel);
}

fn choices(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let (width, margin) = (px(panel_width(form)), px(indent(form)).left());
    let node =
        Node { width, margin, max_width: percent(100), max_height: percent(100), ..column(0.0) };
    // In portrait it scrolls before the preview goes below its least size.
    let flex_shrink = if form == Form::Narrow { 1.0 } else { 0.0 };
    let node = Node { flex_shrink, min_height: px(0), ..node };
    // Variations takes its place, and would leave its ends showing.
    let opacity = |page: &State<Page>| if *page == Page::Variations { 0.0 } else { 1.0 };
    ui.spawn((panel(node, sizes.padding), live(opacity).map(Opacity))).with_children(|ui| {
        scrolling(ui, sizes.gap, |ui| {
            if form == Form::Wide {
                heading(ui, form);
            }
            button(say!("switch-release"), SwitchRelease)
                .icon(Icon::RefreshCw)
                .spawn(ui)
                .insert(shown_if(|environment: &Environment| environment.has_new_release));
            plate_count::spawn(ui, form);
            summary::spawn(ui, form);
            ways_in::spawn(ui, form);
        });
    });
}

fn page_buttons(ui: &mut Builder, form: Form) {
    let is_wide = form == Form::Wide;
    let justify_content = if is_wide { JustifyContent::End } else { JustifyContent::Center };
    let node = Node { justify_content, ..row(if is_wide { form.sizes().gap } else { 0.0 }) };
    ui.spawn((node, TabGroup::from(TabOrder::Pages))).with_children(|ui| {
        for plan in [
            button(say!("progress"), Open::Progress).icon(Icon::Trophy),
            button(say!("settings"), Show(Page::Settings)).icon(Icon::Settings),
        ] {
            plan.quiet().spawn(ui).with_padding(px(form.pick(14, 6, 6)).horizontal());
        }
        icon_button(say!("full-screen"), Icon::Maximize, ToggleFullScreen)
            .quiet()
            .spawn(ui)
            .insert(shown_if(|environment: &Environment| environment.can_fill_screen));
        icon_button(say!("help"), Icon::CircleQuestionMark, Show(Page::Help)).quiet().spawn(ui);
    });
}
