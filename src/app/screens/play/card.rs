//! The card that follows the player's win.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::{footer::Footer, summary::Summary};
use crate::{
    app::{
        engine::{Phase, environment::Activity, wake::Wake},
        gameplay::{
            CurrentGame, DismissWin, Gameplay, Preferences, Profile, Screen, Win, screen::is_at,
        },
        input::{Bind, Binding, Precedence},
        theme::{controls::Unready, live::Flag, prelude::*},
    },
    game::Stars,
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
        *footer = Footer::Card(summary.into());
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
    if let Footer::Card(summary) = &*footer
        && let Some(main) = summary.offers.last()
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
