//! The boxes that screens are laid out in.

use super::style::{Edge, Fill};
use super::{colours::Paint, controls::BlocksPointer};
use crate::app::engine::prelude::*;

pub const PANEL_RADIUS: f32 = 16.0;

pub type Builder<'a> = ChildSpawnerCommands<'a>;

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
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

#[derive(Component)]
pub struct WholeWindow;

/// The root of a screen or a page. Its border keeps its contents clear of notches.
pub fn whole_window(node: Node) -> (Node, WholeWindow) {
    let (width, height) = (percent(100), percent(100));
    (Node { position_type: PositionType::Absolute, width, height, ..node }, WholeWindow)
}

pub fn panel(node: Node, padding: f32) -> impl Bundle {
    let node = Node {
        padding: px(padding).all(),
        border: px(1).all(),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node
    };
    (node, BlocksPointer, Fill(Paint::Panel), Edge(Paint::PanelEdge))
}

pub trait EditNode {
    /// Adjusts a widget's layout where it is used.
    fn edit_node(&mut self, edit: impl FnOnce(&mut Node) + Send + Sync + 'static) -> &mut Self;

    /// Shares its row's spare room with the others that grow.
    fn growing(&mut self) -> &mut Self {
        self.edit_node(|node| node.flex_grow = 1.0)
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
