//! Going through the wasted moves of a game or a list, one slip at a time.

use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    footer::Footer,
    summary::Summary,
    timeline::{fraction_played, mark, mark_places},
};
use crate::{
    app::{
        gameplay::{Act, CurrentGame, Remark, Screen, ShowSlip, screen::is_at, wording},
        input::{Bind, Binding, Precedence},
        theme::{prelude::*, slider::along_track},
    },
    game::{Action, Review},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(go_to_slip).add_observer(end);
    for binding in [
        Binding::new([Key::ArrowLeft], ToSlip::Previous).repeating(),
        Binding::new([Key::ArrowRight], ToSlip::Next).repeating(),
        Binding::new([Key::Enter], EndReview::TryFromHere),
        Binding::new([Key::Escape], EndReview::Done),
    ] {
        let is_reviewing = |footer: &Footer| matches!(footer, Footer::Review(_));
        app.bind(binding.when(is_at(Screen::Game)).when(is_reviewing).over(Precedence::Card));
    }
}

pub(super) struct Reviewing {
    review: Review,
    /// The place and the card to come back to.
    opened_at: u128,
    card: Option<Arc<Summary>>,
}

#[derive(Event, Clone, Copy)]
pub(super) struct BeginReview;

#[derive(Event, Clone, Copy)]
enum ToSlip {
    Previous,
    Next,
    /// The one nearest to this fraction of the timeline.
    Near(f32),
}

#[derive(Event, Clone, Copy)]
enum EndReview {
    Done,
    TryFromHere,
}

fn begin(
    _: On<BeginReview>,
    game: Res<CurrentGame>,
    mut footer: ResMut<Footer>,
    mut commands: Commands,
) {
    let Some((review, first)) =
        game.review().and_then(|review| review.after(0).map(|first| (review, first)))
    else {
        return;
    };
    let card = if let Footer::Card(summary) = &*footer { Some(summary.clone()) } else { None };
    *footer = Footer::Review(Reviewing { review, opened_at: game.cursor(), card });
    commands.trigger(ShowSlip(first));
}

fn go_to_slip(
    which: On<ToSlip>,
    game: Res<CurrentGame>,
    footer: Res<Footer>,
    mut commands: Commands,
) {
    let Footer::Review(Reviewing { review, .. }) = &*footer else { return };
    let present = game.cursor() + 1;
    let number = match *which {
        ToSlip::Previous => review.before(present),
        ToSlip::Next => review.after(present),
        ToSlip::Near(fraction) => {
            let place = (game.length() as f64 * f64::from(fraction)).round() as u128;
            review
                .before(place + 1)
                .into_iter()
                .chain(review.after(place))
                .min_by_key(|number| number.abs_diff(place))
        }
    };
    if let Some(number) = number.filter(|&number| number != present) {
        commands.trigger(ShowSlip(number));
    }
}

fn end(how: On<EndReview>, game: Res<CurrentGame>, footer: Res<Footer>, mut commands: Commands) {
    let Footer::Review(Reviewing { opened_at, card, .. }) = &*footer else { return };
    match *how {
        EndReview::TryFromHere => commands.trigger(Act(Action::TryFrom(game.cursor()))),
        EndReview::Done => {
            commands.trigger(Act(Action::Seek(*opened_at)));
            commands.insert_resource(card.clone().map_or(Footer::Controls, Footer::Card));
        }
    }
}

fn wasted(footer: &Footer) -> &[u128] {
    if let Footer::Review(reviewing) = footer { reviewing.review.wasted() } else { &[] }
}

/// Which slip is on show, from 1, and how many there are.
fn position(footer: &Footer, game: &CurrentGame) -> (usize, usize) {
    (wasted(footer).partition_point(|&number| number <= game.cursor() + 1), wasted(footer).len())
}

fn heading(footer: &Footer, game: &CurrentGame) -> Phrase {
    let (index, count) = position(footer, game);
    say!("slip-heading", index = index, count = count, number = game.cursor() + 1)
}

pub(super) fn panel_of_slips(ui: &mut Builder, form: Form) {
    let sizes = form.sizes();
    let node = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..row(sizes.gap) };
    ui.spawn((panel(node, sizes.gap), group(say!("review"))))
        .edit_node(move |node| node.padding = UiRect::axes(px(sizes.space), px(sizes.gap)))
        .with_children(|ui| {
            let place = |footer: &Footer, game: &CurrentGame| {
                (fraction_played(game) + 1.0 / game.length().max(1) as f32, heading(footer, game))
            };
            let marks =
                |footer: &Footer, game: &CurrentGame| mark_places(wasted(footer), game.length());
            slider(
                ui,
                say!("timeline"),
                Slider::new(ToSlip::Near, ToSlip::Previous, ToSlip::Next),
                place,
            )
            .edit_node(|node| (node.width, node.height) = (percent(100), px(22)))
            .with_child((
                along_track(),
                built_from(marks, |ui, _, places| {
                    places.iter().for_each(|&place| mark(ui, place, Vec2::new(4.0, 16.0)));
                }),
            ));
            if form == Form::Narrow {
                words(ui).edit_node(|node| node.flex_basis = percent(100));
            }
            button(say!("slip-previous"), ToSlip::Previous)
                .icon(Icon::ChevronLeft)
                .wordless()
                .spawn(ui)
                .insert(enabled_if(|footer: &Footer, game: &CurrentGame| {
                    position(footer, game).0 > 1
                }));
            button(say!("slip-next"), ToSlip::Next)
                .icon(Icon::ChevronRight)
                .wordless()
                .spawn(ui)
                .insert(enabled_if(|footer: &Footer, game: &CurrentGame| {
                    position(footer, game).0 < wasted(footer).len()
                }));
            if form != Form::Narrow {
                words(ui);
            }
            button(say!("done"), EndReview::Done).quiet().spawn(ui);
            let again = button(say!("try-from-here"), EndReview::TryFromHere).primary();
            if form == Form::Wide { again.icon(Icon::RotateCcw) } else { again }
                .spawn(ui)
                .edit_node(move |node| {
                    node.flex_grow = if form == Form::Narrow { 1.0 } else { 0.0 }
                });
        });
}

fn words<'a>(ui: &'a mut Builder) -> EntityCommands<'a> {
    let slip = |part: usize| {
        move |remark: &Remark, game: &CurrentGame| match remark {
            Remark::Slip(slip) => wording::slip(slip, game)[part].clone(),
            _ => Phrase::Nothing,
        }
    };
    ui.spawn((
        Node { padding: px(6).horizontal(), ..stretched(column(1.0)) },
        children![
            text(heading, Type::Small, Paint::DimText),
            text(slip(0), Type::Strong, Paint::Text),
            text(slip(1), Type::Small, Paint::DimText),
        ],
    ))
}
