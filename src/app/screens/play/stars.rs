//! The stars of a win, which land one by one.

use bevy::text::LineHeight;

use crate::app::input::prelude::*;

/// In seconds: the wait for the last plate to land, and each star's fall.
const DELAY: f32 = 0.3;
const FALL: f32 = 0.38;
/// How much larger a star is as it begins to fall.
const SWELL: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Landed>().add_message::<StarLanded>();
    app.add_systems(Update, land_stars.in_set(Phase::Derive).after(Gameplay));
}

/// Which star, from 0.
#[derive(Message, Debug, Clone, Copy)]
pub struct StarLanded(pub u8);

/// How many stars are down. The fraction is how far the next one has fallen.
#[derive(Resource, Default, PartialEq)]
struct Landed(f32);

fn land_stars(
    (time, game): (Res<Time<Real>>, Res<CurrentGame>),
    mut landed: ResMut<Landed>,
    mut landings: MessageWriter<StarLanded>,
    mut wake: ResMut<Wake>,
) {
    let Some(summary) = game.summary() else {
        landed.set_if_neq(Landed(0.0));
        return;
    };
    let earned = f32::from(summary.result.stars.unwrap_or_default().count());
    let since = summary.won_at.map_or(f32::MAX, |at| (time.elapsed() - at).as_secs_f32());
    let due = (since - DELAY) / FALL;
    let now = due.clamp(0.0, earned);
    // A result that comes back after a review has its stars in place, and makes no sound.
    if now.floor() > landed.0.floor() && due < earned + 1.0 {
        landings.write(StarLanded(now as u8 - 1));
    }
    landed.set_if_neq(Landed(now));
    if now < earned {
        wake.now();
    }
}

pub(super) fn stars(ui: &mut Builder, form: Form, earned: Stars) {
    let node = Node { align_items: AlignItems::End, ..row(0.0) };
    ui.spawn((node, group(say!("stars-earned", n = earned.count())))).with_children(|ui| {
        for star in 0..Stars::ALL.count() {
            let kind = match form {
                Form::Short => Type::Title,
                _ if star == 1 => Type::LargeStar,
                _ => Type::Star,
            };
            let sign = |paint| {
                (text(Phrase::bare('★'), kind, paint), Decoration, LineHeight::RelativeToFont(1.0))
            };
            let fallen = live(move |landed: &Landed, reduced_motion: &ReducedMotion| {
                if reduced_motion.0 { 1.0 } else { (landed.0 - f32::from(star)).clamp(0.0, 1.0) }
            });
            let height = |fallen: f32| 1.0 - fallen * fallen;
            ui.spawn(Node::default()).with_children(|ui| {
                ui.spawn((sign(Paint::Text), Opacity(0.2)));
                if star < earned.count() {
                    ui.spawn((
                        sign(Paint::Accent),
                        floating(),
                        fallen.map(|fallen| Opacity((fallen * 3.0).min(1.0))),
                        fallen.map(move |fallen| UiTransform {
                            scale: Vec2::splat(1.0 + SWELL * height(fallen)),
                            rotation: Rot2::radians(-height(fallen)),
                            ..default()
                        }),
                    ));
                }
            });
        }
    });
}
