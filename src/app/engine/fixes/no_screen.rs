//! Bevy panics when there is no display or no graphics driver. A player is owed a sentence.
//!
//! This can go when `WinitPlugin` and `RenderPlugin` give those failures back as errors.

use std::{
    env,
    io::{self, Write},
    panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{prelude::*, tasks::block_on};

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, || WINDOW_IS_OPEN.store(true, Ordering::Relaxed));
}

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
