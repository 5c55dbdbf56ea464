//! The card under a won board: a level's chapter, what comes next, and the ways onward.

use super::offers::{Offer, offers};
use crate::app::gameplay::ShowCard;
use crate::app::input::prelude::*;

#[derive(PartialEq)]
struct Card {
    level: Option<Level>,
    offers: Vec<Offer>,
}

pub(super) fn card(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let node = Node {
        // With no chapter to show, it is only as wide as its buttons.
        align_self: AlignSelf::Center,
        max_width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(sizes.gap),
        justify_content: JustifyContent::Center,
        ..row(sizes.space)
    };
    let card = |game: &CurrentGame| Card { level: game.level(), offers: offers(game) };
    ui.spawn((panel(node, sizes.space), group(say!("card")), built_from(card, contents)));
}

fn contents(ui: &mut Builder, form: Form, card: &Card) {
    let gap = form.sizes().gap;
    if let Some(level) = card.level {
        chapter(ui, form, level);
    }
    if let (Some(&Offer::NextLevel(next)), Form::Wide) = (card.offers.last(), form) {
        up_next(ui, next);
    }
    let buttons = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(gap),
        flex_grow: if form == Form::Narrow { 1.0 } else { 0.0 },
        max_width: percent(100),
        ..row(gap)
    };
    ui.spawn(buttons).with_children(|ui| {
        for offer in &card.offers {
            let look = if card.offers.last() == Some(offer) { Look::Primary } else { Look::Plain };
            button(offer.words(), offer.signal()).look(look).spawn(ui).growing();
        }
        button(say!("close"), ShowCard(false)).icon(Icon::X).quiet().wordless().spawn(ui);
    });
}

/// The chapter's six levels, each with its stars.
fn chapter(ui: &mut Builder, form: Form, present: Level) {
    let (width, height, gap) = match form {
        Form::Wide => (56, 54, 6.0),
        Form::Short => (38, 38, 2.0),
        Form::Narrow => (48, 40, 4.0),
    };
    let name = say!(format!("chapter-{}", present.chapter()));
    ui.spawn((row(gap), group(name))).with_children(|ui| {
        for level in Level::all().filter(|level| level.chapter() == present.chapter()) {
            let stars = move |profile: &Profile| profile.records().stars(Challenge::Level(level));
            let node = Node {
                width: px(width),
                height: px(height),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::all(px(10)),
                ..column(0.0)
            };
            let ground = if level == present { Paint::Selected } else { Paint::Control };
            let name = move |profile: &Profile| {
                let earned = say!("stars-earned", n = stars(profile).count());
                Phrase::facts([say!(format!("level-{level}")), earned])
            };
            ui.spawn((node, Fill(ground), group(name))).with_children(|ui| {
                ui.spawn((
                    text(Phrase::bare(level.number()), Type::Strong, Paint::Text),
                    Decoration,
                ));
                ui.spawn(row(0.0)).with_children(|ui| {
                    for star in 0..Stars::ALL.count() {
                        let paint = move |profile: &Profile| {
                            if star < stars(profile).count() {
                                Paint::AccentText
                            } else {
                                Paint::Track
                            }
                        };
                        ui.spawn((
                            text(Phrase::bare('★'), Type::Small, Paint::Track),
                            ink(paint),
                            Decoration,
                        ));
                    }
                });
            });
        }
    });
}

fn up_next(ui: &mut Builder, next: Level) {
    let is_new_chapter = next.number() == 1;
    let width = if is_new_chapter { px(290) } else { auto() };
    let mut lines = ui.spawn(Node { width, margin: px(8).horizontal(), ..column(2.0) });
    let id = if is_new_chapter {
        format!("chapter-{}", next.chapter())
    } else {
        format!("level-{next}")
    };
    let name = say!("card-up-next", name = say!(id.clone()));
    lines.with_child(text(name, Type::Strong, Paint::Text));
    if is_new_chapter {
        lines.with_child(text(say!(id + "-idea"), Type::Body, Paint::DimText));
    }
}
