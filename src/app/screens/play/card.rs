//! The card under a won board: a level's chapter, what comes next, and the ways onward.

use super::offers::{Offer, offers};
use crate::app::gameplay::ShowCard;
use crate::app::input::prelude::*;
use crate::app::screens::levels::star_row;

#[derive(PartialEq)]
struct Card {
    level: Option<Level>,
    offers: Vec<Offer>,
}

pub(super) fn card(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let line = Node { row_gap: px(sizes.gap), ..row(sizes.space).wrapping().centred() };
    // With no chapter to show, it is only as wide as its buttons.
    let node = Node { align_self: AlignSelf::Center, max_width: percent(100), ..line };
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
    let buttons = Node { row_gap: px(gap), max_width: percent(100), ..row(gap).wrapping() };
    ui.spawn(buttons).growing_if(form == Form::Narrow).with_children(|ui| {
        for offer in &card.offers {
            let look = if card.offers.last() == Some(offer) { Look::Primary } else { Look::Plain };
            button(offer.words(), offer.signal()).look(look).spawn(ui).growing();
        }
        icon_button(say!("close"), Icon::X, ShowCard(false)).quiet().spawn(ui);
    });
}

/// The chapter's six levels, each with its stars.
fn chapter(ui: &mut Builder, form: Form, present: Level) {
    let (width, height, gap) = form.pick((56, 54, 6.0), (38, 38, 2.0), (48, 40, 4.0));
    let name = say!(format!("chapter-{}", present.chapter()));
    ui.spawn((row(gap), group(name))).with_children(|ui| {
        for level in Level::all().filter(|level| level.chapter() == present.chapter()) {
            let node = centred_column(0.0).centred().sized(px(width), px(height)).rounded(10.0);
            let ground = if level == present { Paint::Selected } else { Paint::Control };
            let name = move |profile: &Profile| {
                let stars = profile.records().stars(Challenge::Level(level)).count();
                Phrase::facts([say!(format!("level-{level}")), say!("stars-earned", n = stars)])
            };
            ui.spawn((node, Fill(ground), group(name))).with_children(|ui| {
                ui.spawn(silent_text(Phrase::bare(level.number()), Type::Strong, Paint::Text));
                star_row(ui, row(0.0), level);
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
