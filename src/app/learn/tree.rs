//! The call tree. Each call is a bar as wide as its moves, and the lit bars are the call stack.
//!
//! There is one entity for each place in the tree, and it shows whichever call is there now. So a
//! frame costs the same at any height of tower.

use bevy::input_focus::tab_navigation::TabIndex;

use super::marks::{Outlines, Subject};
use super::parts::{either, fine_print, gap};
use super::{lesson::Lesson, stepping::GoToCall};
use crate::app::input::prelude::*;
use crate::explain::call_tree::{Branch, CallTree};
use crate::explain::recursion::Call;

const TALLEST_LEVEL: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TreeSize>().add_observer(press_bar);
    app.add_systems(Update, measure_tree.in_set(Phase::Show));
}

/// In the interface's pixels. It decides how much each bar has room to say.
#[derive(Resource, Default, PartialEq)]
struct TreeSize(Vec2);

#[derive(Component)]
struct Bars;

/// As an event, it goes to the bar's call.
#[derive(Event, Clone, Copy)]
struct Bar {
    branch: Branch,
    levels: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    ToCome,
    OnStack,
    Returned,
}

#[derive(Default)]
struct BarLabel {
    words: Phrase,
    kind: Option<Type>,
}

fn tree_of(lesson: &Lesson, levels: u8) -> Option<CallTree> {
    Some(CallTree::around(lesson.place?, &lesson.stack, levels))
}

impl Bar {
    fn call(self, lesson: &Lesson) -> Option<Call> {
        tree_of(lesson, self.levels)?.call(self.branch)
    }

    fn plate(self, lesson: &Lesson) -> Option<Plate> {
        Plate::new(self.call(lesson)?.plates)
    }

    fn span(self, lesson: &Lesson) -> Option<std::ops::Range<f32>> {
        Some(tree_of(lesson, self.levels)?.span(self.call(lesson)?))
    }

    fn progress(self, lesson: &Lesson) -> Progress {
        match self.call(lesson).zip(lesson.place) {
            Some((call, _)) if lesson.stack.depth_of(call).is_some() => Progress::OnStack,
            Some((call, place)) if call.ends_at() <= place.moves => Progress::Returned,
            _ => Progress::ToCome,
        }
    }

    fn node(self, lesson: &Lesson, form: Form) -> Node {
        let span = self.span(lesson).unwrap_or_default();
        let depth = |level: u8| 100.0 * f32::from(level) / f32::from(self.levels);
        let space = if form == Form::Wide { 3.0 } else { 1.5 };
        Node {
            position_type: PositionType::Absolute,
            left: percent(100.0 * span.start),
            right: percent(100.0 - 100.0 * span.end),
            top: percent(depth(self.branch.level)),
            bottom: percent(100.0 - depth(self.branch.level + 1)),
            min_width: px(0),
            min_height: px(0),
            margin: UiRect::axes(px(1), px(space)),
            ..row(0.0).centred().bordered(1.0).rounded(2.5 * space)
        }
    }

    fn name(self, lesson: &Lesson) -> Phrase {
        let Some(call) = self.call(lesson) else { return Phrase::Nothing };
        let moves = match (call.opened_at + 1, call.ends_at()) {
            (first, last) if first == last => say!("move-number", number = first),
            (first, last) => say!("learn-call-moves", first = first, last = last),
        };
        Phrase::facts([title(call), moves])
    }

    /// The fullest and largest label that fits.
    fn label(self, lesson: &Lesson, words: &Words, size: Vec2, form: Form) -> Option<BarLabel> {
        let (call, span) = (self.call(lesson)?, self.span(lesson)?);
        let share = Vec2::new(span.end - span.start, 1.0 / f32::from(self.levels));
        let room = share * size - Vec2::new(4.0, gap(form));
        [title(call), Phrase::bare(format!("{}→{}", call.from, call.to))]
            .into_iter()
            .zip([[Type::Subheading, Type::Strong], [Type::Strong, Type::SmallStrong]])
            .find_map(|(label, kinds)| {
                let ems = Vec2::new(length_in_ems(&words.say(&label)), 1.0);
                let kind =
                    kinds.into_iter().find(|kind| (ems * kind.size(form)).cmple(room).all())?;
                Some(BarLabel { words: label, kind: Some(kind) })
            })
    }

    /// Only a call in progress is outlined where it is bound, since the larger plates move first.
    fn subject(self, lesson: &Lesson) -> Option<Subject> {
        let to = self.call(lesson).filter(|_| self.progress(lesson) == Progress::OnStack);
        Some(Subject { largest: self.plate(lesson)?, to: to.map(|call| call.to) })
    }
}

fn title(call: Call) -> Phrase {
    say!("learn-call-brief", n = call.plates, from = call.from, to = call.to)
}

/// A generous guess at a text's width, since it must be known before the text is laid out.
fn length_in_ems(text: &str) -> f32 {
    let width = |letter: char| match letter {
        ' ' => 0.27,
        // Arrows, and the scripts of East Asia, are as wide as they are high.
        '\u{2190}'.. => 1.0,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.62,
    };
    text.chars().map(width).sum()
}

pub(super) fn call_tree(ui: &mut Builder, form: Form, plates: u8) {
    let levels = plates.min(if form == Form::Wide { 5 } else { 4 });
    let about = move |lesson: &Lesson| match tree_of(lesson, levels) {
        Some(CallTree { calls_above: n @ 1.., .. }) => say!("learn-calls-above", n = n),
        _ => say!("learn-tree-about"),
    };
    // In a replay the note about the list needs the room.
    let has_caption = move |lesson: &Lesson| lesson.parting.is_none() || plates > levels;
    let about = text(about, fine_print(form), Paint::DimText);
    ui.spawn((column(0.0), shown_if(has_caption))).with_child(about);
    let node = Node { max_height: px(TALLEST_LEVEL * f32::from(levels)), ..stretched(default()) };
    ui.spawn((Bars, node, group(say!("learn-tree")))).with_children(|ui| {
        Branch::all(levels).for_each(|branch| bar(ui, form, Bar { branch, levels }));
    });
    if form != Form::Short {
        ui.spawn(row(0.0)).with_children(|ui| {
            (1..1 << levels).for_each(|place| move_number(ui, form, levels, place));
        });
    }
}

fn bar(ui: &mut Builder, form: Form, bar: Bar) {
    let is_lit = move |lesson: &Lesson| bar.progress(lesson) == Progress::OnStack;
    let colour = move |lesson: &Lesson| {
        let plates = lesson.puzzle.plate_count();
        bar.plate(lesson).map_or(Paint::Clear, |plate| Paint::Plate(plate, plates))
    };
    let strength = move |lesson: &Lesson| match bar.progress(lesson) {
        Progress::ToCome => Opacity(0.08),
        Progress::OnStack => Opacity(1.0),
        Progress::Returned => Opacity(0.3),
    };
    let tint = floating().sized(percent(100), percent(100)).rounded(form.pick(7.0, 3.0, 3.0));
    let label = live(move |lesson: &Lesson, words: &Words, size: &TreeSize| {
        bar.label(lesson, words, size.0, form).unwrap_or_default()
    });
    button(move |lesson: &Lesson| bar.name(lesson), bar).wordless().spawn(ui).insert((
        live(move |lesson: &Lesson| bar.node(lesson, form)),
        checked_if(is_lit),
        Outlines::new(move |lesson| bar.subject(lesson)),
        // Tab reaches the panel's few buttons before its many bars.
        TabIndex(1),
        children![
            (tint, fill(colour), live(strength)),
            (
                LocalizedText::default(),
                label.map(|label| LocalizedText(label.words)),
                Type::Strong,
                label.map(|label| label.kind.unwrap_or(Type::Strong)),
                ink(either(is_lit, Paint::OnPlate, Paint::Text)),
                TextLayout::no_wrap(),
                Decoration,
            ),
        ],
    ));
}

/// The number under the `place`-th of the root's moves, where each move has a column that holds it.
fn move_number(ui: &mut Builder, form: Form, levels: u8, place: u128) {
    let kind = fine_print(form);
    let number = move |lesson: &Lesson| {
        let root = tree_of(lesson, levels)?.root;
        (root.plates == levels).then_some(root.opened_at + place)
    };
    let is_latest = move |lesson: &Lesson| number(lesson) == lesson.place.map(|place| place.moves);
    let words = move |lesson: &Lesson, size: &TreeSize| {
        let moves: u128 = (1 << levels) - 1;
        let fits = |&number: &u128| {
            let last = number - place + moves;
            length_in_ems(&last.to_string()) * kind.size(form) + 3.0 <= size.0.x / moves as f32
        };
        number(lesson).filter(fits).map(|it| Phrase::bare(it.to_string())).unwrap_or_default()
    };
    let cell = Node { height: px(kind.size(form) * 1.2), ..stretched(row(0.0)).centred() };
    let ink = ink(either(is_latest, Paint::AccentText, Paint::DimText));
    ui.spawn(cell).with_child((
        silent_text(words, kind, Paint::DimText),
        ink,
        TextLayout::no_wrap(),
    ));
}

fn press_bar(bar: On<Bar>, lesson: Res<Lesson>, mut commands: Commands) {
    if let Some(call) = bar.call(&lesson) {
        commands.trigger(GoToCall(call));
    }
}

fn measure_tree(
    bars: Single<&ComputedNode, With<Bars>>,
    mut size: ResMut<TreeSize>,
    mut wake: ResMut<Wake>,
) {
    let measured = bars.size() * bars.inverse_scale_factor();
    if measured.x > 0.0 && size.set_if_neq(TreeSize(measured)) {
        wake.settle();
    }
}
