//! A message over the top of the screen.

use std::time::Duration;

use bevy::{a11y::AccessibilityNode, input_focus::tab_navigation::TabGroup, prelude::*};
use lucide_icons::Icon;

use super::{
    Overlay,
    controls::Solid,
    live::{View, shown_if},
    style::{Edge, Fill},
    widgets::*,
};
use crate::app::{Phase, request::Request, rest::Wake, theme::Paint};

const MENTION_TIME: Duration = Duration::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_observer(dismiss);
    app.add_systems(Startup, spawn_notice);
    app.add_systems(Update, age.in_set(Phase::Elapse));
    app.add_systems(Update, wake_for_changes.in_set(Phase::Style));
}

#[derive(Resource, Debug, Default)]
pub struct Notice {
    warning: String,
    /// A warning that has not yet been on screen must not be replaced.
    is_warning_seen: bool,
    mention: Option<(String, Duration)>,
}

impl Notice {
    /// Stays until it is dismissed.
    pub fn warn(&mut self, message: impl Into<String>) {
        let unseen = if self.is_warning_seen { "" } else { &self.warning };
        self.warning = format!("{unseen}\n{}", message.into()).trim().to_owned();
        self.is_warning_seen = false;
        self.mention = None;
    }

    /// Goes by itself.
    pub fn mention(&mut self, message: impl Into<String>) {
        self.mention = Some((message.into(), MENTION_TIME));
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn is_warning(&self) -> bool {
        !self.warning.is_empty()
    }

    fn message(&self) -> &str {
        self.mention.as_ref().map_or(&self.warning, |(message, _)| message)
    }
}

fn spawn_notice(mut commands: Commands) {
    let frame = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        padding: UiRect::axes(px(8), vh(11)),
        ..default()
    };
    let toast = Node {
        max_width: px(620),
        flex_shrink: 1.0,
        min_width: px(0),
        padding: UiRect::axes(px(14), px(9)),
        border: px(1).all(),
        border_radius: BorderRadius::all(px(10)),
        ..row(12.0)
    };
    let message = (
        live_text(|view: &View| view.notice.message().to_owned(), regular(BODY), Paint::Text),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    );
    let mut alert = accesskit::Node::new(accesskit::Role::Alert);
    alert.set_live(accesskit::Live::Polite);
    commands.spawn((
        Name::new("Notice"),
        whole_window(frame),
        GlobalZIndex::from(Overlay::Notice),
        TabGroup::new(-2),
        Pickable::IGNORE,
        shown_if(|view: &View| !view.notice.message().is_empty()),
        children![(
            (toast, Solid, Fill(Paint::Control), Edge(Paint::DimText), AccessibilityNode(alert)),
            children![
                (Node { flex_shrink: 1.0, min_width: px(0), ..column(0.0) }, children![message]),
                (
                    icon_button(32.0, Icon::X, "Dismiss", Request::DismissNotice),
                    shown_if(|view: &View| view.notice.mention.is_none())
                ),
            ],
        )],
    ));
}

fn dismiss(request: On<Request>, mut notice: ResMut<Notice>) {
    if *request == Request::DismissNotice {
        notice.clear();
    }
}

fn age(time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    let notice = notice.bypass_change_detection();
    notice.is_warning_seen = true;
    notice.mention = notice
        .mention
        .take()
        .and_then(|(message, left)| Some((message, left.checked_sub(time.delta())?)));
}

fn wake_for_changes(notice: Res<Notice>, mut wake: ResMut<Wake>) {
    if notice.is_changed() {
        wake.settle();
    }
    if let Some((_, left)) = notice.mention {
        wake.after(left);
    }
}
