//! The Map tab: its legend, and keeping its drawing up to date.

use super::chart::Chart;
use super::parts::{fine_print, gap};
use crate::app::engine::window::world_rect;
use crate::app::input::prelude::*;
use crate::explain::map::{LOCAL_PLATES, Point, Triangle};

/// The UI node that keeps room for the map.
#[derive(Component)]
pub(super) struct MapArea;

pub(super) fn map(ui: &mut Builder) {
    // A share of the window that there is about room for at the largest interface size. With more, a
    // larger size would make the map much smaller.
    let area = Node { max_height: vh(35), ..stretched(default()) };
    let picture = (MapArea, area, group(say!("learn-map-picture")));
    ui.spawn(stretched(column(0.0)).centred()).with_child(picture);
}

pub(super) fn legend(ui: &mut Builder, form: Form, puzzle: &Puzzle) {
    let is_tower = puzzle.tower_goal().is_some();
    let end = if is_tower { say!("learn-map-goal") } else { say!("learn-map-target") };
    let key = row(2.5 * gap(form)).wrapping();
    let scope = match Triangle::around(puzzle.start()).is_whole() {
        true => say!("learn-map-corners"),
        false => say!("learn-map-part", last = LOCAL_PLATES),
    };
    scrolling(ui, gap(form) / 2.0, |ui| {
        ui.spawn(key).with_children(|ui| {
            sign(ui, form, "●", say!("learn-map-you"), Paint::Text);
            sign(ui, form, "□", say!("learn-map-start"), Paint::Text);
            sign(ui, form, "◇", end, Paint::AccentText);
            sign(ui, form, "—", say!("learn-map-trail"), Paint::Trail);
        });
        // This one may need two lines, which a row that wraps would not make room for.
        sign(ui, form, "- -", say!("learn-map-way"), Paint::AccentText);
        let about = Phrase::sentences([say!("learn-map-about"), scope]);
        ui.spawn(text(about, fine_print(form), Paint::DimText));
    });
}

fn sign(ui: &mut Builder, form: Form, sign: &str, meaning: Phrase, paint: Paint) {
    let width = if form == Form::Wide { px(28) } else { auto() };
    let sign = text(Phrase::bare(sign), Type::Teaching, paint);
    ui.spawn(row(4.0))
        .with_child((sign, Node { width, ..row(0.0) }, TextLayout::no_wrap(), Decoration))
        .with_child(text(meaning, Type::Teaching, Paint::Text));
}

/// What every part depends on: the room, the scale, the colours and the puzzle.
type Frame = (Rect, f32, Theme, Puzzle);

/// The parts change at different rates: at top speed the marks do so every frame.
#[derive(Default)]
pub(super) struct Parts {
    graph: Sketch<(Frame, Option<[Point; 2]>)>,
    letters: Sketch<(Frame, [Point; 2])>,
    marks: Sketch<(Frame, Board, u128)>,
}

pub(super) fn draw_map(
    window: Single<&Window>,
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<MapArea>>,
    (game, theme, form, scale): (Res<CurrentGame>, Res<Theme>, Res<Form>, Res<UiScale>),
    mut parts: Local<Parts>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let rect = areas.single().ok().map(|(node, place)| world_rect(&window, node, place));
    let Some(rect) = rect.filter(|rect| !rect.is_empty()) else {
        parts.graph.update(&mut commands, None, |_, _| {});
        parts.letters.update(&mut commands, None, |_, _| {});
        return parts.marks.update(&mut commands, None, |_, _| {});
    };
    let triangle = Triangle::around(game.board());
    let chart = Chart::new(rect, scale.0, &theme, triangle);
    let frame = (rect, scale.0, *theme, *game.puzzle());
    let way_up = [Peg::A, Peg::B].map(|peg| triangle.corner(peg)).map(triangle.points());
    let rules = game.puzzle().rules();

    // Under the classic rules the graph looks the same whichever way up it lies.
    let graph = (frame, (rules != Rules::Classic).then_some(way_up));
    parts.graph.update(&mut commands, Some(graph), |_, entity| {
        let canvas = chart.graph(meshes.canvas(), rules);
        entity.insert((Name::new("Map"), meshes.drawing(canvas), Layer::Map.at(Vec2::ZERO)));
    });
    parts.letters.update(&mut commands, Some((frame, way_up)), |_, entity| {
        entity.insert((Layer::MapMarks.at(Vec2::ZERO), Visibility::default()));
        let size = (fine_print(*form).size(*form) * scale.0).round();
        let font = TextFont::from_font_size(size).with_font_weight(FontWeight::SEMIBOLD);
        for (peg, place) in chart.corner_letters() {
            let letter = (Text2d(peg.to_string()), font.clone(), TextColor(theme.dim_text));
            entity.with_child((letter, Transform::from_translation(place.extend(0.0))));
        }
    });
    parts.marks.update(&mut commands, Some((frame, game.board(), game.cursor())), |_, entity| {
        let drawing = meshes.drawing(chart.marks(meshes.canvas(), &game));
        entity.insert((Name::new("Map marks"), drawing, Layer::MapMarks.at(Vec2::ZERO)));
    });
}
