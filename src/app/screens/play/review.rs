//! The panel and the keys of a review.

use super::timeline::{fraction_played, mark, mark_places};
use crate::app::gameplay::{BeginReview, EndReview, ShowSlip};
use crate::app::input::prelude::*;
use crate::app::theme::slider::over_thumb;

pub(super) fn plugin(app: &mut App) {
    app.bind(Binding::new(['v'], BeginReview).when(is_at(Screen::Game)).help("review"));
    for binding in [
        Binding::new([Key::ArrowLeft], ShowSlip::Previous).repeating(),
        Binding::new([Key::ArrowRight], ShowSlip::Next).repeating(),
        Binding::new([Key::Enter], EndReview::TryFromHere),
        Binding::new([Key::Escape], EndReview::Done),
    ] {
        let is_reviewing = |game: &CurrentGame| game.reviewing().is_some();
        app.bind(binding.when(is_at(Screen::Game)).when(is_reviewing).over(Precedence::Card));
    }
}

fn wasted(game: &CurrentGame) -> &[u128] {
    game.reviewing().map_or(&[], |reviewing| &reviewing.review.wasted)
}

/// Which slip is on show, from 1.
fn slip_index(game: &CurrentGame) -> usize {
    wasted(game).partition_point(|&number| number <= game.cursor() + 1)
}

fn heading(game: &CurrentGame) -> Phrase {
    let (index, count) = (slip_index(game), wasted(game).len());
    say!("slip-heading", index = index, count = count, number = game.cursor() + 1)
}

pub(super) fn panel_of_slips(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let node = Node { row_gap: px(4), ..row(sizes.gap).wrapping() };
    let mut frame = ui.spawn((panel(node, sizes.gap), group(say!("review"))));
    frame.with_padding(UiRect::axes(px(sizes.space), px(sizes.gap))).with_children(|ui| {
        timeline(ui);
        if form == Form::Narrow {
            words(ui, form).edit_node(|node| node.flex_basis = percent(100));
        }
        icon_button(say!("slip-previous"), Icon::ChevronLeft, ShowSlip::Previous)
            .spawn(ui)
            .insert(enabled_if(|game: &CurrentGame| slip_index(game) > 1));
        icon_button(say!("slip-next"), Icon::ChevronRight, ShowSlip::Next)
            .spawn(ui)
            .insert(enabled_if(|game: &CurrentGame| slip_index(game) < wasted(game).len()));
        if form != Form::Narrow {
            words(ui, form);
        }
        button(say!("done"), EndReview::Done).quiet().spawn(ui);
        let again = button(say!("try-from-here"), EndReview::TryFromHere).primary();
        let again = if form == Form::Wide { again.icon(Icon::RotateCcw) } else { again };
        again.spawn(ui).growing_if(form == Form::Narrow);
    });
}

fn timeline(ui: &mut Builder) {
    let place = |game: &CurrentGame| {
        (fraction_played(game) + 1.0 / game.length().max(1) as f32, heading(game))
    };
    let places = |game: &CurrentGame| mark_places(wasted(game), game.length());
    let marks = built_from(places, |ui, _, places| {
        places.iter().for_each(|&place| mark(ui, place, Vec2::new(4.0, 26.0)));
    });
    let events = Slider::new(ShowSlip::Near, ShowSlip::Previous, ShowSlip::Next);
    slider(ui, say!("timeline"), events, place)
        .edit_node(|node| (node.width, node.height) = (percent(100), px(22)))
        .with_child((over_thumb(), marks));
}

fn words<'a>(ui: &'a mut Builder, form: Form) -> EntityCommands<'a> {
    let slip = |part: usize| {
        move |game: &CurrentGame| match (game.reviewing(), game.remark()) {
            (_, Remark::Refusal(why)) if part == 1 => wording::refusal(why, game),
            (Some(reviewing), _) => wording::slip(&reviewing.slip, game)[part].clone(),
            (None, _) => Phrase::Nothing,
        }
    };
    ui.spawn((
        stretched(column(1.0)).padded(px(6).horizontal()),
        children![
            caption(heading),
            text(slip(0), form.pick(Type::Subheading, Type::Strong, Type::Strong), Paint::Text),
            text(slip(1), Type::Teaching, Paint::DimText),
        ],
    ))
}
