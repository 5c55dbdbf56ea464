//! The four sliders: what each position on them means, and how they are drawn.
//!
//! Bevy's slider holds an `f32` and steps in it, which cannot name one move among 2^64.

use bevy::{picking::hover::Hovered, prelude::*, ui::Pressed};

use super::{
    controls::{Control, Label},
    live::{View, live},
    style::Fill,
    widgets::{control, row},
};
use crate::{
    app::{
        Phase,
        request::{Choosing, Request, Setting, SpeedChange},
        speed::SpeedRange,
        theme::Paint,
    },
    game::{Action, Game},
    settings::Settings,
    words::{counted, grouped, rounded},
};

const THUMB: f32 = 18.0;
/// The plate counts that people really play, and the share of the slider that they get.
const USUAL_PLATES: f32 = 12.0;
const USUAL_SHARE: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_thumbs.in_set(Phase::Style));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slider {
    Plates,
    Timeline,
    Speed,
    Volume,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nudge {
    Down,
    Up,
}

/// How far along the thumb is.
#[derive(Component, Default, PartialEq)]
pub struct Fraction(pub f32);

/// The value in words.
#[derive(Component, Default, PartialEq)]
pub struct Reading(pub String);

/// The bar that the thumb runs along, with the part behind the thumb, and the thumb.
#[derive(Component)]
pub(super) struct Track;

#[derive(Component)]
struct Travelled;

#[derive(Component)]
struct Thumb;

impl Slider {
    pub fn nudge(self, nudge: Nudge) -> Request {
        let is_up = nudge == Nudge::Up;
        match self {
            Self::Plates => Request::Choose(Choosing::PlatesBy(if is_up { 1 } else { -1 })),
            Self::Timeline => (if is_up { Action::Forward } else { Action::Undo }).into(),
            Self::Speed => {
                Request::Speed(if is_up { SpeedChange::Faster } else { SpeedChange::Slower })
            }
            Self::Volume => Request::Set(Setting::VolumeBy(if is_up { 5 } else { -5 })),
        }
    }

    /// The fraction under a point that is `offset` physical pixels right of the slider's centre.
    pub fn fraction_at(node: &ComputedNode, offset: f32) -> f32 {
        let travel = (node.size().x - THUMB / node.inverse_scale_factor()).max(1.0);
        (offset / travel + 0.5).clamp(0.0, 1.0)
    }

    pub(super) fn request_at(self, fraction: f32, game: &Game, settings: &Settings) -> Request {
        match self {
            Self::Plates => {
                let limit = settings.menu.plate_limit();
                let miss = |plates: &u8| (plates_fraction(*plates, limit) - fraction).abs();
                Request::Choose(Choosing::Plates(
                    (1..=limit).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(1),
                ))
            }
            // A float cannot hold the last of 2^64 moves, so the end is asked for by name.
            Self::Timeline if fraction >= 1.0 => Action::Seek(u128::MAX).into(),
            Self::Timeline => {
                Action::Seek((game.length() as f64 * f64::from(fraction)).round() as u128).into()
            }
            Self::Speed => Request::Speed(SpeedChange::Slide(fraction)),
            Self::Volume => Request::Set(Setting::Volume((fraction * 20.0).round() as u8 * 5)),
        }
    }

    fn fraction(self, view: &View) -> f32 {
        match self {
            Self::Plates => {
                plates_fraction(view.preferences.menu.plates(), view.preferences.menu.plate_limit())
            }
            Self::Timeline => (view.game.cursor() as f64 / view.game.length().max(1) as f64) as f32,
            Self::Speed => SpeedRange::of(&view.game).fraction(view.solver.rate()),
            Self::Volume => f32::from(view.preferences.volume) / 100.0,
        }
    }

    pub(super) fn reading(self, view: &View) -> String {
        match self {
            Self::Plates => counted(view.preferences.menu.plates(), "plate"),
            Self::Timeline => {
                format!("Move {} of {}", grouped(view.game.cursor()), grouped(view.game.length()))
            }
            Self::Speed if view.solver.rate() == 1.0 => "1 move / s".to_owned(),
            Self::Speed => format!("{} moves / s", rounded(view.solver.rate())),
            Self::Volume => format!("{}%", view.preferences.volume),
        }
    }
}

fn plates_fraction(plates: u8, limit: u8) -> f32 {
    let (plates, limit) = (f32::from(plates), f32::from(limit));
    if limit <= USUAL_PLATES {
        (plates - 1.0) / (limit - 1.0)
    } else if plates <= USUAL_PLATES {
        USUAL_SHARE * (plates - 1.0) / (USUAL_PLATES - 1.0)
    } else {
        USUAL_SHARE + (1.0 - USUAL_SHARE) * (plates - USUAL_PLATES) / (limit - USUAL_PLATES)
    }
}

pub(super) fn slider(kind: Slider, height: f32) -> impl Bundle {
    let pill = Node {
        position_type: PositionType::Absolute,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let bar = Node { height: percent(100), left: px(-THUMB / 2.0), ..pill.clone() };
    let thumb =
        Node { width: px(THUMB), height: px(THUMB), margin: px(-THUMB / 2.0).left(), ..pill };
    (
        Node {
            height: px(height),
            padding: px(THUMB / 2.0).horizontal(),
            border_radius: BorderRadius::all(px(8)),
            ..row(0.0)
        },
        control(Control::Slider(kind)),
        Label(format!("{kind:?}")),
        live(move |view: &View| Fraction(kind.fraction(view))),
        live(move |view: &View| Reading(kind.reading(view))),
        children![(
            Track,
            Node { height: px(6), flex_grow: 1.0, ..row(0.0) },
            children![
                (Node { right: px(-THUMB / 2.0), ..bar.clone() }, Fill(Paint::Track)),
                (
                    bar,
                    Travelled,
                    Fill(if kind == Slider::Speed { Paint::DimText } else { Paint::Accent })
                ),
                (thumb, Thumb, ZIndex(1), Fill(Paint::Text)),
            ],
        )],
    )
}

fn move_thumbs(
    sliders: Query<(Entity, &Fraction, &Hovered, Has<Pressed>)>,
    children: Query<&Children>,
    mut parts: Query<(&mut Node, &mut UiTransform, Has<Thumb>), Or<(With<Thumb>, With<Travelled>)>>,
) {
    for (slider, fraction, hovered, is_pressed) in &sliders {
        let mut parts = parts.iter_many_mut(children.iter_descendants(slider));
        while let Some((node, mut transform, is_thumb)) = parts.fetch_next() {
            if is_thumb {
                node.map_unchanged(|node| &mut node.left).set_if_neq(percent(fraction.0 * 100.0));
                let growth = if is_pressed {
                    1.3
                } else if hovered.get() {
                    1.15
                } else {
                    1.0
                };
                transform.set_if_neq(UiTransform::from_scale(Vec2::splat(growth)));
            } else {
                node.map_unchanged(|node| &mut node.right)
                    .set_if_neq(percent(100.0 - fraction.0 * 100.0));
            }
        }
    }
}
