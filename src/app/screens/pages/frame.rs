//! What every page has, and the pieces that pages share.

use crate::app::input::prelude::*;
use crate::app::screens::{frame::PAGE_LAYER, menu};

/// Where a page stands in the window.
#[derive(Clone, Copy)]
pub(super) enum PagePosition {
    Centred {
        max_width: f32,
    },
    /// Where the menu's panel is, which leaves the preview on view.
    OverMenu,
}

impl PagePosition {
    fn node(self, form: Form) -> Node {
        let (width, margin) = match self {
            Self::Centred { max_width } => (max_width, auto().all()),
            Self::OverMenu => {
                let left = auto().all().with_left(px(menu::indent(form)));
                (menu::panel_width(form), form.pick(left, left, auto().all().with_bottom(px(0))))
            }
        };
        let (max_width, max_height) = (percent(100), percent(100));
        Node { width: px(width), max_width, max_height, margin, ..column(form.sizes().space) }
    }
}

/// Adds a page: a heading, a way out, and contents that scroll.
pub(super) fn add_page(
    app: &mut App,
    page: Page,
    heading: Phrase,
    position: PagePosition,
    contents: fn(&mut Builder, Form),
) {
    app.add_systems(OnEnter(page), move |mut commands: Commands| {
        let heading = heading.clone();
        commands.spawn((
            Name::new(format!("{page:?}")),
            DespawnOnExit(page),
            whole_window(row(0.0).padded(px(8).all())),
            PAGE_LAYER,
            TabGroup::modal(),
            built(move |ui, form| frame(ui, form, &heading, position, contents)),
        ));
    });
}

fn frame(
    ui: &mut Builder,
    form: Form,
    heading: &Phrase,
    position: PagePosition,
    contents: fn(&mut Builder, Form),
) {
    let (close, sizes) = (Show(Page::None), form.sizes());
    let scrim = Node { left: vw(-50), top: vh(-50), ..floating().sized(vw(200), vh(200)) };
    let shade =
        if matches!(position, PagePosition::OverMenu) { Paint::Clear } else { Paint::Scrim };
    ui.spawn((scrim, BlocksPointer, Fill(shade), Control::Button(close.into())));
    let dialog = (accessible_name(heading.clone()), role(Role::Dialog));
    ui.spawn((panel(position.node(form), sizes.padding), dialog)).with_children(|ui| {
        ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(sizes.gap) })
            .with_children(|ui| {
                ui.spawn((text(heading.clone(), Type::Heading, Paint::Text), ReadAloud));
                icon_button(say!("close"), Icon::X, close).quiet().spawn(ui);
            });
        scrolling(ui, sizes.space, |ui| contents(ui, form));
    });
}

/// A control under its title.
pub(super) fn titled(ui: &mut Builder, title: Phrase, control: impl FnOnce(&mut Builder)) {
    ui.spawn(column(4.0)).with_child(caption(title)).with_children(control);
}

/// For a button in a list, whose pictures should line up.
pub(super) fn from_the_left(node: &mut Node) {
    node.justify_content = JustifyContent::Start;
}
