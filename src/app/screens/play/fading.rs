//! While the solver plays and the player does nothing, the controls fade away.

use super::timeline::fraction_played;
use crate::app::input::prelude::*;
use crate::app::theme::{live::Live, slider::progress_line};
use crate::app::{engine::environment::Activity, gameplay::places::SidePanel};

const PATIENCE: Duration = Duration::from_secs(3);
const FADE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BusyUntil>().insert_resource(InView(1.0));
    app.add_observer(|_: On<Activity>, time: Res<Time<Real>>, mut busy: ResMut<BusyUntil>| {
        busy.0 = time.elapsed()
    });
    app.add_systems(Update, fade.in_set(Phase::Derive).after(Gameplay));
}

/// When the player last did something, or had something to do.
#[derive(Resource, Default)]
struct BusyUntil(Duration);

/// From 1 for controls in full view, to 0.
#[derive(Resource, PartialEq)]
pub(super) struct InView(f32);

impl InView {
    pub(super) fn is_faded(&self) -> bool {
        self.0 == 0.0
    }
}

pub(super) fn fades() -> Live<Opacity> {
    live(|in_view: &InView| Opacity(in_view.0))
}

/// What takes the controls' place.
pub(super) fn while_faded(ui: &mut Builder) {
    let played = |game: &CurrentGame, in_view: &InView| {
        if in_view.is_faded() { fraction_played(game) } else { 0.0 }
    };
    let along_the_bottom = Node { bottom: px(0), ..floating().sized(percent(100), px(3)) };
    ui.spawn(progress_line(along_the_bottom, played));
    // A finger cannot hover, so its first tap only brings the controls back.
    let covers =
        |in_view: &InView, environment: &Environment| in_view.is_faded() && environment.uses_touch;
    ui.spawn((whole_window(default()), BlocksPointer, shown_if(covers)));
}

fn fade(
    (time, solver, page): (Res<Time<Real>>, Res<Solver>, Res<State<Page>>),
    reduced_motion: Res<ReducedMotion>,
    panel: Res<SidePanel>,
    mut busy: ResMut<BusyUntil>,
    mut in_view: ResMut<InView>,
    mut wake: ResMut<Wake>,
) {
    if !solver.is_playing() || *page != Page::None || panel.is_open {
        busy.0 = time.elapsed();
        in_view.set_if_neq(InView(1.0));
        return;
    }
    let idle = time.elapsed() - busy.0;
    let left = match idle.checked_sub(PATIENCE) {
        None => {
            wake.after(PATIENCE - idle);
            1.0
        }
        Some(_) if reduced_motion.0 => 0.0,
        Some(fading) => (1.0 - fading.div_duration_f32(FADE)).max(0.0),
    };
    if idle >= PATIENCE && left > 0.0 {
        wake.settle();
    }
    in_view.set_if_neq(InView(left));
}
