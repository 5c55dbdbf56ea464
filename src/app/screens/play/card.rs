//! The card that follows the player's win.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::{footer::Footer, review::BeginReview};
use crate::{
    app::{
        engine::{Phase, environment::Activity, signal::Signal, wake::Wake},
        gameplay::{
            CurrentGame, DismissWin, Gameplay, Open, Preferences, Profile, Screen, Win,
            opening::one_more_plate, screen::is_at,
        },
        input::{Bind, Binding, Precedence},
        screens::lists::CopyPuzzle,
        theme::{controls::Unready, live::Flag, prelude::*},
    },
    game::{Bests, Game, Needs, Record, Standing, Stars},
    levels::{Challenge, Level},
};

/// The card waits for the last plate to land.
const DELAY: Duration = Duration::from_millis(550);
/// It takes a press only after this long without one, so the clicks that won do not run on into it.
const LULL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timing>()
        .add_observer(close)
        .add_observer(press_main_button)
        .add_observer(prolong_burst);
    app.add_systems(Update, bring_up_card.in_set(Phase::Derive).after(Gameplay));
    let has_card = |footer: &Footer| matches!(footer, Footer::Card(_));
    let has_won = move |footer: &Footer, win: &Win| has_card(footer) || win.0.is_some();
    for binding in [
        Binding::new([Key::Enter], PressMainButton).when(has_card),
        Binding::new([Key::Escape], Close).when(has_won),
    ] {
        app.bind(binding.when(is_at(Screen::Game)).over(Precedence::Card));
    }
}

#[derive(Resource, Default)]
struct Timing {
    due: Option<Duration>,
    /// While the card is too new to be pressed.
    ready_at: Option<Duration>,
}

#[derive(Event, Clone, Copy)]
struct Close;

#[derive(Event, Clone, Copy)]
struct PressMainButton;

/// All that the card says and offers.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Summary {
    heading: Phrase,
    stars: Option<Stars>,
    result: Phrase,
    verdict: Phrase,
    /// The record or the next star, and whether that is good news.
    standing: (Phrase, bool),
    /// The main one is last.
    offers: Vec<Offer>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Offer {
    Again,
    Review,
    OneMorePlate,
    AnotherScramble,
    CopyPuzzle,
    NextLevel(Level),
    Levels,
}

impl Offer {
    fn words_and_event(self) -> (Phrase, Signal) {
        match self {
            Self::Again => (say!("again"), Open::Play.into()),
            Self::Review => (say!("review"), BeginReview.into()),
            Self::OneMorePlate => (say!("one-more-plate"), Open::OneMorePlate.into()),
            Self::AnotherScramble => (say!("another-scramble"), Open::AnotherScramble.into()),
            Self::CopyPuzzle => (say!("copy-puzzle"), CopyPuzzle.into()),
            Self::NextLevel(level) => {
                (say!("next-level"), Open::Challenge(Challenge::Level(level)).into())
            }
            Self::Levels => (say!("levels"), Open::Levels.into()),
        }
    }
}

impl Summary {
    /// `None` until the minimum is known.
    fn of(
        game: &Game,
        standing: Standing,
        record: Option<Record>,
        shows_clock: bool,
    ) -> Option<Self> {
        let minimum = game.minimum()?;
        let (moves, over) = (Value::Brief(game.cursor()), game.cursor().saturating_sub(minimum));
        Some(Self {
            heading: if over == 0 && !game.is_helped() {
                say!("card-perfect")
            } else {
                say!("card-solved")
            },
            stars: standing.stars,
            result: if shows_clock {
                say!("card-result", n = moves, time = game.clock())
            } else {
                say!("moves", n = moves)
            },
            verdict: match (over, game.is_helped()) {
                (0, false) => say!("card-minimum"),
                (0, true) => say!("card-minimum-helped"),
                (_, false) => {
                    say!("card-over", over = Value::Brief(over), minimum = Value::Brief(minimum))
                }
                (_, true) => say!(
                    "card-over-helped",
                    over = Value::Brief(over),
                    minimum = Value::Brief(minimum)
                ),
            },
            standing: match standing.stars {
                Some(stars) => stars
                    .next_needs(minimum)
                    .map_or((say!("stars-all"), true), |needs| (next_star(needs), false)),
                None => record_line(game, standing.bests, record),
            },
            offers: offers(game, over > 0),
        })
    }
}

fn next_star(needs: Needs) -> Phrase {
    match needs.most_moves {
        None => say!("star-needs-own-moves"),
        Some(most) if needs.no_undo => say!("star-needs-perfect", n = most),
        Some(most) => say!("star-needs-no-help", n = most),
    }
}

fn record_line(game: &Game, bests: Option<Bests>, record: Option<Record>) -> (Phrase, bool) {
    match (bests.map(|bests| (bests.moves, bests.time)), record) {
        (Some((true, true)), _) => (say!("record-both"), true),
        (Some((true, false)), _) => (say!("record-moves"), true),
        (Some((false, true)), _) => (say!("record-time"), true),
        (Some(_), Some(record)) => (
            Phrase::facts([
                say!("card-fewest-moves", n = record.moves),
                say!("card-best-time", time = record.time),
            ]),
            false,
        ),
        (Some(_), None) => (Phrase::Nothing, false),
        (None, _) if game.is_helped() => (say!("record-helped"), false),
        (None, _) => (say!("record-first-win"), false),
    }
}

fn offers(game: &Game, has_slips: bool) -> Vec<Offer> {
    let puzzle = game.puzzle();
    let mut offers: Vec<Offer> =
        has_slips.then_some(Offer::Review).into_iter().chain([Offer::Again]).collect();
    match game.challenge() {
        Some(Challenge::Level(level)) => {
            offers.extend([Offer::Levels].into_iter().chain(level.next().map(Offer::NextLevel)))
        }
        Some(Challenge::Daily(_)) => offers.extend([Offer::CopyPuzzle, Offer::Levels]),
        None => {
            if puzzle.tower_goal().is_some()
                && (puzzle.start().tower_peg().is_none() || puzzle.seed().is_some())
            {
                offers.extend([Offer::CopyPuzzle, Offer::AnotherScramble]);
            }
            offers.extend(one_more_plate(puzzle).map(|_| Offer::OneMorePlate));
        }
    }
    offers
}

fn bring_up_card(
    (win, game, profile, preferences): (Res<Win>, Res<CurrentGame>, Res<Profile>, Res<Preferences>),
    time: Res<Time<Real>>,
    mut timing: ResMut<Timing>,
    mut footer: ResMut<Footer>,
    mut wake: ResMut<Wake>,
) {
    let now = time.elapsed();
    if win.is_changed() {
        timing.due = win.0.map(|_| now + DELAY);
    }
    if timing.ready_at.is_some_and(|at| at <= now) {
        timing.ready_at = None;
    }
    if timing.due.is_some_and(|at| at <= now)
        && let Some(standing) = win.0
        && let Some(summary) = Summary::of(
            &game,
            standing,
            profile.records().get(game.puzzle()),
            preferences.show_clock,
        )
    {
        *timing = Timing { due: None, ready_at: Some(now + LULL) };
        *footer = Footer::Card(summary);
    }
    for wait in
        [timing.due, timing.ready_at].into_iter().flatten().filter_map(|at| at.checked_sub(now))
    {
        wake.after(wait);
    }
}

fn prolong_burst(activity: On<Activity>, time: Res<Time<Real>>, mut timing: ResMut<Timing>) {
    if matches!(*activity, Activity::Click | Activity::Tap) && timing.ready_at.is_some() {
        timing.ready_at = Some(time.elapsed() + LULL);
    }
}

fn close(_: On<Close>, mut footer: ResMut<Footer>, mut commands: Commands) {
    *footer = Footer::Controls;
    commands.trigger(DismissWin);
}

fn press_main_button(_: On<PressMainButton>, footer: Res<Footer>, mut commands: Commands) {
    if let Footer::Card(Summary { offers, .. }) = &*footer
        && let Some(main) = offers.last()
    {
        commands.queue(main.words_and_event().1);
    }
}

pub(super) fn card(ui: &mut Builder, form: Form, summary: &Summary) {
    let sizes = form.sizes();
    let node = if form == Form::Narrow { column(sizes.space) } else { row(sizes.space) };
    let is_new = live(|timing: &Timing| Flag::<Unready>::from(timing.ready_at.is_some()));
    ui.spawn((panel(node, sizes.space), group(say!("card")), is_new)).with_children(|ui| {
        ui.spawn(Node {
            flex_grow: 1.0,
            flex_shrink: 1.0,
            align_items: AlignItems::Start,
            ..row(sizes.gap)
        })
        .with_children(|ui| {
            ui.spawn(Node {
                flex_grow: 1.0,
                flex_shrink: 1.0,
                padding: px(6).left(),
                ..column(2.0)
            })
            .with_children(|ui| words(ui, summary));
            if form == Form::Narrow {
                close_button(ui);
            }
        });
        let buttons = Node {
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(sizes.gap),
            justify_content: JustifyContent::End,
            max_width: percent(if form == Form::Narrow { 100 } else { 52 }),
            ..row(sizes.gap)
        };
        ui.spawn(buttons).with_children(|ui| {
            for offer in &summary.offers {
                let (words, event) = offer.words_and_event();
                let look =
                    if summary.offers.last() == Some(offer) { Look::Primary } else { Look::Plain };
                button(words, event).look(look).spawn(ui).growing();
            }
        });
        if form != Form::Narrow {
            close_button(ui);
        }
    });
}

fn close_button(ui: &mut Builder) {
    button(say!("close"), Close).icon(Icon::X).quiet().wordless().spawn(ui);
}

fn words(ui: &mut Builder, summary: &Summary) {
    ui.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(12.0) }).with_children(|ui| {
        ui.spawn(text(summary.heading.clone(), Type::Heading, Paint::AccentText));
        if let Some(stars) = summary.stars {
            ui.spawn((row(0.0), group(say!("stars-earned", n = stars.count())))).with_children(
                |ui| {
                    for star in 0..Stars::ALL.count() {
                        let (sign, paint) = if star < stars.count() {
                            ('★', Paint::AccentText)
                        } else {
                            ('☆', Paint::DimText)
                        };
                        ui.spawn((text(Phrase::bare(sign), Type::Heading, paint), Decoration));
                    }
                },
            );
        }
        ui.spawn(text(summary.result.clone(), Type::Subheading, Paint::Text));
    });
    ui.spawn(text(summary.verdict.clone(), Type::Body, Paint::DimText));
    match summary.standing.clone() {
        (Phrase::Nothing, _) => {}
        (news, true) => _ = ui.spawn(text(news, Type::Strong, Paint::AccentText)),
        (standing, false) => _ = ui.spawn(text(standing, Type::Body, Paint::DimText)),
    }
}
