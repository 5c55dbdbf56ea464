//! The Map tab: its legend, and keeping its drawing up to date.

use bevy::prelude::*;

use super::map_drawing::Chart;
use crate::{
    app::{
        Phase,
        canvas::{Easel, Layer, Sketch},
        preferences::Preferences,
        screen::Form,
        theme::{Paint, Theme},
        ui::{controls::Label, widgets::*},
        validation::OnScreen,
        window::world_rect,
    },
    learn::map::{LOCAL_PLATES, Point, Triangle},
    puzzle::{Board, MIN_PEGS, Peg, Puzzle, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_map.in_set(Phase::Show));
}

/// The UI node that keeps room for the map.
#[derive(Component)]
struct MapArea;

pub(super) fn build(ui: &mut Builder, form: Form, puzzle: &Puzzle) {
    let about = if Triangle::around(puzzle.start()).is_whole() {
        "Each point is a position, and each line a move.".to_owned()
    } else {
        format!(
            "The moves of plates 1 to {LOCAL_PLATES}, while the rest stay put. The small triangle shows where that lies in the whole."
        )
    };
    let legend = [
        ("●", "you", Paint::Text),
        ("□", "start", Paint::Text),
        ("◇", "goal", Paint::AccentText),
        ("—", "trail", Paint::Trail),
        ("- -", "shortest way", Paint::AccentText),
    ];
    let is_beside = form == Form::Short;
    let frame = if is_beside { row(8.0) } else { column(4.0) };
    ui.spawn(Node { align_items: AlignItems::Stretch, ..stretched(frame) }).with_children(|ui| {
        ui.spawn((MapArea, Label("Map of positions".to_owned()), stretched(default())));
        ui.spawn(Node {
            width: if is_beside { px(140) } else { auto() },
            ..column(form.pick(8.0, 4.0))
        })
        .with_children(|ui| {
            ui.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(12.0) }).with_children(|ui| {
                for (sign, meaning, paint) in legend {
                    ui.spawn((
                        row(4.0),
                        children![
                            (text(sign, bold(form.small()), paint), Decoration),
                            text(meaning, regular(form.small()), Paint::Text)
                        ],
                    ));
                }
            });
            ui.spawn(text(about, regular(form.small()), Paint::DimText));
        });
    });
}

type Frame = (Rect, &'static Theme, Puzzle);

/// The parts change at different rates: at top speed the marks do so every frame.
#[derive(Default)]
struct Parts {
    graph: Sketch<(Frame, Option<[Point; 2]>)>,
    letters: Sketch<(Frame, [Point; 2])>,
    marks: Sketch<(Frame, Board, u128)>,
}

fn draw_map(
    window: Single<&Window>,
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<MapArea>>,
    (game, preferences, scale): (Res<OnScreen>, Res<Preferences>, Res<UiScale>),
    mut parts: Local<Parts>,
    mut easel: Easel,
    mut commands: Commands,
) {
    let rect = areas.single().ok().map(|(node, transform)| world_rect(&window, node, transform));
    let Some(rect) = rect.filter(|rect| !rect.is_empty() && game.puzzle().peg_count() == MIN_PEGS)
    else {
        parts.graph.update(&mut commands, None, |_, _| {});
        parts.letters.update(&mut commands, None, |_, _| {});
        return parts.marks.update(&mut commands, None, |_, _| {});
    };
    let triangle = Triangle::around(game.board());
    let chart = Chart::new(rect, scale.0, preferences.colours(), triangle);
    let frame = (rect, preferences.colours(), *game.puzzle());
    let way_up = [Peg::A, Peg::B].map(|peg| triangle.corner(peg)).map(triangle.points());
    let rules = game.puzzle().rules();

    // Under the classic rules the graph looks the same whichever way up it lies.
    parts.graph.update(
        &mut commands,
        Some((frame, (rules != Rules::Classic).then_some(way_up))),
        |_, entity| {
            let canvas = chart.graph(easel.canvas(), rules);
            entity.insert((easel.drawing(canvas), Layer::Map.at(Vec2::ZERO), Name::new("Map")));
        },
    );
    parts.letters.update(&mut commands, Some((frame, way_up)), |_, entity| {
        entity.insert((
            Layer::MapMarks.at(Vec2::ZERO),
            Visibility::default(),
            Name::new("Map letters"),
        ));
        for (peg, place) in chart.corner_letters() {
            let ink = TextColor(preferences.colours().dim_text);
            entity.with_child((
                Text2d(peg.to_string()),
                bold((SMALL * scale.0).round()),
                ink,
                Transform::from_translation(place.extend(0.0)),
            ));
        }
    });
    parts.marks.update(&mut commands, Some((frame, game.board(), game.cursor())), |_, entity| {
        let canvas = chart.marks(easel.canvas(), &game);
        entity.insert((
            easel.drawing(canvas),
            Layer::MapMarks.at(Vec2::ZERO),
            Name::new("Map marks"),
        ));
    });
}
