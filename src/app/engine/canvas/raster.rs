//! Paints a canvas into an image, for the UI, which cannot show a mesh.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::shapes::Canvas;

/// Where in a pixel it is sampled. Just off the middle, no sample lies on an edge that two
/// triangles share.
const SAMPLE: Vec2 = Vec2::new(0.501_3, 0.500_7);
/// The longest side of a texture that WebGL2 promises. A larger picture is stretched.
const LARGEST: f32 = 2048.0;

/// The size of the image that fills this UI node.
#[derive(Component, Default, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub struct DrawnSize(pub UVec2);

impl DrawnSize {
    /// The size that suits the node, and how many of its pixels make one of the interface's.
    pub fn wanted(node: &ComputedNode) -> (UVec2, f32) {
        let shrink = (LARGEST / node.size().max_element()).min(1.0);
        ((node.size() * shrink).as_uvec2(), shrink / node.inverse_scale_factor())
    }
}

impl Canvas {
    /// What lies between the origin and `size`, at one pixel to the unit.
    pub fn to_image(&self, size: UVec2) -> Image {
        // Premultiplied, from the top row down.
        let mut pixels = vec![Vec4::ZERO; size.element_product() as usize];
        for [(a, at_a), (b, at_b), (c, at_c)] in self.triangles() {
            let area = (b - a).perp_dot(c - a);
            if area.abs() < 1e-4 {
                continue;
            }
            let (low, high) =
                (a.min(b).min(c).as_uvec2(), a.max(b).max(c).ceil().as_uvec2().min(size));
            for y in low.y..high.y {
                for x in low.x..high.x {
                    let point = UVec2::new(x, y).as_vec2() + SAMPLE - a;
                    let (to_b, to_c) =
                        (point.perp_dot(c - a) / area, (b - a).perp_dot(point) / area);
                    if to_b >= 0.0 && to_c >= 0.0 && to_b + to_c <= 1.0 {
                        let colour = at_a + (at_b - at_a) * to_b + (at_c - at_a) * to_c;
                        let pixel = &mut pixels[((size.y - 1 - y) * size.x + x) as usize];
                        *pixel = pixel.lerp(colour.with_w(1.0), colour.w.min(1.0));
                    }
                }
            }
        }
        let bytes = pixels.into_iter().flat_map(|pixel| {
            Srgba::from_vec4((pixel / pixel.w.max(1e-6)).with_w(pixel.w)).to_u8_array()
        });
        Image::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            bytes.collect(),
            // The UI is to be given sRGB values as they are: see `fixes::ui_colours`.
            TextureFormat::Rgba8Unorm,
            RenderAssetUsages::default(),
        )
    }
}
