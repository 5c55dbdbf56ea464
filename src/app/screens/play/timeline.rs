//! The timeline and the speed, which come with watching.

use crate::app::gameplay::{ChangeSpeed, speed::SpeedRange};
use crate::app::input::prelude::*;
use crate::app::theme::{button::ButtonPlan, slider::over_thumb};

/// Wasted moves that are closer together than this share of the timeline make one mark.
const MARK_SPACING: f32 = 1.0 / 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seek);
}

/// To this fraction of the timeline.
#[derive(Event, Clone, Copy)]
struct SeekTo(f32);

fn seek(to: On<SeekTo>, game: Res<CurrentGame>, mut commands: Commands) {
    // A float cannot hold the last of 2^64 moves, so the end is asked for by name.
    let place = if to.0 >= 1.0 {
        u128::MAX
    } else {
        (game.length() as f64 * f64::from(to.0)).round() as u128
    };
    commands.trigger(Act(Action::Seek(place)));
}

pub(super) fn fraction_played(game: &CurrentGame) -> f32 {
    (game.cursor() as f64 / game.length().max(1) as f64) as f32
}

pub(super) fn watching_row(ui: &mut Builder, form: Form) {
    let is_narrow = form == Form::Narrow;
    let is_wanted =
        shown_if(|game: &CurrentGame| game.is_watching() || game.followed_list().is_some());
    let line = if is_narrow { column(0.0) } else { row(form.sizes().space) };
    ui.spawn((line, is_wanted)).with_children(|ui| {
        timeline(ui).growing();
        ui.spawn(row(form.sizes().gap)).with_children(|ui| {
            speed(ui, is_narrow);
            if is_narrow {
                let mut next = next_button().wordless().spawn(ui);
                next.insert(enabled_if(can_go_on)).edit_node(|node| node.height = px(32));
            }
        });
    });
}

pub(super) fn next_button() -> ButtonPlan {
    button(say!("next"), Act(Action::Advance(1))).icon(Icon::StepForward).quiet()
}

pub fn can_go_on(game: &CurrentGame) -> bool {
    !game.is_solved() || game.followed_list().is_some()
}

fn timeline<'a>(ui: &'a mut Builder) -> EntityCommands<'a> {
    let place = |game: &CurrentGame| {
        let reading = say!("timeline-place", number = game.cursor(), total = game.length());
        (fraction_played(game), reading)
    };
    let faults = |game: &CurrentGame| {
        let list = game.followed_list()?;
        let wasted = if list.is_for_this_puzzle() { &list.report.wasted[..] } else { &[] };
        Some((mark_places(wasted, game.length()), list.report.illegal.is_some()))
    };
    let marks = built_from(faults, |ui, _, faults| {
        let Some((wasted, ends_illegally)) = faults else { return };
        wasted.iter().for_each(|&place| mark(ui, place, Vec2::new(3.0, 22.0)));
        if *ends_illegally {
            mark(ui, 1.0, Vec2::new(8.0, 26.0));
        }
    });
    let events = Slider::new(SeekTo, Act(Action::Undo), Act(Action::Forward));
    let mut timeline = slider(ui, say!("timeline"), events, place);
    timeline.with_child((over_thumb(), marks));
    timeline
}

fn speed_reading(solver: &Solver) -> Phrase {
    say!("speed-reading", n = Value::Amount(solver.rate()))
}

fn speed_slider<'a>(ui: &'a mut Builder) -> EntityCommands<'a> {
    let value = |game: &CurrentGame, solver: &Solver| {
        (SpeedRange::of(game).fraction(solver.rate()), speed_reading(solver))
    };
    let events = Slider::new(ChangeSpeed::Slide, ChangeSpeed::Slower, ChangeSpeed::Faster);
    slider(ui, say!("speed"), events, value)
}

fn speed(ui: &mut Builder, fills_row: bool) {
    // A fixed width keeps the slider still under the pointer as the words change.
    let layout = TextLayout::justify(if fills_row { Justify::Left } else { Justify::Right });
    ui.spawn(Node { width: px(128), ..column(0.0) }).with_child((caption(speed_reading), layout));
    speed_slider(ui).growing_if(fills_row).edit_node(|node| node.width = px(130));
}

/// The speed over its slider, for a panel that stands in for the controls.
pub fn speed_control(ui: &mut Builder) {
    ui.spawn((caption(speed_reading), centred()));
    speed_slider(ui).edit_node(|node| node.height = px(28));
}

pub(super) fn mark(ui: &mut Builder, place: f32, size: Vec2) {
    let (left, margin) = (percent(place * 100.0), px(-size.x / 2.0).left());
    let node = Node { left, margin, ..pill().sized(px(size.x), px(size.y)) };
    ui.spawn((Name::new("Wasted move"), node, Fill(Paint::Warning)));
}

/// Where the marks go. It takes a search a mark, however many moves are wasted.
pub(super) fn mark_places<N: Copy + Into<u128>>(mut wasted: &[N], length: u128) -> Vec<f32> {
    let place = |number: N| (number.into() as f32 / length.max(1) as f32).min(1.0);
    let mut places = Vec::new();
    while let Some(first) = wasted.first().copied().map(place) {
        places.push(first);
        wasted = &wasted[wasted.partition_point(|&number| place(number) < first + MARK_SPACING)..];
    }
    places
}
