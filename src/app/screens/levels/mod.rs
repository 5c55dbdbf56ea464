//! The Levels screen: every level as a tile, chapter by chapter.

mod chapter;
mod progress;
mod steering;
mod tile;

use self::progress::LevelProgress;
pub(super) use self::progress::{STAR, next_level, stars_earned};
pub(super) use self::steering::OpenNextLevel;
use crate::app::input::prelude::*;
use crate::game::Records;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(steering::plugin).add_systems(OnEnter(Screen::Levels), spawn_levels);
}

fn spawn_levels(mut commands: Commands) {
    commands.spawn((
        Name::new("Levels"),
        DespawnOnExit(Screen::Levels),
        TabGroup::new(0),
        whole_window(Node { align_items: AlignItems::Center, ..column(0.0) }),
        built_from(LevelProgress::of, lay_out),
    ));
}

fn lay_out(ui: &mut Builder, form: Form, progress: &LevelProgress) {
    let sizes = form.sizes();
    let padding = UiRect::axes(px(sizes.margin + sizes.gap), px(sizes.gap));
    let node = Node {
        width: percent(100),
        max_width: px(1240),
        padding,
        ..stretched(column(sizes.space))
    };
    ui.spawn(node).with_children(|ui| {
        top_bar(ui, &progress.records);
        scrolling(ui, sizes.space, |ui| {
            for number in 1..=Level::CHAPTERS {
                chapter::spawn(ui, form, number, progress);
            }
        });
    });
}

fn top_bar(ui: &mut Builder, records: &Records) {
    let all = Level::all().count() * usize::from(Stars::ALL.count());
    let tally = say!("stars-of", n = stars_earned(records), all = all);
    ui.spawn(row(0.0)).with_children(|ui| {
        ui.spawn(stretched(row(0.0))).with_children(|ui| {
            button(say!("menu"), Open::Menu)
                .icon(Icon::ChevronLeft)
                .quiet()
                .spawn(ui)
                .edit_node(|node| node.padding = UiRect::new(px(4), px(12), px(0), px(0)));
        });
        ui.spawn((
            Node { align_items: AlignItems::Center, ..column(0.0) },
            children![
                text(say!("levels"), Type::Heading, Paint::Text),
                (
                    row(4.0),
                    children![
                        (text(Phrase::bare(STAR), Type::Small, Paint::AccentText), Decoration),
                        text(tally, Type::Small, Paint::DimText),
                    ]
                ),
            ],
        ));
        ui.spawn(stretched(default()));
    });
}
