//! A position in small, for the interface. The UI lies over every mesh, so it is an image.

use bevy::prelude::*;

use super::{
    Layout,
    pegs::draw_peg,
    plank::draw_wood,
    plates::{glaze, shadow_spread},
};
use crate::{
    app::{
        engine::{canvas::Canvas, wake::Wake},
        theme::colours::Theme,
    },
    puzzle::Board,
};

/// The longest side of a texture that WebGL2 promises. A larger picture is stretched.
const LARGEST: f32 = 2048.0;

/// A UI node that shows a position in small, as large as fits in it.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch), DrawnSize)]
pub struct Picture(pub Board);

#[derive(Component, Default, PartialEq)]
pub(super) struct DrawnSize(UVec2);

pub(super) fn draw_pictures(
    theme: Res<Theme>,
    pictures: Query<(Ref<Picture>, &ComputedNode, &mut DrawnSize, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut wake: ResMut<Wake>,
) {
    for (picture, node, mut drawn, mut shown) in pictures {
        let size = (node.size() * (LARGEST / node.size().max_element()).min(1.0)).as_uvec2();
        let is_stale =
            drawn.set_if_neq(DrawnSize(size)) || picture.is_changed() || theme.is_changed();
        if is_stale && size.min_element() > 0 {
            shown.image = images.add(draw(picture.0, size, &theme));
        }
        // A new node has no size until the next frame.
        if is_stale {
            wake.settle();
        }
    }
}

fn draw(board: Board, size: UVec2, theme: &Theme) -> Image {
    let (layout, mut canvas) = (Layout::still(size.as_vec2(), board), Canvas::new(1.0));
    let plates = board.plates().rev().map(|plate| {
        (layout.disc(plate, layout.resting_place(board, plate)), glaze(plate, &layout, theme))
    });
    let plates: Vec<_> = plates.collect();
    draw_wood(&mut canvas, &layout, theme);
    plates.iter().for_each(|&(disc, glaze)| disc.draw_back(&mut canvas, glaze));
    for peg in board.pegs() {
        draw_peg(&mut canvas, Vec2::new(layout.peg_x(peg), layout.base.max.y), &layout, theme);
    }
    for (disc, glaze) in plates {
        disc.draw_shadow(&mut canvas, shadow_spread(&layout));
        disc.draw_front(&mut canvas, glaze);
    }
    canvas.to_image(size)
}
