//! The pegs, and the base with their names, their keys and the ways between them.

use bevy::prelude::*;

use super::{Dressing, Layout, Redraw, inscription};
use crate::{
    app::{
        engine::canvas::{Canvas, Meshes, Layer, outline},
        engine::canvas::blend,
        gameplay::CurrentGame,
    },
    puzzle::{Peg, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_pegs, spawn_base).in_set(Redraw));
}

#[derive(Component, Debug)]
pub struct BoardPeg(pub Peg);

#[derive(Component)]
struct Base;

fn spawn_pegs(
    layout: Res<Layout>,
    dressing: Res<Dressing>,
    game: Res<CurrentGame>,
    old: Query<Entity, With<BoardPeg>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let (colour, half) = (dressing.theme.peg, layout.peg_width / 2.0);
    let shade = |part: f32| blend(colour, Color::BLACK, part);
    let mut canvas = meshes.canvas();
    let rod =
        Rect::new(-half, -layout.base.height() / 2.0, half, layout.peg_top - layout.base.max.y);
    canvas.shaded_across(
        rod,
        half,
        &[(0.0, shade(0.25)), (0.35, blend(colour, Color::WHITE, 0.2)), (1.0, shade(0.45))],
    );
    let drawing = meshes.drawing(canvas);

    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for peg in game.board().pegs() {
        let foot = Vec2::new(layout.peg_x(peg), layout.base.max.y);
        commands.spawn((
            Name::new(format!("Peg {peg}")),
            BoardPeg(peg),
            drawing.clone(),
            Layer::Pegs.at(foot),
        ));
    }
}

fn spawn_base(
    layout: Res<Layout>,
    dressing: Res<Dressing>,
    game: Res<CurrentGame>,
    old: Query<Entity, With<Base>>,
    mut meshes: Meshes,
    mut commands: Commands,
) {
    let (base, theme) = (layout.base, dressing.theme);
    let height = base.height();
    let mut canvas = meshes.canvas();
    let shadow = Rect::new(
        base.min.x + height * 0.4,
        base.min.y - height * 0.25,
        base.max.x - height * 0.4,
        base.center().y,
    );
    canvas.shadow(shadow, height * 0.45, Color::BLACK.with_alpha(0.35));
    let wood = [
        (0.0, blend(theme.wood, Color::BLACK, 0.35)),
        (0.8, theme.wood),
        (1.0, blend(theme.wood, theme.peg, 0.3)),
    ];
    canvas.shaded(base, height * 0.26, &wood);
    draw_open_ways(&mut canvas, &layout, &dressing);

    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut entity = commands.spawn((Name::new("Base"), Base, Layer::Base.at(Vec2::ZERO)));
    let size = (height * 0.38).clamp(12.0 * layout.unit, 15.0 * layout.unit).min(height * 0.7);
    for peg in game.board().pegs() {
        let (name, letters, colour) = match peg == dressing.goal {
            true if layout.column_width > size * 8.8 => {
                (format!("{peg} · goal"), 3.8, theme.goal_on_wood)
            }
            true => (format!("{peg}★"), 1.8, theme.goal_on_wood),
            false => (peg.to_string(), 0.8, theme.on_wood),
        };
        let foot = Vec2::new(layout.peg_x(peg), base.center().y).round();
        if layout.column_width < size * 4.4 {
            // There is no room for the key.
            entity.with_child(inscription(name, size, colour, foot));
            continue;
        }
        let (key_width, gap, name_width) = (size * 1.45, size * 0.5, size * letters);
        let left = foot.x - (key_width + gap + name_width) / 2.0;
        let key = foot.with_x((left + key_width / 2.0).round());
        let cap = Rect::from_center_size(key, Vec2::splat(key_width));
        canvas.stroke(&outline(cap, size * 0.28), layout.unit, theme.on_wood.with_alpha(0.55));
        entity.with_child(inscription((peg.index() + 1).to_string(), size, theme.on_wood, key));
        entity.with_child(inscription(
            name,
            size,
            colour,
            key.with_x((left + key_width + gap + name_width / 2.0).round()),
        ));
    }
    entity.insert(meshes.drawing(canvas));
}

/// Arrows between the pegs, under a rule that closes some ways.
fn draw_open_ways(canvas: &mut Canvas, layout: &Layout, dressing: &Dressing) {
    if dressing.rules == Rules::Classic {
        return;
    }
    let (base, colour) = (layout.base, dressing.theme.on_wood);
    let (width, head) = (1.8 * layout.unit, base.height() * 0.14);
    let reach = Vec2::X * (layout.column_width * 0.11).min(36.0 * layout.unit);
    for (left, right) in [(Peg::A, Peg::B), (Peg::B, Peg::C)] {
        let middle = Vec2::new((layout.peg_x(left) + layout.peg_x(right)) / 2.0, base.center().y);
        canvas.arrow(&[middle - reach, middle + reach], width, head, colour);
        if dressing.rules.allow(right, left) {
            canvas.arrow(&[middle, middle - reach], width, head, colour);
        }
    }
    if dressing.rules.allow(Peg::C, Peg::A) {
        let drop = ((base.min.y - layout.stage.min.y) * 0.75).min(22.0 * layout.unit);
        let (from, to, top) =
            (layout.peg_x(Peg::C), layout.peg_x(Peg::A), base.min.y - 2.0 * layout.unit);
        let low = base.min.y - drop;
        let path = [
            (from, top),
            (from, low + drop * 0.3),
            (from - drop * 0.3, low),
            (to + drop * 0.3, low),
            (to, low + drop * 0.3),
            (to, top),
        ];
        canvas.arrow(&path.map(Vec2::from), width, head, dressing.theme.dim_text);
    }
}
