//! Shapes as coloured meshes. Each has a rim that fades out, which smooths it without MSAA.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// Colours along a shape, at fractions from 0 (its bottom) to 1, in order.
pub type Shading<'a> = &'a [(f32, Color)];

pub type Vertex = (Vec2, Srgba);

#[derive(Default, Clone)]
pub struct Canvas {
    positions: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
    /// The width of one of the screen's pixels.
    pixel: f32,
}

impl Canvas {
    pub fn new(scale_factor: f32) -> Self {
        Self { pixel: scale_factor.recip(), ..default() }
    }

    pub fn pixel(&self) -> f32 {
        self.pixel
    }

    /// Each triangle's corners and their colours, in the order drawn.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [(Vec2, Vec4); 3]> {
        let corner = |index: u32| {
            (Vec2::from_slice(&self.positions[index as usize]), self.colours[index as usize].into())
        };
        self.indices.as_chunks().0.iter().map(move |corners: &[u32; 3]| corners.map(corner))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub(super) fn into_mesh(mut self) -> Mesh {
        // The renderer takes no empty mesh.
        if self.is_empty() {
            self.ribbons([[(Vec2::ZERO, Srgba::NONE)]]);
            self.indices.extend([0; 3]);
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.shaded(rect, radius, &[(0.0, colour)]);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.rounded(Rect::from_center_half_size(centre, Vec2::splat(radius)), radius, colour);
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        let (solid, rim) = (Srgba::from(colour), self.pixel / 2.0);
        let steps = ((radii.max_element() / self.pixel).sqrt() * 3.0).ceil().clamp(6.0, 64.0);
        self.ribbons((0..=steps as u8).map(|step| {
            let at = |radii: Vec2| centre + Vec2::from_angle(f32::from(step) / steps * TAU) * radii;
            let inner = (radii - rim).max(Vec2::ZERO);
            [(centre, solid), (at(inner), solid), (at(radii + rim), solid.with_alpha(0.0))]
        }));
    }

    /// A light that fades from its centre to nothing at its edge.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        let colour = Srgba::from(colour);
        let steps = (radii.min_element().sqrt() * 0.65).ceil().clamp(2.0, 12.0) * 4.0;
        self.ribbons((0..=steps as u8).map(|step| {
            let edge = Vec2::from_angle(f32::from(step) / steps * TAU) * radii;
            [(0.0, 1.0), (0.25, 0.8), (0.5, 0.38), (0.75, 0.1), (1.0, 0.0)]
                .map(|(out, left)| (centre + edge * out, colour.with_alpha(colour.alpha * left)))
        }));
    }

    /// A glow too small or too thin to need more than four triangles.
    pub fn glint(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        let (colour, tips) = (Srgba::from(colour), [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::X]);
        self.ribbons(
            tips.map(|tip| [(centre, colour), (centre + tip * radii, colour.with_alpha(0.0))]),
        );
    }

    /// Fills between a lower and an upper edge, which `edges` gives from -1 to 1 across.
    pub fn strip(&mut self, colour: Color, edges: impl Fn(f32) -> [Vec2; 2]) {
        let (solid, rim) = (Srgba::from(colour), Vec2::Y * self.pixel);
        let clear = solid.with_alpha(0.0);
        self.ribbons((-12..=12i8).map(|step| {
            let [low, high] = edges(f32::from(step) / 12.0);
            [(low - rim, clear), (low, solid), (high, solid), (high + rim, clear)]
        }));
    }

    /// Draws all of another canvas on this one, with each point moved.
    pub fn paste(&mut self, other: &Self, opacity: f32, moved: impl Fn(Vec2) -> Vec2) {
        let first = self.positions.len() as u32;
        let points = other.positions.iter().map(|point| moved(Vec2::from_slice(point)));
        self.positions.extend(points.map(|point| [point.x, point.y, 0.0]));
        self.colours.extend(other.colours.iter().map(|&[r, g, b, a]| [r, g, b, a * opacity]));
        self.indices.extend(other.indices.iter().map(|index| first + index));
    }

    /// Shaded from left to right, as a standing rod is.
    pub fn shaded_across(&mut self, rect: Rect, radius: f32, shading: Shading) {
        let first = self.positions.len();
        self.shaded(Rect::from_corners(rect.min.yx(), rect.max.yx()), radius, shading);
        self.positions[first..].iter_mut().for_each(|position| position.swap(0, 1));
    }

    pub fn stroke(&mut self, path: &[Vec2], width: f32, colour: Color) {
        // A line thinner than a pixel is drawn a pixel wide, and fainter.
        let solid = Srgba::from(colour.with_alpha(colour.alpha() * (width / self.pixel).min(1.0)));
        let inner = (width - self.pixel).max(0.0) / 2.0;
        let outer = inner + self.pixel;
        let sections = (0..path.len()).map(|index| {
            let before = (path[index] - path[index.saturating_sub(1)]).normalize_or_zero();
            let after = (path[(index + 1).min(path.len() - 1)] - path[index]).normalize_or_zero();
            let along = (before + after).normalize_or(before);
            let side = along.perp() / along.dot(before).max(along.dot(after)).max(0.5);
            let at = |offset: f32, colour: Srgba| (path[index] + side * offset, colour);
            [
                at(-outer, solid.with_alpha(0.0)),
                at(-inner, solid),
                at(inner, solid),
                at(outer, solid.with_alpha(0.0)),
            ]
        });
        self.ribbons(sections);
    }

    pub fn dashes(&mut self, path: &[Vec2], width: f32, dash: f32, colour: Color) {
        let Some((curve, length)) = by_distance(path) else { return };
        let count = (length / (dash * 1.8)).round().clamp(1.0, 200.0);
        for index in 0..count as u8 {
            let points = [0.0, 0.28, 0.56]
                .map(|part| curve.sample_clamped((f32::from(index) + part) / count * length));
            self.stroke(&points, width, colour);
        }
    }

    /// A line with a head at its end.
    pub fn arrow(&mut self, path: &[Vec2], width: f32, head: f32, colour: Color) {
        self.stroke(path, width, colour);
        self.arrowhead(path, width, head, colour);
    }

    /// It points along the path's last stretch of its own length, so that it sits well on a curve.
    pub fn arrowhead(&mut self, path: &[Vec2], width: f32, head: f32, colour: Color) {
        let [first, .., tip] = *path else { return };
        let before = path.iter().rfind(|point| point.distance(tip) >= head).unwrap_or(&first);
        let back = (before - tip).normalize_or_zero() * head;
        let barbs = [tip + back + back.perp() * 0.8, tip, tip + back - back.perp() * 0.8];
        self.stroke(&barbs, width, colour);
    }

    /// A rounded box: two ends, in rows, and a plain middle. Rows
    /// that ran right across would be long slivers, which are slow to draw.
    pub fn shaded(&mut self, rect: Rect, radius: f32, shading: Shading) {
        let soft = self.pixel;
        let radius = radius.max(soft / 2.0).min(rect.size().min_element() / 2.0).max(0.0);
        let core = rect.inflate(-radius);
        let (inner, outer) = ((radius - soft / 2.0).max(0.0), radius + soft / 2.0);
        let solid = |point: Vec2| (point, shade(shading, (point.y - rect.min.y) / rect.height()));
        let clear = |point: Vec2| (point, solid(point).1.with_alpha(0.0));
        let stops = |low: f32, high: f32| {
            let heights = shading.iter().map(|(fraction, _)| rect.min.y + fraction * rect.height());
            heights.filter(move |&y| low < y && y < high)
        };

        // Each row is its height on the core, and the way that the right edge faces there.
        let lower =
            quarter_turn(radius).map(|turn| (core.min.y, Vec2::from_angle(turn - FRAC_PI_2)));
        let upper = quarter_turn(radius).map(|turn| (core.max.y, Vec2::from_angle(turn)));
        let rows: Vec<(f32, Vec2)> =
            lower.chain(stops(core.min.y, core.max.y).map(|y| (y, Vec2::X))).chain(upper).collect();
        for (x, side) in [(core.min.x, Vec2::new(-1.0, 1.0)), (core.max.x, Vec2::ONE)] {
            self.ribbons(rows.iter().map(|&(y, facing)| {
                let at = |reach: f32| Vec2::new(x, y) + facing * side * reach;
                [solid(at(inner).with_x(x)), solid(at(inner)), clear(at(outer))]
            }));
        }

        let (bottom, top) = (core.min.y - inner, core.max.y + inner);
        let across = |y: f32| [Vec2::new(core.min.x, y), Vec2::new(core.max.x, y)];
        let body = [bottom]
            .into_iter()
            .chain(stops(bottom, top))
            .chain([top])
            .map(|y| across(y).map(solid));
        let [below, above] = [core.min.y - outer, core.max.y + outer].map(|y| across(y).map(clear));
        self.ribbons([below].into_iter().chain(body).chain([above]));
    }

    /// A strip whose first edge is smoothed with no rim: its alpha climbs by one a pixel, and is
    /// cut off at one.
    pub fn band(&mut self, sections: impl IntoIterator<Item = [Vertex; 2]>) {
        let pixel = self.pixel;
        self.ribbons(sections.into_iter().map(|[(edge, first), (end, last)]| {
            [(edge, first.with_alpha(0.0)), (end, last.with_alpha(edge.distance(end) / pixel))]
        }));
    }

    /// Joins each cross-section to the next with quads.
    pub fn ribbons<const WIDTH: usize>(
        &mut self,
        sections: impl IntoIterator<Item = [Vertex; WIDTH]>,
    ) {
        for (index, section) in sections.into_iter().enumerate() {
            let first = self.positions.len() as u32;
            self.positions.extend(section.map(|(point, _)| [point.x, point.y, 0.0]));
            self.colours.extend(section.map(|(_, colour)| colour.to_f32_array()));
            for far in (first + 1..first + WIDTH as u32).filter(|_| index > 0) {
                let near = far - WIDTH as u32;
                for corners in [[near - 1, near, far], [near - 1, far, far - 1]] {
                    // Without a GPU even a triangle with no area takes time.
                    let [a, b, c] = corners.map(|corner| self.positions[corner as usize]);
                    if a != b && b != c && c != a {
                        self.indices.extend(corners);
                    }
                }
            }
        }
    }
}

/// The closed outline of a rounded box.
pub fn outline(rect: Rect, radius: f32) -> Vec<Vec2> {
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let core = rect.inflate(-radius);
    let corners = [core.max, core.max.with_x(core.min.x), core.min, core.min.with_x(core.max.x)];
    let mut path: Vec<Vec2> = (0u8..)
        .zip(corners)
        .flat_map(|(quarter, corner)| {
            quarter_turn(radius).map(move |turn| {
                corner + Vec2::from_angle(turn + f32::from(quarter) * FRAC_PI_2) * radius
            })
        })
        .collect();
    path.push(path[0]);
    path.dedup_by(|a, b| a.distance(*b) < 0.01);
    path
}

/// A path as a curve over the distance along it, and its length. A point has none.
pub fn by_distance(path: &[Vec2]) -> Option<(UnevenSampleAutoCurve<Vec2>, f32)> {
    let (mut length, mut last) = (0.0, *path.first()?);
    let samples = path.iter().map(|&point| {
        length += std::mem::replace(&mut last, point).distance(point);
        (length, point)
    });
    Some((UnevenSampleAutoCurve::new(samples).ok()?, length))
}

/// Angles through a right angle, close enough together for a curve of this radius.
fn quarter_turn(radius: f32) -> impl Iterator<Item = f32> {
    let steps = (radius.sqrt() * 1.6).floor().clamp(1.0, 16.0);
    (0..=steps as u8).map(move |step| f32::from(step) / steps * FRAC_PI_2)
}

/// The colour at `fraction`.
pub fn shade(shading: Shading, fraction: f32) -> Srgba {
    let next = shading.partition_point(|(stop, _)| *stop <= fraction);
    let ((from, below), (to, above)) =
        (shading[next.saturating_sub(1)], shading[next.min(shading.len() - 1)]);
    if to > from { blend(below, above, (fraction - from) / (to - from)) } else { below }.into()
}

/// A part of the way from one colour to another, as the eye judges it.
pub fn blend(from: Color, to: Color, part: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), part).into()
}
