//! What the screens have in common: their root, their top bar, and what lies over them.

use crate::app::input::prelude::*;
use crate::app::theme::rebuild::Recipe;

pub(super) const NOTICE_LAYER: GlobalZIndex = GlobalZIndex(1);
pub(super) const PAGE_LAYER: GlobalZIndex = GlobalZIndex(2);

/// Fills the window with `contents`, laid out by `node`, for as long as the screen is open.
pub(super) fn add_screen(app: &mut App, screen: Screen, node: Node, contents: fn() -> Recipe) {
    app.add_systems(OnEnter(screen), move |mut commands: Commands| {
        let (name, root) = (Name::new(format!("{screen:?}")), whole_window(node.clone()));
        commands.spawn((name, DespawnOnExit(screen), TabGroup::new(0), root, contents()));
    });
}

/// A column as large as the window, up to a width.
pub(super) fn sheet(max_width: f32, gap: f32) -> Node {
    Node { width: percent(100), max_width: px(max_width), ..stretched(column(gap)) }
}

/// The bar over a board.
pub(super) fn bar(form: Form) -> Node {
    let margin = form.sizes().margin;
    row(form.sizes().gap).padded(px(margin).horizontal().with_top(px(margin / 2.0)))
}

/// A bar's two ends are of one width, which keeps what is between them in the middle.
pub(super) fn bar_end(justify_content: JustifyContent) -> Node {
    Node { justify_content, flex_grow: 1.0, flex_basis: px(0), ..row(0.0) }
}

/// The left end of the bar over a [`sheet`].
pub(super) fn back_to_menu(ui: &mut Builder) {
    ui.spawn(stretched(row(0.0))).with_children(|ui| {
        let back = button(say!("menu"), Open::Menu).icon(Icon::ChevronLeft).quiet();
        back.spawn(ui).with_padding(UiRect::new(px(4), px(12), px(0), px(0)));
    });
}
