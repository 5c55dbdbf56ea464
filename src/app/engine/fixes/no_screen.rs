//! Bevy panics when there is no display or no graphics driver. A player is owed a sentence.
//!
//! This can go when `WinitPlugin` and `RenderPlugin` give those failures back as errors.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use bevy::{prelude::*, tasks::block_on};

use super::gpu_choice;
use crate::app::engine::wake::Renderer;

/// Whether a variable names the display, as under X11 and Wayland.
const NAMES_ITS_DISPLAY: bool = cfg!(all(unix, not(target_os = "macos")));

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, |renderer: Res<Renderer>| {
        HAS_DRAWN.store(renderer.has_drawn(), Ordering::Relaxed)
    });
}

pub fn check_for_a_screen() -> Result<(), String> {
    let named = |variable: &str| env::var(variable).ok().filter(|name| !name.is_empty());
    let display = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().find_map(named);
    let no_window = match display {
        _ if !NAMES_ITS_DISPLAY => "no window can be opened on this desktop".to_owned(),
        Some(name) => format!(
            "no window can be opened on the display {name}: it does not answer, or a library for \
             it is missing"
        ),
        None => {
            return Err("there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY \
                        are unset); `hanoi solve` and `hanoi check` need none"
                .to_owned());
        }
    };
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    if block_on(instance.request_adapter(&default())).is_err() {
        return Err("there is no graphics driver to draw with; install one for Vulkan, Metal or \
                    DirectX 12 (on Debian, mesa-vulkan-drivers)"
            .to_owned());
    }
    explain_a_failed_start(no_window);
    Ok(())
}

/// Neither the display nor the GPU's way to it can be tried beforehand, as winit connects only
/// once in a process. So their panics before the first picture are put into words instead.
fn explain_a_failed_start(no_window: String) {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_in = |name| panic.location().is_some_and(|place| place.file().contains(name));
        let is_window = is_in("winit") || is_in("xkbcommon");
        let is_gpu = is_in("wgpu") || is_in("bevy_render");
        if HAS_DRAWN.load(Ordering::Relaxed) || !(is_window || is_gpu) {
            return usual_hook(panic);
        }
        let failure = if is_window { &no_window } else { gpu_choice::FAILURE };
        if env::var_os("RUST_LOG").is_some() {
            usual_hook(panic);
        }
        let _ = writeln!(io::stderr(), "error: {failure}");
        #[cfg(windows)]
        crate::app::engine::console::show_if_closed(failure);
        process::exit(2);
    }));
}
