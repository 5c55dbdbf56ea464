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

pub(super) fn card(ui: &mut Builder) {
    let card = |game: &CurrentGame| Card { level: game.level(), offers: offers(game) };
    ui.spawn((column(0.0), built_from(card, frame)));
}

fn frame(ui: &mut Builder, form: Form, card: &Card) {
    let sizes = form.sizes();
    let node = match form {
        Form::Narrow => column(sizes.gap),
        // With no chapter to show, it is only as wide as its buttons.
        Form::Wide if card.level.is_none() => Node { align_self: AlignSelf::Center, ..row(0.0) },
        _ => Node { row_gap: px(sizes.gap), ..row(sizes.space).wrapping().centred() },
    };
    ui.spawn((panel(node, sizes.space), group(say!("card"))))
        .with_children(|ui| contents(ui, form, card));
}

fn contents(ui: &mut Builder, form: Form, card: &Card) {
    let gap = form.sizes().gap;
    if let Some(level) = card.level {
        chapter(ui, form, level);
    }
    if let (Some(&Offer::NextLevel(next)), Form::Wide) = (card.offers.last(), form) {
        up_next(ui, next);
    }
    let buttons = if form == Form::Narrow { row(gap).wrapping() } else { row(gap).shrinking() };
    ui.spawn(Node { row_gap: px(gap), ..buttons }).with_children(|ui| {
        let Some((main, others)) = card.offers.split_last() else { return };
        for offer in others {
            button(offer.words(), offer.signal()).spawn(ui).growing();
        }
        // They wrap together, so that Close never has a line to itself.
        ui.spawn(row(gap).shrinking()).growing().with_children(|ui| {
            button(main.words(), main.signal()).primary().spawn(ui).growing();
            icon_button(say!("close"), Icon::X, ShowCard(false)).quiet().spawn(ui);
        });
    });
}

/// The chapter's six levels, each with its stars.
fn chapter(ui: &mut Builder, form: Form, present: Level) {
    let (width, height, gap) = form.pick((56, 54, 6.0), (38, 38, 2.0), (48, 40, 4.0));
    let name = say!(format!("chapter-{}", present.chapter()));
    ui.spawn((row(gap).centred(), group(name))).with_children(|ui| {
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
