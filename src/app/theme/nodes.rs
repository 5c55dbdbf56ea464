//! The boxes that screens are laid out in.

use super::style::{Edge, Fill};
use super::{colours::Paint, controls::BlocksPointer};
use crate::app::engine::prelude::*;

pub const PANEL_RADIUS: f32 = 16.0;
pub const CONTROL_RADIUS: f32 = 11.0;

pub type Builder<'a> = ChildSpawnerCommands<'a>;

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A row whose children are all of one height.
pub fn even_row(gap: f32) -> Node {
    Node { align_items: AlignItems::Stretch, ..row(gap) }
}

/// A column whose children keep their own widths, and stand in its middle.
pub fn centred_column(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, ..column(gap) }
}

/// Keeps its size when its neighbours are short of room.
pub fn rigid() -> Node {
    Node { flex_shrink: 0.0, ..default() }
}

/// Takes no room in its parent.
pub fn floating() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}

/// A floating bar or dot with round ends.
pub fn pill() -> Node {
    Node { border_radius: BorderRadius::MAX, ..floating() }
}

/// Columns of one width.
pub fn grid(columns: u16, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    }
}

/// Takes an equal share of the room that is left, whatever is in it.
pub fn stretched(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

/// The usual changes to a node, as in `row(8.0).wrapping().centred()`.
pub trait NodeLayout: Into<Node> {
    fn wrapping(self) -> Node {
        Node { flex_wrap: FlexWrap::Wrap, ..self.into() }
    }

    /// Its children gather in the middle of its length.
    fn centred(self) -> Node {
        Node { justify_content: JustifyContent::Center, ..self.into() }
    }

    fn shrinking(self) -> Node {
        Node { flex_shrink: 1.0, ..self.into() }
    }

    fn sized(self, width: Val, height: Val) -> Node {
        Node { width, height, ..self.into() }
    }

    fn padded(self, padding: UiRect) -> Node {
        Node { padding, ..self.into() }
    }

    fn bordered(self, width: f32) -> Node {
        Node { border: px(width).all(), ..self.into() }
    }

    fn rounded(self, radius: f32) -> Node {
        Node { border_radius: BorderRadius::all(px(radius)), ..self.into() }
    }
}

impl NodeLayout for Node {}

#[derive(Component)]
pub struct WholeWindow;

/// The root of a screen or a page. Its border keeps its contents clear of notches.
pub fn whole_window(node: Node) -> (Node, WholeWindow) {
    let (width, height) = (percent(100), percent(100));
    (Node { position_type: PositionType::Absolute, width, height, ..node }, WholeWindow)
}

pub fn panel(node: Node, padding: f32) -> impl Bundle {
    let node = node.padded(px(padding).all()).bordered(1.0).rounded(PANEL_RADIUS);
    (node, BlocksPointer, Fill(Paint::Panel), Edge(Paint::PanelEdge))
}

pub trait EditNode {
    /// Adjusts a widget's layout where it is used.
    fn edit_node(&mut self, edit: impl FnOnce(&mut Node) + Send + Sync + 'static) -> &mut Self;

    /// Shares its row's spare room with the others that grow.
    fn growing(&mut self) -> &mut Self {
        self.growing_if(true)
    }

    fn growing_if(&mut self, grows: bool) -> &mut Self {
        self.edit_node(move |node| node.flex_grow = f32::from(grows))
    }

    fn with_padding(&mut self, padding: UiRect) -> &mut Self {
        self.edit_node(move |node| node.padding = padding)
    }
}

impl EditNode for EntityCommands<'_> {
    fn edit_node(&mut self, edit: impl FnOnce(&mut Node) + Send + Sync + 'static) -> &mut Self {
        self.entry::<Node>().and_modify(|mut node| edit(&mut node));
        self
    }
}

pub(super) fn keep_clear_of_notches(
    environment: Res<Environment>,
    scale: Res<UiScale>,
    roots: Query<&mut Node, With<WholeWindow>>,
) {
    let edges = environment.unsafe_edges;
    let (near, far) = (edges.min_inset / scale.0, edges.max_inset / scale.0);
    for root in roots {
        let border = UiRect::new(px(near.x), px(far.x), px(near.y), px(far.y));
        root.map_unchanged(|root| &mut root.border).set_if_neq(border);
    }
}
