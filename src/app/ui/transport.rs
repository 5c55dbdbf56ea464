//! The bar under the board: the timeline, the buttons that walk it, and the speed.

use bevy::prelude::*;
use lucide_icons::Icon;

use super::{
    backing::Backed,
    controls::Control,
    live::{View, enabled_if, live, named, says, shown_if},
    readout,
    slider::{Slider, Track, slider},
    style::{Fill, Ink, Look},
    widgets::*,
};
use crate::{
    app::{
        Phase,
        request::{GameRequest, Request},
        screen::Form,
        theme::Paint,
        validation::OnScreen,
    },
    game::Action,
};

/// Wasted moves that are closer together than this share of the timeline make one mark.
const MARK_SPACING: f32 = 1.0 / 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_faults.in_set(Phase::Show));
}

pub(super) fn transport_bar(ui: &mut Builder, form: Form) {
    let padding = form
        .pick(UiRect::new(px(24), px(24), px(10), px(20)), UiRect::new(px(8), px(8), px(5), px(8)));
    ui.spawn((Node { padding, ..column(form.pick(12.0, 2.0)) }, Backed::Bar)).with_children(|ui| {
        if form != Form::Wide {
            status(ui, form);
        }
        ui.spawn(slider(Slider::Timeline, form.pick(30.0, 26.0)));
        ui.spawn(row(form.pick(8.0, 4.0))).with_children(|ui| {
            history_buttons(ui, form);
            if form == Form::Wide {
                status(ui, form);
            }
            solver_buttons(ui, form);
            if form != Form::Narrow {
                speed(ui, form);
            }
        });
        if form == Form::Narrow {
            speed(ui, form);
        }
    });
}

fn status(ui: &mut Builder, form: Form) {
    // Its height is fixed, so that a longer message does not move the board.
    let node = match form {
        Form::Wide => Node { height: px(60), margin: px(-8).vertical(), ..stretched(column(2.0)) },
        Form::Short => Node { height: px(31), ..column(0.0) },
        Form::Narrow => Node { height: px(46), ..column(1.0) },
    };
    ui.spawn(Node { justify_content: JustifyContent::Center, ..node }).with_children(|ui| {
        let font = bold(form.body());
        ui.spawn((
            says(|view: &View| readout::status(view).0),
            live(|view: &View| Ink(readout::status(view).1)),
            font,
            centred(),
        ));
        ui.spawn((live_text(readout::progress, regular(form.small()), Paint::DimText), centred()));
    });
}

/// A button with words, and in the compact forms a picture over smaller words.
fn key<'a>(
    ui: &'a mut Builder,
    form: Form,
    look: Look,
    face: fn(&View) -> (Icon, &'static str),
    request: Request,
) -> EntityCommands<'a> {
    let words = move |view: &View| face(view).1.to_owned();
    let node = match form {
        Form::Wide => Node {
            min_width: px(if look == Look::Primary { 104 } else { 72 }),
            ..button_node(44.0)
        },
        _ => Node {
            flex_direction: FlexDirection::Column,
            min_width: px(48),
            ..shared_button_node(44.0)
        },
    };
    let mut key = ui.spawn((bare_button(node, look, request), named(words)));
    if form != Form::Wide {
        key.with_child((says(move |view: &View| face(view).0.unicode().into()), icon_font(BODY)));
    }
    key.with_child((says(words), caption(bold(form.pick(BODY, TINY)))));
    key
}

fn history_buttons(ui: &mut Builder, form: Form) {
    let has_moved = |view: &View| view.game.cursor() > 0;
    let is_play = |view: &View| !view.game.is_replay();
    let plain = Look::Plain;
    key(ui, form, plain, |_| (Icon::RotateCcw, "Restart"), Action::Restart.into())
        .insert(enabled_if(has_moved));
    key(ui, form, plain, |_| (Icon::Undo2, "Undo"), Action::Undo.into())
        .insert(enabled_if(has_moved));
    key(ui, form, plain, |_| (Icon::Redo2, "Redo"), Action::Redo.into())
        .insert((enabled_if(|view: &View| view.game.can_redo()), shown_if(is_play)));
    key(ui, form, plain, |_| (Icon::Lightbulb, "Hint"), GameRequest::Hint.into())
        .insert((enabled_if(|view: &View| !view.game.is_solved()), shown_if(is_play)));
    key(
        ui,
        form,
        plain,
        |_| (Icon::Lightbulb, "Solve from here"),
        GameRequest::SolveFromHere(None).into(),
    )
    .insert((
        enabled_if(|view: &View| !view.game.is_solved()),
        shown_if(|view: &View| view.game.followed_list().is_some()),
    ));
    key(ui, form, plain, |_| (Icon::List, "Back to the list"), Action::RejoinList.into()).insert(
        shown_if(|view: &View| view.game.is_replay() && view.game.followed_list().is_none()),
    );
}

fn solver_buttons(ui: &mut Builder, form: Form) {
    key(ui, form, Look::Plain, |_| (Icon::StepForward, "Next"), Action::Advance(1).into()).insert(
        enabled_if(|view: &View| !view.game.is_solved() || view.game.followed_list().is_some()),
    );
    let face = |view: &View| match view.game.followed_list() {
        _ if view.solver.is_playing() => (Icon::Pause, "Pause"),
        Some(_) => (Icon::Play, "Replay"),
        None => (Icon::Play, "Solve"),
    };
    key(ui, form, Look::Primary, face, GameRequest::SolveOrPause.into());
}

fn speed(ui: &mut Builder, form: Form) {
    let node = match form {
        Form::Narrow => {
            Node { flex_direction: FlexDirection::RowReverse, margin: px(2).top(), ..row(8.0) }
        }
        _ => Node {
            width: px(form.pick(184, 160)),
            margin: px(form.pick(14, 8)).left(),
            ..column(0.0)
        },
    };
    ui.spawn(node).with_children(|ui| {
        let reading = live_text(
            |view: &View| Slider::Speed.reading(view),
            regular(form.small()),
            Paint::DimText,
        );
        ui.spawn((
            reading,
            TextLayout::no_wrap(),
            Node { width: px(form.pick(184, 144)), ..default() },
        ));
        ui.spawn(slider(Slider::Speed, 26.0))
            .entry::<Node>()
            .and_modify(|mut node| node.flex_grow = 1.0);
    });
}

#[derive(Component)]
struct FaultMark;

/// Marks a list's wasted moves on the timeline, and its illegal move at the end.
fn mark_faults(
    game: Res<OnScreen>,
    tracks: Query<(Entity, &ChildOf), With<Track>>,
    controls: Query<&Control>,
    old: Query<Entity, With<FaultMark>>,
    mut drawn: Local<Option<(Entity, Vec<f32>, bool)>>,
    mut commands: Commands,
) {
    let timeline = tracks.iter().find(|(_, child_of)| {
        controls.get(child_of.parent()) == Ok(&Control::Slider(Slider::Timeline))
    });
    let wanted = game.followed_list().zip(timeline).map(|(list, (track, _))| {
        (track, places(list.wasted(), game.length()), list.illegal().is_some())
    });
    if wanted == *drawn {
        return;
    }
    *drawn = wanted;
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let Some((track, places, ends_illegally)) = &*drawn else { return };
    let mark = |place: f32, width: f32, height: f32| {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(place * 100.0),
            width: px(width),
            height: px(height),
            ..default()
        };
        (
            FaultMark,
            ChildOf(*track),
            Node { margin: px(-width / 2.0).left(), border_radius: BorderRadius::MAX, ..node },
            Fill(Paint::Warning),
        )
    };
    places.iter().for_each(|&place| _ = commands.spawn(mark(place, 3.0, 16.0)));
    if *ends_illegally {
        commands.spawn(mark(1.0, 8.0, 26.0));
    }
}

/// Where the marks go. It takes a search a mark, however many moves are wasted.
fn places(mut wasted: &[u32], length: u128) -> Vec<f32> {
    let place = |number: u32| number as f32 / length as f32;
    let mut places = Vec::new();
    while let Some(first) = wasted.first().copied().map(place) {
        places.push(first);
        wasted = &wasted[wasted.partition_point(|&number| place(number) < first + MARK_SPACING)..];
    }
    places
}
