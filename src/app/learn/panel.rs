//! The button that opens the panel, the panel's frame, and what its tabs share.

use bevy::{prelude::*, ui_widgets::ScrollIntoView};

use super::{
    Learn, Tab, ToggleSidePanel, counter, is_open, lesson::Lesson, map, recursion, wording,
};
use crate::{
    app::{
        engine::wake::Wake,
        screens::play::{PanelSlot, ToolbarSlot, warn_of_star_cost},
        theme::{prelude::*, text::Slide},
    },
    explain::{is_textbook, parting::How},
    puzzle::{MIN_PEGS, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|slot: On<Add, ToolbarSlot>, mut commands: Commands| {
        commands.entity(slot.entity).insert(built(learn_button));
    });
    app.add_observer(|slot: On<Add, PanelSlot>, mut commands: Commands| {
        commands.entity(slot.entity).insert((live(room), built_from(is_open, frame)));
    });
}

fn learn_button(ui: &mut Builder, form: Form) {
    let learn = button(say!("learn"), ToggleSidePanel).icon(Icon::GraduationCap).quiet();
    let mut learn = learn.wordless_if(form == Form::Narrow).spawn(ui);
    warn_of_star_cost(learn.insert(checked_if(is_open)), say!("learn"), form, Node::default());
}

/// The panel's share of the row that it has with the board.
fn room(learn: &Learn, form: &Form) -> Node {
    let (margin, none) = (px(form.sizes().margin), px(0));
    let yielding = Node { flex_shrink: 1.0, min_width: none, min_height: none, ..default() };
    match form {
        _ if !learn.is_open => Node { display: Display::None, ..default() },
        Form::Wide => {
            Node { width: percent(58), max_width: px(724), margin: margin.right(), ..yielding }
        }
        Form::Short => {
            Node { width: percent(64), max_width: px(520), margin: margin.right(), ..yielding }
        }
        Form::Narrow => Node {
            height: percent(75),
            max_height: px(440),
            margin: margin.horizontal(),
            ..yielding
        },
    }
}

/// A closed panel has no entities, and so costs nothing.
fn frame(ui: &mut Builder, form: Form, is_open: &bool) {
    if !is_open {
        return;
    }
    let padding = if form == Form::Wide { 14.0 } else { 7.0 };
    let node = Node { padding: px(padding).all(), ..stretched(column(gap(form))) };
    ui.spawn((node, Backed, Slide, group(say!("learn-panel")))).with_children(|ui| {
        let tabs = Tab::ALL.map(|tab| (tab, wording::tab_name(tab)));
        radio_row(ui, say!("learn-tabs"), tabs, |learn: &Learn| learn.tab, |tab| tab)
            .queue(move |mut row: EntityWorldMut| lower_buttons(&mut row, form));
        ui.spawn((stretched(column(gap(form))), built_from(Body::on_show, tab_body)));
    });
}

/// All that a tab's structure depends on.
#[derive(PartialEq)]
struct Body {
    tab: Tab,
    puzzle: Puzzle,
    is_ideal: bool,
}

impl Body {
    fn on_show(learn: &Learn, lesson: &Lesson) -> Self {
        let is_ideal = learn.tab != Tab::Map && lesson.place.is_some();
        Self { tab: learn.tab, puzzle: lesson.puzzle, is_ideal }
    }
}

fn tab_body(ui: &mut Builder, form: Form, &Body { tab, ref puzzle, is_ideal }: &Body) {
    match tab {
        Tab::Recursion if is_ideal => recursion::procedure(ui, form),
        Tab::Recursion if is_textbook(puzzle) => recursion::reasoning(ui, form),
        Tab::Map if tab.applies_to(puzzle) => map::map(ui, form, puzzle),
        Tab::Counter if is_ideal || tab.applies_to(puzzle) => {
            counter::counter(ui, form, puzzle, is_ideal)
        }
        _ => scrolling(ui, form.sizes().space, |ui| {
            // On more pegs no tab applies, so each leads with what does.
            let kind = if puzzle.peg_count() > MIN_PEGS {
                ui.spawn(text(|lesson: &Lesson| lesson.advice.clone(), Type::Lead, Paint::Text));
                Type::Body
            } else {
                Type::Lead
            };
            ui.spawn(text(wording::why_not(tab, puzzle), kind, Paint::DimText));
        }),
    }
}

pub(super) fn gap(form: Form) -> f32 {
    if form == Form::Wide { 10.0 } else { 4.0 }
}

/// Type for a sentence: as on a slide, where there is the room.
pub(super) fn prose(form: Form) -> Type {
    if form == Form::Wide { Type::Lead } else { Type::Body }
}

pub(super) fn either(
    holds: impl Fn(&Lesson) -> bool,
    then: Paint,
    otherwise: Paint,
) -> impl Fn(&Lesson) -> Paint {
    move |lesson| if holds(lesson) { then } else { otherwise }
}

/// A small window has no height to spare for the usual buttons.
pub(super) fn lower_buttons(row: &mut EntityWorldMut, form: Form) {
    let buttons = row.get::<Children>().map(|buttons| buttons.to_vec()).unwrap_or_default();
    for button in buttons.into_iter().filter(|_| form != Form::Wide) {
        row.world_scope(|world| {
            if let Some(mut node) = world.get_mut::<Node>(button) {
                node.min_height = px(form.sizes().control - 6.0);
            }
        });
    }
}

/// In a replay, where the list and the procedure part.
pub(super) fn parting_note(ui: &mut Builder) {
    let paint = |lesson: &Lesson| match lesson.parting {
        Some(parting) if parting.how != How::Never && lesson.playable() == 0 => Paint::Warning,
        _ => Paint::DimText,
    };
    ui.spawn((
        text(wording::parting, Type::Body, Paint::DimText),
        ink(paint),
        shown_if(|lesson: &Lesson| lesson.parting.is_some()),
        KeptInView::when(Lesson::is_at_parting),
    ));
}

/// A node that is scrolled to, when the lesson moves on to it.
#[derive(Component)]
pub(super) struct KeptInView(Box<dyn Fn(&Lesson) -> bool + Send + Sync>);

impl KeptInView {
    pub(super) fn when(is_wanted: impl Fn(&Lesson) -> bool + Send + Sync + 'static) -> Self {
        Self(Box::new(is_wanted))
    }
}

pub(super) fn keep_in_view(
    lesson: Res<Lesson>,
    nodes: Query<(Entity, Ref<KeptInView>, &ComputedNode)>,
    mut was_changed: Local<bool>,
    mut wake: ResMut<Wake>,
    mut commands: Commands,
) {
    let is_changed = lesson.is_changed() || nodes.iter().any(|(_, kept, _)| kept.is_added());
    // A change is laid out at the end of its frame, so this waits for the next.
    if std::mem::replace(&mut *was_changed, is_changed) {
        let wanted = nodes.iter().filter(|(_, kept, node)| !node.is_empty() && kept.0(&lesson));
        wanted.for_each(|(entity, ..)| commands.trigger(ScrollIntoView { entity }));
    }
    if is_changed {
        wake.settle();
    }
}
