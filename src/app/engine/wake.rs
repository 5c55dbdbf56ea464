//! Quiet at rest: a frame is drawn only for input, or because something asked for one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{mem, time::Duration};

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::{RequestRedraw, WindowEvent};

use super::window::Presence;

/// A change takes this many more frames to work through the UI's layout to the board.
const SETTLING_FRAMES: u8 = 2;
/// A hidden window does not wait for the screen, so its frames are spaced by the alarm.
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wake>().init_resource::<Renderer>();
    // Each system only asks for a sooner frame, which comes to the same in any order.
    app.allow_ambiguous_resource::<Wake>();
    app.add_systems(First, count_frame);
    app.add_systems(Last, (settle_after_input, ask_for_frames).chain());
}

/// The part that needs a real renderer.
pub fn windowed_plugin(app: &mut App) {
    let renderer = Renderer { is_compiling: Arc::new(true.into()), has_drawn: false };
    app.insert_resource(renderer.clone());
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(renderer);
        render_app.add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// When the next frame is wanted. Whatever wants one asks again in every frame.
#[derive(Resource, Debug, Default)]
pub struct Wake {
    frames: u8,
    delay: Option<Duration>,
}

impl Wake {
    pub fn now(&mut self) {
        self.after(Duration::ZERO);
    }

    pub fn settle(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Whether input or a change of layout is still working its way through.
    pub fn is_settling(&self) -> bool {
        self.frames > 0
    }

    pub fn after(&mut self, delay: Duration) {
        self.delay = Some(self.delay.map_or(delay, |other| other.min(delay)));
    }

    /// How long the game will now sleep, if no input comes. `None` is for good.
    pub fn sleep(&self) -> Option<Duration> {
        if self.is_settling() { Some(Duration::ZERO) } else { self.delay }
    }
}

/// Has the platform wake the game after a delay, in place of any earlier alarm.
#[derive(Resource)]
pub struct Alarm(pub Box<dyn Fn(Option<Duration>) + Send + Sync>);

#[derive(Resource, Clone, Default)]
pub struct Renderer {
    is_compiling: Arc<AtomicBool>,
    has_drawn: bool,
}

impl Renderer {
    /// Whether the player has had a first picture.
    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    /// Whether the last frame may have left something out, for want of its pipeline.
    pub fn is_compiling(&self) -> bool {
        self.is_compiling.load(Ordering::Relaxed)
    }
}

/// Nothing shows until its pipeline is compiled, and that takes frames.
fn watch_pipelines(
    pipelines: Res<PipelineCache>,
    renderer: Res<Renderer>,
    mut known: Local<usize>,
) {
    // The game has no use for Bevy's compute pipelines, and on WebGL2 one of them waits for ever.
    let drawing = || {
        pipelines.pipelines().filter(|pipeline| {
            matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
        })
    };
    let count = drawing().count();
    let is_compiling = mem::replace(&mut *known, count) != count
        || count == 0
        || drawing().any(|pipeline| !matches!(pipeline.state, CachedPipelineState::Ok(_)));
    renderer.is_compiling.store(is_compiling, Ordering::Relaxed);
}

fn count_frame(mut wake: ResMut<Wake>, mut renderer: ResMut<Renderer>) {
    *wake = Wake { frames: wake.frames.saturating_sub(1), delay: None };
    if renderer.is_compiling() {
        wake.settle();
    } else {
        renderer.has_drawn = true;
    }
}

fn settle_after_input(mut events: MessageReader<WindowEvent>, mut wake: ResMut<Wake>) {
    // Raw motion is reported even while the pointer is over other windows.
    if events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        wake.settle();
    }
}

fn ask_for_frames(
    mut wake: ResMut<Wake>,
    presence: Res<Presence>,
    alarm: Option<Res<Alarm>>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    // Winit would answer an old request again.
    redraws.clear();
    if presence.is_hidden
        && let Some(sleep) = wake.sleep()
    {
        *wake = Wake { frames: 0, delay: Some(sleep.max(HIDDEN_FRAME)) };
    }
    if wake.sleep() == Some(Duration::ZERO) {
        redraws.write(RequestRedraw);
    } else if let Some(alarm) = alarm {
        alarm.0(wake.delay);
    }
}
