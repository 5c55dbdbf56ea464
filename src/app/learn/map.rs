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

/// The parts change at different rates: the marks do so with every move.
pub(super) fn draw_map(
    window: Single<&Window>,
    areas: Query<(&ComputedNode, &UiGlobalTransform), With<MapArea>>,
    (game, theme, form, scale): (Res<CurrentGame>, Res<Theme>, Res<Form>, Res<UiScale>),
    mut graph: Sketch<(Frame, Option<[Point; 2]>)>,
    mut letters: Sketch<(Frame, [Point; 2])>,
    mut marks: Sketch<(Frame, Board, u128)>,
) {
    let rect = areas.single().ok().map(|(node, place)| world_rect(&window, node, place));
    let frame = rect.filter(|it| !it.is_empty()).map(|it| (it, scale.0, *theme, *game.puzzle()));
    let (board, rules) = (game.board(), game.puzzle().rules());
    let triangle = || Triangle::around(board);
    let chart = |&(rect, ..): &Frame| Chart::new(rect, scale.0, &theme, triangle());
    let way_up = || [Peg::A, Peg::B].map(|peg| triangle().corner(peg)).map(triangle().points());

    // Under the classic rules the graph looks the same whichever way up it lies.
    let key = frame.map(|frame| (frame, (rules != Rules::Classic).then(way_up)));
    graph.update("Map", Layer::Map, key, |(frame, _), canvas, _| chart(frame).graph(canvas, rules));
    let key = frame.map(|frame| (frame, way_up()));
    letters.update("Map letters", Layer::MapMarks, key, |(frame, _), _, entity| {
        let size = (fine_print(*form).size(*form) * scale.0).round();
        let font = TextFont::from_font_size(size).with_font_weight(FontWeight::SEMIBOLD);
        for (peg, place) in chart(frame).corner_letters() {
            let letter = (Text2d(peg.to_string()), font.clone(), TextColor(theme.dim_text));
            entity.with_child((letter, Transform::from_translation(place.extend(0.0))));
        }
    });
    let key = frame.map(|frame| (frame, board, game.cursor()));
    marks.update("Map marks", Layer::MapMarks, key, |(frame, ..), canvas, _| {
        chart(frame).marks(canvas, &game);
    });
}
