//! The card that follows a win.

use std::time::Duration;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};
use lucide_icons::Icon;

use super::{
    Overlay,
    controls::Label,
    style::{Fill, Look},
    widgets::*,
};
use crate::{
    app::{
        Phase,
        request::{Destination, GameRequest, Request, Transfer},
        rest::Wake,
        screen::Form,
        theme::Paint,
        validation::{BestResults, OnScreen, Standing, Win, one_more_plate},
    },
    game::{Bests, Game, Record},
    words::{brief, briefly_counted, clock, grouped},
};

/// The card waits for the last plate to land.
const DELAY: Duration = Duration::from_millis(550);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_card.in_set(Phase::Derive));
}

#[derive(Component)]
struct WinCard;

fn show_card(
    (win, game, records, form): (Res<Win>, Res<OnScreen>, Res<BestResults>, Res<Form>),
    time: Res<Time<Real>>,
    cards: Query<Entity, With<WinCard>>,
    mut due: Local<Option<Duration>>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    if win.is_changed() || form.is_changed() {
        cards.iter().for_each(|card| commands.entity(card).despawn());
        *due = win.0.map(|_| time.elapsed() + DELAY);
    }
    let (Some(at), Some(standing)) = (*due, win.0) else { return };
    if time.elapsed() < at {
        return wake.after(at - time.elapsed());
    }
    *due = None;
    wake.settle();
    let top = if *form == Form::Short { px(50) } else { vh(14) };
    let frame =
        Node { align_items: AlignItems::Center, padding: UiRect::axes(px(8), top), ..column(0.0) };
    commands
        .spawn((
            Name::new("Win card"),
            WinCard,
            whole_window(frame),
            GlobalZIndex::from(Overlay::WinCard),
            TabGroup::new(-1),
            Pickable::IGNORE,
        ))
        .with_children(|ui| card(ui, *form, &game, standing, records.get(game.puzzle())));
}

fn card(ui: &mut Builder, form: Form, game: &Game, standing: Standing, record: Option<Record>) {
    let is_own_work = !game.is_helped() && !game.is_replay();
    let is_perfect = Some(game.cursor()) == game.minimum();
    let heading = match game.followed_list() {
        Some(_) => "The list solves it",
        None if is_perfect && is_own_work => "Perfect!",
        None => "Solved!",
    };
    let node = Node {
        width: percent(100),
        max_width: px(form.pick(420, 344)),
        align_items: AlignItems::Center,
        ..column(form.pick(12.0, 7.0))
    };
    ui.spawn((panel(node, form.pick(24.0, 12.0)), Label("Result".to_owned()))).with_children(
        |ui| {
            ui.spawn(text(heading, bold(form.pick(TITLE, HEADING)), Paint::AccentText));
            ui.spawn((text(result(game), bold(form.pick(LARGE, BODY)), Paint::Text), centred()));
            ui.spawn((
                text(verdict(game, is_perfect), regular(form.body()), Paint::DimText),
                centred(),
            ));
            match standing {
                Standing::Counted(bests) => record_line(ui, form, bests, record),
                Standing::NotCounted if is_own_work => {
                    ui.spawn((
                        text(
                            "Only an attempt's first win counts for a record.",
                            regular(form.small()),
                            Paint::DimText,
                        ),
                        centred(),
                    ));
                }
                Standing::NotCounted => record_line(ui, form, Bests::default(), record),
            }
            buttons(ui, form, game);
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(8),
                right: px(8),
                ..default()
            };
            ui.spawn(corner).with_child(icon_button(
                32.0,
                Icon::X,
                "Close",
                GameRequest::DismissCard.into(),
            ));
        },
    );
}

fn result(game: &Game) -> String {
    let moves = briefly_counted(game.cursor(), "move");
    if game.is_replay() { moves } else { format!("{moves} in {}", clock(game.clock())) }
}

fn verdict(game: &Game, is_perfect: bool) -> String {
    let against = match game.minimum() {
        _ if is_perfect => "That is the minimum".to_owned(),
        Some(minimum) => {
            format!("{} over the minimum of {}", brief(game.cursor() - minimum), brief(minimum))
        }
        None => "The minimum is still being worked out".to_owned(),
    };
    match (game.is_replay(), game.is_helped()) {
        (true, _) => format!("{against}."),
        (_, true) => format!("{against}, with help."),
        (_, false) => format!("{against}, with no help."),
    }
}

fn record_line(ui: &mut Builder, form: Form, bests: Bests, record: Option<Record>) {
    let news = match (bests.moves, bests.time, record) {
        (true, true, _) => "New record: fewest moves and best time",
        (true, false, _) => "New record: fewest moves",
        (false, true, _) => "New record: best time",
        (false, false, None) => return,
        (false, false, Some(Record { moves, time })) => {
            ui.spawn(text(
                format!("Your record: {} in {}", grouped(moves), clock(time)),
                regular(form.body()),
                Paint::DimText,
            ));
            return;
        }
    };
    let badge = Node {
        padding: UiRect::axes(px(12), px(5)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.spawn((badge, Fill(Paint::Highlight))).with_child(text(
        format!("★ {news}"),
        bold(SMALL),
        Paint::AccentText,
    ));
}

fn buttons(ui: &mut Builder, form: Form, game: &Game) {
    let puzzle = game.puzzle();
    let is_scrambled = puzzle.start().tower_peg().is_none() || puzzle.seed().is_some();
    let rows = [
        vec![
            Some(("Again", Look::Plain, Request::Open(Destination::Again))),
            one_more_plate(puzzle).map(|_| {
                ("One more plate", Look::Primary, Request::Open(Destination::OneMorePlate))
            }),
            Some(("Menu", Look::Plain, Request::Open(Destination::Menu))),
        ],
        vec![
            is_scrambled.then_some((
                "Another scramble",
                Look::Plain,
                Request::Open(Destination::AnotherScramble),
            )),
            is_scrambled.then_some((
                "Copy puzzle",
                Look::Plain,
                Request::Clipboard(Transfer::CopyPuzzle),
            )),
        ],
    ];
    ui.spawn(Node { width: percent(100), margin: px(4).top(), ..column(form.gap()) })
        .with_children(|ui| {
            for buttons in rows.into_iter().filter(|buttons| buttons[0].is_some()) {
                let mut line = ui.spawn(row(form.gap()));
                for (words, look, request) in buttons.into_iter().flatten() {
                    line.with_child(button(
                        shared_button_node(form.button_height()),
                        look,
                        form.body(),
                        words,
                        request,
                    ));
                }
            }
        });
}
