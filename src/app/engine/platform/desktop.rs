//! What the game needs from a desktop. `browser.rs` offers the same functions.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    panic, process,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{
    a11y::AccessibilityRequested,
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    tasks::block_on,
    winit::{
        EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent,
        accessibility::WinitActionRequestHandlers,
    },
};
use clap::Parser;

use crate::{
    app::engine::wake::Alarm,
    options::Options,
    storage::{Folder, Store},
};

/// How often the alarm's thread looks for a screen reader's requests, which wake nothing.
const SCREEN_READER_POLL: Duration = Duration::from_millis(100);

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        (|| WINDOW_IS_OPEN.store(true, Ordering::Relaxed), set_icon, start_alarm),
    );
}

pub fn options() -> Options {
    Options::parse()
}

pub fn store(options: &Options) -> Arc<dyn Store> {
    Arc::new(Folder::new(options.data_dir.clone()))
}

pub fn seed() -> u64 {
    RandomState::new().hash_one(())
}

/// What to give somebody so that they get the same puzzle.
pub fn share(arguments: &[String]) -> String {
    arguments.join(" ")
}

/// Runs `job` away from the frame.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    bevy::tasks::IoTaskPool::get().spawn(async move { job() }).detach();
}

/// The clipboard's owner may be slow to answer, so it is asked away from the frame.
pub fn fetch_text(_: &mut Clipboard) -> ClipboardRead {
    let slot = Arc::new(Mutex::new(None));
    let read = ClipboardRead::Pending(slot.clone());
    thread::spawn(move || {
        let text = Clipboard::default().fetch_text().poll_result();
        if let Ok(mut slot) = slot.lock() {
            *slot = text;
        }
    });
    read
}

/// Bevy panics without a display or a graphics driver, so both are looked for first.
pub fn check_for_a_screen() -> Result<(), String> {
    let named = |variable: &str| env::var(variable).ok().filter(|name| !name.is_empty());
    let display = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().find_map(named);
    if cfg!(all(unix, not(target_os = "macos"))) && display.is_none() {
        return Err(
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are unset); \
                    `hanoi solve` and `hanoi check` need none"
                .to_owned(),
        );
    }
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    if block_on(instance.request_adapter(&default())).is_err() {
        return Err("there is no graphics driver to draw with; install one for Vulkan, Metal or \
                    DirectX 12 (on Debian, mesa-vulkan-drivers)"
            .to_owned());
    }
    explain_a_failed_start(display);
    Ok(())
}

/// Whether a named display answers cannot be tried beforehand, as winit connects only once
/// in a process. So a failure before the first frame is put into words instead.
fn explain_a_failed_start(display: Option<String>) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |failure| {
        if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
            return usual_hook(failure);
        }
        let name = display.as_deref().map(|name| format!(" {name}")).unwrap_or_default();
        let cause = match failure.payload_as_str().unwrap_or_default() {
            cause if cause.contains("event loop") => {
                "it does not answer, or a library for it is missing"
            }
            cause => cause.lines().next().unwrap_or_default(),
        };
        let _ =
            writeln!(io::stderr(), "error: no window can be opened on the display{name}: {cause}");
        process::exit(2);
    }));
}

#[cfg(target_os = "linux")]
pub fn has_audio_device() -> bool {
    // From here on ALSA's complaints go to a buffer and not to the terminal.
    let _ = alsa::Output::local_error_handler();
    alsa::PCM::new("default", alsa::Direction::Playback, true).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn has_audio_device() -> bool {
    true
}

fn set_icon(window: Single<Entity, With<Window>>, _main_thread: NonSendMarker) {
    let image = Image::from_buffer(
        include_bytes!("../../../../assets/icon.png"),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        RenderAssetUsages::MAIN_WORLD,
    );
    let icon = image.ok().and_then(|image| {
        let size = image.size();
        winit::window::Icon::from_rgba(image.data?, size.x, size.y).ok()
    });
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window) {
            window.set_window_icon(icon);
        }
    });
}

fn start_alarm(
    proxy: Res<EventLoopProxyWrapper>,
    screen_reader: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut commands: Commands,
) {
    let (proxy, screen_reader) = ((**proxy).clone(), screen_reader.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (sender, deadlines) = mpsc::channel::<Option<Instant>>();
    commands.insert_resource(Alarm(Box::new(move |delay| {
        let _ = sender.send(delay.map(|delay| Instant::now() + delay));
    })));

    thread::spawn(move || {
        let mut deadline: Option<Instant> = None;
        let mut was_listening = false;
        loop {
            let wait =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            match deadlines.recv_timeout(wait.min(SCREEN_READER_POLL)) {
                Ok(newer) => deadline = newer,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let is_due = deadline.take_if(|at| *at <= Instant::now()).is_some();
            let began_listening =
                screen_reader.get() && !std::mem::replace(&mut was_listening, true);
            let has_request =
                queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if is_due || began_listening || has_request {
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}
