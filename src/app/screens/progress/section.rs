//! What the screen's two panels have in common.

use crate::app::input::prelude::*;

/// Side by side, the panels divide the width by their `share`.
pub(super) fn section(form: Form, share: f32) -> impl Bundle {
    let contents = column(form.sizes().gap);
    let node = match form {
        Form::Wide => Node { flex_grow: share, ..stretched(contents) },
        Form::Short => stretched(contents),
        Form::Narrow => contents,
    };
    panel(node, form.sizes().padding.min(20.0))
}

/// A heading, with a remark beside it or, where there is no room, under it.
pub(super) fn heading(title: impl Bundle, remark: impl Bundle) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0).wrapping() };
    (node, children![title, remark])
}

/// In the wide form each panel scrolls by itself. In the others the whole screen does.
pub(super) fn scrolling_if_wide(ui: &mut Builder, form: Form, contents: impl FnOnce(&mut Builder)) {
    match form {
        Form::Wide => scrolling(ui, form.sizes().gap, contents),
        Form::Short | Form::Narrow => contents(ui),
    }
}
