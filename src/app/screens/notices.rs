//! Shows the notices: over the board's sky, or under the readout where that is too small.

use bevy::text::LineBreak;

use super::frame::NOTICE_LAYER;
use crate::app::board::Layout;
use crate::app::input::prelude::*;

const MENTION_TIME: Duration = Duration::from_millis(2500);
const LEAST_STAGE: Vec2 = Vec2::new(300.0, 240.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post).add_observer(dismiss);
    app.add_systems(Startup, spawn_board);
    app.add_systems(Update, age.in_set(Phase::Derive));
    let has_warning = |notices: &Notices| !notices.lasting().is_nothing();
    app.bind(Binding::new([Key::Escape], Dismiss).when(has_warning).over(Precedence::Notice));
}

#[derive(Resource, Debug, Default)]
struct Notices {
    /// With the time at which it goes.
    mention: Option<(Phrase, Duration)>,
    warnings: Vec<Phrase>,
    /// A warning that has not yet been on screen must not be replaced.
    are_warnings_seen: bool,
    persistent: Phrase,
}

impl Notices {
    fn lasting(&self) -> Phrase {
        let others = self.warnings.iter().filter(|warning| **warning != self.persistent);
        Phrase::several("\n", others.chain([&self.persistent]).cloned())
    }
}

#[derive(Event, Clone, Copy)]
struct Dismiss;

fn post(
    notice: On<Notice>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut wake: ResMut<Wake>,
) {
    match notice.event().clone() {
        Notice::Mention(words) => notices.mention = Some((words, time.elapsed() + MENTION_TIME)),
        Notice::Warning(words) => {
            if std::mem::take(&mut notices.are_warnings_seen) {
                notices.warnings.clear();
            }
            notices.mention = None;
            notices.warnings.push(words);
        }
        Notice::Withdrawn => (notices.mention, notices.warnings) = (None, Vec::new()),
        Notice::Persistent(words) => notices.persistent = words,
    }
    wake.settle();
}

fn dismiss(_: On<Dismiss>, mut notices: ResMut<Notices>) {
    *notices = Notices::default();
}

fn age(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut wake: ResMut<Wake>) {
    notices.bypass_change_detection().are_warnings_seen = true;
    match notices.mention.as_ref().map(|(_, until)| until.saturating_sub(time.elapsed())) {
        Some(Duration::ZERO) => notices.mention = None,
        Some(left) => wake.after(left),
        None => {}
    }
}

fn spawn_board(mut commands: Commands) {
    let messages =
        |notices: &Notices| (notices.lasting(), notices.mention.clone().unwrap_or_default().0);
    commands.spawn((
        Name::new("Notices"),
        whole_window(column(0.0)),
        NOTICE_LAYER,
        TabGroup::new(-1),
        Pickable::IGNORE,
        built_from(messages, |ui, _, (lasting, mention)| {
            if lasting.is_nothing() && mention.is_nothing() {
                return;
            }
            ui.spawn((Node::default(), live(place), Pickable::IGNORE)).with_children(|ui| {
                toast(ui, lasting, true);
                toast(ui, mention, false);
            });
        }),
    ));
}

/// Clear of the counts and the readout above, and far from the card below.
fn place(form: &Form, layout: &Layout, environment: &Environment) -> Node {
    let node = centred_column(4.0).padded(px(8).all());
    let node = Node { position_type: PositionType::Absolute, ..node };
    let below = |top: u8| Node { top: px(top), width: percent(100), ..node.clone() };
    let edges = environment.unsafe_edges;
    let corner = layout.stage.min - Vec2::new(edges.min_inset.x, edges.max_inset.y);
    let (corner, size) = (corner / layout.unit, layout.stage.size() / layout.unit);
    let has_room = layout.is_shown && size.cmpge(LEAST_STAGE).all();
    let (left, bottom, width, height) = (px(corner.x), px(corner.y), px(size.x), px(size.y));
    match form {
        _ if has_room => Node { left, bottom, width, height, ..node },
        Form::Wide => below(110),
        Form::Short => below(68),
        Form::Narrow if layout.is_shown => Node { bottom, height, width: percent(100), ..node },
        Form::Narrow => below(94),
    }
}

fn toast(ui: &mut Builder, words: &Phrase, lasts: bool) {
    if words.is_nothing() {
        return;
    }
    let padding = UiRect::new(px(14), px(if lasts { 4 } else { 14 }), px(4), px(4));
    let node = Node { max_width: percent(100), padding, ..row(8.0).bordered(1.0).rounded(10.0) };
    let paints = (Fill(Paint::Control), Edge(Paint::DimText));
    let mut toast = ui.spawn((Name::new("Notice"), node, paints, role(Role::Note)));
    toast.insert_if(BlocksPointer, || lasts).with_children(|ui| {
        let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
        let node = Node { min_width: px(0), margin: px(4).vertical(), ..column(0.0).shrinking() };
        ui.spawn(node).with_child((text(words.clone(), Type::Body, Paint::Text), layout));
        if lasts {
            icon_button(say!("dismiss"), Icon::X, Dismiss).quiet().spawn(ui);
        }
    });
}
